//! The Gomocup (Piskvork) protocol, by which gomoku boards and tournament
//! managers drive an engine: a line in, at most one line out.

mod error;

use super::text::truncated;
use crate::engine::{Engine, Limit, Strength};
use crate::rules::{Board, Cell, IllegalMove, Mark, Rule, Shape, check_free, is_winning};
use error::Error;

/// Tournaments require 20×20.
const LONGEST_SIDE: usize = 20;
const DEFAULT_TURN_MILLIS: i64 = 1_000;
/// Time kept in reserve on each turn, so that the reply reaches the manager before the deadline.
const SPARE_MILLIS: i64 = 4;
/// The time left in a match is spread over this many more moves.
const MOVES_TO_COME: i64 = 20;

/// The protocol knows only "mine" and "yours".
const OWN: Mark = Mark::X;
const OPPONENT: Mark = Mark::O;

/// What to do after a line of input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// Write this line and flush it.
    Say(String),
    /// Read on.
    Silence,
    /// Exit.
    End,
}

/// One conversation with a manager. A refused command changes nothing.
///
/// It holds a `Board` and not a `Game`, because a manager may send any stones in any order.
pub struct Session {
    engine: Engine,
    strength: Strength,
    line: Option<usize>,
    board: Option<Board>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault in them.
    listing: Option<Result<Board, Error>>,
    turn_millis: i64,
    match_is_timed: bool,
    millis_left: Option<i64>,
    rule: String,
}

impl Session {
    /// The longest accepted line, in bytes. The longest real command, `INFO folder`, holds one
    /// path.
    pub const LONGEST_LINE: usize = 65_536;

    /// A session that plays at this strength. Without a `line`, the length that wins is each
    /// board's shorter side, but at most 5.
    pub fn new(engine: Engine, strength: impl Into<Strength>, line: Option<usize>) -> Self {
        Self {
            engine,
            strength: strength.into(),
            line,
            board: None,
            listing: None,
            turn_millis: DEFAULT_TURN_MILLIS,
            match_is_timed: true,
            millis_left: None,
            rule: "0".into(),
        }
    }

    /// Takes one line of input.
    pub fn respond(&mut self, input: &str) -> Response {
        if input.len() > Self::LONGEST_LINE {
            return self.refuse(Error::LongLine(Self::LONGEST_LINE));
        }
        let input = input.trim_start_matches('\u{feff}').trim();
        let (word, rest) = first_word(input);
        let reply = match (word.to_ascii_uppercase().as_str(), self.listing.take()) {
            ("END", _) => return Response::End,
            ("DONE", Some(listing)) => listing.and_then(|board| self.reply_on(board)),
            (_, Some(listing)) => {
                self.listing = Some(listing.and_then(|board| with_listed_stone(board, input)));
                return Response::Silence;
            }
            ("", None) => return Response::Silence,
            ("BOARD", None) => {
                self.listing = Some(self.board().map(|board| Board::new(board.shape(), OWN)));
                return Response::Silence;
            }
            ("INFO", None) => {
                self.note(rest);
                return Response::Silence;
            }
            (command, None) => self.obey(command, rest),
        };
        Response::Say(reply.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    /// Reports an error at once or, inside `BOARD`, at `DONE`: a manager reads nothing until then.
    fn refuse(&mut self, cause: Error) -> Response {
        let Some(listing) = self.listing.take() else {
            return Response::Say(format!("ERROR {cause}"));
        };
        self.listing = Some(listing.and(Err(cause)));
        Response::Silence
    }

    fn obey(&mut self, command: &str, rest: &str) -> Result<String, Error> {
        match command {
            "START" => numbers(rest, "a size").and_then(|[side]| self.start(side, side)),
            "RECTSTART" => {
                numbers(rest, "width,height").and_then(|[columns, rows]| self.start(columns, rows))
            }
            "RESTART" => {
                let shape = self.board()?.shape();
                self.start(shape.columns(), shape.rows())
            }
            "BEGIN" => match self.board()? {
                board if board == Board::new(board.shape(), OWN) => self.reply_on(board),
                _ => Err(Error::AlreadyBegun),
            },
            "TURN" => self.reply_on(with_stone(self.board()?, numbers(rest, "x,y")?, OPPONENT)?),
            "TAKEBACK" => self.take_back(numbers(rest, "x,y")?),
            "DONE" => Err(Error::StrayDone),
            "ABOUT" => Ok(format!(r#"name="tictactoe", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => Ok(format!("UNKNOWN command {:?}", truncated(command))),
        }
    }

    fn board(&self) -> Result<Board, Error> {
        self.board.clone().ok_or(Error::NoBoard)
    }

    fn start(&mut self, columns: usize, rows: usize) -> Result<String, Error> {
        let shape = Shape::up_to(LONGEST_SIDE, columns, rows, self.line)
            .map_err(|why| Error::BadSize { columns, rows, why })?;
        self.board = Some(Board::new(shape, OWN));
        if self.strength.searches() {
            self.engine.prepare(self.under_the_rule(shape).unwrap_or(shape));
        }
        Ok("OK".into())
    }

    fn take_back(&mut self, [x, y]: [usize; 2]) -> Result<String, Error> {
        let mut board = self.board()?;
        let cell = cell_at(&board, [x, y])?;
        board.mark(cell).ok_or(Error::NoStone { x, y })?;
        board.set(cell, None);
        self.board = Some(board);
        Ok("OK".into())
    }

    /// Handles `INFO`. Managers read no answer to that command, so an unusable value is ignored.
    fn note(&mut self, info: &str) {
        let (key, value) = first_word(info);
        match (key.to_ascii_lowercase().as_str(), value.parse::<i64>()) {
            ("timeout_turn", Ok(millis)) => self.turn_millis = millis,
            ("timeout_match", Ok(millis)) => self.match_is_timed = millis != 0,
            ("time_left", Ok(millis)) => self.millis_left = Some(millis),
            ("rule", _) => self.rule = truncated(value),
            _ => {}
        }
    }

    fn limit(&self) -> Limit {
        let share =
            self.millis_left.filter(|_| self.match_is_timed).map(|left| left / MOVES_TO_COME);
        let millis = self.turn_millis.min(share.unwrap_or(i64::MAX)).clamp(0, u32::MAX.into());
        Limit::Millis((millis - SPARE_MILLIS - millis / 50).max(0) as u32)
    }

    /// Applies the rule from `INFO` to a board. The rule may arrive before or after `START`.
    fn under_the_rule(&self, shape: Shape) -> Result<Shape, Error> {
        let rule = match self.rule.as_str() {
            "0" => Rule::Freestyle,
            "1" => Rule::ExactlyFive,
            "4" => Rule::Renju,
            other => return Err(Error::UnknownRule(other.into())),
        };
        shape.under(rule).ok_or_else(|| Error::NoRoomForTheRule(self.rule.clone()))
    }

    fn reply_on(&mut self, mut board: Board) -> Result<String, Error> {
        let shape = self.under_the_rule(board.shape())?;
        // The protocol names no colours. Black moves first, so on White's turn Black has more stones.
        let stones = |mark| shape.cells().filter(|&cell| board.mark(cell) == Some(mark)).count();
        let ruled = board.under(shape, if stones(OPPONENT) > stones(OWN) { OPPONENT } else { OWN });
        if shape.lines().any(|line| is_winning(&ruled, line)) {
            return Err(Error::AlreadyWon);
        }
        let cell = self.engine.choose(self.strength, &ruled, OWN, self.limit());
        let cell = cell.ok_or(Error::BoardFull)?;
        board.set(cell, Some(OWN));
        self.board = Some(board);
        let (x, y) = shape.locate(cell);
        Ok(format!("{x},{y}"))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn numbers<const COUNT: usize>(
    text: &str,
    expected: &'static str,
) -> Result<[usize; COUNT], Error> {
    let numbers: Option<Vec<usize>> =
        text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| Error::Malformed { expected, got: truncated(text) })
}

fn cell_at(board: &Board, [x, y]: [usize; 2]) -> Result<Cell, Error> {
    board.shape().cell(x, y).ok_or(Error::IllegalMove { x, y, why: IllegalMove::OffBoard })
}

fn with_stone(mut board: Board, [x, y]: [usize; 2], mark: Mark) -> Result<Board, Error> {
    let cell = cell_at(&board, [x, y])?;
    check_free(&board, cell).map_err(|why| Error::IllegalMove { x, y, why })?;
    board.set(cell, Some(mark));
    Ok(board)
}

fn with_listed_stone(board: Board, input: &str) -> Result<Board, Error> {
    if input.is_empty() {
        return Ok(board);
    }
    match numbers(input, "x,y,owner or DONE")? {
        [x, y, 1] => with_stone(board, [x, y], OWN),
        [x, y, 2] => with_stone(board, [x, y], OPPONENT),
        [x, y, owner] => Err(Error::BadOwner { x, y, owner }),
    }
}
