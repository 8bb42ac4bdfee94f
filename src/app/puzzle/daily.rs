//! Which puzzle belongs to a date. Each weekday draws on a fixed range of numbers, so that adding
//! puzzles changes no day's.

use std::ops::RangeInclusive;

use super::list::PuzzleList;
use super::position::{Puzzle, Task};
use crate::rules::Shape;

/// The weekday of day 0, 1 January 1970, counted from Monday.
const FIRST_WEEKDAY: usize = 3;
/// The day whose puzzle is number 1: 1 January 2027.
const FIRST_DAY: usize = 20_819;
/// A prime larger than any weekday's group, so stepping by it visits the whole group before
/// repeating.
const STRIDE: usize = 1_009;

const CROWDED: RangeInclusive<usize> = 1..=1_032;
const WITH_FEW_STONES: RangeInclusive<usize> = 1_033..=1_242;

/// Each weekday's gomoku puzzles, from Monday.
const WEEK: [(Task, RangeInclusive<usize>); 7] = [
    (Task::Win(2), WITH_FEW_STONES),
    (Task::Win(3), WITH_FEW_STONES),
    (Task::Win(3), CROWDED),
    (Task::Win(4), CROWDED),
    (Task::Defend, CROWDED),
    (Task::Win(5), CROWDED),
    (Task::Win(6), CROWDED),
];

pub fn of_the_day(list: &PuzzleList, date: usize) -> Option<&Puzzle> {
    let (week, (task, numbers)) = ((date + FIRST_WEEKDAY) / 7, &WEEK[(date + FIRST_WEEKDAY) % 7]);
    let in_range = numbers.clone().filter_map(|number| list.get(number));
    let group: Vec<_> = in_range
        .filter(|each| {
            each.task == *task && each.game.shape() == Shape::GOMOKU && each.is_offered()
        })
        .collect();
    Some(group[(week * STRIDE).checked_rem(group.len())?])
}

/// The task of a date's puzzle, which is known without the list.
pub const fn task_of_the_day(date: usize) -> Task {
    WEEK[(date + FIRST_WEEKDAY) % 7].0
}

/// The number that people know a date's puzzle by.
pub const fn number_of_the_day(date: usize) -> usize {
    date.saturating_sub(FIRST_DAY) + 1
}
