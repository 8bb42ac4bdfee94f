//! What the page shows, put together from the place that the player is in and the board.

use super::board::{
    self, BoardView, Demonstration, Piece, PieceSet, Pieces, Playback, Scene, ShownResult, wording,
};
use super::message::Message;
use super::model::Model;
use super::notices::Notice;
use super::place::{Place, PlaceKind};
use super::screen::{Card, Heading, Headline, Players, SharedLink, Side, Status, Tone};
use super::sheet::Sheet;
use crate::language::{say, text};
use crate::rules::{Cell, Game, Mark};

impl Model {
    /// Whether `Show me` is on the board.
    pub const fn is_demonstrating(&self) -> bool {
        self.board.demonstration.is_some()
    }

    pub const fn place_kind(&self) -> PlaceKind {
        self.place.kind()
    }

    pub const fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    /// The page's alerts, oldest first, apart from those that the open sheet shows.
    pub fn alerts(&self) -> Vec<Notice> {
        self.notices.all.iter().filter(|notice| !self.is_in_the_sheet(notice)).cloned().collect()
    }

    /// The text of each alert inside the open sheet.
    pub fn sheet_alerts(&self) -> Vec<String> {
        let moved = self.notices.all.iter().filter(|notice| self.is_in_the_sheet(notice));
        moved.chain(&self.notices.in_sheet).map(Notice::text).collect()
    }

    fn is_in_the_sheet(&self, notice: &Notice) -> bool {
        self.sheet.is_some_and(|sheet| notice.belongs_in(sheet))
    }

    pub fn heading(&self) -> Heading {
        self.screen().heading(self.pieces())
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
        // The lessons speak of stones, and of Black and White.
        if self.place.lesson().is_some() {
            PieceSet::Stones
        } else {
            self.settings.preferences.pieces
        }
    }

    /// The piece that each side plays with in the game on the board.
    pub fn pieces(&self) -> Pieces {
        self.piece_set().of(self.game())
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

    /// A player's card, in a place that has cards.
    pub fn card(&self, mark: Mark) -> Option<Card> {
        let Players { sides, tally } = self.screen().players()?;
        let side = sides[mark].clone();
        Some(Card {
            side: Side { name: side.name.among(self.pieces()), ..side },
            piece: self.pieces()[mark],
            score: tally.wins[mark],
            is_to_move: self.result().is_none() && self.game().turn() == mark,
        })
    }

    /// The count of draws in words, once there is one.
    pub fn draws(&self) -> Option<String> {
        let draws = self.screen().players()?.tally.draws;
        (draws > 0).then(|| say("score.draws", &[("draws", &draws)]))
    }

    pub fn status(&self) -> Status<Message> {
        let pieces = self.pieces();
        if let Some(shown) = &self.board.demonstration {
            return status_of(shown, pieces);
        }
        let mut status = match &self.place {
            Place::Play => {
                self.play.status(self.board.cursor, self.is_watched(), pieces).map(Message::Play)
            }
            Place::Review(review) => review.status(pieces).map(Message::Review),
            Place::Match(open) => {
                open.status(&self.outbox, self.browser.now, pieces).map(Message::Friend)
            }
            Place::Lesson(lesson) => lesson.status(pieces).map(Message::Lesson),
            Place::SetUp(editor) => editor.status(pieces).map(Message::SetUp),
            Place::Puzzles(puzzles) => {
                puzzles.status(&self.puzzle_progress, pieces).map(Message::Puzzle)
            }
        };
        self.add_offer_of_lessons(&mut status);
        if self.browser.is_embedded && status.tone == Tone::Result {
            // These lines lead on to a review or a next game, which an embedded page lacks.
            (status.consequence, status.help) = Default::default();
        }
        if self.sheet == Some(Sheet::Rules) {
            // The sheet offers the way back itself.
            status.actions.clear();
        }
        if let Some(foul) = wording::last_foul(self.game())
            .filter(|_| self.place.review().is_none() || status.help.is_empty())
        {
            status.help = foul;
        }
        if let Some(refusal) = self.board.refusal() {
            status.help = refusal;
        }
        if self.board.aimed.is_some() {
            (status.help, status.actions) = (text("status.aiming").into(), Vec::new());
            status.urge("button.place", board::Message::Place.into());
        }
        status
    }

    /// The line sums that are on show, for screen readers.
    pub fn spoken_sums(&self) -> String {
        wording::sums(self.game().board(), &self.scene().summed_lines(self.board.cursor))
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

/// The status while `Show me` is on the board.
fn status_of(shown: &Demonstration, pieces: Pieces) -> Status<Message> {
    let headline = Headline::plain(shown.caption(pieces));
    let mut status = Status { tone: Tone::Showing, help: shown.help(), ..Status::new(headline) };
    let controls = [
        ("button.step-back", Playback::StepBack),
        ("button.pause", Playback::Pause),
        ("button.play", Playback::Play),
        ("button.step-on", Playback::StepOn),
    ];
    for (key, playback) in controls.into_iter().filter(|&(_, each)| shown.allows(each)) {
        status.offer(key, board::Message::Playback(playback).into());
    }
    status.offer("button.done", board::Message::StopShowing.into());
    status
}
