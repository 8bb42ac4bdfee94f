//! What the board and the cards show of the player's own games.

use super::state::Play;
use crate::app::board::{Ending, Note, Scene};
use crate::app::screen::{Players, Screen, SharedLink};
use crate::engine::{Motif, Run, priorities};
use crate::formats::link;
use crate::language::text;
use crate::rules::{ByMark, Cell, Game, Mark};
use crate::series::{Overlay, Phase, Player, Seat};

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
        scene.threats = self.threats_in_the_hint();
        scene
    }

    fn players(&self) -> Players {
        let round = &self.series().history.current;
        let mut players = self.players_in(round.seats);
        // It changes with the score, as a game ends.
        let rank = round.scores().rating(round.game.shape()).rank;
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

    fn link(&self) -> Option<SharedLink> {
        let series = self.series();
        let help = if series.game().outcome().is_some() {
            "share.finished"
        } else if series.seats() == ByMark::new(Seat::HUMAN, Seat::HUMAN) {
            "share.game"
        } else {
            "share.with-computer"
        };
        let fragment = link::write(series.game(), series.players());
        Some(SharedLink { fragment, help: text(help).into() })
    }
}

impl Play {
    pub(super) fn players_in(&self, seats: ByMark<Seat>) -> Players {
        let series = self.series();
        let tally = series.history.current.scores().of(seats);
        Players::seated(seats, |mark| series.name_when(mark, seats[mark]), tally)
    }

    pub(super) fn threats_in_the_hint(&self) -> Vec<(Cell, Cell)> {
        let hint = self.advice.hint.result();
        let motif = hint.and_then(|hint| Motif::of(self.series().game(), hint.cell));
        motif.map_or(Vec::new(), |motif| motif.runs.iter().map(Run::ends).collect())
    }
}
