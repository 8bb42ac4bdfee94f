//! A list of cells: bare, numbered or with headers, as PlayOK writes it.

use super::error::RecordError;
use super::record::Record;
use super::remarks::Remark;
use super::tokens::{self, Token, Tokens};
use crate::formats::text::normalized;
use crate::rules::{Ending, Mark, Outcome, Rule};

/// PlayOK's `GameType` numbers for gomoku, which that site plays as exactly five.
const GOMOKU: [&str; 2] = ["60", "61"];
/// Words that end a game's list of moves.
const LAST_WORDS: [&str; 10] =
    ["resign", "resigns", "resigned", "wins", "win", "won", "lost", "draw", "time", "timeout"];
/// A line of text with at least this many unnumbered moves may be a whole game.
const MIN_IN_A_GAME: usize = 3;
const MAX_TITLE_LINES: usize = 20;

/// Reads lower-case text, up to the end of its first game.
pub fn read(text: &str) -> Result<Record, RecordError> {
    Ok(read_list(text)?.record)
}

/// Reads a list with headers such as `[Black "Ann"]`, whose letter case matters.
pub fn read_with_headers(text: &str) -> Result<Record, RecordError> {
    let ListReader { mut record, is_swapped, .. } = read_list(&normalized(text))?;
    // The headers name the players by their seats, whichever colours they then chose.
    let first = if is_swapped { Mark::O } else { Mark::X };
    for (key, value) in tokens::first_headers(text) {
        match normalized(key).as_str() {
            "black" => record.set_name(first, value),
            "white" => record.set_name(first.other(), value),
            "date" => record.set_date(value),
            _ => {}
        }
    }
    Ok(record)
}

fn read_list(text: &str) -> Result<ListReader, RecordError> {
    let (mut list, mut tokens) = (ListReader::default(), Tokens::new(without_a_title(text)));
    loop {
        let before = tokens.rest;
        let Some(token) = tokens.next()? else { break };
        let breaks = before[..before.len() - tokens.rest.len()].matches('\n').count();
        if list.is_followed_by_a_game(token, breaks) {
            list.record.remarks.note(Remark::MoreGames, true);
            break;
        }
        if breaks > 0 {
            list.moves_on_this_line = 0;
        }
        if !list.is_over || matches!(token, Token::Result(_)) {
            list.take(token, tokens.rest)?;
        }
    }
    list.record.remarks.0 |= tokens.skipped.0;
    list.record.ending = list.result.map(|result| match result {
        Outcome::Won(seat) if list.is_swapped => Ending::Stated(Outcome::Won(seat.other())),
        result => Ending::Stated(result),
    });
    Ok(list)
}

/// Drops the lines above a numbered list, unless they hold headers or moves of their own.
fn without_a_title(text: &str) -> &str {
    let begins_a_list = |&at: &usize| {
        let mut tokens = Tokens::new(text[at..].trim_start());
        tokens.rest.starts_with('1')
            && matches!(
                [tokens.next(), tokens.next()],
                [Ok(Some(Token::Number("1", true))), Ok(Some(Token::Cell(_)))]
            )
    };
    let mut line_ends = text.match_indices(['\n', '\r']).map(|(at, _)| at).take(MAX_TITLE_LINES);
    let Some((title, list)) = line_ends.find(begins_a_list).map(|at| text.split_at(at)) else {
        return text;
    };
    let mut tokens = Tokens::new(title);
    let words = std::iter::from_fn(|| tokens.next().ok()?);
    let has_moves = words.filter(|token| matches!(token, Token::Cell(_))).count() > 1;
    if has_moves || tokens::has_a_header(title) { text } else { list }
}

/// What has been read of a list so far.
#[derive(Default)]
struct ListReader {
    record: Record,
    /// How many colour choices and `--` gaps have been read. A list numbers them like moves.
    fillers: usize,
    has_just_chosen_a_colour: bool,
    /// Whether the first player has ended up with White. Each colour choice and gap shifts the moves
    /// to the other player's column.
    is_swapped: bool,
    /// The result by seats: X stands for the first player.
    result: Option<Outcome>,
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
            Token::Header("result", value) => {
                self.result = tokens::result(value).and_then(|(result, _)| result)
            }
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
            Token::Word("black" | "white") if is_followed_by_a_last_word(rest) => {}
            Token::Word(word @ ("black" | "white" | "swap" | "swap1" | "swap2")) => {
                self.is_swapped ^= self.record.rule.is_some() && !word.starts_with("swap");
                (self.fillers, self.has_just_chosen_a_colour) = (self.fillers + 1, true);
            }
            Token::Gap if self.has_just_chosen_a_colour => {
                self.is_swapped ^= self.record.rule.is_some();
                (self.fillers, self.has_just_chosen_a_colour) = (self.fillers + 1, false);
            }
            Token::Gap | Token::Word("pass") => {
                return Err(RecordError::Pass(self.record.next_number()));
            }
            Token::Word(word) if !LAST_WORDS.contains(&word) => {
                return Err(self.record.not_a_cell(word));
            }
            Token::Word(_) => self.is_over = !self.record.cells.is_empty(),
            Token::Result(result) => {
                (self.result, self.is_over) = (result, !self.record.cells.is_empty())
            }
        }
        Ok(())
    }

    fn take_game_type(&mut self, value: &str) -> Result<(), RecordError> {
        let mut numbers = value.split(',').map(str::trim);
        if !numbers.next().is_some_and(|game| GOMOKU.contains(&game)) {
            return Err(RecordError::OtherGame(value.into()));
        }
        let side = numbers.next().unwrap_or("15");
        self.record.rule = Some(Rule::ExactlyFive);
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

/// Tells "Black wins" from a choice of colour.
fn is_followed_by_a_last_word(rest: &str) -> bool {
    matches!(Tokens::new(rest).next(), Ok(Some(Token::Word(word))) if LAST_WORDS.contains(&word))
}
