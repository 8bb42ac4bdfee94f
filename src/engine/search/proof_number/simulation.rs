//! Kawano's simulation. Most defences are beside the point, and lose just as an earlier
//! one did. Replaying that win, the model, is far cheaper than finding it again.

use super::Prover;
use super::numbers::Numbers;
use crate::rules::Cell;

const MODELS_WORTH_TRYING: usize = 2;

impl Prover<'_, '_> {
    /// Settles the position after `defence` if one of the `models` wins there too.
    pub(super) fn try_models(&mut self, defence: Cell, models: &mut [u64]) {
        let key = self.search.position.key_after(defence);
        if models.is_empty() || self.known.contains_key(&key) {
            return;
        }
        let fits = |&model: &u64| self.after(defence, |it| it.simulate(key ^ model)).is_some();
        if let Some(fitting) = models.iter().take(MODELS_WORTH_TRYING).position(fits) {
            models.swap(0, fitting);
        }
    }

    /// The plies of the attacker's win, if the model's moves still force one. Keys are
    /// made with XOR, so each differs from its model's by the same `difference`.
    fn simulate(&mut self, difference: u64) -> Option<u16> {
        let key = self.search.position.key();
        if let Some(known) = self.known.get(&key).filter(|known| known.proof == 0) {
            return Some(known.plies);
        }
        let plain = self.search.position.plain_result();
        let model = self.known.get(&(key ^ difference)).and_then(|model| model.winning_move());
        let win = match self.forced_block().or(model) {
            Some(cell) if plain.is_none() => {
                self.search.position.free_cells().contains(cell).then_some(())?;
                let plies = 1 + self.after(cell, |it| it.simulate_defences(difference))?;
                Numbers { best: Some(cell), ..Numbers::settled(true, plies) }
            }
            _ => {
                let result = plain.or_else(|| self.search.vcf(None));
                self.settled_by(result.filter(|result| result.is_win())?)
            }
        };
        Some(self.keep(win).plies)
    }

    fn simulate_defences(&mut self, difference: u64) -> Option<u16> {
        if let Some(result) = self.search.position.plain_result() {
            return result.is_loss().then(|| self.settled_by(result).plies);
        }
        self.search.position.forced_replies()?.iter().try_fold(0, |longest, reply| {
            Some(longest.max(1 + self.after(reply, |it| it.simulate(difference))?))
        })
    }
}
