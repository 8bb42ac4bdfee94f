//! Between the features and the storage: loading, saving, Export and Import.

use super::effect::Effect;
use super::message::StorageEvent;
use super::model::Model;
use super::my_games::file::{self, FileError};
use super::my_games::{self, Added, ArchivedGame};
use super::notices::Notice;
use super::save::{self, Part, SaveStatus};
use super::storage::{Stored, Unreadable};

impl Model {
    pub(super) fn handle_storage(&mut self, event: StorageEvent) {
        match event {
            StorageEvent::Loaded { part, by_another_tab } => self.load(part, by_another_tab),
            StorageEvent::Removed(name) => {
                save::id_of_match(&name).into_iter().for_each(|id| self.matches.forget(id));
            }
            StorageEvent::Migrated { mut opened, is_the_first_save } => {
                // All of them, since an earlier try may have stored the rest but not the list.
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

    /// Adds to what is here, and takes nothing away.
    fn merge(&mut self, parts: Vec<Part>, is_the_first_save: bool) -> Added {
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
    pub(super) fn keep_played_games(&mut self, date: Option<u64>) {
        let played = self.play.take_played().into_iter().chain(self.matches.take_played());
        self.my_games.keep(played.map(|played| ArchivedGame::new(played, date)));
    }

    /// Saves whatever has changed since this was last asked.
    pub(super) fn save_changes(&mut self) -> Vec<Effect> {
        let changed = [
            self.play.games.take_change().then(|| save::of_play(&self.play.games)),
            self.settings
                .preferences
                .take_change()
                .then(|| save::of_settings(*self.settings.preferences)),
            self.reviews.take_change().then(|| save::of_reviews(&self.reviews)),
            self.puzzle_progress.take_change().then(|| save::of_puzzles(&self.puzzle_progress)),
            self.my_games.take_change().map(|text| (my_games::ENTRY.into(), text)),
        ];
        let mut effects: Vec<_> = changed
            .into_iter()
            .flatten()
            .map(|(name, text)| Effect::Save(name, Some(text)))
            .collect();
        for id in self.matches.take_changes() {
            let text = self.matches.find(&id).map(|local| save::of_match(local).1);
            effects.push(Effect::Save(save::name_of_match(&id), text));
        }
        effects
    }

    /// Every entry of the storage but the games.
    pub fn entries(&self) -> Vec<save::Entry> {
        let own = [
            save::of_play(&self.play.games),
            save::of_settings(*self.settings.preferences),
            save::of_reviews(&self.reviews),
            save::of_puzzles(&self.puzzle_progress),
        ];
        own.into_iter().chain(self.matches.all().iter().map(save::of_match)).collect()
    }

    pub(super) fn export(&self, games: String) -> Effect {
        let mut entries = self.entries();
        entries.push((my_games::ENTRY.into(), games));
        Effect::Download("txt", file::write(&entries))
    }

    /// A file is merged whole or not at all.
    pub(super) fn import(&mut self, text: &str) -> Result<(), FileError> {
        let (mut parts, mut games) = (Vec::new(), Vec::new());
        for (name, text) in file::read(text)? {
            if name == my_games::ENTRY {
                games = file::games_in(&text)?;
                continue;
            }
            match save::read(&name, &text) {
                Ok(opened) if opened.is_whole => parts.extend(opened.parts),
                Ok(_) | Err(Unreadable::Damaged) => return Err(FileError::Damaged),
                Err(Unreadable::Newer) => return Err(FileError::Newer),
            }
        }
        // How this device looks and sounds is its own affair.
        parts.retain(|part| !matches!(part, Part::Settings(_)));
        self.my_games.keep(games);
        let added = self.merge(parts, false);
        // The file's list has whatever games of its matches it should have.
        self.matches.take_played();
        self.my_games.note_import(added);
        Ok(())
    }
}
