//! One position in the account's tree, and its verdict, which is backed up by minimax.

use std::cmp::Reverse;

use crate::engine::{Advice, Verdict};
use crate::rules::Cell;

/// Once a look's move has been followed up, the next best is taken to be this much worse, in percent.
/// A smaller difference is not worth another look.
const NEXT_BEST_IS_WORSE_BY: u8 = 5;

/// What one search of a position found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub millis: u16,
    /// The moves that were left out, since the positions after them had verdicts already.
    pub excluded: Vec<Cell>,
    /// The best of the other moves.
    pub best: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownMove {
    pub cell: Cell,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// How many moves there are to choose from.
    pub(super) choices: usize,
    pub(super) look: Option<Look>,
    /// The moves that have been followed up, each with the position that it leads to.
    pub(super) branches: Vec<(Cell, Node)>,
    /// What the rules, or a proof about the position before, say of this one.
    pub(super) proof: Option<Verdict>,
    /// The verdict for the side to move, which follows from all of the above.
    pub verdict: Option<Verdict>,
}

impl Node {
    pub(super) const fn new(choices: usize) -> Self {
        Self { choices, look: None, branches: Vec::new(), proof: None, verdict: None }
    }

    pub fn after(&self, cell: Cell) -> Option<&Self> {
        self.branches.iter().find(|(each, _)| *each == cell).map(|(_, next)| next)
    }

    /// The position after the move to `cell`. If it is new, `choices` counts its moves.
    pub(super) fn after_mut(&mut self, cell: Cell, choices: impl FnOnce() -> usize) -> &mut Self {
        let index = self.branches.iter().position(|(each, _)| *each == cell).unwrap_or_else(|| {
            self.branches.push((cell, Self::new(choices())));
            self.branches.len() - 1
        });
        &mut self.branches[index].1
    }

    /// The legal moves whose own positions have verdicts. A forbidden move, with which a record may
    /// end, is the only kind that loses in no moves.
    pub(super) fn followed_up(&self) -> impl Iterator<Item = KnownMove> {
        let known = |(cell, next): &(Cell, Self)| {
            Some(KnownMove { cell: *cell, verdict: Verdict::before(next.verdict?) })
        };
        self.branches.iter().filter_map(known).filter(|known| known.verdict != Verdict::Loss(0))
    }

    pub(super) fn is_followed_up(&self, cell: Cell) -> bool {
        self.after(cell).is_some_and(|next| next.verdict.is_some())
    }

    /// The look, unless it left out a move of which nothing is known.
    pub(super) fn usable_look(&self) -> Option<&Look> {
        self.look
            .as_ref()
            .filter(|look| look.excluded.iter().all(|&cell| self.is_followed_up(cell)))
    }

    /// The most that can be expected of the moves that have not been followed up.
    pub(super) fn verdict_on_the_rest(&self) -> Option<Verdict> {
        let best = &self.usable_look().filter(|_| !self.is_exhausted())?.best;
        Some(match (best.verdict, self.proof) {
            (Verdict::Estimate(_), Some(lost @ Verdict::Loss(_))) => lost,
            (Verdict::Estimate(chances), _) if self.is_followed_up(best.cell) => {
                Verdict::Estimate(chances.saturating_sub(NEXT_BEST_IS_WORSE_BY).max(1))
            }
            (verdict, _) => verdict,
        })
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.followed_up().count() == self.choices
    }

    /// Every move that has a verdict, best first.
    pub fn moves(&self) -> Vec<KnownMove> {
        let mut moves: Vec<_> = self.followed_up().collect();
        let looked_at = self.usable_look().map(|look| look.best.cell);
        if let Some(cell) = looked_at.filter(|&cell| !self.is_followed_up(cell)) {
            moves.extend(self.verdict_on_the_rest().map(|verdict| KnownMove { cell, verdict }));
        }
        moves.sort_by_key(|known| Reverse(known.verdict.sort_key()));
        moves
    }

    /// The move that gives the position its verdict. `None` while a better one may be unfound, so a
    /// move that is known to lose is never the best while another might not.
    pub fn best(&self) -> Option<KnownMove> {
        let chances = self.verdict?.chances();
        self.moves().first().copied().filter(|best| best.verdict.chances() == chances)
    }

    /// Whether it is proved that every move but these loses.
    pub fn loses_without(&self, cells: &[Cell]) -> bool {
        let loses = |verdict| matches!(verdict, Verdict::Loss(_));
        self.followed_up().all(|known| cells.contains(&known.cell) || loses(known.verdict))
            && (self.is_exhausted() || self.verdict_on_the_rest().is_some_and(loses))
    }

    /// The move to `cell` and those that are expected after it, `length` at most.
    pub fn line_from(&self, cell: Cell, length: usize) -> Vec<Cell> {
        let reply = self.after(cell).and_then(|next| Some((next, next.best()?.cell)));
        let mut line = match (reply, &self.look) {
            (Some((next, reply)), _) if length > 1 => {
                [vec![cell], next.line_from(reply, length - 1)].concat()
            }
            (_, Some(Look { best, .. }))
                if best.line.first() == Some(&cell) && !self.is_followed_up(cell) =>
            {
                best.line.clone()
            }
            _ => vec![cell],
        };
        line.truncate(length);
        line
    }

    /// Passes proofs down the tree, and verdicts back up.
    pub(super) fn refresh(&mut self) {
        for index in 0..self.branches.len() {
            let proof = self.proof_after(self.branches[index].0);
            let next = &mut self.branches[index].1;
            next.proof = next.proof.or(proof);
            next.refresh();
        }
        let found = self.minimax();
        self.verdict = found.filter(|found| found.is_proved()).or(self.proof).or(found);
    }

    fn proof_after(&self, cell: Cell) -> Option<Verdict> {
        let by_the_look =
            self.look.as_ref().and_then(|Look { excluded, best, .. }| match best.verdict {
                Verdict::Loss(_) if !excluded.contains(&cell) => Some(best.verdict),
                verdict => Some(verdict).filter(|verdict| verdict.is_proved() && best.cell == cell),
            });
        by_the_look.or(self.proof.filter(|proof| proof.sign() < 0)).map(Verdict::after)
    }

    fn minimax(&self) -> Option<Verdict> {
        let rest = self.verdict_on_the_rest();
        let all = || self.followed_up().map(|known| known.verdict).chain(rest);
        match all().max_by_key(|verdict| verdict.sort_key())? {
            win @ Verdict::Win(_) => Some(win),
            _ if rest.is_none() && !self.is_exhausted() => None,
            // A move that is not settled might do better than a draw.
            Verdict::Draw if !all().all(Verdict::is_proved) => Some(Verdict::Estimate(50)),
            best => Some(best),
        }
    }

    pub(super) fn size(&self) -> usize {
        1 + self.branches.iter().map(|(_, next)| next.size()).sum::<usize>()
    }
}
