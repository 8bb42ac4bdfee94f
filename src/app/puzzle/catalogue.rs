//! `All puzzles`: the puzzles of one game, grouped by idea.

use super::list::PuzzleList;
use super::position::{GAMES, Puzzle};
use super::progress::Progress;
use crate::app::exercise::Idea;
use crate::language::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub title: String,
    /// Such as "3 of 40 solved".
    pub count: String,
    /// Each puzzle's number and status.
    pub puzzles: Vec<(usize, PuzzleStatus)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    Untried,
    Missed,
    Solved,
}

impl PuzzleStatus {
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

pub fn groups(list: &PuzzleList, game: usize, progress: &Progress) -> Vec<Group> {
    let on_the_game = || listed(list, progress).filter(|puzzle| puzzle.game.shape() == GAMES[game]);
    let status = |number| match number {
        _ if progress.has_solved(number) => PuzzleStatus::Solved,
        _ if progress.has_missed(number) => PuzzleStatus::Missed,
        _ => PuzzleStatus::Untried,
    };
    let group = |idea: Idea| {
        let members = || on_the_game().filter(move |puzzle| puzzle.idea == idea);
        Group {
            title: idea.name().into(),
            count: count(members(), progress),
            puzzles: members().map(|puzzle| (puzzle.number, status(puzzle.number))).collect(),
        }
    };
    Idea::all().map(group).filter(|group| !group.puzzles.is_empty()).collect()
}

/// The puzzles to list. A withdrawn copy is listed only for a player who has solved it.
pub fn listed<'a>(list: &'a PuzzleList, progress: &Progress) -> impl Iterator<Item = &'a Puzzle> {
    list.0.iter().filter(|puzzle| puzzle.is_offered() || progress.has_solved(puzzle.number))
}

pub fn count<'a>(puzzles: impl Iterator<Item = &'a Puzzle>, progress: &Progress) -> String {
    let are_solved: Vec<_> = puzzles.map(|puzzle| progress.has_solved(puzzle.number)).collect();
    let solved = are_solved.iter().filter(|&&is_solved| is_solved).count();
    say("puzzle.progress", &[("number", &solved), ("total", &are_solved.len())])
}
