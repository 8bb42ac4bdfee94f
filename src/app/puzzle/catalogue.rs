//! `All puzzles`: one game's, by length.

use super::list::List;
use super::position::{GAMES, Puzzle, Task};
use super::progress::Progress;
use super::wording;
use crate::language::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub title: String,
    /// Such as "3 of 40 solved".
    pub count: String,
    /// Each one's number.
    pub puzzles: Vec<(usize, Record)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Untried,
    Missed,
    Solved,
}

impl Record {
    /// The name of a puzzle's button.
    pub fn label(self, number: usize) -> String {
        let key = match self {
            Self::Untried => "puzzle.numbered",
            Self::Missed => "puzzle.entry-missed",
            Self::Solved => "puzzle.entry-solved",
        };
        say(key, &[("number", &number)])
    }
}

pub fn groups(list: &List, game: usize, progress: &Progress) -> Vec<Group> {
    let on_the_game = || listed(list, progress).filter(|it| it.game.shape() == GAMES[game]);
    let record = |number| match number {
        _ if progress.has_solved(number) => Record::Solved,
        _ if progress.has_missed(number) => Record::Missed,
        _ => Record::Untried,
    };
    let group = |task| {
        let members = || on_the_game().filter(move |puzzle| puzzle.task == task);
        Group {
            title: wording::task(task),
            count: count(members(), progress),
            puzzles: members().map(|puzzle| (puzzle.number, record(puzzle.number))).collect(),
        }
    };
    Task::all().map(group).filter(|group| !group.puzzles.is_empty()).collect()
}

/// A copy that is offered no more still counts for whoever solved it.
pub fn listed<'a>(list: &'a List, progress: &Progress) -> impl Iterator<Item = &'a Puzzle> {
    list.0.iter().filter(|puzzle| puzzle.is_offered() || progress.has_solved(puzzle.number))
}

pub fn count<'a>(puzzles: impl Iterator<Item = &'a Puzzle>, progress: &Progress) -> String {
    let are_solved: Vec<_> = puzzles.map(|puzzle| progress.has_solved(puzzle.number)).collect();
    let solved = are_solved.iter().filter(|&&is_solved| is_solved).count();
    say("puzzle.progress", &[("number", &solved), ("total", &are_solved.len())])
}
