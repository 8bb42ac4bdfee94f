//! One position's moves, as far as the hunt has come with each.

use super::effort::{Effort, Progress};
use crate::engine::search::Score;
use crate::rules::Cell;

/// So many moves are weighed at once. Each that is proved to lose makes room for the next.
const WIDTH: usize = 16;
/// A side that is not under threat has many more moves than those to be refuted.
const FREEDOM: f32 = 2.5;
/// A move is followed until it looks so many times as hard as the next. Less would mean more to and fro.
const PATIENCE: f32 = 2.0;

pub struct Branch {
    pub cell: Cell,
    pub handicap: f32,
    effort: Effort,
}

impl Branch {
    fn to_win(&self) -> f32 {
        self.effort.to_win * self.handicap
    }
}

pub struct Branches {
    open: Vec<Branch>,
    /// The quickest win, or else the slowest loss.
    best_proved: Option<(Cell, Score)>,
    freedom: f32,
}

impl Branches {
    pub fn new(is_forced: bool) -> Self {
        let freedom = if is_forced { 1.0 } else { FREEDOM };
        Self { open: Vec::with_capacity(WIDTH), best_proved: None, freedom }
    }

    pub const fn has_room(&self) -> bool {
        self.open.len() < WIDTH
    }

    pub fn add(&mut self, cell: Cell, handicap: f32, progress: Progress) {
        match progress {
            Progress::Open(effort) => self.open.push(Branch { cell, handicap, effort }),
            Progress::Proved(score) if self.best_proved.is_none_or(|(_, best)| score > best) => {
                self.best_proved = Some((cell, score));
            }
            Progress::Proved(_) => {}
        }
    }

    /// One move that wins proves a win. A loss needs them all.
    pub fn proof(&self) -> Option<(Cell, Score)> {
        self.best_proved.filter(|(_, score)| score.is_win() || self.open.is_empty())
    }

    /// So a win is as hard as the easiest move's, and a loss as hard as all of theirs together.
    pub fn effort(&self) -> Effort {
        let all: f32 = self.open.iter().map(|branch| branch.effort.to_lose).sum();
        self.easiest().map_or(Effort::IN_VAIN, |at| Effort {
            to_win: self.open[at].to_win(),
            to_lose: all * self.freedom,
        })
    }

    /// The move to follow, unless the position already looks harder than the `most`.
    /// With it comes how hard that move may come to look before it is left.
    pub fn take_easiest(&mut self, most: Effort) -> Option<(Branch, Effort)> {
        let effort = Some(self.effort()).filter(|effort| !effort.exceeds(most))?;
        let branch = self.open.swap_remove(self.easiest()?);
        let next = self.easiest().map_or(f32::INFINITY, |at| self.open[at].to_win());
        let allowed = Effort {
            to_win: most.to_win.min(next * PATIENCE) / branch.handicap,
            to_lose: branch.effort.to_lose + (most.to_lose - effort.to_lose) / self.freedom,
        };
        Some((branch, allowed))
    }

    fn easiest(&self) -> Option<usize> {
        // The bits of floats above zero are in the same order as the floats.
        (0..self.open.len()).min_by_key(|&at| self.open[at].to_win().to_bits())
    }
}
