//! Negamax with alpha-beta pruning. Negamax is minimax with one function for both
//! sides: my score is minus yours. Alpha-beta skips what cannot change the choice.
//!
//! It also skips what probably cannot, but a position is scored as lost only
//! when every move that might save it has been tried. So a proved score is a proof.

use super::Search;
use super::pruning::{self, FORCED_REPLY, PLY};
use super::score::Score;
use super::transposition::Entry;
use super::window::Window;
use crate::engine::position::Threat;
use crate::rules::Cell;

impl Search<'_> {
    /// The score of the position for the side to move. Once the budget is spent
    /// it means nothing, and is neither used nor stored.
    fn score(&mut self, depth: i32, window: Window) -> Score {
        if let Some(result) = self.position.plain_result() {
            return result;
        }
        let (ply, waiter) = (self.position.ply(), self.position.mover.other());
        // No win from here could be quicker than the one already found.
        if Score::win_at(ply + 3) <= window.alpha {
            return window.alpha;
        }
        // A four leaves no choice, so blocking it costs no depth.
        if let Some(block) = self.position.cells(waiter, Threat::Five).iter().next() {
            return self.score_of_move(block, 0, depth, window);
        }
        let known = self.memory.table.get(self.position.key(), ply);
        if let Some(known) = known.filter(|known| known.settles(depth, window)) {
            return known.score;
        }
        if let Some(score) = self.score_at_a_glance(depth, window, known.is_none()) {
            return score;
        }
        let best = self.best_of_moves(depth, window, known.map(|known| known.best));
        best.map_or(Score::EVEN, |(_, score)| score)
    }

    /// A score without a wide search: at the horizon, or where the evaluation
    /// is so far above the window that looking closer seems futile (futility pruning).
    fn score_at_a_glance(&mut self, depth: i32, window: Window, is_new: bool) -> Option<Score> {
        let estimate = self.evaluate();
        let at_horizon = depth <= 0;
        let may_guess = window.is_narrow() && !window.alpha.is_proved();
        let is_safe = !self.position.can_make(self.position.mover.other(), Threat::OpenFour);
        let far_ahead =
            may_guess && is_safe && estimate - pruning::likely_fall(depth) >= window.beta;
        if far_ahead || at_horizon && estimate >= window.beta {
            return Some(estimate);
        }
        let win = if is_new || at_horizon { self.vcf(None) } else { None };
        win.or(at_horizon.then_some(estimate))
    }

    /// Tries the moves in turn, `first` first, and returns the best with its score.
    pub(super) fn best_of_moves(
        &mut self,
        depth: i32,
        window: Window,
        first: Option<Cell>,
    ) -> Option<(Cell, Score)> {
        let mut order = self.spare_orders.pop().unwrap_or_default();
        let is_forced = order.start(&mut self.position, first);
        let deeper = depth - if is_forced { FORCED_REPLY } else { PLY };
        let is_partial = self.position.ply() == 0 && !self.excluded.is_empty();
        let (mut best, mut rest, mut tried) = (None::<(Cell, Score)>, window, 0);
        while rest.alpha < rest.beta
            && let Some(cell) = order.pop(&self.position)
        {
            if is_partial && self.excluded.contains(&cell) {
                continue;
            }
            if tried >= pruning::moves_worth_trying(depth)
                && self.position.ply() > 0
                && !rest.alpha.is_loss()
            {
                // One of the moves left untried might hold, so no loss is proved.
                best = best.map(|(cell, score)| (cell, score.max(Score::HOPELESS)));
                break;
            }
            let score = self.score_of_move(cell, tried, deeper, rest);
            if self.budget.spent {
                return best;
            }
            if best.is_none_or(|(_, best)| score > best) {
                best = Some((cell, score));
            }
            rest.alpha = rest.alpha.max(score);
            tried += 1;
        }
        self.spare_orders.push(order);

        let (cell, score) = best?;
        // When every move falls short, which fell least says little.
        let remembered = first.filter(|_| score <= window.alpha).unwrap_or(cell);
        let entry =
            Entry { best: remembered, depth: depth as i16, score, bound: window.bound(score) };
        // Without some of its moves, a position may seem lost that is not.
        if !is_partial {
            self.memory.table.put(self.position.key(), self.position.ply(), entry);
        }
        best
    }

    /// Principal variation search: the first move gets a full search, and a later
    /// one must first show, in a shallower and narrower one, that it might be better.
    fn score_of_move(&mut self, cell: Cell, tried: i32, depth: i32, window: Window) -> Score {
        if self.position.ply() == 0
            && let Some(&(_, score)) = self.trusted.iter().find(|&&(trusted, _)| trusted == cell)
        {
            return score;
        }
        self.play(cell);
        let mut score = Score::INFINITY;
        if tried > 0 {
            let narrow = window.narrowed().flipped();
            score = -self.score(depth - pruning::late_move_reduction(depth, tried), narrow);
            if score > window.alpha && depth > 0 {
                score = -self.score(depth, narrow);
            }
        }
        if tried == 0 || score > window.alpha && !window.is_narrow() {
            score = -self.score(depth, window.flipped());
        }
        self.position.undo();
        score
    }
}
