//! Each feature's view, as its components read it. The model's fields are private to `app`, so a
//! component can read nothing else.

use super::friend::{InvitationView, MatchListView};
use super::lesson::{Course, Lesson};
use super::model::Model;
use super::my_games::{MyGames, Statistics};
use super::play::{PlayView, SizeForm};
use super::puzzle::{Progress, PuzzlesView};
use super::review::Review;
use super::screen::SharedLink;
use super::set_up::Editor;
use super::settings::SettingsView;

impl Model {
    pub fn play_view(&self) -> PlayView {
        self.play.view()
    }

    pub const fn size_form(&self) -> &SizeForm {
        &self.play.size_form
    }

    pub fn review_view(&self) -> Option<&Review> {
        self.place.review()
    }

    pub fn set_up_view(&self) -> Option<&Editor> {
        self.place.editor()
    }

    /// The time of the last move of the game that `Save as SGF` writes.
    pub fn time_of_the_game(&self) -> Option<u64> {
        self.screen().played()?.date
    }

    pub fn invitation_view(&self) -> Option<InvitationView> {
        self.place.open_match().map(|open| open.invitation_view())
    }

    pub fn match_list_view(&self) -> MatchListView {
        self.match_listing.view(&self.matches, &self.outbox, self.browser.now, self.piece_set())
    }

    /// How many matches wait for the player, not counting the one on screen.
    pub fn waiting_matches(&self) -> usize {
        self.matches.count_waiting(self.place.match_id())
    }

    pub fn puzzles_view(&self) -> Option<PuzzlesView<'_>> {
        Some(self.place.puzzles()?.view(&self.puzzle_progress))
    }

    pub fn puzzle_progress(&self) -> &Progress {
        &self.puzzle_progress
    }

    pub fn lesson_view(&self) -> Option<&Lesson> {
        self.place.lesson()
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub const fn my_games_view(&self) -> &MyGames {
        &self.my_games
    }

    pub fn statistics(&self) -> Vec<Statistics> {
        self.my_games.statistics(|shape| self.play.rank_on(shape))
    }

    pub fn import_report(&self) -> String {
        self.my_games.import_report(&self.library, self.browser.cannot_save)
    }

    pub fn settings_view(&self) -> SettingsView {
        self.settings.view()
    }

    /// What the open sheet's field holds.
    pub fn link_field(&self) -> SharedLink {
        self.share.field(self.link())
    }

    /// The line under the link that the open sheet shows.
    pub fn link_help(&self) -> String {
        self.share.help(self.link())
    }
}
