//! Why a command was refused. The protocol is in English only.

use crate::formats::ReadError;
use crate::rules::{IllegalMove, ShapeError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("a line may have at most {0} bytes")]
    LongLine(usize),
    #[error("expected {expected}, got {got:?}")]
    Malformed { expected: &'static str, got: String },
    #[error("there is no board yet; send START first")]
    NoBoard,
    #[error("unsupported size {columns}x{rows}: {why}")]
    BadSize { columns: usize, rows: usize, why: ShapeError },
    #[error("BEGIN needs an empty board; send RESTART first")]
    AlreadyBegun,
    #[error("DONE comes only after BOARD")]
    StrayDone,
    #[error("{x},{y} {why}")]
    IllegalMove { x: usize, y: usize, why: IllegalMove },
    #[error("{x},{y} has no stone to take back")]
    NoStone { x: usize, y: usize },
    #[error("the owner of {x},{y} must be 1 or 2, not {owner}")]
    BadOwner { x: usize, y: usize, owner: usize },
    #[error("rule {0} is not supported here: {cause}", cause = ReadError::NoRoomForTheRule)]
    NoRoomForTheRule(String),
    #[error(
        "rule {0} is not supported; only 0 (freestyle), 1 (exactly five) and 2 or 4 (renju) are"
    )]
    UnknownRule(String),
    #[error("the game is over: the board has a winning line")]
    AlreadyWon,
    #[error("the game is over: there is nowhere left to play")]
    BoardFull,
}
