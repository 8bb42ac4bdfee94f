//! What the list of games shows.

use super::state::{Added, MyGames};
use super::statistics::Statistics;
use crate::app::board::wording::{full_name, rule_name};
use crate::app::board::{Picture, PieceSet};
use crate::app::library::{ImportCounts, Library};
use crate::app::screen::{Headline, Side};
use crate::app::storage::GameLine;
use crate::app::storage::game_line::GameKey;
use crate::engine::Rank;
use crate::language::{say, text};
use crate::rules::{Mark, Outcome, Rule, Shape};
use crate::series::{Origin, Player};

pub struct GameRow {
    pub picture: Picture,
    /// The game's name, its players, and whether it is practice.
    pub details: String,
    pub result: Headline,
    pub is_over: bool,
    /// The face of a computer that played.
    pub face: Option<&'static str>,
    pub date: Option<u64>,
    /// The date that a record from elsewhere gives, which is shown in place of that.
    pub stated_date: String,
    /// Whether the list opens at this row.
    pub is_return_row: bool,
}

impl MyGames {
    /// The games in the open list, newest first.
    pub fn games(&self) -> impl Iterator<Item = &GameLine> {
        self.listing.games.iter().filter(|game| self.board.is_none_or(|board| board == game.board))
    }

    /// The boards that the list can be narrowed to.
    pub fn boards(&self) -> Vec<Shape> {
        let mut boards = Shape::NAMED.to_vec();
        for board in self.listing.games.iter().map(|game| game.board).chain(self.board) {
            if !boards.contains(&board) {
                boards.push(board);
            }
        }
        boards
    }

    pub const fn chosen_board(&self) -> Option<Shape> {
        self.board
    }

    /// The player's results. There are none to show until every game has been read.
    pub fn statistics(&self, rank_now: impl Fn(Shape) -> Rank) -> Vec<Statistics> {
        Statistics::all(self.games().filter(|_| self.listing.is_whole), rank_now)
    }

    /// The ranks of Auto that the player has beaten on a board, not counting practice.
    pub fn beaten_on(&self, shape: Shape) -> Vec<Rank> {
        let is_a_win = |game: &&GameLine| {
            let Some(Outcome::Won(winner)) = game.outcome else { return false };
            (game.board, &game.origin) == (shape.freestyle(), &Origin::Own)
                && [game.players[winner], game.players[winner.other()]]
                    == [Player::Human, Player::Auto]
        };
        let wins: Vec<_> =
            self.listing.games.iter().filter(is_a_win).map(|game| game.rank).collect();
        Rank::all().filter(|rank| wins.contains(rank)).collect()
    }

    /// Whether every game has been read.
    pub const fn is_whole(&self) -> bool {
        self.listing.is_whole
    }

    pub fn index_of_return_row(&self) -> Option<usize> {
        let row = self.return_row?;
        self.games().position(|game| (game.key.0, game.date) == row)
    }

    pub fn row(&self, key: GameKey, set: PieceSet) -> Option<GameRow> {
        let record = self.find(key)?.record()?;
        let (sides, pieces) = (Side::of(&record), set.of(&record.game));
        let name = |mark: Mark| sides[mark].name.clone().among(pieces);
        let result = match (record.outcome(), record.origin.own_side(record.players)) {
            (None, _) => Headline::plain(text("mine.unfinished")),
            (Some(Outcome::Draw), _) => Headline::plain(text("status.draw")),
            (Some(Outcome::Won(winner)), None) => Headline::about("mine.won", name(winner)),
            (Some(Outcome::Won(winner)), Some(own)) => {
                let key = if winner == own { "mine.you-beat" } else { "mine.you-lost" };
                Headline::about(key, name(own.other()))
            }
        };
        let [x, o] = Mark::BOTH.map(|mark| name(mark).isolated());
        let mut details = full_name(record.game.shape());
        if let rule @ (Rule::Renju | Rule::Unknown) = record.game.shape().rule() {
            details = format!("{details} · {}", rule_name(rule));
        }
        details = format!("{details} · {x} – {o}");
        if record.origin == Origin::Practice {
            details = format!("{details} · {}", text("mine.practice"));
        }
        Some(GameRow {
            picture: Picture::new(&record.game, set),
            details,
            result,
            is_over: record.ending.is_some(),
            face: sides.both().iter().find_map(|side| side.face),
            date: record.date,
            stated_date: record.stated.date.clone(),
            is_return_row: self.return_row == Some((record.id, record.date)),
        })
    }

    pub const fn has_deleted(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// The note in place of an empty list.
    pub fn remark(&self) -> &'static str {
        let is_empty =
            self.listing.is_whole && !self.listing.has_failed && self.games().next().is_none();
        if is_empty { text("mine.empty") } else { "" }
    }

    /// How far an import has got or, once all of it has been stored, what it has brought.
    pub fn import_report(&self, library: &Library, cannot_save: bool) -> String {
        let Some(Added { matches, puzzles, has_progress }) = self.added else {
            return String::new();
        };
        let ImportCounts { done, total, added, updated, reviews, illegal } = library.counts;
        if library.is_importing() || cannot_save {
            return say("import.under-way", &[("number", &done), ("total", &total)]);
        }
        let sentences = [
            (added + matches + puzzles > 0).then(|| {
                say(
                    "import.added",
                    &[("games", &added), ("matches", &matches), ("puzzles", &puzzles)],
                )
            }),
            (updated > 0).then(|| say("import.updated", &[("games", &updated)])),
            (has_progress || reviews > 0).then(|| text("import.progress").into()),
            (illegal > 0).then(|| say("import.illegal", &[("games", &illegal)])),
        ];
        match sentences.into_iter().flatten().collect::<Vec<_>>().join(" ") {
            report if report.is_empty() => text("import.nothing-new").into(),
            report => report,
        }
    }
}
