//! The protocol between the page and the engine in its worker. Both ends always come from the same
//! release, so the format is free to change.
//!
//! A question is three words: its kind, a number, and the game as a link. The number is the
//! milliseconds allowed or, in a puzzle, the moves left. An answer has a word for each move that
//! it is about: the cell, and then whatever is known of the move, with colons between.

use super::{advice, link};
use crate::engine::{
    Advice, Defence, DefenceResult, Engine, Judgement, Level, Limit, MAX_PUZZLE_MOVES, Rank,
    Strength, Verdict,
};
use crate::rules::{Cell, Game, Shape};

const MOVE_MILLIS: u16 = 950;
const HINT_MILLIS: u16 = 600;
/// Half of this goes on the best move, which is then the same as a hint's.
const OUTCOMES_MILLIS: u16 = 2 * HINT_MILLIS;

/// A defence's result is written as its index here.
const DEFENCE_RESULTS: [DefenceResult; 4] =
    [DefenceResult::Holds, DefenceResult::Delays, DefenceResult::Fails, DefenceResult::Unknown];

/// Something to ask the engine about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The move that the computer plays at this strength.
    Move(Strength),
    /// A good move.
    Hint,
    /// What each cell leads to.
    Outcomes,
    /// Whether the last move was a mistake, from a first search of this many milliseconds.
    Judge(u16),
    /// The best few moves that can be found in this many milliseconds.
    BestMoves(u16),
    /// The reply in a puzzle, when the solver has this many moves left.
    Defend(u16),
    /// A win within this many moves, played out against the replies of `Defend`.
    Win(u16),
}

/// The answer to the [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant is described by its question")]
pub enum Answer {
    Move(Cell),
    Hint(Advice),
    Outcomes(Vec<(Cell, Verdict)>),
    Judge(Judgement),
    BestMoves(Vec<Advice>),
    Defend(Defence),
    Win(Advice),
}

impl Question {
    /// Whether the question goes to the worker that makes moves, which advice never delays. That
    /// worker is idle in a review, so it finds the best moves while the other judges.
    pub const fn is_for_a_move(self) -> bool {
        matches!(self, Self::Move(_) | Self::Defend(_) | Self::Win(_) | Self::BestMoves(_))
    }

    /// The message that asks this question about `game`.
    pub fn write(self, game: &Game) -> String {
        let (kind, number) = match self {
            Self::Move(Strength::Level(level)) => (level.name().into(), MOVE_MILLIS),
            Self::Move(Strength::Rank(rank)) => (rank.number().to_string(), MOVE_MILLIS),
            Self::Hint => ("hint".into(), HINT_MILLIS),
            Self::Outcomes => ("outcomes".into(), OUTCOMES_MILLIS),
            Self::Judge(millis) => ("judge".into(), millis),
            Self::BestMoves(millis) => ("best".into(), millis),
            Self::Defend(moves) => ("defend".into(), moves),
            Self::Win(moves) => ("win".into(), moves),
        };
        format!("{kind} {number} {}", link::write_position(game))
    }

    /// Reads the worker's reply to this question about `game`. `None` if the reply is malformed,
    /// or holds a move that the rules forbid.
    pub fn read_answer(self, game: &Game, reply: &str) -> Option<Answer> {
        let words = reply.split_terminator(' ');
        Some(match self {
            Self::Move(_) => Answer::Move(advice::read_cell(game, reply)?),
            Self::Hint => Answer::Hint(advice::read(game, reply)?),
            Self::Outcomes => {
                let outcomes = words.map(|word| advice::read_outcome(game, word));
                Answer::Outcomes(outcomes.collect::<Option<_>>()?)
            }
            Self::Judge(_) => Answer::Judge(advice::read_judgement(game, reply)?),
            Self::BestMoves(_) => Answer::BestMoves(
                words.map(|word| advice::read(game, word)).collect::<Option<_>>()?,
            ),
            Self::Defend(_) => {
                let index: usize = reply.rsplit(':').next()?.trim().parse().ok()?;
                let (cell, &result) =
                    (advice::read_cell(game, reply)?, DEFENCE_RESULTS.get(index)?);
                Answer::Defend(Defence { cell, result })
            }
            Self::Win(_) => Answer::Win(advice::read(game, reply)?),
        })
    }
}

impl Answer {
    fn write(&self, shape: Shape) -> String {
        match self {
            Self::Move(cell) => shape.name(*cell),
            Self::Hint(found) | Self::Win(found) => advice::write(shape, found),
            Self::Outcomes(outcomes) => {
                let write = |&(cell, verdict)| advice::write_outcome(shape, cell, verdict);
                outcomes.iter().map(write).collect::<Vec<_>>().join(" ")
            }
            Self::Judge(judgement) => advice::write_judgement(shape, judgement),
            Self::BestMoves(moves) => {
                moves.iter().map(|found| advice::write(shape, found)).collect::<Vec<_>>().join(" ")
            }
            Self::Defend(defence) => {
                format!("{}:{}", shape.name(defence.cell), defence.result as u8)
            }
        }
    }
}

/// Whether a message asks a question that has no fixed limit on its time.
pub fn may_take_long(message: &str) -> bool {
    message.starts_with("judge")
}

/// The worker's side: the reply to a message, or `None` if the message is malformed.
pub fn reply(engine: &mut Engine, message: &str) -> Option<String> {
    let mut words = message.split(' ');
    let (kind, number): (_, u16) = (words.next()?, words.next()?.parse().ok()?);
    let (game, limit) = (link::read(words.next()?).ok()??.game, Limit::Millis(number.into()));
    let answer = match kind {
        "hint" => Answer::Hint(engine.hint(&game, limit)?),
        "outcomes" => Answer::Outcomes(engine.outcomes(&game, limit)),
        "judge" => Answer::Judge(engine.judge(&game, limit)?),
        "best" => Answer::BestMoves(engine.best_moves(&game, limit)),
        _ if game.outcome().is_some() => return None,
        "defend" | "win" if number > MAX_PUZZLE_MOVES => return None,
        "defend" => Answer::Defend(engine.answer(&game, number)?),
        "win" => Answer::Win(engine.win(&game, number)?),
        level_or_rank => {
            let strength: Strength = match level_or_rank.parse() {
                Ok(number) => Rank::new(number)?.into(),
                Err(_) => Level::named(level_or_rank)?.into(),
            };
            Answer::Move(engine.choose(strength, game.board(), game.turn(), limit)?)
        }
    };
    Some(answer.write(game.shape()))
}
