//! The ideas of the game. Each but the last has a lesson, and every puzzle is tagged with one.

use crate::engine::{Motif, MoveEffect, Reason, is_solvable, standing_threats};
use crate::language::text;
use crate::rules::{Cell, Game};

/// In the order of the lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Line,
    Block,
    Fork,
    NeverLose,
    Four,
    OpenThree,
    Blocking,
    DoubleThree,
    FourThree,
    FoursInARow,
    CounterAttack,
    FirstMoves,
    Forbidden,
    Trap,
    /// A run of threats that no other idea describes.
    Threats,
}

/// Each idea with the key of its name, which ends in its id.
const KEYS: [(Idea, &str); 15] = [
    (Idea::Line, "idea.line"),
    (Idea::Block, "idea.block"),
    (Idea::Fork, "idea.fork"),
    (Idea::NeverLose, "idea.never-lose"),
    (Idea::Four, "idea.four"),
    (Idea::OpenThree, "idea.open-three"),
    (Idea::Blocking, "idea.blocking"),
    (Idea::DoubleThree, "idea.double-three"),
    (Idea::FourThree, "idea.four-three"),
    (Idea::FoursInARow, "idea.fours-in-a-row"),
    (Idea::CounterAttack, "idea.counter-attack"),
    (Idea::FirstMoves, "idea.first-moves"),
    (Idea::Forbidden, "idea.forbidden"),
    (Idea::Trap, "idea.trap"),
    (Idea::Threats, "idea.threats"),
];

impl Idea {
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.iter().map(|&(idea, _)| idea)
    }

    pub const fn key(self) -> &'static str {
        KEYS[self as usize].1
    }

    /// The idea's word in links and files, such as `open-three`.
    pub fn id(self) -> &'static str {
        self.key().split_once('.').map_or("", |(_, id)| id)
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|idea| idea.id() == id)
    }

    pub fn name(self) -> &'static str {
        text(self.key())
    }

    pub const fn is_of_gomoku(self) -> bool {
        self as usize >= Self::Four as usize
    }

    /// The idea of a proved win in this many moves. `line` is the win played out, or its start.
    pub fn of_a_win(game: &Game, moves: u16, line: &[Cell]) -> Self {
        if is_solvable(game.shape()) {
            return if moves == 1 { Self::Line } else { Self::Fork };
        }
        // The threats that the winner has after each move, short of the open four and the five.
        let (mut after, mut threats) = (game.clone(), Vec::new());
        for pair in line.chunks(2).take(usize::from(moves).saturating_sub(2).max(1)) {
            threats.push(Threats::after(&after, pair[0]));
            pair.iter().for_each(|&cell| _ = after.play(cell));
        }
        let is_under_threat = !standing_threats(game.board(), game.turn().other()).is_empty();
        let effect = Motif::of(game, line[0]).map(|motif| (motif.effect, motif.runs[0].is_open));
        match (moves, effect, &threats[..]) {
            (2, Some((MoveEffect::Traps, _)), _) => Self::Trap,
            (2, Some((MoveEffect::Makes, true)), _) => Self::OpenThree,
            (..=2, ..) => Self::Four,
            _ if is_under_threat && threats[0].fours > 0 => Self::CounterAttack,
            (3, _, [Threats { fours: 1.., threes: 1.. }]) => Self::FourThree,
            _ if threats.iter().all(|each| each.fours > 0) => Self::FoursInARow,
            _ => threats.iter().find_map(Threats::double).unwrap_or(Self::Threats),
        }
    }

    /// The idea of a defence whose answer is this move.
    pub fn of_a_defence(game: &Game, answer: Cell) -> Self {
        let is_a_block = matches!(Reason::of(game, answer), Reason::Blocks(_));
        if is_solvable(game.shape()) {
            return if is_a_block { Self::Block } else { Self::NeverLose };
        }
        match standing_threats(game.board(), game.turn().other()).is_empty() {
            _ if is_a_block => Self::Four,
            false => Self::Blocking,
            true => game
                .after_a_pass()
                .and_then(|passed| Threats::after(&passed, answer).double())
                .unwrap_or(Self::Threats),
        }
    }
}

/// How many fours and open threes one side has.
struct Threats {
    fours: usize,
    threes: usize,
}

impl Threats {
    fn after(game: &Game, cell: Cell) -> Self {
        let runs = standing_threats(&game.board().with(cell, game.turn()), game.turn());
        let fours = runs.iter().filter(|run| run.cells.len() + 1 == game.shape().line()).count();
        Self { fours, threes: runs.len() - fours }
    }

    const fn double(&self) -> Option<Idea> {
        match (self.fours, self.threes) {
            (0, 2..) => Some(Idea::DoubleThree),
            (1.., 1..) => Some(Idea::FourThree),
            _ => None,
        }
    }
}
