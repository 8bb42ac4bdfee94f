//! What a puzzle shows.

use super::attempt::Stage;
use super::session::{Message, Session};
use super::solved::Solved;
use super::state::Puzzles;
use super::wording;
use crate::app::board::wording::last_move;
use crate::app::board::{Ending, PieceSet, Pieces, Scene};
use crate::app::screen::{
    Headline, Opponents, PlayedGame, Players, Screen, SharedLink, Status, Tone,
};
use crate::engine::{Level, Rank};
use crate::language::{say, text};
use crate::rules::{ByMark, Game, Mark, Shape};
use crate::series::{Player, Seat, Tally};

impl Screen for Puzzles {
    fn game(&self) -> Game {
        let blank = || Game::new(Shape::TIC_TAC_TOE, Mark::X);
        self.session().map_or_else(blank, |session| session.attempt.game.clone())
    }

    fn scene(&self) -> Scene {
        let blamed = self.stage().and_then(Stage::wrong_move);
        Scene { blamed, names_a_cell: blamed.is_some(), ..Scene::plain(self.game()) }
    }

    fn players(&self) -> Players {
        let expert = Seat::Player(Player::Computer(Level::Expert));
        let seats =
            ByMark::from_fn(|mark| if mark == self.solver() { Seat::HUMAN } else { expert });
        Opponents::Seated(seats, Rank::HIGHEST).players(&ByMark::default(), Tally::default())
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending::new(self.game().outcome()?, |mark| mark == self.solver()))
    }

    fn is_persons_turn(&self) -> bool {
        matches!(self.stage(), Some(Stage::Solving(_)))
    }

    fn lacks_advice(&self) -> bool {
        self.session().is_some_and(|session| session.has_failed)
    }

    fn played(&self) -> Option<PlayedGame> {
        None
    }

    fn link(&self, _: PieceSet) -> Option<SharedLink> {
        None
    }
}

impl Puzzles {
    pub fn status(&self, pieces: Pieces) -> Status<Message> {
        let Some(session @ Session { attempt, .. }) = self.session() else {
            return Status::new(Headline::plain(text("puzzle.loading")));
        };
        let (tone, words, help) = match attempt.stage() {
            Stage::Solving(left) => (
                Tone::Plain,
                say("puzzle.task", &[("count", &left)]),
                wording::encouragement(attempt, pieces),
            ),
            Stage::Defending(_) if session.has_failed => {
                (Tone::Plain, text("puzzle.unchecked").into(), String::new())
            }
            Stage::Defending(_) => (Tone::Thinking, text("puzzle.defending").into(), String::new()),
            Stage::Refuted(cell) => (
                Tone::Plain,
                text("puzzle.wrong").into(),
                wording::refutation(attempt, cell, pieces),
            ),
            Stage::Solved => (Tone::Result, text("puzzle.solved").into(), String::new()),
        };
        Status {
            tone,
            announcement: last_move(&attempt.game, pieces),
            help,
            actions: Vec::from_iter(
                session.can_try_again().then(|| (text("button.try-again"), Message::TryAgain)),
            ),
            ..Status::new(Headline::plain(words))
        }
    }

    /// The index of the puzzle on the board.
    pub fn index(&self) -> Option<usize> {
        self.session().map(|session| session.index)
    }

    /// Each puzzle's entry in the list.
    pub fn titles(&self, solved: &Solved) -> Vec<String> {
        let list = self.session().into_iter().flat_map(|session| &session.list).enumerate();
        list.map(|(index, puzzle)| wording::title(index, puzzle, solved.has(index))).collect()
    }

    /// Such as "12 of 156 solved".
    pub fn progress(&self, solved: &Solved) -> String {
        let Some(session) = self.session() else { return String::new() };
        say("puzzle.progress", &[("number", &solved.indices.len()), ("total", &session.list.len())])
    }

    fn session(&self) -> Option<&Session> {
        match self {
            Self::Loading(_) => None,
            Self::Open(session) => Some(session),
        }
    }

    fn stage(&self) -> Option<Stage> {
        self.session().map(|session| session.attempt.stage())
    }

    fn solver(&self) -> Mark {
        self.session().map_or(Mark::X, |session| session.attempt.solver())
    }
}
