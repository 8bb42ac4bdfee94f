//! Whatever belongs to a position, a board or a sheet goes when that does,
//! whichever message changed it. So nothing that the model keeps is out of date.

use super::analysis::Analysis;
use super::computer::Computer;
use super::demonstration::Demonstration;
use super::model::{Mode, Model};
use super::notices::Notice;
use super::paste::Paste;
use super::progress::Progress;
use super::selection::Selection;
use super::size_form::SizeForm;
use crate::engine::Strength;
use crate::rules::Mark;

impl Model {
    pub(super) fn forget_what_is_stale(&mut self, before: &Self) {
        self.forget_stale_advice(before);
        let (game, old_game) = (self.game(), before.game());
        if self.series.ticket() != before.series.ticket() {
            let another_tab_goes_first = self.computer.another_tab_goes_first;
            self.computer = Computer { another_tab_goes_first, ..Computer::default() };
        }
        if game.shape() != old_game.shape() {
            self.selection = Selection::new(game.shape());
        }
        if game != old_game || self.selection.aimed.is_some_and(|cell| !self.can_play(cell)) {
            self.selection.aimed = None;
        }
        if game.shape() != old_game.shape() || self.sheet != before.sheet {
            self.size_form = SizeForm::new(game.shape());
        }
        if self.sheet != before.sheet {
            self.paste = Paste::default();
        }
        if self.copy != Progress::Unasked && (self.sheet.is_none() || self.link() != before.link())
        {
            self.copy = Progress::Unasked;
        }
        self.is_browsing_players &= self.is_in_own_games();
        if self.advice_has_failed() && !before.advice_has_failed() {
            self.notices.show(Notice::NoAdvice);
        }
        let mut notices = std::mem::take(&mut self.notices);
        notices.0.retain(|notice| self.has_cause_for(notice, before));
        self.notices = notices;
    }

    fn forget_stale_advice(&mut self, before: &Self) {
        if let Mode::Reviewing(review) = &before.mode
            && !self.is_reviewing()
        {
            self.last_review = Some(review.clone());
            self.analysis = Analysis::default();
        }
        let (round, old_round) = (&self.series.history.current, &before.series.history.current);
        // Calling a draw ends a game with no move.
        if round.game != old_round.game || round.outcome() != old_round.outcome() {
            self.analysis = Analysis::default();
        }
        self.analysis.follow(self.series.overlay());
        if let Some(review) = &self.last_review {
            self.analysis.defer_to(review, self.series.game());
        }
        let is_same_claim =
            |shown: &Demonstration| self.claimed_win().is_some_and(|claim| claim.is_like(shown));
        if !self.demonstration.as_ref().is_some_and(is_same_claim)
            || self.series.ticket() != before.series.ticket()
        {
            self.demonstration = None;
        }
    }

    fn has_cause_for(&self, notice: &Notice, before: &Self) -> bool {
        let round = &self.series.history.current;
        let searches =
            |mark| round.seats[mark].strength(round.rank).is_some_and(Strength::searches);
        match notice {
            Notice::CannotSave => !self.can_save,
            Notice::WeakerMove => self.is_in_own_games() && Mark::BOTH.into_iter().any(searches),
            Notice::NoAdvice => self.advice_has_failed(),
            Notice::NoPuzzles => !self.is_in_puzzles() && self.series == before.series,
            Notice::LongName => {
                self.series == before.series && self.mode.record() == before.mode.record()
            }
            _ => true,
        }
    }

    fn advice_has_failed(&self) -> bool {
        match &self.mode {
            Mode::Playing => self.analysis.has_failed(),
            Mode::Reviewing(review) => review.has_failed,
            Mode::Puzzle(practice) => practice.has_failed,
            Mode::Match(_) | Mode::LoadingPuzzles(_) => false,
        }
    }
}
