//! Negamax with alpha-beta pruning. Negamax is minimax with one function for both
//! sides: my score is minus yours. Alpha-beta skips what cannot change the choice.
//!
//! The search also prunes moves that are only unlikely to matter. But a position is scored as lost
//! only when every move that might save it has been tried, so a proved score is a real proof.

use super::Search;
use super::move_order::MoveOrder;
use super::parameters::reduction::PRINCIPAL_DIVISOR;
use super::pruning;
use super::score::Score;
use super::transposition::TableEntry;
use super::window::Window;
use crate::engine::network::Hidden;
use crate::engine::position::Threat;
use crate::rules::Cell;

impl Search<'_> {
    /// What a move scores for its player. The tables often have the answer, which spares playing it.
    fn score_after(&mut self, cell: Cell, depth: i32, window: Window) -> Score {
        self.budget.count_node();
        let (key, window) = (self.position.key_after(cell), window.flipped());
        let known = self.tables.transpositions.get(key, self.position.ply() + 1);
        if let Some(known) = known.filter(|known| known.settles(depth, window)) {
            return -known.score;
        }
        let cached = self.tables.evaluations.get(key);
        if let Some(cached) = cached.filter(|cached| cached.settles(depth, window)) {
            return -cached.estimate();
        }
        self.position.play(cell);
        let has_no_vcf = cached.is_some_and(|cached| cached.has_no_vcf);
        let score = self.score(depth, window, known.map(|known| known.best), has_no_vcf);
        self.position.undo();
        -score
    }

    /// The score of the position for the side to move. Once the budget is spent the result is
    /// meaningless, and is neither used nor stored.
    fn score(
        &mut self,
        depth: i32,
        window: Window,
        hash_move: Option<Cell>,
        has_no_vcf: bool,
    ) -> Score {
        if let Some(result) = self.position.immediate_result() {
            return result;
        }
        let (ply, opponent) = (self.position.ply(), self.position.mover.other());
        // Mate distance pruning: no win from here could be quicker than the one already found.
        if Score::win_at(ply + 3) <= window.alpha {
            return window.alpha;
        }
        // A four leaves no choice, so blocking it costs no depth.
        if let Some(block) = self.position.first(opponent, Threat::Five) {
            return self.score_after(block, depth, window);
        }
        let hidden = self.position.hidden();
        let mut evaluation = self.evaluate(&hidden);
        evaluation.has_no_vcf = has_no_vcf;
        if !has_no_vcf && !evaluation.settles(depth, window) {
            if let Some(win) = self.vcf(None) {
                return win;
            }
            evaluation.has_no_vcf = !self.budget.spent;
        }
        self.tables.evaluations.put(self.position.key(), evaluation);
        let estimate = evaluation.estimate();
        if depth <= 0 || evaluation.settles(depth, window) {
            return estimate;
        }
        let best = self.best_of_moves(depth, window, &hidden, hash_move);
        let score = best.map_or(Score::EVEN, |(_, score)| score);
        // A bound shows that the estimate was wrong only if the estimate lies on the wrong side of
        // it.
        let bound = window.bound(score);
        if !self.budget.spent && (bound.is_eq() || bound == score.cmp(&estimate)) {
            self.corrections.learn(&self.position, score.0 - estimate.0, depth);
        }
        score
    }

    /// Searches the moves, stores the result in the transposition table, and returns the best move
    /// and its score. `hash_move`, the best move of an earlier search, is tried first.
    pub(super) fn best_of_moves(
        &mut self,
        depth: i32,
        window: Window,
        hidden: &Hidden,
        hash_move: Option<Cell>,
    ) -> Option<(Cell, Score)> {
        let (ply, mut order) = (self.position.ply(), self.spare_orders.pop().unwrap_or_default());
        order.start(&mut self.position, hidden, &self.history);
        if let Some(hash_move) = hash_move {
            order.put_first(hash_move);
        }
        let best = self.try_moves(&mut order, depth, window);
        if best.is_some_and(|(_, score)| score >= window.beta) {
            self.history.learn(self.position.mover, &order.popped, depth);
        }
        self.spare_orders.push(order);

        let (cell, score) = best?;
        // A search that left moves out may score a position as lost when it is not.
        let is_partial = self.budget.spent || ply == 0 && !self.excluded.is_empty();
        if !is_partial {
            // When every move fails low, the best of them is not reliable.
            let best = hash_move.filter(|_| score <= window.alpha).unwrap_or(cell);
            let entry = TableEntry { best, depth: depth as i16, score, bound: window.bound(score) };
            self.tables.transpositions.put(self.position.key(), ply, entry);
        }
        best
    }

    fn try_moves(
        &mut self,
        order: &mut MoveOrder,
        depth: i32,
        window: Window,
    ) -> Option<(Cell, Score)> {
        let deeper = depth - pruning::cost(order.is_forced, order.lead);
        let is_root = self.position.ply() == 0;
        let (mut best, mut rest, mut tried) = (None::<(Cell, Score)>, window, 0);
        while rest.alpha < rest.beta
            && let Some((cell, gap)) = order.pop(&self.position)
        {
            if is_root && self.excluded.contains(&cell) {
                continue;
            }
            if !is_root && !rest.alpha.is_loss() && pruning::prunes_late_move(depth, tried, gap) {
                // One of the moves left untried might hold, so no loss is proved.
                return best.map(|(cell, score)| (cell, score.max(Score::HOPELESS)));
            }
            // A wide window marks the principal variation, the line that both sides expect. Reduce
            // it less.
            let divisor = if window.is_narrow() { 1 } else { PRINCIPAL_DIVISOR };
            let reduction = (tried > 0).then(|| pruning::reduction(depth, tried, gap) / divisor);
            let score = self.score_of_move(cell, deeper, reduction, rest);
            if self.budget.spent {
                break;
            }
            if best.is_none_or(|(_, best)| score > best) {
                best = Some((cell, score));
            }
            rest.alpha = rest.alpha.max(score);
            tried += 1;
        }
        best
    }

    /// Principal variation search: the first move gets a full search. A later one has a `reduction`,
    /// and must first show, in a shallower and narrower search, that it might be better.
    fn score_of_move(
        &mut self,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> Score {
        let mut score = Score::INFINITY;
        if let Some(reduction) = reduction {
            score = self.score_after(cell, depth - reduction, window.narrowed());
            if score > window.alpha && depth > 0 {
                score = self.score_after(cell, depth, window.narrowed());
            }
        }
        if reduction.is_none() || score > window.alpha && !window.is_narrow() {
            score = self.score_after(cell, depth, window);
        }
        score
    }
}
