//! A list of cells: bare, numbered as PlayOK writes it, or between renju.net's tags.

use super::error::RecordError;
use super::record::Record;
use super::tokens::{Token, Tokens};
use crate::rules::Shape;

/// PlayOK's `GameType` number for gomoku, which that site plays as exactly five.
const GOMOKU: &str = "61";
/// Words that end a game's list of moves.
const LAST_WORDS: [&str; 10] =
    ["resign", "resigns", "resigned", "wins", "win", "won", "lost", "draw", "time", "timeout"];
/// A line of text with at least this many unnumbered moves may be a whole game.
const MIN_IN_A_GAME: usize = 3;

/// Reads lower-case text, up to the end of its first game.
pub fn read(text: &str) -> Result<Record, RecordError> {
    let (mut list, mut tokens) = (ListReader::default(), Tokens::new(text));
    loop {
        let before = tokens.rest;
        let Some(token) = tokens.next()? else { break };
        let breaks = before[..before.len() - tokens.rest.len()].matches('\n').count();
        if list.is_followed_by_a_game(token, breaks) {
            list.record.has_more_games = true;
            break;
        }
        if breaks > 0 {
            list.moves_on_this_line = 0;
        }
        if !list.is_over {
            list.take(token, tokens.rest)?;
        }
    }
    Ok(list.record)
}

/// Reads renju.net's format, in which the first `<move>` element holds the game. `None` without
/// one.
pub fn read_between_tags(text: &str) -> Option<Result<Record, RecordError>> {
    let (_, rest) = text.split_once("<move>")?;
    let Some((moves, rest)) = rest.split_once("</move>") else {
        return Some(Err(RecordError::CutShort));
    };
    let (board, has_more_games) = (Some(Shape::GOMOKU), rest.contains("<move>"));
    Some(read(&moves.replace('\n', " ")).map(|list| Record { board, has_more_games, ..list }))
}

/// What has been read of a list so far.
#[derive(Default)]
struct ListReader {
    record: Record,
    /// How many colour choices and `--` gaps have been read. A list numbers them like moves.
    fillers: usize,
    has_just_chosen_a_colour: bool,
    /// How often "Black:" or "White:" has stood before a move.
    labels: usize,
    is_numbered: bool,
    moves_on_this_line: usize,
    is_over: bool,
}

impl ListReader {
    /// Whether `token`, which follows this many line `breaks`, begins a second game.
    fn is_followed_by_a_game(&self, token: Token, breaks: usize) -> bool {
        let (cells, is_bare) = (&self.record.cells, !self.is_numbered);
        match token {
            _ if cells.is_empty() => false,
            Token::Header(..) => true,
            Token::Number("1", true) => cells.len() > 1,
            Token::Cell(_) if self.is_over => true,
            Token::Cell(name) if is_bare && self.moves_on_this_line >= MIN_IN_A_GAME => {
                breaks > 1 || breaks == 1 && cells[0] == name
            }
            _ => false,
        }
    }

    fn take(&mut self, token: Token, rest: &str) -> Result<(), RecordError> {
        match token {
            Token::Header("gametype", value) => self.take_game_type(value)?,
            Token::Header(..) => {}
            Token::Cell(name) => {
                self.record.cells.push(name.into());
                self.moves_on_this_line += 1;
                self.has_just_chosen_a_colour = false;
            }
            Token::Number(digits, has_a_stop) => self.take_number(digits, has_a_stop)?,
            Token::Word(colour @ ("black" | "white")) if rest.starts_with(':') => {
                self.take_label(colour)?;
            }
            Token::Word("black" | "white" | "swap" | "swap1" | "swap2") => {
                (self.fillers, self.has_just_chosen_a_colour) = (self.fillers + 1, true);
            }
            Token::Gap if self.has_just_chosen_a_colour => {
                (self.fillers, self.has_just_chosen_a_colour) = (self.fillers + 1, false);
            }
            Token::Gap | Token::Word("pass") => {
                return Err(RecordError::Pass(self.record.next_number()));
            }
            Token::Word(word) if !LAST_WORDS.contains(&word) => {
                return Err(self.record.not_a_cell(word));
            }
            Token::Word(_) | Token::Result => self.is_over = !self.record.cells.is_empty(),
        }
        Ok(())
    }

    fn take_game_type(&mut self, value: &str) -> Result<(), RecordError> {
        let mut numbers = value.split(',').map(str::trim);
        if numbers.next() != Some(GOMOKU) {
            return Err(RecordError::OtherGame(value.into()));
        }
        let side = numbers.next().unwrap_or("15");
        self.record.is_exact = Some(true);
        self.record.set_board(&format!("{side}x{side}"), None)
    }

    /// Accepts the number of the next move or pair of moves. Any other number may be a mistyped
    /// cell.
    fn take_number(&mut self, digits: &str, has_a_stop: bool) -> Result<(), RecordError> {
        let moves = self.record.cells.len();
        let fits = |before: usize| [before + 1, before / 2 + 1].map(Ok).contains(&digits.parse());
        self.is_numbered |= has_a_stop || moves == 0;
        let is_a_moves = self.is_numbered && (fits(moves) || fits(moves + self.fillers));
        is_a_moves.then_some(()).ok_or_else(|| RecordError::StrayNumber(digits.into()))
    }

    /// Checks that "Black:" and "White:" alternate. A list of all one side's stones followed by the
    /// other's would otherwise be played by turns, as a different game.
    fn take_label(&mut self, colour: &str) -> Result<(), RecordError> {
        let moves = self.record.cells.len();
        let is_in_turn = self.labels == moves && moves.is_multiple_of(2) == (colour == "black");
        self.labels += 1;
        is_in_turn.then_some(()).ok_or(RecordError::OutOfTurn(self.labels))
    }
}
