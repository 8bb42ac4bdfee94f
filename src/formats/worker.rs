//! What the page asks the engine in its worker, and what comes back. Both ends
//! always come from one release, so this format is free to change.
//!
//! A request is three words: the kind, a number, and the game as a link. The number is
//! the milliseconds allowed or, in a puzzle, the moves left. A report is mostly words of [advice].

use std::cmp::Ordering;

use super::{advice, link};
use crate::engine::{
    Advice, Defence, DefenceResult, Engine, Judgement, Level, Limit, MAX_PUZZLE_MOVES, Rank,
    Strength, Verdict,
};
use crate::rules::{Cell, Game};

const DEFENCE_RESULTS: [DefenceResult; 4] =
    [DefenceResult::Holds, DefenceResult::Delays, DefenceResult::Fails, DefenceResult::Unknown];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Move(Strength),
    Hint,
    Outcomes,
    /// What the last move led to, and whether it was a mistake, at a glance of so many milliseconds.
    Judge(u16),
    /// The few best moves that can be found in so many milliseconds.
    BestMoves(u16),
    /// The reply in a puzzle, when the solver has so many moves left.
    Defend(u16),
    /// A win within so many moves, played out against that defence.
    Win(u16),
}

/// What comes back for each kind of [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Move(Cell),
    Hint(Advice),
    Outcomes(Vec<(Cell, Verdict)>),
    Judged(Judgement),
    BestMoves(Vec<Advice>),
    Defended(Defence),
    Won(Advice),
}

impl Request {
    /// Moves have a worker of their own, so that advice never holds one up. In a review
    /// that one is idle, so it finds the best moves while the other judges.
    pub const fn is_for_a_move(self) -> bool {
        matches!(self, Self::Move(_) | Self::Defend(_) | Self::Win(_) | Self::BestMoves(_))
    }

    pub fn write(self, game: &Game) -> String {
        let (kind, number) = match self {
            Self::Move(Strength::Level(level)) => (level.name().into(), 950),
            Self::Move(Strength::Rank(rank)) => (rank.number().to_string(), 950),
            Self::Hint => ("hint".into(), 600),
            // Half of this goes on the best move, so that it is the hint's.
            Self::Outcomes => ("outcomes".into(), 1_200),
            Self::Judge(millis) => ("judge".into(), millis),
            Self::BestMoves(millis) => ("best".into(), millis),
            Self::Defend(moves) => ("defend".into(), moves),
            Self::Win(moves) => ("win".into(), moves),
        };
        format!("{kind} {number} {}", link::write_position(game))
    }

    /// Reads the worker's reply to this request about this game. A reply that
    /// makes no sense gives `None`, as does a move that the rules forbid.
    pub fn read_report(self, game: &Game, reply: &str) -> Option<Report> {
        let mut words = reply.split_terminator(' ');
        let report = match self {
            Self::Move(_) => Report::Move(advice::read(game, words.next()?)?.cell),
            Self::Hint => Report::Hint(advice::read(game, words.next()?)?),
            Self::Outcomes => {
                let outcome = |word| advice::read(game, word).map(|each| (each.cell, each.verdict));
                Report::Outcomes(words.by_ref().map(outcome).collect::<Option<_>>()?)
            }
            Self::Judge(_) => Report::Judged(advice::read_judgement(game, words.next()?)?),
            Self::BestMoves(_) => {
                let moves = words.by_ref().map(|word| advice::read(game, word));
                Report::BestMoves(moves.collect::<Option<_>>()?)
            }
            Self::Defend(_) => Report::Defended(Defence {
                cell: advice::read(game, words.next()?)?.cell,
                result: *DEFENCE_RESULTS.get(words.next()?.parse::<usize>().ok()?)?,
            }),
            Self::Win(_) => Report::Won(advice::read(game, words.next()?)?),
        };
        words.next().is_none().then_some(report)
    }
}

/// The worker's side: the reply to a request, or `None` if it makes no sense.
pub fn reply(engine: &mut Engine, request: &str) -> Option<String> {
    let mut words = request.split(' ');
    let (kind, number) = (words.next()?, words.next()?.parse().ok()?);
    let (game, limit) =
        (link::read_with_extras(words.next()?).ok()??.0.game, Limit::Millis(number));
    let write = |each: Advice| advice::write(game.shape(), &each);
    let bare = |(cell, verdict)| write(Advice { cell, verdict, line: Vec::new() });
    let unjudged = Verdict::Estimate(Ordering::Equal);
    let words: Vec<String> = match kind {
        "hint" => vec![write(engine.advise(&game, limit)?)],
        "outcomes" => engine.outcomes(&game, limit).into_iter().map(bare).collect(),
        "judge" => vec![advice::write_judgement(game.shape(), &engine.judge(&game, limit)?)],
        "best" => engine.best_moves(&game, limit).into_iter().map(write).collect(),
        _ if game.outcome().is_some() => return None,
        "defend" | "win" if number > MAX_PUZZLE_MOVES.into() => return None,
        "defend" => {
            let Defence { cell, result } = engine.answer(&game, number as u16)?;
            vec![bare((cell, unjudged)), (result as u8).to_string()]
        }
        "win" => vec![write(engine.win(&game, number as u16)?)],
        player => {
            let strength = match player.parse() {
                Ok(number) => Strength::Rank(Rank::new(number)?),
                Err(_) => Strength::Level(Level::named(player)?),
            };
            vec![bare((engine.choose_as(strength, game.board(), game.turn(), limit)?, unjudged))]
        }
    };
    Some(words.join(" "))
}
