//! A game with its players and its ending: the one form in which a game is played, kept and sent.

use super::Player;
use crate::engine::Rank;
use crate::rules::{ByMark, Cell, Ending, Game, Mark, Outcome};

/// One game, at the furthest that it has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// A random number, which stays the same as the game goes on, is undone or is carried about.
    pub id: u64,
    /// The start and the moves.
    pub game: Game,
    /// How the game ended, if it has.
    pub ending: Option<Ending>,
    /// Who was seated at the last move.
    pub players: ByMark<Player>,
    /// Their names as they were typed; empty for a default name.
    pub names: ByMark<String>,
    /// Auto's rank in this game.
    pub rank: Rank,
    /// Where the game comes from.
    pub origin: Origin,
    /// The time of the last move, in seconds since 1970. Saves of versions 1 and 2 had none.
    pub date: Option<u64>,
    /// What a record from elsewhere says of itself.
    pub stated: Stated,
    /// Rises with each change.
    pub revision: u64,
    /// What was undone and then played differently, earliest first.
    pub detours: Vec<Detour>,
}

/// What a record from elsewhere says of itself, in its own words. Each is empty if it says nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    /// When the game was played: `1933`, `1933-05` or `1933-05-14`.
    pub date: String,
    /// The name of a rule that this program lacks.
    pub rule: String,
}

/// Where a game comes from, which decides whether it counts in the player's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Played here from its start.
    Own,
    /// Taken over from a link, a review or the computer. It scores, but moves no rank.
    Practice,
    /// Opened from another site's or program's record.
    Elsewhere,
    /// Played in the match with this id, in which the player has this side.
    Match(String, Mark),
}

/// Moves that were taken back for good. They tell an older copy of a game, which still has them,
/// from a copy that was played on differently somewhere else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detour {
    /// How many marks stayed on the board.
    pub kept: usize,
    /// The moves that followed them.
    pub moves: Vec<Cell>,
    /// Whether a declared ending followed those moves.
    pub was_declared: bool,
}

impl Origin {
    /// The side of the one person at this screen, if there is just one.
    pub(crate) fn own_side(&self, players: ByMark<Player>) -> Option<Mark> {
        let is_alone =
            |&mark: &Mark| players[mark] == Player::Human && players[mark.other()] != Player::Human;
        match self {
            Self::Match(_, side) => Some(*side),
            _ => Mark::BOTH.into_iter().find(is_alone),
        }
    }
}

impl GameRecord {
    /// A game between two people with no names.
    pub fn new(id: u64, game: Game, origin: Origin) -> Self {
        Self {
            id,
            ending: game.ending(),
            game,
            players: Player::TWO_PEOPLE,
            names: ByMark::default(),
            rank: Rank::MEDIUM,
            origin,
            date: None,
            stated: Stated::default(),
            revision: 0,
            detours: Vec::new(),
        }
    }

    /// Who won, if the game has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome)
    }

    /// Whether the person won, if a person played Auto and one of the two has won.
    pub(crate) fn has_beaten_auto(&self) -> Option<bool> {
        let (person, winner) = (self.origin.own_side(self.players)?, self.outcome()?.winner()?);
        (self.players[person.other()] == Player::Auto).then_some(person == winner)
    }

    /// Seats a person on `side`, against this game's opponent. Auto stands in for one who is not here.
    pub(crate) fn seats_against_its_opponent(&self, side: Mark) -> ByMark<Player> {
        let opponent = match self.origin {
            Origin::Match(..) | Origin::Elsewhere => Player::Auto,
            Origin::Own | Origin::Practice => {
                self.players[self.origin.own_side(self.players).unwrap_or(side).other()]
            }
        };
        ByMark::from_fn(|mark| if mark == side { Player::Human } else { opponent })
    }

    /// How many steps the game has. Each mark is a step, and so is a declared ending.
    pub(crate) fn steps(&self) -> usize {
        self.game.moves().len() + usize::from(self.is_declared())
    }

    fn is_declared(&self) -> bool {
        self.ending.is_some_and(Ending::is_declared)
    }

    /// Goes on from the position with `kept` marks, to `game`. Any steps after it become a detour.
    pub(super) fn go_on(&mut self, kept: usize, game: Game, ending: Option<Ending>) {
        if kept < self.steps() {
            let moves = self.game.moves()[kept..].to_vec();
            self.detours.push(Detour { kept, moves, was_declared: self.is_declared() });
        }
        (self.game, self.ending, self.revision) = (game, ending, self.revision.saturating_add(1));
    }

    /// Whether `other` is this game, or is what this game was at some earlier time.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        if self.id != other.id {
            return false;
        }
        // A match's game has only one course, on which both devices come to agree.
        if let Origin::Match(..) = self.origin {
            let progress = |game: &Self| (game.ending.is_some(), game.revision, game.steps());
            return progress(self) >= progress(other);
        }
        let Some(since) = self.detours.strip_prefix(&other.detours[..]) else { return false };
        // Going back through the later detours gives the moves as they stood before the first.
        let mut moves = self.game.moves().to_vec();
        for detour in since.iter().rev() {
            moves.truncate(detour.kept);
            moves.extend(&detour.moves);
        }
        let ended_alike =
            since.first().map_or(self.outcome() == other.outcome(), |next| next.was_declared);
        self.game.rewound_to(0) == other.game.rewound_to(0)
            && moves.starts_with(other.game.moves())
            && (!other.is_declared() || moves == other.game.moves() && ended_alike)
    }

    /// Whether the two are one game. Copies that have parted ways share an id, but are two games.
    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        self.includes(other) || other.includes(self)
    }

    /// Whether this copy of a game has gone further than `other`, or has been changed since.
    pub(crate) fn is_later_than(&self, other: &Self) -> bool {
        let age = |game: &Self| (game.revision, game.date);
        self.includes(other) && (!other.includes(self) || age(self) > age(other))
    }
}
