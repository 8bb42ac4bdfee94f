//! The Gomocup (Piskvork) protocol, by which gomoku boards and tournament
//! managers drive an engine, with the commands that Yixin-Board adds to it.

mod error;
mod limits;
mod stones;

use super::text::truncated;
use crate::engine::{Engine, Strength, Thinking, Verdict};
use crate::rules::{Board, Cell, Mark, Rule, Shape, is_winning};
use error::Error;
use limits::Limits;
use stones::{StoneList, cell_at, numbers, with_stone};

/// Tournaments require 20×20.
const LONGEST_SIDE: usize = 20;

/// The protocol knows only "mine" and "yours".
const OWN: Mark = Mark::X;
const OPPONENT: Mark = Mark::O;

/// What to do after a line of input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// Write these lines and flush them. Any before the last is a `MESSAGE`.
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
    /// The stones, with the opponent to move.
    board: Option<Board>,
    listing: Option<StoneList>,
    limits: Limits,
    rule: String,
}

impl Session {
    /// The longest accepted line, in bytes. The longest real command, `INFO folder`, holds one
    /// path.
    pub const LONGEST_LINE: usize = 65_536;

    /// A session that plays at this strength. Without a `line`, the length that wins is each
    /// board's shorter side, but at most 5.
    pub fn new(engine: Engine, strength: impl Into<Strength>, line: Option<usize>) -> Self {
        let (strength, limits, rule) = (strength.into(), Limits::default(), "0".into());
        Self { engine, strength, line, board: None, listing: None, limits, rule }
    }

    /// Whether this line asks for the move at once. A session reads no line while it thinks, so its
    /// owner must look ahead for this one, and run the engine's clock out.
    pub fn asks_to_stop(input: &str) -> bool {
        input.trim().eq_ignore_ascii_case("YXSTOP")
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
            ("DONE", Some(StoneList { board, first_owner: OWN })) => {
                board.and_then(|board| self.reply_on(board))
            }
            ("DONE", Some(StoneList { board: Ok(board), .. })) => {
                self.board = Some(board);
                return Response::Silence;
            }
            ("DONE", Some(StoneList { board: Err(cause), .. })) => Err(cause),
            (_, Some(listing)) => {
                self.listing = Some(listing.with(input));
                return Response::Silence;
            }
            ("" | "YXSTOP", None) => return Response::Silence,
            (command @ ("BOARD" | "YXBOARD"), None) => {
                let board = self.board().map(|board| Board::new(board.shape(), OWN));
                let first_owner = if command == "BOARD" { OWN } else { OPPONENT };
                self.listing = Some(StoneList { board, first_owner });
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
        self.listing = Some(StoneList { board: listing.board.and(Err(cause)), ..listing });
        Response::Silence
    }

    fn obey(&mut self, command: &str, rest: &str) -> Result<String, Error> {
        match command {
            "START" => {
                // Yixin-Board gives both sides, and names a cell by its row first.
                let (first, second) = first_word(rest);
                let [rows] = numbers(first, "a size")?;
                let [columns] = if second.is_empty() { [rows] } else { numbers(second, "a size")? };
                self.start(columns, rows)
            }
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
            "YXSHOWFORBID" => self.forbidden_points(),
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
        match key.to_ascii_lowercase().as_str() {
            "rule" => self.rule = truncated(value),
            key => value.parse().into_iter().for_each(|number| self.limits.note(key, number)),
        }
    }

    /// Applies the rule from `INFO` to a board. The rule may arrive before or after `START`.
    fn under_the_rule(&self, shape: Shape) -> Result<Shape, Error> {
        let rule = match self.rule.as_str() {
            "0" => Rule::Freestyle,
            "1" => Rule::ExactlyFive,
            // Yixin-Board sends 2 for renju.
            "2" | "4" => Rule::Renju,
            other => return Err(Error::UnknownRule(other.into())),
        };
        shape.under(rule).ok_or_else(|| Error::NoRoomForTheRule(self.rule.clone()))
    }

    /// The board under the rule. The protocol names no colours, but Black moves first: so the `mover`
    /// is White only if the other side has more stones.
    fn ruled(&self, board: &Board, mover: Mark) -> Result<Board, Error> {
        let shape = self.under_the_rule(board.shape())?;
        let stones = |mark| shape.cells().filter(|&cell| board.mark(cell) == Some(mark)).count();
        let is_white = stones(mover.other()) > stones(mover);
        Ok(board.under(shape, if is_white { mover.other() } else { mover }))
    }

    fn forbidden_points(&self) -> Result<String, Error> {
        let board = self.ruled(&self.board()?, OPPONENT)?;
        let forbidden =
            board.free_cells().filter(|&cell| board.foul(cell, board.black()).is_some());
        let places = forbidden.map(|cell| board.shape().locate(cell));
        Ok(format!("FORBID {}.", places.map(|(x, y)| format!("{x:02}{y:02}")).collect::<String>()))
    }

    fn reply_on(&mut self, mut board: Board) -> Result<String, Error> {
        let ruled = self.ruled(&board, OWN)?;
        let shape = ruled.shape();
        if shape.lines().any(|line| is_winning(&ruled, line)) {
            return Err(Error::AlreadyWon);
        }
        let cell = self.engine.choose(self.strength, &ruled, OWN, self.limits.for_a_move());
        let cell = cell.ok_or(Error::BoardFull)?;
        board.set(cell, Some(OWN));
        self.board = Some(board);
        let thinking = self.engine.take_thinking().filter(|thinking| thinking.line[0] == cell);
        Ok(thinking.map_or(String::new(), |it| message(shape, &it)) + &place(shape, cell))
    }
}

fn message(shape: Shape, Thinking { plies, verdict, points, line }: &Thinking) -> String {
    let score = match verdict {
        Verdict::Win(moves) => format!("win in {moves}"),
        Verdict::Loss(moves) => format!("loss in {moves}"),
        Verdict::Draw | Verdict::Estimate(_) => format!("{points:+}"),
    };
    let line: Vec<_> = line.iter().map(|&cell| place(shape, cell)).collect();
    format!("MESSAGE depth {plies} | score {score} | line {}\n", line.join(" "))
}

fn place(shape: Shape, cell: Cell) -> String {
    let (x, y) = shape.locate(cell);
    format!("{x},{y}")
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}
