//! The player's progress through the puzzles: what is solved and missed, and their level in each
//! game.

use super::list::PuzzleList;
use super::own::OwnPuzzles;
use super::position::{GAMES, Puzzle};
use super::streak::Days;
use crate::app::exercise::Idea;
use crate::app::storage::{Reader, Writer};
use crate::series::Dated;

/// A level is the difficulty of the puzzles that suit the player.
const HIGHEST_LEVEL: usize = 100;
/// Seven clean solves cancel three misses, so a player settles where they solve 70%.
const RISE: usize = 3;
const FALL: usize = 7;
/// A missed puzzle comes back once this many others have been tried.
const WAIT: usize = 5;
/// One that is missed again waits this much longer for each that is missed, so that those never
/// crowd out the new ones.
const MORE_WAIT: usize = 4;
/// After one that has come back, this many others come before the next does.
const GAP: usize = 2;
/// A puzzle is within reach if it is at most this far above the level.
const REACH: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The solved puzzles, with the one that was solved last at the end.
    pub solved: Vec<usize>,
    /// Missed puzzles. Each stays here until it comes back and is solved cleanly.
    missed: Vec<Missed>,
    /// The level in each of the [`GAMES`], from 0.
    levels: [Dated<usize>; GAMES.len()],
    pub days: Days,
    /// The last date whose puzzle was tried, and the moves that were made in it.
    pub daily_bookmark: String,
    pub own: OwnPuzzles,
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
        if self.own.get(puzzle.number).is_some() {
            return self.own.note_try(puzzle.number, true, now);
        }
        self.note_try(puzzle, |level| (level + RISE).min(HIGHEST_LEVEL - 1), now);
        self.solved.retain(|&number| number != puzzle.number);
        self.solved.push(puzzle.number);
    }

    /// Records a wrong move, or giving up.
    pub fn note_miss(&mut self, puzzle: &Puzzle, now: u64) {
        self.note_flaw(puzzle, |level| level.saturating_sub(FALL), now);
    }

    /// A hint leaves the level as it is, whatever follows, and the puzzle comes back.
    pub fn note_hint(&mut self, puzzle: &Puzzle, now: u64) {
        self.note_flaw(puzzle, |level| level, now);
    }

    fn note_flaw(&mut self, puzzle: &Puzzle, change: fn(usize) -> usize, now: u64) {
        if self.own.get(puzzle.number).is_some() {
            return self.own.note_try(puzzle.number, false, now);
        }
        let longer = if self.has_missed(puzzle.number) { MORE_WAIT * self.missed.len() } else { 0 };
        self.note_try(puzzle, change, now);
        if !self.has_missed(puzzle.number) {
            self.missed.push(Missed { number: puzzle.number, wait: WAIT + longer });
        }
    }

    /// Changes the level and counts down the missed puzzles' waits, unless the puzzle is being tried
    /// again while its answer is fresh.
    fn note_try(&mut self, puzzle: &Puzzle, change: fn(usize) -> usize, now: u64) {
        let (number, has_come_back) = (puzzle.number, self.has_missed(puzzle.number));
        if self.is_waiting(number) || !has_come_back && self.solved.last() == Some(&number) {
            return;
        }
        let level = &mut self.levels[puzzle.game_index()];
        *level = level.followed_by(change(level.value), now);
        self.missed.retain(|missed| missed.number != number);
        for missed in &mut self.missed {
            missed.wait = missed.wait.saturating_sub(1).max(if has_come_back { GAP } else { 0 });
        }
    }

    pub fn has_solved_all(&self, list: &PuzzleList, game: usize) -> bool {
        let mut of_the_game =
            list.0.iter().filter(|puzzle| puzzle.game_index() == game && puzzle.is_offered());
        of_the_game.all(|puzzle| self.has_solved(puzzle.number))
    }

    /// The next puzzle of a game, on an `idea` while that has one to solve. Those that have been
    /// `skipped`, where the latest is last, come only when no other is left.
    pub fn next<'a>(
        &self,
        list: &'a PuzzleList,
        game: usize,
        idea: Option<Idea>,
        skipped: &[usize],
    ) -> Option<&'a Puzzle> {
        let level = self.levels[game].value;
        let unfitness = |puzzle: &&Puzzle| {
            let is_on_the_idea = idea == Some(puzzle.idea) && !self.has_solved(puzzle.number);
            let is_within_reach = is_on_the_idea || puzzle.difficulty <= level + REACH;
            let solved_at = self.solved.iter().position(|&number| number == puzzle.number);
            let distance = puzzle.difficulty.abs_diff(level);
            let kind = match (self.wait_for(puzzle.number), solved_at) {
                (Some(0), _) if is_within_reach => (0, distance),
                (None, None) if is_within_reach => (1, distance),
                // An easy one again is better practice than a new one that is too hard.
                (None, Some(age)) if is_within_reach => (2, age),
                (None, _) => (3, distance),
                (Some(wait), _) => (4, wait),
            };
            let is_fresh = is_on_the_idea && kind.0 < 2;
            (skipped.iter().rposition(|&number| number == puzzle.number), !is_fresh, kind)
        };
        list.ladder(GAMES[game]).into_iter().min_by_key(unfitness)
    }

    /// Merges another device's progress, and returns how many more puzzles are now solved. Of two
    /// levels, the later stands.
    pub fn merge(&mut self, mut other: Self) -> usize {
        other
            .missed
            .retain(|missed| !self.has_solved(missed.number) && !self.has_missed(missed.number));
        other.solved.retain(|&number| !self.has_solved(number));
        self.missed.extend(other.missed);
        self.solved.extend(&other.solved);
        self.levels = std::array::from_fn(|game| self.levels[game].max(other.levels[game]));
        if self.daily_bookmark.is_empty() {
            self.daily_bookmark = other.daily_bookmark;
        }
        self.own.merge(other.own);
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
        if !self.daily_bookmark.is_empty() {
            writer.line("daily", &self.daily_bookmark);
        }
        self.own.write(writer);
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
        // Version 3 kept the game that `Puzzles` opens, which now follows the board.
        reader.all("puzzle-game", Some);
        Self {
            solved: reader.all("solved", |text| text.parse().ok().filter(|&number| number > 0)),
            missed: reader
                .all("missed", |text| pair(text).map(|(number, wait)| Missed { number, wait })),
            levels,
            daily_bookmark: reader.all("daily", Some).pop().unwrap_or("").into(),
            own: OwnPuzzles::read(reader),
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
