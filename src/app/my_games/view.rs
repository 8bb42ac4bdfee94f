//! What the list of games shows.

use super::archive::MAX_GAMES;
use super::archived_game::{ArchivedGame, GameKey};
use super::state::{Added, MyGames};
use crate::app::board::wording::full_name;
use crate::app::board::{Picture, Piece, PieceSet};
use crate::app::screen::{Headline, Name, Opponents, player_key};
use crate::formats::moves;
use crate::language::{say, text};
use crate::rules::{Mark, Outcome};
use crate::series::{Player, Tally};

pub struct GameRow {
    pub picture: Picture,
    pub game: String,
    pub players: String,
    pub result: Headline,
    pub outcome: Option<Outcome>,
    pub winner: Option<Piece>,
    pub date: Option<u64>,
}

impl MyGames {
    /// The games in the open list, newest first.
    pub fn entries(&self) -> &[ArchivedGame] {
        self.listing.as_ref().and_then(|listing| listing.entries.as_deref()).unwrap_or_default()
    }

    pub fn row(&self, key: GameKey, set: PieceSet) -> Option<GameRow> {
        let ArchivedGame { played, date, .. } = self.listing.as_ref()?.find(key)?;
        let sides = played.opponents.players(&played.names, Tally::default()).sides;
        let pieces = set.on(played.shape, played.first);
        let name = |mark: Mark| sides[mark].name.clone().among(pieces);
        // The level says more than "Computer". Unicode isolates keep a right-to-left name in its
        // place.
        let [x, o] = Mark::BOTH.map(|mark| match (&played.opponents, &sides[mark].name) {
            (Opponents::Local(players, _), Name::Usual(..)) if players[mark] != Player::Human => {
                text(player_key(players[mark])).into()
            }
            _ => format!("\u{2068}{}\u{2069}", name(mark)),
        });
        Some(GameRow {
            picture: Picture::new(
                played.shape,
                played.first,
                &moves::cells(played.shape, &played.moves),
                set,
            ),
            game: full_name(played.shape),
            players: format!("{x} – {o}"),
            result: match played.outcome {
                Some(outcome) => Headline::result(outcome, name),
                None => Headline::plain(text("mine.unfinished")),
            },
            outcome: played.outcome,
            winner: played.outcome.and_then(|outcome| outcome.winner()).map(|mark| pieces[mark]),
            date: *date,
        })
    }

    pub fn has_deleted(&self) -> bool {
        self.listing.as_ref().is_some_and(|listing| !listing.deleted.is_empty())
    }

    /// The note above the list, if the list is empty or full.
    pub fn remark(&self) -> &'static str {
        match self.listing.as_ref().and_then(|listing| listing.entries.as_ref()).map(Vec::len) {
            Some(0) => text("mine.empty"),
            Some(MAX_GAMES..) => text("mine.full"),
            _ => "",
        }
    }

    /// What the last import added.
    pub fn import_report(&self) -> String {
        let Some(added) = self.listing.as_ref().and_then(|listing| listing.added) else {
            return String::new();
        };
        if added == Added::default() {
            return text("import.nothing-new").into();
        }
        let Added { games, matches, puzzles, has_progress } = added;
        let counts =
            say("import.added", &[("games", &games), ("matches", &matches), ("puzzles", &puzzles)]);
        if has_progress { format!("{counts} {}", text("import.progress")) } else { counts }
    }
}
