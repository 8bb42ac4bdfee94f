//! The protocol between the page and the engine in its worker. Both ends always come from the same
//! release, so the format is free to change.
//!
//! A question is three words: its kind, a number, and the game as a link. The number is the
//! milliseconds allowed or, in a puzzle, the moves left. After them come any moves to leave out, or a
//! board and the text of a record.
//! An answer is a cell, and then whatever is known of the move, with colons between.

use super::records::reply::Reading;
use super::{advice, link, moves, records};
use crate::engine::{
    Advice, Defence, DefenceResult, Engine, Level, Limit, MAX_PUZZLE_MOVES, Rank, Strength,
};
use crate::rules::{Cell, Game, Mark, Rule, Shape};

const MOVE_MILLIS: u16 = 950;
/// The most that each of the winner's moves may take to prove again.
const PLAY_OUT_MILLIS: u16 = 10_000;

const NO_WIN: &str = "none";

/// A defence's result is written as its index here.
const DEFENCE_RESULTS: [DefenceResult; 4] =
    [DefenceResult::Holds, DefenceResult::Delays, DefenceResult::Fails, DefenceResult::Unknown];

/// Something to ask the engine about a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The move that the computer plays at this strength.
    Move(Strength),
    /// The best move that this many milliseconds can find, apart from these.
    Look(u16, Vec<Cell>),
    /// The moves to the end of the win that this side is proved to have.
    PlayOut(Mark),
    /// The reply in a puzzle, when the solver has this many moves left.
    Defend(u16),
    /// A win within this many moves, played out against the replies of `Defend`.
    Win(u16),
    /// Any forced win that is quickly found.
    Refute,
    /// The game that a record holds. If the record names no board, it is for the first that it fits:
    /// this one, 15×15, or the game's.
    Record(Shape, String),
}

/// The answer to the [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant is described by its question")]
pub enum Answer {
    Move(Cell),
    Look(Advice),
    PlayOut(Vec<Cell>),
    Defend(Defence),
    Win(Advice),
    Refute(Option<Advice>),
    Record(Reading),
}

impl Question {
    /// Whether the question goes to the worker that makes moves, which advice never delays.
    pub const fn is_for_a_move(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Defend(_) | Self::Win(_) | Self::Refute)
    }

    /// The message that asks this question about `game`.
    pub fn write(&self, game: &Game) -> String {
        let (kind, number) = match *self {
            Self::Move(Strength::Level(level)) => (level.name().into(), MOVE_MILLIS),
            Self::Move(Strength::Rank(rank)) => (rank.number().to_string(), MOVE_MILLIS),
            Self::Look(millis, _) => ("look".into(), millis),
            Self::PlayOut(winner) if winner == game.turn() => ("show-win".into(), PLAY_OUT_MILLIS),
            Self::PlayOut(_) => ("show-loss".into(), PLAY_OUT_MILLIS),
            Self::Defend(moves) => ("defend".into(), moves),
            Self::Win(moves) => ("win".into(), moves),
            Self::Refute => ("refute".into(), 0),
            Self::Record(first, ref text) => {
                let [last, first] = [game.shape(), first]
                    .map(|shape| link::write_position(&Game::new(shape, Mark::X)));
                return format!("record 0 {last} {first} {text}");
            }
        };
        let excluded = if let Self::Look(_, excluded) = self { &excluded[..] } else { &[] };
        format!(
            "{kind} {number} {} {}",
            link::write_position(game),
            moves::write(game.shape(), excluded)
        )
    }

    /// Reads the worker's reply to this question about `game`. `None` if the reply is malformed,
    /// or holds a move that the rules forbid.
    pub fn read_answer(&self, game: &Game, reply: &str) -> Option<Answer> {
        Some(match self {
            Self::Move(_) => Answer::Move(advice::read_cell(game, reply)?),
            Self::Look(_, excluded) => Answer::Look(
                advice::read(game, reply).filter(|best| !excluded.contains(&best.cell))?,
            ),
            Self::PlayOut(_) => Answer::PlayOut(advice::read_line(game, reply)?),
            Self::Defend(_) => {
                let index: usize = reply.rsplit(':').next()?.trim().parse().ok()?;
                let (cell, &result) =
                    (advice::read_cell(game, reply)?, DEFENCE_RESULTS.get(index)?);
                Answer::Defend(Defence { cell, result })
            }
            Self::Win(_) => Answer::Win(advice::read(game, reply)?),
            Self::Refute if reply == NO_WIN => Answer::Refute(None),
            Self::Refute => Answer::Refute(Some(advice::read(game, reply)?)),
            Self::Record(..) => Answer::Record(records::reply::read(reply)?),
        })
    }
}

/// Whether a message asks a question that may take longer than the page would wait in silence.
pub fn may_take_long(message: &str) -> bool {
    message.starts_with("look") || message.starts_with("show")
}

/// The worker's side: the reply to a message, or `None` if the message is malformed.
pub fn reply(engine: &mut Engine, message: &str) -> Option<String> {
    let mut words = message.splitn(5, ' ');
    let (kind, number): (_, u16) = (words.next()?, words.next()?.parse().ok()?);
    let read_game = |word| Some(link::read(word).ok()??.game);
    let (game, limit) = (read_game(words.next()?)?, Limit::Millis(number.into()));
    let shape = game.shape();
    Some(match kind {
        "record" => {
            let usual = [read_game(words.next()?)?.shape(), Shape::GOMOKU, shape];
            records::reply::write(records::read(words.next()?, &usual))
        }
        _ if shape.rule() == Rule::Unknown => return None,
        "look" => {
            let excluded = moves::cells(shape, words.next().unwrap_or("")).ok()?;
            advice::write(shape, &engine.best_apart_from(&game, &excluded, limit)?)
        }
        "show-win" => moves::write(shape, &engine.play_out(&game, game.turn(), limit)?),
        "show-loss" => moves::write(shape, &engine.play_out(&game, game.turn().other(), limit)?),
        _ if game.outcome().is_some() => return None,
        "defend" | "win" if number > MAX_PUZZLE_MOVES => return None,
        "refute" => engine.refute(&game).map_or(NO_WIN.into(), |win| advice::write(shape, &win)),
        "defend" => {
            let Defence { cell, result } = engine.answer(&game, number)?;
            format!("{}:{}", shape.name(cell), result as u8)
        }
        "win" => advice::write(shape, &engine.win(&game, number)?),
        level_or_rank => {
            let strength: Strength = match level_or_rank.parse() {
                Ok(number) => Rank::new(number)?.into(),
                Err(_) => Level::named(level_or_rank)?.into(),
            };
            shape.name(engine.choose(strength, game.board(), game.turn(), limit)?)
        }
    })
}
