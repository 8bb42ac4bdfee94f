//! The model's side of the save: taking in what was stored, and asking for changes to be stored.

use super::parts::{self, Part, SaveStatus};
use crate::app::effect::Effect;
use crate::app::message::StorageEvent;
use crate::app::model::Model;
use crate::app::my_games::{self, Added, ArchivedGame};
use crate::app::notices::Notice;
use crate::app::storage::Stored;

impl Model {
    pub fn handle_storage(&mut self, event: StorageEvent) {
        match event {
            StorageEvent::Loaded { part, by_another_tab } => self.load(part, by_another_tab),
            StorageEvent::Removed(name) => {
                parts::id_of_match(&name).into_iter().for_each(|id| self.matches.forget(id));
            }
            StorageEvent::Migrated { mut opened, is_the_first_save } => {
                // Archive every game again: an earlier migration may have stored all but the list.
                for part in &mut opened.parts {
                    let games = match part {
                        Part::Play(games) => games.take_old_games(),
                        Part::Match(local) => local.ended_since(None).collect(),
                        Part::Settings(_) | Part::Reviews(_) | Part::Puzzles(_) => Vec::new(),
                    };
                    self.my_games
                        .keep(games.into_iter().map(|played| ArchivedGame::new(played, None)));
                }
                self.merge(opened.parts, is_the_first_save);
                self.keep_played_games(None);
                if is_the_first_save {
                    self.return_to(&opened.bookmark);
                }
            }
            StorageEvent::Saved(saving) => {
                self.notices.track(Notice::CannotSave, false, saving == SaveStatus::Failing);
                self.notices.track(
                    Notice::GamesNotKept,
                    false,
                    saving == SaveStatus::AllButMyGames,
                );
            }
        }
    }

    fn load(&mut self, part: Part, by_another_tab: bool) {
        match part {
            Part::Play(games) => self.play.adopt(*games, by_another_tab),
            Part::Settings(preferences) => self.settings.preferences = Stored::new(preferences),
            Part::Reviews(reviews) => self.reviews = Stored::new(reviews),
            Part::Puzzles(progress) => self.puzzle_progress = Stored::new(progress),
            Part::Match(local) => self.matches.adopt(*local),
        }
    }

    /// Adds the parts of an import or an older save to the model. Nothing is taken away.
    pub(super) fn merge(&mut self, parts: Vec<Part>, is_the_first_save: bool) -> Added {
        let mut added = Added::default();
        for part in parts {
            match part {
                Part::Play(games) => {
                    added.has_progress = self.play.import(*games, is_the_first_save)
                }
                Part::Settings(theirs) => {
                    self.settings.preferences.edit().has_sound |= theirs.has_sound
                }
                Part::Reviews(reviews) if reviews == *self.reviews => {}
                Part::Reviews(reviews) => self.reviews.edit().merge(reviews),
                Part::Puzzles(progress) => {
                    added.puzzles = self.puzzle_progress.edit().merge(progress)
                }
                Part::Match(local) => {
                    added.matches += usize::from(self.matches.import(*local, self.browser.now))
                }
            }
        }
        added
    }

    /// Passes the games that have ended or been left on to My games.
    pub fn keep_played_games(&mut self, date: Option<u64>) {
        let played = self.play.take_played().into_iter().chain(self.matches.take_played());
        self.my_games.keep(played.map(|played| ArchivedGame::new(played, date)));
    }

    /// The effects that save whatever has changed since the last call.
    pub fn save_changes(&mut self) -> Vec<Effect> {
        let changed = [
            self.play.games.take_change().then(|| parts::of_play(&self.play.games)),
            self.settings
                .preferences
                .take_change()
                .then(|| parts::of_settings(*self.settings.preferences)),
            self.reviews.take_change().then(|| parts::of_reviews(&self.reviews)),
            self.puzzle_progress.take_change().then(|| parts::of_puzzles(&self.puzzle_progress)),
            self.my_games.take_change().map(|text| (my_games::ENTRY.into(), text)),
        ];
        let mut effects: Vec<_> = changed
            .into_iter()
            .flatten()
            .map(|(name, text)| Effect::Save(name, Some(text)))
            .collect();
        for id in self.matches.take_changes() {
            let text = self.matches.find(&id).map(|local| parts::of_match(local).1);
            effects.push(Effect::Save(parts::name_of_match(&id), text));
        }
        effects
    }
}
