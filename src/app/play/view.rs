//! What the board and the cards show of the player's own games.

use super::archiving::played;
use super::state::Play;
use crate::app::board::{Ending, Note, PieceSet, Scene, has_room_for_all_sums, reasons};
use crate::app::screen::{Opponents, PlayedGame, Players, Screen, SharedLink};
use crate::engine::{Rank, priorities};
use crate::formats::link;
use crate::language::text;
use crate::rules::{ByMark, Cell, Game, Mark, Shape};
use crate::series::{DrawCall, Overlay, Phase, Player, Seat, Tally};

impl Screen for Play {
    fn game(&self) -> Game {
        self.series().game().clone()
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::plain(self.game());
        match self.series().overlay() {
            Overlay::LineSums => scene.shows_sums = true,
            Overlay::Priorities if scene.game.outcome().is_none() => {
                let ratings = priorities(scene.game.board()).into_iter();
                scene.notes = ratings.map(|rating| Some(Note::Priority(rating))).collect();
            }
            Overlay::Outcomes => {
                for &(cell, verdict) in self.advice.outcomes.result().into_iter().flatten() {
                    scene.notes[cell.index()] = Some(Note::Outcome(verdict));
                }
            }
            Overlay::Priorities | Overlay::Nothing => {}
        }
        scene.suggested = self.advice.hint.result().map(|hint| hint.cell);
        // The legend of the line sums names the cell that they pass through.
        scene.names_a_cell = scene.suggested.is_some()
            || scene.shows_sums && !has_room_for_all_sums(scene.game.shape());
        scene.threats = self.threats_in_the_hint();
        scene
    }

    fn players(&self) -> Players {
        let round = &self.series().history.current;
        let names = ByMark::from_fn(|mark| self.series().name(mark).to_owned());
        let mut players =
            Opponents::Seated(round.seats, round.rank).players(&names, self.tally_of(round.seats));
        // Show the rank for the next game, so that it changes together with the score.
        let rank = self.rank_on(round.game.shape());
        for mark in Mark::BOTH {
            players.sides[mark].rank = (round.seats[mark] == Seat::Auto).then_some(rank.number());
        }
        players
    }

    fn ending(&self) -> Option<Ending> {
        let round = &self.series().history.current;
        let is_a_person = |mark| round.credited.is_some_and(|seats| seats[mark] == Seat::HUMAN);
        Some(Ending::new(round.outcome()?, is_a_person))
    }

    fn is_persons_turn(&self) -> bool {
        matches!(self.series().phase(), Phase::Turn(_, Player::Human))
    }

    fn lacks_advice(&self) -> bool {
        self.advice.has_failed()
    }

    fn played(&self) -> Option<PlayedGame> {
        Some(played(self.games.current(), self.series()))
    }

    fn link(&self, _: PieceSet) -> Option<SharedLink> {
        let series = self.series();
        let help = if self.games.current().outcome().is_some() {
            "share.finished"
        } else if series.seats() == ByMark::new(Seat::HUMAN, Seat::HUMAN) {
            "share.game"
        } else {
            "share.with-computer"
        };
        let is_called = self.games.current().draw_call == DrawCall::Made;
        let write = if is_called { link::write_called_a_draw } else { link::write };
        let fragment = write(series.game(), series.players());
        Some(SharedLink::new(fragment, text(help).into()))
    }
}

impl Play {
    /// The scores of a pairing.
    pub fn tally_of(&self, seats: ByMark<Seat>) -> Tally {
        self.games.current().scores().of(seats)
    }

    /// Auto's rank for the next game on a board.
    pub fn rank_on(&self, shape: Shape) -> Rank {
        self.games.current().scores().rating(shape).rank
    }

    pub(super) fn threats_in_the_hint(&self) -> Vec<(Cell, Cell)> {
        let hint = self.advice.hint.result();
        hint.map_or(Vec::new(), |hint| reasons::threats(self.series().game(), hint.cell))
    }
}
