//! What the page shows, put together from the place that the player is in and the board.

use super::board::{self, BoardView, Piece, PieceSet, Pieces, Scene, ShownResult, wording};
use super::message::Message;
use super::model::Model;
use super::notices::Notice;
use super::place::{Place, PlaceKind};
use super::screen::{Card, Headline, Players, SharedLink, Side, Status, Tone};
use super::sheet::Sheet;
use crate::language::text;
use crate::rules::{Cell, Game, Mark, Outcome};

impl Model {
    pub const fn place_kind(&self) -> PlaceKind {
        self.place.kind()
    }

    pub const fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    /// The page's alerts, oldest first.
    pub fn alerts(&self) -> &[Notice] {
        &self.notices.all
    }

    /// The text of the alert inside the open sheet.
    pub fn sheet_alert(&self) -> Option<String> {
        // My games covers the page's own alerts, and must not look as if all were stored.
        let covered = self.notices.all.iter().find(|notice| notice.offers_export());
        let covered = covered.filter(|_| self.sheet == Some(Sheet::MyGames));
        self.notices.in_sheet.as_ref().or(covered).map(Notice::text)
    }

    pub fn players(&self) -> Players {
        self.screen().players()
    }

    /// The faint piece that previews a move, and its SVG path.
    pub fn preview(&self, hovered: Option<Cell>) -> Option<(Piece, String)> {
        self.board.preview(self.pieces(), hovered)
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.board.game()
    }

    pub fn piece_set(&self) -> PieceSet {
        self.settings.preferences.pieces
    }

    /// The piece that each side plays with in the game on the board.
    pub fn pieces(&self) -> Pieces {
        self.piece_set().of(self.game())
    }

    /// The winner's piece, if the game on the board has been won.
    pub fn winner(&self) -> Option<Piece> {
        Some(self.pieces()[self.result()?.outcome.winner()?])
    }

    pub fn result(&self) -> Option<ShownResult> {
        match &self.board.demonstration {
            Some(shown) => Some(ShownResult::new(shown.game().outcome()?, |_| false)),
            None => self.screen().result(),
        }
    }

    fn scene(&self) -> Scene {
        self.board
            .demonstration
            .as_ref()
            .map_or_else(|| self.screen().scene(), |shown| shown.scene())
    }

    pub fn board_view(&self) -> BoardView {
        self.board.view(&self.scene(), self.result(), self.pieces())
    }

    pub fn card(&self, mark: Mark) -> Card {
        let (players, outcome) = (self.screen().players(), self.result().map(|end| end.outcome));
        let side = players.sides[mark].clone();
        Card {
            side: Side { name: side.name.among(self.pieces()), ..side },
            piece: self.pieces()[mark],
            score: players.tally.wins[mark],
            is_to_move: outcome.is_none()
                && self.game().turn() == mark
                && !self.screen().has_stopped(),
            has_won: outcome == Some(Outcome::Won(mark)),
        }
    }

    pub fn status(&self) -> Status<Message> {
        let pieces = self.pieces();
        if let Some(shown) = &self.board.demonstration {
            let headline = Headline::plain(shown.caption(pieces));
            let mut status =
                Status { tone: Tone::Long, help: shown.help(), ..Status::new(headline) };
            status.offer("button.done", board::Message::StopShowing.into());
            return status;
        }
        let mut status = match &self.place {
            Place::Play => {
                self.play.status(self.board.cursor, self.is_watched(), pieces).map(Message::Play)
            }
            Place::Review(review) => review.status(pieces).map(Message::Review),
            Place::Match(open) => {
                open.status(&self.outbox, self.browser.now, pieces).map(Message::Friend)
            }
            Place::Puzzles(puzzles) => {
                puzzles.status(&self.puzzle_progress, pieces).map(Message::Puzzle)
            }
        };
        // The help under a result names buttons that an embedded page lacks.
        if self.browser.is_embedded && status.tone == Tone::Result {
            status.help.clear();
        }
        if let Some(cell) = self.board.aimed {
            status.help = wording::aiming(self.game().shape(), cell);
            status.actions = vec![(text("button.place"), board::Message::Chosen(cell).into())];
        }
        status
    }

    /// The line sums that are on show, for screen readers.
    pub fn spoken_sums(&self) -> String {
        wording::sums(self.game().board(), &self.scene().summed_lines(self.board.cursor))
    }

    /// The board and the rule in force.
    pub fn rule(&self) -> String {
        let shape = self.game().shape();
        format!("{} · {}", wording::size(shape), wording::rule(shape))
    }

    /// The link that the open sheet shows.
    pub fn link(&self) -> SharedLink {
        let puzzles = self.place.puzzles().filter(|_| self.sheet == Some(Sheet::SendResult));
        let result = puzzles.and_then(|puzzles| puzzles.result(&self.puzzle_progress));
        result.or_else(|| self.screen().link(self.piece_set())).unwrap_or_default()
    }

    /// The fragment for the address bar. In a match it is the invitation, so that "Open in browser"
    /// works.
    pub fn address(&self) -> String {
        self.place.open_match().map(|open| open.address()).unwrap_or_default()
    }

    /// The tab's title.
    pub fn title(&self) -> &'static str {
        self.place.open_match().and_then(|open| open.title()).unwrap_or(text("start.title"))
    }
}
