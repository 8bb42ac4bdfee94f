//! Alpha-beta search: minimax that skips what cannot change the choice.
//!
//! It also skips what probably cannot, but never when the question is whether
//! the game is lost. So a proved score is a real proof.

use std::cmp::Ordering;

use super::deepening::Search;
use super::score::Score;
use super::table::Entry;
use super::threat::Threat;
use crate::rules::Cell;

/// Depth is counted in fractions of a ply, as some moves cost less than others.
pub const PLY: i32 = 16;

pub fn knob(i: usize) -> i32 {
    static K: std::sync::LazyLock<Vec<i32>> = std::sync::LazyLock::new(|| {
        let mut k = vec![8, 60, 4, 3, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        for kv in std::env::var("K").unwrap_or_default().split(',').filter(|s| !s.is_empty()) {
            let (a, b) = kv.split_once('=').unwrap();
            k[a.parse::<usize>().unwrap()] = b.parse().unwrap();
        }
        k
    });
    K[i]
}

/// The scores that matter: each side already has a way to get its end of it.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// The same window from the opponent's side.
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// A window that only asks whether alpha can be beaten, which is much cheaper.
    fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// A score outside the window is only a bound on the true one.
    fn bound(self, score: Score) -> Ordering {
        match score {
            _ if score <= self.alpha => Ordering::Less,
            _ if score >= self.beta => Ordering::Greater,
            _ => Ordering::Equal,
        }
    }
}

impl Search<'_> {
    /// The score of the position for the side to move. Once the meter is spent
    /// it means nothing, and is neither used nor stored.
    fn score(&mut self, depth: i32, window: Window) -> Score {
        if let Some(result) = self.position.plain_result() {
            return result;
        }
        let (ply, waiter) = (self.position.ply(), self.position.mover.other());
        if Score::win_at(ply + 3) <= window.alpha {
            return window.alpha;
        }
        if let Some(block) = self.position.cells(waiter, Threat::Five).iter().next() {
            return self.score_after(block, depth, window);
        }
        let known = self.table.get(self.position.key()).filter(|_| knob(12) == 0);
        if let Some(known) = known {
            let score = known.score.nearer_by(-ply);
            let settles = known.bound == Ordering::Equal || known.bound == window.bound(score);
            let proves = score.is_proved() && known.bound != Score::EVEN.cmp(&score);
            if settles && (i32::from(known.depth) >= depth && window.is_narrow() || proves) {
                return score;
            }
        }
        if let Some(score) = self.score_at_a_glance(depth, window, known.is_none()) {
            return score;
        }
        let depth = if known.is_none() && depth > 3 * PLY { depth - knob(5) } else { depth };
        self.best_of_moves(depth, window, known.map(|known| known.best))
            .map_or(Score::EVEN, |(_, score)| score)
    }

    /// A score without a wide search: at the horizon, or where the evaluation
    /// is so far outside the window that looking closer seems futile.
    fn score_at_a_glance(&mut self, depth: i32, window: Window, is_new: bool) -> Option<Score> {
        let estimate = self.position.evaluate();
        let threatened = self.position.can_make(self.position.mover.other(), Threat::OpenFour);
        let may_guess = window.is_narrow() && !window.alpha.is_proved();
        let at_horizon = depth <= if threatened { -knob(6) } else { 0 };
        let margin = knob(1) * depth / PLY + knob(9);
        if estimate >= window.beta && at_horizon
            || may_guess && !(threatened && knob(7) == 0) && estimate - margin >= window.beta
        {
            return Some(estimate);
        }
        let razor =
            knob(8) > 0 && may_guess && estimate + knob(8) * depth / PLY + knob(9) < window.alpha;
        let win = if knob(13) == 0 && (is_new || at_horizon) { self.win_by_fours(None) } else { None };
        win.or((at_horizon || razor).then_some(estimate))
    }

    /// Tries the moves in turn, and returns the best with its score.
    pub(super) fn best_of_moves(
        &mut self,
        depth: i32,
        window: Window,
        first: Option<Cell>,
    ) -> Option<(Cell, Score)> {
        let forced = self.position.forced_replies();
        let cost = if forced.is_some() { knob(0) } else { PLY };
        let mut queue = self.spare_queues.pop().unwrap_or_default();
        let mut idle = forced.is_none().then(|| self.position.idle_cells());
        let cells = forced.unwrap_or_else(|| self.position.busy_cells());
        queue.fill(&self.position, cells, first);

        let (mut best, mut rest) = (None::<(Cell, Score)>, window);
        for tried in 0.. {
            let Some(cell) = queue.pop().or_else(|| {
                queue.fill(&self.position, idle.take()?, None);
                queue.pop()
            }) else {
                break;
            };
            if let Some((_, score)) = &mut best
                && !rest.alpha.is_proved()
            {
                let lost = score.is_loss();
                let most = knob(2) + knob(3) * depth.max(0) / PLY + if lost { knob(10) } else { 0 };
                if tried >= most && self.position.ply() > 0 {
                    *score = (*score).max(Score::HOPELESS);
                    break;
                }
            }
            let extra = if forced.is_some()
                && self.position.rating(cell, self.position.mover).threat as u8
                    >= Threat::Four as u8
            {
                knob(11)
            } else {
                0
            };
            let score = self.score_of_move(cell, tried, depth - cost - extra, rest);
            if self.meter.spent {
                break;
            }
            if best.is_none_or(|(_, best)| score > best) {
                best = Some((cell, score));
            }
            rest.alpha = rest.alpha.max(score);
            if score >= window.beta {
                break;
            }
        }
        self.spare_queues.push(queue);
        let (cell, score) = best?;
        if !self.meter.spent {
            let bound = window.bound(score);
            let cell = if bound == Ordering::Less { first.unwrap_or(cell) } else { cell };
            let entry = Entry {
                best: cell,
                depth: depth as i16,
                score: score.nearer_by(self.position.ply()),
                bound,
            };
            self.table.put(self.position.key(), entry);
        }
        best
    }

    /// The first move gets a full search. A later one must first show, in a
    /// cheaper one, that it might be better.
    fn score_of_move(&mut self, cell: Cell, tried: i32, depth: i32, window: Window) -> Score {
        if tried == 0 {
            return self.score_after(cell, depth, window);
        }
        let reduction = (knob(4) * log2((depth / PLY).max(0) + 2) * log2(tried + 1)) >> 8;
        self.play(cell);
        let mut score = -self.score(depth - reduction, window.narrowed().flipped());
        if score > window.alpha && reduction > 0 && depth > 0 {
            score = -self.score(depth, window.narrowed().flipped());
        }
        if score > window.alpha && !window.is_narrow() {
            score = -self.score(depth, window.flipped());
        }
        self.position.undo();
        score
    }

    fn score_after(&mut self, cell: Cell, depth: i32, window: Window) -> Score {
        self.play(cell);
        let score = -self.score(depth, window.flipped());
        self.position.undo();
        score
    }
}

/// Sixteen times the logarithm, near enough, in whole numbers so that it is the same everywhere.
fn log2(n: i32) -> i32 {
    let whole = n.ilog2();
    16 * whole as i32 + ((n << 4 >> whole) - 16)
}
