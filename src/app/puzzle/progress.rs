//! The player's way through the puzzles, which are known by their numbers.

use super::list::List;
use super::position::{GAMES, Puzzle};
use super::streak::Days;
use crate::app::storage::{Reader, Writer};

/// A level is a place on a game's ladder of puzzles, in hundredths.
const HIGHEST_LEVEL: usize = 100;
/// Seven clean solves cancel three misses, so a player settles where they solve 70%.
const RISE: usize = 3;
const FALL: usize = 7;
/// A missed puzzle comes back once so many others have been tried.
const WAIT: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub solved: Vec<usize>,
    /// Each until it is solved cleanly on its return.
    missed: Vec<Missed>,
    /// From 0, for each of the [`GAMES`].
    levels: [usize; GAMES.len()],
    /// Which of them `Puzzles` opens.
    pub game: usize,
    pub days: Days,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Missed {
    number: usize,
    wait: usize,
}

impl Progress {
    pub fn has_solved(&self, number: usize) -> bool {
        self.solved.contains(&number)
    }

    pub fn has_missed(&self, number: usize) -> bool {
        self.wait_for(number).is_some()
    }

    /// Whether it has been missed, and its time has not yet come.
    pub fn is_waiting(&self, number: usize) -> bool {
        self.wait_for(number).is_some_and(|wait| wait > 0)
    }

    fn wait_for(&self, number: usize) -> Option<usize> {
        Some(self.missed.iter().find(|missed| missed.number == number)?.wait)
    }

    /// From 1, as the player sees it.
    pub const fn level(&self, game: usize) -> usize {
        self.levels[game] + 1
    }

    pub fn note_solve(&mut self, puzzle: &Puzzle) {
        if self.is_new(puzzle.number) {
            let level = &mut self.levels[puzzle.game_index()];
            *level = (*level + RISE).min(HIGHEST_LEVEL - 1);
        }
        if !self.has_solved(puzzle.number) {
            self.solved.push(puzzle.number);
        }
        self.begin_a_try(puzzle.number);
    }

    /// For a wrong move, or giving up.
    pub fn note_miss(&mut self, puzzle: &Puzzle) {
        if self.is_new(puzzle.number) {
            let level = &mut self.levels[puzzle.game_index()];
            *level = level.saturating_sub(FALL);
        }
        self.begin_a_try(puzzle.number);
        self.missed.retain(|missed| missed.number != puzzle.number);
        self.missed.push(Missed { number: puzzle.number, wait: WAIT });
    }

    /// Only the first meeting says anything of the player's level.
    fn is_new(&self, number: usize) -> bool {
        !self.has_solved(number) && !self.has_missed(number)
    }

    /// Brings the missed ones a step nearer, unless this is another go at one just missed.
    fn begin_a_try(&mut self, number: usize) {
        if !self.is_waiting(number) {
            self.missed.retain(|missed| missed.number != number);
            self.missed.iter_mut().for_each(|missed| missed.wait = missed.wait.saturating_sub(1));
        }
    }

    /// On the chosen game: a missed one whose time has come, or else the new one nearest the
    /// player's level. Those just `seen`, the latest last, come only when no other is left.
    pub fn next<'a>(&self, list: &'a List, seen: &[usize]) -> Option<&'a Puzzle> {
        let ladder = list.ladder(GAMES[self.game]);
        let aim = self.levels[self.game] * ladder.len() / HIGHEST_LEVEL;
        let unfitness = |&(place, puzzle): &(usize, &Puzzle)| {
            let kind = match self.wait_for(puzzle.number) {
                Some(0) => 0,
                None if !self.has_solved(puzzle.number) => 1,
                Some(_) => 2,
                None => 3,
            };
            (seen.iter().rposition(|&number| number == puzzle.number), kind, place.abs_diff(aim))
        };
        Some(ladder.into_iter().enumerate().min_by_key(unfitness)?.1)
    }

    /// Takes in another device's, and returns how many more are solved.
    pub fn merge(&mut self, mut other: Self) -> usize {
        other.missed.retain(|missed| self.is_new(missed.number));
        other.solved.retain(|&number| !self.has_solved(number));
        self.missed.extend(other.missed);
        self.solved.extend(&other.solved);
        self.levels = std::array::from_fn(|game| self.levels[game].max(other.levels[game]));
        self.game = self.game.max(other.game);
        self.days.merge(other.days);
        other.solved.len()
    }

    pub fn write(&self, writer: &mut Writer) {
        self.solved.iter().for_each(|number| writer.line("solved", number));
        for Missed { number, wait } in &self.missed {
            writer.line("missed", format_args!("{number} {wait}"));
        }
        for (game, level) in self.levels.iter().enumerate().filter(|&(_, &level)| level > 0) {
            writer.line("level", format_args!("{game} {level}"));
        }
        if self.game > 0 {
            writer.line("puzzle-game", self.game);
        }
        self.days.write(writer);
    }

    pub fn read(reader: &mut Reader) -> Self {
        let is_a_game = |game: &usize| *game < GAMES.len();
        let mut levels = [0; GAMES.len()];
        for (game, level) in reader.all("level", |text| pair(text).filter(|it| is_a_game(&it.0))) {
            levels[game] = level.min(HIGHEST_LEVEL - 1);
        }
        let game = reader.all("puzzle-game", |text| text.parse().ok().filter(is_a_game)).pop();
        Self {
            solved: reader.all("solved", |text| text.parse().ok().filter(|&number| number > 0)),
            missed: reader
                .all("missed", |it| pair(it).map(|(number, wait)| Missed { number, wait })),
            levels,
            game: game.unwrap_or(0),
            days: Days::read(reader),
        }
    }
}

fn pair(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(' ')?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
