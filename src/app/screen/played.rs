//! A game as it was played, with its players: what a place hands over to be reviewed or kept.

use super::headline::Name;
use super::players::{Players, ScoresOf, Side, player_key};
use crate::app::storage::{escaped, unescaped};
use crate::engine::Rank;
use crate::formats::{moves, pairing};
use crate::rules::{ByMark, Game, Mark, Outcome, Shape};
use crate::series::{Player, Tally};

/// Written in place of a word that would be empty.
const NONE: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    /// The game's id, which stays the same as the game goes on or is undone.
    pub id: u64,
    pub shape: Shape,
    pub first: Mark,
    /// The moves as text, so that listing a thousand games needs no replay.
    pub moves: String,
    /// How many of the moves are the opening.
    pub opening: usize,
    /// The result, which may come from a resignation or a called draw rather than from the board.
    pub outcome: Option<Outcome>,
    pub opponents: Opponents,
    /// The names as they were typed; empty for a default name.
    pub names: ByMark<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponents {
    /// Both players are at this screen. The rank is Auto's, if Auto plays a side.
    Local(ByMark<Player>, Rank),
    /// A friend on another device. `side` is the side of this device's player.
    Friend { match_id: String, side: Mark },
}

impl Opponents {
    /// The side of the one person at this screen, if there is just one.
    pub fn own_side(&self) -> Option<Mark> {
        match self {
            Self::Local(players, _) => Mark::BOTH.into_iter().find(|&mark| {
                players[mark] == Player::Human && players[mark.other()] != Player::Human
            }),
            Self::Friend { side, .. } => Some(*side),
        }
    }

    pub fn players(&self, names: &ByMark<String>, tally: Tally) -> Players {
        let side = |mark| {
            let given = &names[mark];
            let (name, played_by) = match self {
                Self::Local(players, _) => {
                    (Name::of(given, *players, mark), player_key(players[mark]))
                }
                Self::Friend { side, .. } if *side == mark => {
                    (Name::given(given).unwrap_or(Name::You), "match.here")
                }
                Self::Friend { .. } => {
                    (Name::given(given).unwrap_or(Name::Usual("name.friend", mark)), "match.joined")
                }
            };
            Side { name, given_name: given.clone(), played_by, rank: None }
        };
        let scores_of = match self {
            Self::Local(players, _) => ScoresOf::Pairing(*players),
            Self::Friend { .. } => ScoresOf::Match,
        };
        Players { sides: ByMark::from_fn(side), tally, scores_of }
    }
}

impl PlayedGame {
    /// Takes the outcome from the board. The caller sets a resignation or a called draw.
    pub fn new(id: u64, game: &Game, opponents: Opponents, names: ByMark<String>) -> Self {
        let (shape, first, outcome) = (game.shape(), game.mover(0), game.outcome());
        Self {
            id,
            shape,
            first,
            moves: moves::write(shape, game.moves()),
            opening: game.opening().len(),
            outcome,
            opponents,
            names,
        }
    }

    /// Replays the game. `None` if a move is illegal, or the board contradicts `outcome`.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.shape, self.first);
        moves::play(&mut game, &self.moves).ok()?;
        (game.outcome().is_none() || game.outcome() == self.outcome)
            .then(|| game.with_opening(self.opening))
    }

    /// Whether this game has all the moves of `earlier`, and perhaps more.
    pub fn begins_with(&self, earlier: &Self) -> bool {
        let rest = self.moves.strip_prefix(&earlier.moves);
        // Otherwise a1 would pass for the beginning of a10.
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// The game as one line of words. See `docs/formats.md`.
    pub fn write(&self) -> String {
        let Self { id, shape, first, moves, opening, outcome, opponents, names } = self;
        let moves = if *opening > 0 { &format!("{moves}/{opening}") } else { moves };
        let (columns, rows, line) = (shape.columns(), shape.rows(), shape.line());
        let rule = if shape.is_exact() { "exact" } else { "free" };
        let outcome = match outcome {
            Some(Outcome::Won(mark)) => mark.to_string(),
            Some(Outcome::Draw) => "draw".into(),
            None => NONE.into(),
        };
        let opponents = match opponents {
            Opponents::Local(players, rank) => {
                format!("{} {}", pairing::write(*players), rank.number())
            }
            Opponents::Friend { match_id, side } => format!("match={match_id} {side}"),
        };
        let [x, o] = Mark::BOTH.map(|mark| escaped(&names[mark]));
        format!(
            "{id:x} {columns} {rows} {line} {rule} {first} moves={moves} {outcome} {opponents} x={x} o={o}"
        )
    }

    pub fn read(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split(' ').collect();
        let [id, columns, rows, line, rule, first, moves, outcome, who, detail, x, o] = words[..]
        else {
            return None;
        };
        let shape =
            Shape::recorded(columns.parse().ok()?, rows.parse().ok()?, Some(line.parse().ok()?))
                .ok()?;
        let moves = moves.strip_prefix("moves=")?;
        let (moves, opening) = moves.split_once('/').unwrap_or((moves, "0"));
        Some(Self {
            id: u64::from_str_radix(id, 16).ok()?,
            shape: if rule == "exact" { shape.exact()? } else { shape },
            first: Mark::named(first)?,
            moves: moves.into(),
            opening: opening.parse().ok()?,
            outcome: match outcome {
                NONE => None,
                "draw" => Some(Outcome::Draw),
                winner => Some(Outcome::Won(Mark::named(winner)?)),
            },
            opponents: match who.strip_prefix("match=") {
                Some(id) => Opponents::Friend { match_id: id.into(), side: Mark::named(detail)? },
                None => Opponents::Local(pairing::read(who)?, Rank::new(detail.parse().ok()?)?),
            },
            names: ByMark::new(unescaped(x.strip_prefix("x=")?), unescaped(o.strip_prefix("o=")?)),
        })
    }
}
