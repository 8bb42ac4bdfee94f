//! The player's progress through the puzzles: what is solved and missed, and their level in each
//! game.

use super::list::PuzzleList;
use super::position::{GAMES, Puzzle};
use super::streak::Days;
use crate::app::storage::{Reader, Writer};
use crate::series::Dated;

/// A level is a percentile of a game's puzzles, ordered by difficulty.
const HIGHEST_LEVEL: usize = 100;
/// Seven clean solves cancel three misses, so a player settles where they solve 70%.
const RISE: usize = 3;
const FALL: usize = 7;
/// A missed puzzle comes back once this many others have been tried.
const WAIT: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub solved: Vec<usize>,
    /// Missed puzzles. Each stays here until it comes back and is solved cleanly.
    missed: Vec<Missed>,
    /// The level in each of the [`GAMES`], from 0.
    levels: [Dated<usize>; GAMES.len()],
    /// The index of the game that `Puzzles` opens.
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

    /// Whether the puzzle was missed and is not yet due to come back.
    pub fn is_waiting(&self, number: usize) -> bool {
        self.wait_for(number).is_some_and(|wait| wait > 0)
    }

    fn wait_for(&self, number: usize) -> Option<usize> {
        Some(self.missed.iter().find(|missed| missed.number == number)?.wait)
    }

    /// The level in a game as the player sees it, from 1.
    pub const fn level(&self, game: usize) -> usize {
        self.levels[game].value + 1
    }

    pub fn note_solve(&mut self, puzzle: &Puzzle, now: u64) {
        if self.is_new(puzzle.number) {
            let level = &mut self.levels[puzzle.game_index()];
            *level = level.followed_by((level.value + RISE).min(HIGHEST_LEVEL - 1), now);
        }
        if !self.has_solved(puzzle.number) {
            self.solved.push(puzzle.number);
        }
        self.begin_a_try(puzzle.number);
    }

    /// Records a wrong move, or giving up.
    pub fn note_miss(&mut self, puzzle: &Puzzle, now: u64) {
        if self.is_new(puzzle.number) {
            let level = &mut self.levels[puzzle.game_index()];
            *level = level.followed_by(level.value.saturating_sub(FALL), now);
        }
        self.begin_a_try(puzzle.number);
        self.missed.retain(|missed| missed.number != puzzle.number);
        self.missed.push(Missed { number: puzzle.number, wait: WAIT });
    }

    /// Whether the player has never tried the puzzle. Only a first try changes the level.
    fn is_new(&self, number: usize) -> bool {
        !self.has_solved(number) && !self.has_missed(number)
    }

    /// Counts down the missed puzzles' waits, unless this is a retry of a puzzle just missed.
    fn begin_a_try(&mut self, number: usize) {
        if !self.is_waiting(number) {
            self.missed.retain(|missed| missed.number != number);
            self.missed.iter_mut().for_each(|missed| missed.wait = missed.wait.saturating_sub(1));
        }
    }

    /// The next puzzle in the chosen game: a missed one that is due, or else the new one nearest
    /// the player's level. Puzzles in `seen`, where the latest is last, come only when no other is
    /// left.
    pub fn next<'a>(&self, list: &'a PuzzleList, seen: &[usize]) -> Option<&'a Puzzle> {
        let ladder = list.ladder(GAMES[self.game]);
        let aim = self.levels[self.game].value * ladder.len() / HIGHEST_LEVEL;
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

    /// Merges another device's progress, and returns how many more puzzles are now solved. Of two
    /// levels, the later stands.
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
        for (game, level) in
            self.levels.iter().enumerate().filter(|(_, level)| **level != Dated::default())
        {
            writer.line("level", format_args!("{game} {} {}", level.value, level.at));
        }
        if self.game > 0 {
            writer.line("puzzle-game", self.game);
        }
        self.days.write(writer);
    }

    pub fn read(reader: &mut Reader) -> Self {
        let is_a_game = |game: &usize| *game < GAMES.len();
        let mut levels = [Dated::default(); GAMES.len()];
        for (game, level) in
            reader.all("level", |text| read_level(text).filter(|(game, _)| is_a_game(game)))
        {
            levels[game] = level;
        }
        let game = reader.all("puzzle-game", |text| text.parse().ok().filter(is_a_game)).pop();
        Self {
            solved: reader.all("solved", |text| text.parse().ok().filter(|&number| number > 0)),
            missed: reader
                .all("missed", |text| pair(text).map(|(number, wait)| Missed { number, wait })),
            levels,
            game: game.unwrap_or(0),
            days: Days::read(reader),
        }
    }
}

/// Reads a game, its level, and the time at which that changed. Version 3 had no time.
fn read_level(text: &str) -> Option<(usize, Dated<usize>)> {
    let mut numbers = text.split(' ').map(str::parse::<u64>);
    let (game, level) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
    let (at, value) =
        (numbers.next().unwrap_or(Ok(0)).ok()?, level.min(HIGHEST_LEVEL as u64 - 1) as usize);
    Some((game.try_into().ok()?, Dated { at, value }))
}

fn pair(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(' ')?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
