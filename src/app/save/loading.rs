//! The model's side of the save: taking in what was stored, and asking for changes to be stored.

use super::parts::{self, Part};
use crate::app::effect::Effect;
use crate::app::message::StorageEvent;
use crate::app::model::Model;
use crate::app::notices::Notice;
use crate::app::storage::{Change, GameLine, Stored};

impl Model {
    pub fn handle_storage(&mut self, event: StorageEvent) {
        match event {
            StorageEvent::Loaded { part, by_another_tab } => self.load(part, by_another_tab),
            StorageEvent::Removed(name) => match parts::id_of_match(&name) {
                Some(id) => self.matches.forget(id),
                None => self.library.forget(&name),
            },
            StorageEvent::Migrated { contents, is_the_first_save } => {
                self.migrate(contents, is_the_first_save);
            }
            StorageEvent::Failing(is_failing) => {
                self.browser.cannot_save = is_failing;
                self.notices.track(Notice::CannotSave, false, is_failing);
            }
        }
    }

    fn load(&mut self, part: Part, by_another_tab: bool) {
        match part {
            Part::Play(games) => self.play.adopt(*games, by_another_tab),
            Part::Settings(preferences) => self.settings.preferences = Stored::new(preferences),
            Part::Puzzles(progress) => self.puzzle_progress = Stored::new(progress),
            Part::Lessons(course) => self.course = Stored::new(course),
            Part::Match(local) => self.matches.adopt(*local),
            Part::Unconfirmed(change) => self.library.adopt(change),
        }
    }

    /// Passes the games and reviews that have changed on to the library.
    pub fn keep_what_was_played(&mut self) {
        let played = self.play.take_played().into_iter().chain(self.matches.take_played());
        let games = played.map(|record| Change::Keep(GameLine::new(&record)));
        for change in games.chain(self.accounts.take_changes()) {
            if !self.browser.is_embedded {
                self.library.change(change);
            }
        }
        self.library.prepare();
    }

    /// Where the browser may erase the save, says so once there is something to lose.
    pub fn warn_of_expiry_once(&mut self) {
        if !self.browser.storage_expires || self.settings.preferences.knows_of_expiry {
            return;
        }
        let series = self.play.series();
        let has_something_to_lose = series.round().is_kept && series.ending().is_some()
            || !self.puzzle_progress.solved.is_empty()
            || self.course.has_begun()
            || self.matches.all().iter().any(|local| local.state.has_begun());
        if has_something_to_lose {
            self.settings.preferences.edit().knows_of_expiry = true;
            self.notices.show(Notice::StorageExpires);
        }
    }

    /// The effects that save whatever has changed since the last call.
    pub fn save_changes(&mut self) -> Vec<Effect> {
        let preferences = &mut self.settings.preferences;
        let changed = [
            self.play.take_change().then(|| parts::of_play(self.play.saved())),
            preferences.take_change().then(|| parts::of_settings(**preferences)),
            self.puzzle_progress.take_change().then(|| parts::of_puzzles(&self.puzzle_progress)),
            self.course.take_change().then(|| parts::of_lessons(&self.course)),
        ];
        let mut entries: Vec<_> =
            changed.into_iter().flatten().map(|(name, text)| (name, Some(text))).collect();
        for id in self.matches.take_changes() {
            let text = self.matches.stored(&id).map(|local| parts::of_match(local).1);
            entries.push((parts::name_of_match(&id), text));
        }
        entries.extend(self.library.take_unsaved());
        let mut effects: Vec<_> =
            entries.into_iter().map(|(name, text)| Effect::Save(name, text)).collect();
        if self.is_migrating && !self.library.is_importing() {
            self.is_migrating = false;
            effects.push(Effect::ConfirmMigration);
        }
        effects
    }
}
