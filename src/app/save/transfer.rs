//! Export, and the one merge that Import and a migration share.

use super::parts::{self, Contents, Part};
use crate::app::effect::Effect;
use crate::app::model::Model;
use crate::app::my_games::Added;
use crate::app::my_games::file::{self, FileError};
use crate::app::play;
use crate::app::storage::{GameLine, Unreadable};
use crate::series::Event;

impl Model {
    /// The save's entries, without the library.
    pub fn entries(&self) -> Vec<parts::Entry> {
        let own = [
            parts::of_play(self.play.saved()),
            parts::of_settings(*self.settings.preferences),
            parts::of_puzzles(&self.puzzle_progress),
            parts::of_lessons(&self.course),
        ];
        own.into_iter().chain(self.matches.all().iter().map(parts::of_match)).collect()
    }

    pub fn export(&self, games: &[GameLine], reviews: &[String]) -> Effect {
        let mut entries = self.entries();
        entries.extend([parts::of_games(games), parts::of_reviews(reviews)]);
        Effect::Download("txt", file::write(&entries))
    }

    /// Merges an exported file. A file that is not whole changes nothing.
    pub fn import(&mut self, text: String) -> Result<(), FileError> {
        let (mut entries, mut contents) = (file::read(text)?, Contents::default());
        entries.sort_unstable();
        for (name, text) in entries {
            match contents.read(&name, &text) {
                Ok(()) | Err(Unreadable::HasLinesSetAside) => {}
                Err(Unreadable::Damaged) => return Err(FileError::Damaged),
                Err(Unreadable::Newer) => return Err(FileError::Newer),
            }
        }
        // Settings belong to the device, and are not imported.
        contents.parts.retain(|part| !matches!(part, Part::Settings(_)));
        let added = self.merge(contents, false);
        self.my_games.note_import(added);
        Ok(())
    }

    /// Merges an older release's save, which goes once all of it has been stored again.
    pub(super) fn migrate(&mut self, mut contents: Contents, is_the_first_save: bool) {
        let bookmark = std::mem::take(&mut contents.bookmark);
        self.merge(contents, is_the_first_save);
        self.is_migrating = true;
        if is_the_first_save {
            self.return_to(&bookmark);
        }
    }

    /// Adds the contents to the model and to the library. Nothing is taken away.
    fn merge(&mut self, contents: Contents, is_the_first_save: bool) -> Added {
        let (Contents { parts, games, reviews, .. }, mut added) = (contents, Added::default());
        for part in parts {
            match part {
                Part::Play(theirs) => {
                    added.has_progress |= self.play.import(*theirs, is_the_first_save)
                }
                Part::Settings(theirs) if is_the_first_save => {
                    *self.settings.preferences.edit() = theirs
                }
                Part::Puzzles(theirs) => {
                    let old = (*self.puzzle_progress).clone();
                    added.puzzles = self.puzzle_progress.edit().merge(theirs);
                    added.has_progress |= added.puzzles == 0 && *self.puzzle_progress != old;
                }
                Part::Lessons(mut theirs) => {
                    theirs.merge(&self.course);
                    if theirs != *self.course {
                        (*self.course.edit(), added.has_progress) = (theirs, true);
                    }
                }
                Part::Match(theirs) => {
                    added.matches += usize::from(self.matches.import(*theirs, self.browser.now));
                }
                Part::Settings(_) | Part::Unconfirmed(_) => {}
            }
        }
        let in_hand: Vec<_> =
            self.play.series().snapshot().games.iter().map(|game| game.id).collect();
        for record in
            games.iter().filter(|game| in_hand.contains(&game.key.0)).filter_map(GameLine::record)
        {
            self.play.update(play::Message::Step(Event::GameImported(Box::new(record))));
        }
        self.library.import(games, reviews);
        added
    }
}
