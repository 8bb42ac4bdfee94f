//! What the page asks the engine in its worker, and what comes back. Both ends
//! always come from one release, so this format is free to change.
//!
//! A request is three words: the kind, a number, and the game as a link. The number is
//! the milliseconds allowed or, in a puzzle, the moves left. A report is mostly moves
//! with their verdicts and any line that proves them, such as `b2:W2:b2a1c3 a1:D0:`.

use std::cmp::Ordering;

use super::{link, moves};
use crate::engine::{Advice, Defence, Engine, Judgement, Level, Limit, Rank, Strength, Verdict};
use crate::rules::{ByMark, Cell, Game, Shape};
use crate::series::Player;

/// A defence has no limit on its time, and its work grows steeply with the moves left.
const MOST_PUZZLE_MOVES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Move(Strength),
    Hint,
    Outcomes,
    /// What the last move led to, and whether it was a mistake. The search for the
    /// deciding move gets more time than the moves before it.
    Judge {
        is_decided: bool,
    },
    /// The reply in a puzzle, when the solver has so many moves left.
    Defend(u16),
}

/// What comes back for each kind of [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Move(Cell),
    Hint(Advice),
    Outcomes(Vec<(Cell, Verdict)>),
    Judged(Judgement),
    Defended(Defence),
}

impl Request {
    /// Moves have a worker of their own, so that advice never holds one up.
    pub const fn is_for_a_move(self) -> bool {
        matches!(self, Self::Move(_) | Self::Defend(_))
    }

    pub fn write(self, game: &Game) -> String {
        let (kind, number) = match self {
            Self::Move(Strength::Level(level)) => (level.name().into(), 950),
            Self::Move(Strength::Rank(rank)) => (rank.number().to_string(), 950),
            Self::Hint => ("hint".into(), 600),
            // Half of this goes on the best move, so that it is the hint's.
            Self::Outcomes => ("outcomes".into(), 1_200),
            Self::Judge { is_decided } => ("judge".into(), if is_decided { 70 } else { 150 }),
            Self::Defend(moves) => ("defend".into(), moves),
        };
        format!("{kind} {number} {}", link::write(game, ByMark::new(Player::Human, Player::Human)))
    }

    /// Reads the worker's reply to this request about this game. A reply that
    /// makes no sense gives `None`, as does a move that the rules forbid.
    pub fn read_report(self, game: &Game, reply: &str) -> Option<Report> {
        let mut words = reply.split_terminator(' ');
        let mut before = game.clone();
        let report = match self {
            Self::Move(_) => Report::Move(read_advice(game, words.next()?)?.cell),
            Self::Hint => Report::Hint(read_advice(game, words.next()?)?),
            Self::Outcomes => {
                let outcome = |word| read_advice(game, word).map(|each| (each.cell, each.verdict));
                Report::Outcomes(words.by_ref().map(outcome).collect::<Option<_>>()?)
            }
            Self::Judge { .. } => {
                before.undo()?;
                let (lead, played) =
                    (words.next()?.parse().ok()?, read_advice(&before, words.next()?)?);
                let better = match words.next() {
                    Some(word) => Some(read_advice(&before, word)?),
                    None => None,
                };
                Report::Judged(Judgement { lead, played, better })
            }
            Self::Defend(_) => Report::Defended(Defence {
                cell: read_advice(game, words.next()?)?.cell,
                holds: words.next()?.parse().ok()?,
            }),
        };
        words.next().is_none().then_some(report)
    }
}

/// The worker's side: the reply to a request, or `None` if it makes no sense.
pub fn reply(engine: &mut Engine, request: &str) -> Option<String> {
    let mut words = request.split(' ');
    let (kind, number) = (words.next()?, words.next()?.parse().ok()?);
    let (game, limit) = (link::read(words.next()?).ok()??.game, Limit::Millis(number));
    let write = |advice: Advice| write_advice(game.shape(), &advice);
    let bare = |(cell, verdict)| write(Advice { cell, verdict, line: Vec::new() });
    let unjudged = Verdict::Estimate(Ordering::Equal);
    let words: Vec<String> = match kind {
        "hint" => vec![write(engine.advise(&game, limit)?)],
        "outcomes" => engine.outcomes(&game, limit).into_iter().map(bare).collect(),
        "judge" => {
            let Judgement { lead, played, better } = engine.judge(&game, limit)?;
            [lead.to_string(), write(played)].into_iter().chain(better.map(write)).collect()
        }
        _ if game.outcome().is_some() => return None,
        "defend" if number > MOST_PUZZLE_MOVES => return None,
        "defend" => {
            let Defence { cell, holds } = engine.defend(&game, number.try_into().ok()?)?;
            vec![bare((cell, unjudged)), holds.to_string()]
        }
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

fn write_advice(shape: Shape, Advice { cell, verdict, line }: &Advice) -> String {
    format!("{}:{}:{}", shape.name(*cell), write_verdict(*verdict), moves::write(shape, line))
}

fn read_advice(game: &Game, word: &str) -> Option<Advice> {
    let mut parts = word.split(':');
    let (cell, verdict) = (game.shape().named(parts.next()?)?, read_verdict(parts.next()?)?);
    game.clone().play(cell).ok()?;
    let mut end = game.clone();
    moves::play(&mut end, parts.next().unwrap_or("")).ok()?;
    Some(Advice { cell, verdict, line: end.moves()[game.moves().len()..].to_vec() })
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
