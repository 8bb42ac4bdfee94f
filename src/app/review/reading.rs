//! What the account says of a review's game and of the position on screen, at one instant. All that
//! the review shows comes from one reading, so no two things on screen can disagree.

use crate::app::account::{Account, KnownMove, Node};
use crate::engine::Verdict;
use crate::rules::{Cell, Game};

pub const BEST_MOVES: usize = 3;
/// A best move's line has the move itself and three more.
pub const LINE_LENGTH: usize = 4;

/// What is known of one move of the game. The verdicts are for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub before: Verdict,
    pub played: Verdict,
    /// The best move in place of the one that was played.
    pub best: Option<Cell>,
    /// The other side's best answer.
    pub reply: Option<Cell>,
    /// Whether every other move is proved to lose.
    pub is_the_only_move: bool,
}

impl Step {
    /// By how many points the move lowered the mover's chances.
    pub const fn fall(self) -> u8 {
        self.before.chances().saturating_sub(self.played.chances())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// For each position of the game from its start, the verdict for the side to move.
    pub verdicts: Vec<Option<Verdict>>,
    /// One for each move that was made, once the whole game has been looked at.
    pub steps: Vec<Step>,
    /// The verdict on the position on screen, and its best moves with their lines.
    pub here: Option<Verdict>,
    pub best_moves: Vec<(KnownMove, Vec<Cell>)>,
}

impl Reading {
    pub fn of(account: &Account, game: &Game, shown: &Game) -> Self {
        let nodes = account.along(game);
        let step = |(pair, &cell): (&[&Node], &Cell)| {
            Some(Step {
                before: pair[0].verdict?,
                played: Verdict::before(pair[1].verdict?),
                best: pair[0].best().map(|best| best.cell),
                reply: pair[1].best().map(|reply| reply.cell),
                is_the_only_move: pair[0].loses_without(&[cell]),
            })
        };
        let steps = nodes.windows(2).zip(game.moves_made()).map(step);
        Self {
            verdicts: nodes.iter().map(|node| node.verdict).collect(),
            steps: steps.collect::<Option<_>>().unwrap_or_default(),
            here: account.verdict(shown),
            best_moves: account.node(shown).map(best_moves).unwrap_or_default(),
        }
    }
}

fn best_moves(node: &Node) -> Vec<(KnownMove, Vec<Cell>)> {
    let mut moves = if node.best().is_some() { node.moves() } else { Vec::new() };
    // A losing move is listed only when it is proved that there is nothing better to list.
    let holding: Vec<_> =
        moves.iter().filter(|known| known.verdict.sign() >= 0).map(|known| known.cell).collect();
    moves.truncate(if node.loses_without(&holding) {
        BEST_MOVES
    } else {
        holding.len().min(BEST_MOVES)
    });
    moves.into_iter().map(|known| (known, node.line_from(known.cell, LINE_LENGTH))).collect()
}
