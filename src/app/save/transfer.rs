//! Export and Import: the whole save as one file.

use super::parts::{self, Part};
use crate::app::effect::Effect;
use crate::app::model::Model;
use crate::app::my_games;
use crate::app::my_games::file::{self, FileError};
use crate::app::storage::Unreadable;

impl Model {
    /// Every entry of the storage but the games.
    pub fn entries(&self) -> Vec<parts::Entry> {
        let own = [
            parts::of_play(&self.play.games),
            parts::of_settings(*self.settings.preferences),
            parts::of_reviews(&self.reviews),
            parts::of_puzzles(&self.puzzle_progress),
        ];
        own.into_iter().chain(self.matches.all().iter().map(parts::of_match)).collect()
    }

    pub fn export(&self, games: String) -> Effect {
        let mut entries = self.entries();
        entries.push((my_games::ENTRY.into(), games));
        Effect::Download("txt", file::write(&entries))
    }

    /// Merges an exported file, whole or not at all.
    pub fn import(&mut self, text: &str) -> Result<(), FileError> {
        let (mut loaded, mut games) = (Vec::new(), Vec::new());
        for (name, text) in file::read(text)? {
            if name == my_games::ENTRY {
                games = file::games_in(&text)?;
                continue;
            }
            match parts::read(&name, &text) {
                Ok(opened) if opened.is_whole => loaded.extend(opened.parts),
                Ok(_) | Err(Unreadable::Damaged) => return Err(FileError::Damaged),
                Err(Unreadable::Newer) => return Err(FileError::Newer),
            }
        }
        // Settings belong to the device, and are not imported.
        loaded.retain(|part| !matches!(part, Part::Settings(_)));
        self.my_games.keep(games);
        let added = self.merge(loaded, false);
        // The file's own list of games already has the games of its matches.
        self.matches.take_played();
        self.my_games.note_import(added);
        Ok(())
    }
}
