//! Hints, outcomes and review. A reason is checked against the board, and a
//! result is named only with a proof, so that nothing false is said.

use super::heuristic::{by_heuristic, line_completed, winning_cells};
use super::{Engine, Limit, Verdict};
use crate::rules::{Board, Cell, Game, Line, Mark};

/// On boards with more cells than this, outcomes are found for only a few.
const MOST_CELLS_IN_FULL: usize = 49;
const FEW_CELLS: usize = 10;
/// A review glances at most moves. Before it blames one it works this many times
/// as hard, which on the page is over twice what a hint does.
const SECOND_LOOK: u32 = 12;

/// A good move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Where to play.
    pub cell: Cell,
    /// What the move does on the board.
    pub reason: Reason,
    /// What it leads to.
    pub verdict: Verdict,
}

/// What a move does on the board, for anyone to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It completes this line.
    Completes(Line),
    /// It stops the opponent from completing this line.
    Blocks(Line),
    /// It leaves two or more cells that would win next move.
    Forks,
    /// It leaves one cell that would complete this line.
    Threatens(Line),
    /// It takes a cell where the opponent would fork.
    StopsFork,
    /// None of the above.
    Quiet,
}

impl Reason {
    /// The most pressing thing that playing the free `cell` does.
    pub(crate) fn of(game: &Game, cell: Cell) -> Self {
        let (board, mark) = (game.board(), game.turn());
        if let Some(line) = line_completed(board, mark, cell) {
            return Self::Completes(line);
        }
        if let Some(line) = line_completed(board, mark.other(), cell) {
            return Self::Blocks(line);
        }
        match threats_after(board, mark, cell)[..] {
            [_, _, ..] => Self::Forks,
            [line] => Self::Threatens(line),
            [] if threats_after(board, mark.other(), cell).len() > 1 => Self::StopsFork,
            [] => Self::Quiet,
        }
    }
}

/// One line for each cell where `mark` could win after playing `cell`.
fn threats_after(board: &Board, mark: Mark, cell: Cell) -> Vec<Line> {
    let mut after = board.clone();
    after.set(cell, Some(mark));
    winning_cells(&after, mark).filter_map(|win| line_completed(&after, mark, win)).collect()
}

/// A move that made the result worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What the move that was played leads to.
    pub played: Verdict,
    /// Where to play instead.
    pub better: Cell,
    /// What that leads to.
    pub missed: Verdict,
}

impl Engine {
    /// A good move for the player to move, or `None` if the game is over. It takes
    /// longer than the `limit` only when its first choice turns out to lose.
    pub fn hint(&mut self, game: &Game, limit: Limit) -> Option<Hint> {
        if game.outcome().is_some() {
            return None;
        }
        let (cell, verdict) = self.checked_best(game.board(), game.turn(), limit)?;
        Some(Hint { cell, reason: Reason::of(game, cell), verdict })
    }

    /// What each free cell leads to; on large boards, only the likeliest few.
    pub fn outcomes(&mut self, game: &Game, limit: Limit) -> Vec<(Cell, Verdict)> {
        let Some(best) = self.hint(game, limit.share(3)) else {
            return Vec::new();
        };
        let (board, mark) = (game.board(), game.turn());
        let mut others = by_heuristic(board, mark, 0, &mut self.rng);
        others.retain(|&cell| cell != best.cell);
        if game.shape().area() > MOST_CELLS_IN_FULL {
            others.truncate(FEW_CELLS - 1);
        }
        let each = limit.share(others.len() as u32 * 3 / 2 + 1);
        let judged = others.into_iter().map(|cell| (cell, self.verdict(board, mark, cell, each)));
        judged.chain([(best.cell, best.verdict)]).collect()
    }

    /// Whether the last move of `game` gave away a win or a draw. Judging a
    /// game from its end works best, as each proof helps with the move before.
    /// A move that looks like a mistake gets many times the `limit`.
    pub fn judge_last_move(&mut self, game: &Game, limit: Limit) -> Option<Mistake> {
        let mut before = game.clone();
        let cell = before.undo()?;
        let (board, mark) = (before.board(), before.turn());
        let glance = self.verdict(board, mark, cell, limit.share(4));
        if matches!(glance, Verdict::Win(_)) {
            return None;
        }
        let (rival, hope) = self.analyse(board, mark, limit)?;
        if rival == cell || rank(hope) <= rank(glance) {
            return None;
        }
        let (better, missed) = self.checked_best(board, mark, limit.times(SECOND_LOOK))?;
        // The move that was played gets a longer look too before it is blamed.
        let played = self.verdict(board, mark, cell, limit.times(SECOND_LOOK).share(3));
        (better != cell && rank(played) < rank(missed)).then_some(Mistake {
            played,
            better,
            missed,
        })
    }
}

/// Orders results, whatever their distance.
const fn rank(verdict: Verdict) -> i8 {
    match verdict {
        Verdict::Win(_) => 1,
        Verdict::Draw | Verdict::Estimate(_) => 0,
        Verdict::Loss(_) => -1,
    }
}
