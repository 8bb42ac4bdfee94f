//! Going into the puzzles, and from one to another.

use std::sync::Arc;

use super::effect::Effect;
use super::jobs::Reply;
use super::message::PuzzleMessage;
use super::model::{Mode, Model};
use super::notices::Notice;
use super::practice::Practice;
use crate::formats::puzzles;
use crate::puzzle::{Puzzle, Solved, Stage, of_the_day};

impl Model {
    pub(super) fn update_puzzle(&mut self, message: PuzzleMessage) -> Option<Effect> {
        let Mode::Puzzle(practice) = &mut self.mode else { return None };
        let (list, count) = (practice.list.clone(), practice.list.len());
        let index = match message {
            PuzzleMessage::Next => self.solved.next(practice.index + 1, count),
            PuzzleMessage::Picked(index) => index % count,
            PuzzleMessage::DateRead(day) => of_the_day(day, count),
            PuzzleMessage::Today => return Some(Effect::ReadDate),
            PuzzleMessage::TryAgain => {
                practice.try_again();
                return None;
            }
        };
        self.open_puzzle(list, index);
        None
    }

    fn open_puzzle(&mut self, list: Arc<[Puzzle]>, index: usize) {
        self.mode = Mode::Puzzle(Box::new(Practice::new(list, index)));
    }

    /// Opens the puzzle with this index, or else the first that is unsolved.
    pub(super) fn hear_of_puzzles(&mut self, index: Option<usize>, reply: Reply) {
        let list = if let Reply::Fetched(text) = reply { puzzles::read(&text) } else { None };
        if let Some(list) = list {
            let index = index.filter(|&index| index < list.len());
            let index = index.unwrap_or_else(|| self.solved.next(0, list.len()));
            self.open_puzzle(list.into(), index);
        } else {
            self.mode = Mode::Playing;
            self.notices.show(Notice::NoPuzzles);
        }
    }

    pub(super) fn adopt_solved(&mut self, solved: Solved, by_another_tab: bool) {
        if solved.open.is_some() && !by_another_tab {
            self.mode = Mode::LoadingPuzzles(solved.open);
        }
        self.solved = solved;
    }

    /// Copies what has happened on screen to what is saved.
    pub(super) fn keep_puzzle(&mut self, before: &Self) {
        if self.mode.puzzle_index() != before.mode.puzzle_index() {
            self.solved.open = self.mode.puzzle_index();
        }
        if let Mode::Puzzle(practice) = &self.mode
            && practice.attempt.stage() == Stage::Solved
            && !self.solved.has(practice.index)
        {
            self.solved.indices.push(practice.index);
        }
    }
}
