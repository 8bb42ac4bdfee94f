//! Puzzles from the player's own games. Each comes back until it has been solved cleanly twice.

use super::position::{Puzzle, Task};
use crate::app::exercise::{Aim, Idea};
use crate::app::storage::{Reader, Writer, checksum, escaped, unescaped};
use crate::formats::link;
use crate::rules::{Cell, Game};

const DAY_SECONDS: u64 = 24 * 3_600;
const CLEAN_SOLVES: u8 = 2;
/// Beyond this many, the oldest go. Their games stay, and a review finds them again.
const MOST_KEPT: usize = 200;
/// Set in the number of an own puzzle, and in none of the list's.
const OWN: usize = 1 << 31;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnPuzzle {
    pub puzzle: Puzzle,
    pub opponent: String,
    /// When the puzzle comes back, in seconds since 1970. It is 0 until the first try.
    due: u64,
    clean_solves: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnPuzzles(Vec<OwnPuzzle>);

fn number_of(position: &str) -> usize {
    checksum(position) as usize | OWN
}

impl OwnPuzzles {
    pub fn get(&self, number: usize) -> Option<&OwnPuzzle> {
        self.0.iter().find(|own| own.puzzle.number == number)
    }

    pub fn has(&self, game: &Game) -> bool {
        self.0.iter().any(|own| own.puzzle.game == *game)
    }

    pub fn due(&self, now: u64) -> impl Iterator<Item = &Puzzle> {
        let is_due = move |own: &&OwnPuzzle| own.due <= now && own.clean_solves < CLEAN_SOLVES;
        self.0.iter().filter(is_due).map(|own| &own.puzzle)
    }

    pub fn add(&mut self, game: Game, aim: &Aim, answer: Cell, idea: Idea, opponent: String) {
        let task = if let Aim::Win(moves) = *aim { Task::Win(moves) } else { Task::Defend };
        let number = number_of(&link::write_position(&game));
        let puzzle = Puzzle { number, game, task, answer, difficulty: 0, idea };
        self.keep(OwnPuzzle { puzzle, opponent, due: 0, clean_solves: 0 });
    }

    /// Of two records of one puzzle, the one that was tried later stands.
    fn keep(&mut self, new: OwnPuzzle) {
        match self.0.iter_mut().find(|own| own.puzzle.number == new.puzzle.number) {
            Some(old) if (old.clean_solves, old.due) < (new.clean_solves, new.due) => *old = new,
            Some(_) => {}
            None => self.0.push(new),
        }
        if self.0.len() > MOST_KEPT {
            self.0.remove(0);
        }
    }

    /// Notes a try at a puzzle that is due. It comes back after a week if it has come back before and
    /// is now solved, and otherwise after a day.
    pub fn note_try(&mut self, number: usize, is_clean: bool, now: u64) {
        if let Some(own) =
            self.0.iter_mut().find(|own| own.puzzle.number == number && own.due <= now)
        {
            own.due = now + DAY_SECONDS * if is_clean && own.due > 0 { 7 } else { 1 };
            own.clean_solves = own.clean_solves.saturating_add(is_clean.into());
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|own| self.keep(own));
    }

    pub fn write(&self, writer: &mut Writer) {
        for OwnPuzzle { puzzle, opponent, due, clean_solves } in &self.0 {
            let (opponent, position) = (escaped(opponent), link::write_position(&puzzle.game));
            writer.line(
                "own",
                format_args!(
                    "{due} {clean_solves} {opponent} {position} {}",
                    puzzle.write_details()
                ),
            );
        }
    }

    pub fn read(reader: &mut Reader) -> Self {
        Self(reader.all("own", |text| {
            let mut words = text.splitn(4, ' ');
            let (due, clean_solves) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let (opponent, line) = (unescaped(words.next()?), words.next()?);
            let puzzle = Puzzle::read(line, number_of(line.split(' ').next()?))?;
            Some(OwnPuzzle { puzzle, opponent, due, clean_solves })
        }))
    }
}
