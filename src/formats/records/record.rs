//! What a record says, whatever its format, and the game that follows from it.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::error::RecordError;
use super::remarks::{Remark, Remarks};
use crate::formats::text::{LONGEST_NAME, clip};
use crate::formats::{ReadError, moves, size};
use crate::rules::{ByMark, Cell, Ending, Game, IllegalMove, Mark, Outcome, Rule, Shape};
use crate::series::Stated;

/// A record as it was read, before its moves are checked against the rules.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub board: Option<Shape>,
    /// The rule that the record names or, if it names none, the one that its site mostly plays.
    pub rule: Option<Rule>,
    /// Which mark has the black stones, if not X.
    pub black: Option<Mark>,
    /// The name of each move's cell.
    pub cells: Vec<String>,
    pub set_up: Option<SetUp>,
    pub names: ByMark<String>,
    /// The ending that the record declares. An ending on the board overrules it.
    pub ending: Option<Ending>,
    pub stated: Stated,
    pub remarks: Remarks,
}

#[derive(Clone, Debug)]
pub struct SetUp {
    pub stones: ByMark<Vec<Cell>>,
    pub turn: Mark,
    /// Whether the record says who is to move, as a problem does and an opening does not.
    pub names_the_turn: bool,
}

/// A record whose moves have been replayed as a legal game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedRecord {
    pub game: Game,
    pub names: ByMark<String>,
    pub ending: Option<Ending>,
    pub stated: Stated,
    pub remarks: Remarks,
}

impl Record {
    pub const fn next_number(&self) -> usize {
        self.cells.len() + 1
    }

    /// The error for `text`, which stands where the next move should.
    pub fn not_a_cell(&self, text: &str) -> RecordError {
        ReadError::NotACell { number: self.next_number(), text: text.into() }.into()
    }

    /// Sets the board from a size such as `15x15` and, if the record gives one, a line length.
    pub fn set_board(&mut self, text: &str, line: Option<&str>) -> Result<(), RecordError> {
        self.board = Some(size::recorded(text, line)?);
        Ok(())
    }

    pub fn set_name(&mut self, mark: Mark, name: &str) {
        let name = name.trim().replace(char::is_control, "");
        // PlayOK and others write a question mark for what is not known.
        self.names[mark] = if name == "?" { "" } else { clip(&name, LONGEST_NAME) }.into();
    }

    /// Takes a date that begins with its year, such as `2005.03.16`, for as far as it is known.
    pub fn set_date(&mut self, text: &str) {
        let mut numbers = text.trim().split(['-', '.', '/', ',', ' ']).map(size::number);
        let mut next = |range: RangeInclusive<usize>| numbers.next().filter(|n| range.contains(n));
        self.stated.date = match (next(1_000..=9_999), next(1..=12), next(1..=31)) {
            (Some(year), Some(month), Some(day)) => format!("{year}-{month:02}-{day:02}"),
            (Some(year), Some(month), None) => format!("{year}-{month:02}"),
            (Some(year), ..) => year.to_string(),
            (None, ..) => String::new(),
        };
    }

    /// Adds a move by its column and row, both from 0 at the top left. An error quotes `written`.
    pub fn add(&mut self, column: usize, row: usize, written: &str) -> Result<(), RecordError> {
        let name = self.board.and_then(|board| Some(board.name(board.cell(column, row)?)));
        let (number, why) = (self.next_number(), IllegalMove::OffBoard);
        self.cells.push(name.ok_or(ReadError::IllegalMove {
            number,
            cell: written.into(),
            why,
        })?);
        Ok(())
    }

    /// The position before the record's moves. Set-up stones that Black and White could have placed
    /// by turns become an opening. `None` if the set-up is no position to play from.
    fn start(&self, shape: Shape) -> Option<Game> {
        let black = self.black.unwrap_or(Mark::X);
        let Some(SetUp { stones, turn, names_the_turn }) = &self.set_up else {
            return Some(Game::new(shape, black));
        };
        let position = Game::from_position(shape, black, stones, *turn).ok()?;
        let (blacks, whites) = (&stones[black], &stones[black.other()]);
        if *names_the_turn || blacks.len() != whites.len() + usize::from(*turn != black) {
            return Some(position);
        }
        let by_turns =
            (0..blacks.len() + whites.len()).map(|index| [blacks, whites][index % 2][index / 2]);
        let opening = Game::from_opening(shape, black, &by_turns.collect::<Vec<_>>());
        Some(if opening.board() == position.board() { opening } else { position })
    }

    /// Each board and rule that the record might be for, the likeliest first.
    fn shapes(&self, usual: &[Shape]) -> Vec<Shape> {
        let is_stated = self.rule.is_some() && !self.remarks.has(Remark::RuleAssumed);
        let mut shapes = Vec::new();
        for &board in self.board.as_ref().map_or(usual, std::slice::from_ref) {
            let likeliest = self.rule.unwrap_or(board.rule());
            if is_stated {
                // Renju on a board that is too small for ours is still not freestyle.
                shapes.extend(board.under(likeliest).or(board.under(Rule::Unknown)));
            } else {
                shapes.extend(
                    [likeliest].iter().chain(&Rule::PLAYABLE).filter_map(|&rule| board.under(rule)),
                );
            }
        }
        shapes
    }

    /// Replays the record under the first board and rule that fit its moves, and then its result.
    /// A record that names no board may be for any of the `usual` ones.
    pub fn open(mut self, usual: &[Shape]) -> Result<OpenedRecord, RecordError> {
        let has_stones = |set_up: &SetUp| set_up.stones != ByMark::default();
        if self.cells.is_empty() && !self.set_up.as_ref().is_some_and(has_stones) {
            return Err(ReadError::NoMoves.into());
        }
        let names = self.cells.concat();
        let attempt = |shape| {
            let mut game = self.start(shape)?;
            Some((moves::play(&mut game, &names), game))
        };
        // If none fits, report the error from the one under which the most moves were legal.
        let fit = |(_, game): &(_, Game)| {
            let agreement = match (game.outcome(), self.ending) {
                (Some(shown), Some(declared)) if shown == declared.outcome() => Ordering::Greater,
                (Some(_), Some(_)) => Ordering::Less,
                _ => Ordering::Equal,
            };
            (game.moves().len(), agreement)
        };
        let attempts = self.shapes(usual).into_iter().rev().filter_map(attempt);
        let (played, game) = attempts.max_by_key(fit).ok_or(RecordError::SetUp)?;
        played?;
        let declared = self.ending.map(|ending| match ending {
            Ending::CalledDraw if !game.can_be_called_a_draw() => Ending::Stated(Outcome::Draw),
            other => other,
        });
        let ending = game.ending().or(declared);
        self.remarks.note(Remark::RuleAssumed, self.rule.is_none() && game.shape().is_gomoku());
        Ok(OpenedRecord {
            game,
            names: self.names,
            ending,
            stated: self.stated,
            remarks: self.remarks,
        })
    }
}
