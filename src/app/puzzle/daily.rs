//! Which puzzle belongs to a date.

use super::list::PuzzleList;
use super::position::{Puzzle, Task};
use crate::rules::Shape;

/// The weekday of day 0, 1 January 1970, counted from Monday.
const FIRST_WEEKDAY: usize = 3;
/// A prime larger than any weekday's group, so stepping by it visits the whole group before
/// repeating.
const STRIDE: usize = 1_009;

/// The puzzle for a date. Gomoku's puzzles are split into seven groups by difficulty, from the
/// easiest for Mondays to the hardest for Sundays.
pub fn of_the_day(list: &PuzzleList, date: usize) -> Option<&Puzzle> {
    let mut ladder = list.ladder(Shape::GOMOKU);
    ladder.retain(|puzzle| !matches!(puzzle.task, Task::Win(..=2)));
    let (week, weekday) = ((date + FIRST_WEEKDAY) / 7, (date + FIRST_WEEKDAY) % 7);
    let part = ladder.len() / 7;
    Some(ladder[weekday * part + (week * STRIDE).checked_rem(part)?])
}
