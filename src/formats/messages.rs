//! What the page asks the engine in its worker, and what comes back. Both ends
//! always come from one release, so this format is free to change.
//!
//! A question is three words: the kind, the milliseconds, and the game as a link.
//! An answer is a list of moves with their verdicts, such as `b2:W3 a1:L2`.

use std::cmp::Ordering;

use super::link;
use crate::engine::{Engine, Hint, Level, Limit, Mistake, Rank, Reason, Strength, Verdict};
use crate::rules::{ByMark, Cell, Game};
use crate::series::Player;

const MOVE_MILLIS: u32 = 950;

/// What the page asks: a [`Question`], or for a move at one of Auto's ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Move(Strength),
    Advice(Question),
}

impl Request {
    pub fn write(self, game: &Game) -> String {
        match self {
            Self::Move(Strength::Rank(rank)) => {
                message(&rank.number().to_string(), MOVE_MILLIS, game)
            }
            _ => self.question().write(game),
        }
    }

    pub fn read_answer(self, game: &Game, reply: &str) -> Option<Answer> {
        self.question().read_answer(game, reply)
    }

    const fn question(self) -> Question {
        match self {
            Self::Move(Strength::Level(level)) => Question::Move(level),
            Self::Move(Strength::Rank(rank)) => Question::Move(rank.nearest_level()),
            Self::Advice(question) => question,
        }
    }
}

fn message(kind: &str, millis: u32, game: &Game) -> String {
    format!("{kind} {millis} {}", link::write(game, ByMark::new(Player::Human, Player::Human)))
}

/// Something to ask about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The move that this level plays.
    Move(Level),
    /// A good move.
    Hint,
    /// What each cell leads to.
    Outcomes,
    /// Whether the last move was a mistake.
    Judge,
}

/// The answer to each kind of [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The level's move.
    Move(Cell),
    /// A good move, and why.
    Hint(Hint),
    /// Cells, and what each leads to.
    Outcomes(Vec<(Cell, Verdict)>),
    /// What was wrong with the last move, if anything.
    Judged(Option<Mistake>),
}

impl Question {
    /// The message for the worker, with the time that it may take.
    pub fn write(self, game: &Game) -> String {
        let (kind, millis) = match self {
            Self::Move(level) => (level.name(), MOVE_MILLIS),
            Self::Hint => ("hint", 600),
            Self::Outcomes => ("outcomes", 900),
            Self::Judge => ("judge", 130),
        };
        message(kind, millis, game)
    }

    /// Reads the worker's reply to this question about this game. A reply that
    /// makes no sense gives `None`, as does a move that the rules forbid.
    pub fn read_answer(self, game: &Game, reply: &str) -> Option<Answer> {
        let read = |word: &str| {
            let (name, verdict) = word.split_once(':')?;
            Some((game.shape().named(name)?, read_verdict(verdict)?))
        };
        let is_legal = |cell| game.clone().play(cell).is_ok();
        let moves = reply.split_terminator(' ').map(read).collect::<Option<Vec<_>>>()?;
        Some(match (self, &moves[..]) {
            (Self::Move(_), &[(cell, _)]) if is_legal(cell) => Answer::Move(cell),
            (Self::Hint, &[(cell, verdict)]) if is_legal(cell) => {
                Answer::Hint(Hint { cell, reason: Reason::of(game, cell), verdict })
            }
            (Self::Outcomes, _) => Answer::Outcomes(moves),
            (Self::Judge, []) => Answer::Judged(None),
            (Self::Judge, &[(_, played), (better, missed)]) => {
                Answer::Judged(Some(Mistake { played, better, missed }))
            }
            _ => return None,
        })
    }
}

/// The worker's side: the reply to a message, or `None` if it makes no sense.
pub fn reply(engine: &mut Engine, message: &str) -> Option<String> {
    let mut words = message.split(' ');
    let (kind, limit) = (words.next()?, Limit::Millis(words.next()?.parse().ok()?));
    let game = link::read(words.next()?).ok()??.game;
    let moves = match kind {
        "hint" => engine.hint(&game, limit).map(|hint| vec![(hint.cell, hint.verdict)])?,
        "outcomes" => engine.outcomes(&game, limit),
        "judge" => match engine.judge_last_move(&game, limit) {
            Some(mistake) => {
                vec![(*game.moves().last()?, mistake.played), (mistake.better, mistake.missed)]
            }
            None => Vec::new(),
        },
        _ if game.outcome().is_some() => return None,
        player => {
            let strength = match player.parse() {
                Ok(number) => Strength::Rank(Rank::new(number)?),
                Err(_) => Strength::Level(Level::named(player)?),
            };
            let cell = engine.choose_as(strength, game.board(), game.turn(), limit)?;
            vec![(cell, Verdict::Estimate(Ordering::Equal))]
        }
    };
    let write =
        |&(cell, verdict): &_| format!("{}:{}", game.shape().name(cell), write_verdict(verdict));
    Some(moves.iter().map(write).collect::<Vec<_>>().join(" "))
}

fn write_verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(moves) => format!("W{moves}"),
        Verdict::Draw => "D0".into(),
        Verdict::Loss(moves) => format!("L{moves}"),
        Verdict::Estimate(lean) => format!("E{}", lean as i8 + 1),
    }
}

fn read_verdict(text: &str) -> Option<Verdict> {
    let (letter, number) = text.split_at_checked(1)?;
    let number: u16 = number.parse().ok()?;
    match letter {
        "W" => Some(Verdict::Win(number)),
        "D" => Some(Verdict::Draw),
        "L" => Some(Verdict::Loss(number)),
        "E" => Some(Verdict::Estimate(number.cmp(&1))),
        _ => None,
    }
}
