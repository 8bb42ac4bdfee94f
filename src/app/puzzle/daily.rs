//! Which puzzle belongs to a date.

use super::list::List;
use super::position::{Puzzle, Task};
use crate::rules::Shape;

/// Day 0, 1 January 1970, was so many days after a Monday.
const FIRST_WEEKDAY: usize = 3;
/// A prime larger than any part: stepping by it meets each of the part's puzzles before any twice.
const STRIDE: usize = 1_009;

/// The gomoku ladder is cut into seven parts, the easiest for Mondays and the hardest for Sundays.
pub fn of_the_day(list: &List, date: usize) -> Option<&Puzzle> {
    let mut ladder = list.ladder(Shape::GOMOKU);
    ladder.retain(|puzzle| !matches!(puzzle.task, Task::Win(..=2)));
    let (week, weekday) = ((date + FIRST_WEEKDAY) / 7, (date + FIRST_WEEKDAY) % 7);
    let part = ladder.len() / 7;
    Some(ladder[weekday * part + (week * STRIDE).checked_rem(part)?])
}
