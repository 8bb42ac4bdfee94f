//! What the page shows, put together from the place that the player is in and the board.

use super::board::{self, BoardView, Ending, Scene, wording};
use super::message::Message;
use super::model::Model;
use super::place::Place;
use super::screen::{Card, Headline, SharedLink, Status};
use crate::language::text;
use crate::rules::{Game, Mark, Outcome};

impl Model {
    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.board.game()
    }

    pub fn ending(&self) -> Option<Ending> {
        match &self.board.demonstration {
            Some(shown) => Some(Ending::new(shown.game().outcome()?, |_| false)),
            None => self.screen().ending(),
        }
    }

    fn scene(&self) -> Scene {
        self.board.demonstration.as_ref().map_or_else(|| self.screen().scene(), |it| it.scene())
    }

    pub fn board_view(&self) -> BoardView {
        self.board.view(&self.scene(), self.ending())
    }

    pub fn card(&self, mark: Mark) -> Card {
        let (players, outcome) = (self.screen().players(), self.ending().map(|end| end.outcome));
        Card {
            side: players.sides[mark].clone(),
            score: players.tally.wins[mark],
            is_to_move: outcome.is_none() && self.game().turn() == mark,
            has_won: outcome == Some(Outcome::Won(mark)),
        }
    }

    pub fn status(&self) -> Status<Message> {
        if let Some(shown) = &self.board.demonstration {
            let mut status = Status::new(Headline::plain(shown.caption()));
            // A review has no room for help, and any step there ends it.
            if self.place.review().is_none() {
                status.help = text("showing.help").into();
                status.offer("button.done", board::Message::StopShowing.into());
            }
            return status;
        }
        let mut status = match &self.place {
            Place::Play => {
                self.play.status(self.board.cursor, self.is_watched()).map(Message::Play)
            }
            Place::Review(review) => review.status().map(Message::Review),
            Place::Match(open) => open.status(&self.courier, self.browser.now).map(Message::Friend),
            Place::Puzzles(puzzles) => puzzles.status().map(Message::Puzzle),
        };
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

    /// The link that the Share sheet shows.
    pub fn link(&self) -> SharedLink {
        self.screen().link().unwrap_or_default()
    }

    /// What the address bar holds after its `#`, so that another browser can take over from it.
    pub fn address(&self) -> String {
        self.place.open_match().map(|open| open.address()).unwrap_or_default()
    }

    /// The tab's title.
    pub fn title(&self) -> &'static str {
        self.place.open_match().and_then(|open| open.title()).unwrap_or(text("start.title"))
    }
}
