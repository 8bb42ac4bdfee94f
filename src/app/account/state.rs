//! The account: a tree of positions, from the start of one game.

use super::node::{Look, Node};
use super::request::Request;
use crate::engine::{Advice, Verdict};
use crate::formats::worker::Question;
use crate::rules::{Cell, Game, Mark, Outcome, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// The position at the root: a game with its set-up, and no moves.
    pub(super) start: Game,
    pub(super) root: Node,
    /// Rises with each change, so that a reader need not read again until then.
    pub revision: u64,
}

impl Default for Account {
    fn default() -> Self {
        let shape = Shape::TIC_TAC_TOE;
        Self { start: Game::new(shape, Mark::X), root: Node::new(shape.area()), revision: 0 }
    }
}

impl Account {
    /// The positions of a game, from its start and for as long as the account has them.
    pub fn along<'a>(&'a self, game: &Game) -> Vec<&'a Node> {
        let mut moves = game.moves_made().iter();
        let root = Some(&self.root).filter(|_| self.start == game.rewound_to(0));
        std::iter::successors(root, |node| node.after(*moves.next()?)).collect()
    }

    pub fn node(&self, position: &Game) -> Option<&Node> {
        self.along(position).get(position.moves_made().len()).copied()
    }

    /// The verdict for the side to move.
    pub fn verdict(&self, position: &Game) -> Option<Verdict> {
        by_the_rules(position).or_else(|| self.node(position)?.verdict)
    }

    /// The verdict on the move to `cell`, once the position after that move has one.
    pub fn verdict_on(&self, position: &Game, cell: Cell) -> Option<Verdict> {
        self.verdict(&after(position, cell)).map(Verdict::before)
    }

    /// Takes the engine's answer to a request for a look.
    pub fn add(&mut self, Request { game, question }: &Request, best: Advice) {
        let Question::Look(millis, excluded) = question.clone() else { return };
        let node = self.reach(game);
        let is_outdone = |old: &Look| old.millis > millis && !node.is_followed_up(old.best.cell);
        let next = after(game, best.cell);
        if !node.usable_look().is_some_and(is_outdone) {
            node.look = Some(Look { millis, excluded, best });
        }
        // The engine cannot be asked about a finished game, so such a move is followed up here.
        if next.outcome().is_some() {
            self.reach(&next);
        }
        self.refresh();
    }

    /// Keeps only a game's positions and those one move away from them.
    pub(super) fn narrow_to(&mut self, game: &Game) {
        self.reach(game);
        let mut node = &mut self.root;
        for played in game.moves_made().iter().map(Some).chain([None]) {
            let others = node.branches.iter_mut().filter(|(cell, _)| Some(cell) != played);
            others.for_each(|(_, other)| other.branches.clear());
            let Some(&played) = played else { break };
            node = node.after_mut(played, || 0);
        }
        self.refresh();
    }

    /// A position's node, which is made if need be. A game with another start begins a new tree.
    pub(super) fn reach(&mut self, position: &Game) -> &mut Node {
        let start = position.rewound_to(0);
        if start != self.start {
            (self.root, self.start) = (Node::new(count_choices(&start)), start);
        }
        let mut node = &mut self.root;
        for (marks, &cell) in (position.set_up().len() + 1..).zip(position.moves_made()) {
            node = node.after_mut(cell, || count_choices(&position.rewound_to(marks)));
        }
        node.proof = by_the_rules(position).or(node.proof);
        node
    }

    pub(super) fn refresh(&mut self) {
        self.root.refresh();
        self.revision += 1;
    }
}

/// The verdict on a game that is over, for the side that would be next.
fn by_the_rules(position: &Game) -> Option<Verdict> {
    Some(match position.outcome()? {
        Outcome::Draw => Verdict::Draw,
        Outcome::Won(winner) if winner == position.turn() => Verdict::Win(0),
        Outcome::Won(_) => Verdict::Loss(0),
    })
}

fn count_choices(position: &Game) -> usize {
    position.board().legal_cells(position.turn()).count()
}

pub(super) fn after(position: &Game, cell: Cell) -> Game {
    let mut next = position.clone();
    next.play(cell).ok();
    next
}
