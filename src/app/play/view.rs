//! What the board and the cards show of the player's own games.

use super::archiving::played;
use super::state::Play;
use crate::app::board::{Ending, Note, PieceSet, Scene, has_room_for_all_sums, reasons};
use crate::app::screen::{Opponents, PlayedGame, Players, Screen, SharedLink};
use crate::engine::{Rank, priorities};
use crate::formats::link::{self, Link};
use crate::language::text;
use crate::rules::{ByMark, Cell, Game, Mark, Shape};
use crate::series::{DrawCall, Overlay, Phase, Player, Tally};

/// What the controls of the player's own games show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayView {
    pub players: ByMark<Player>,
    pub has_two_players: bool,
    pub has_even_openings: bool,
    pub overlay: Overlay,
    pub auto_next: bool,
}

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
        let round = self.series().round();
        let names = ByMark::from_fn(|mark| self.series().name(mark).to_owned());
        let mut shown = Opponents::Local(round.players, round.rank)
            .players(&names, self.tally_of(round.players));
        // Show the rank for the next game, so that it changes together with the score.
        let rank = self.rank_on(round.game.shape());
        for mark in Mark::BOTH {
            shown.sides[mark].rank = (round.players[mark] == Player::Auto).then_some(rank.number());
        }
        shown
    }

    fn ending(&self) -> Option<Ending> {
        let round = self.series().round();
        let is_a_person =
            |mark| round.credited.is_some_and(|players| players[mark] == Player::Human);
        Some(Ending::new(round.outcome()?, is_a_person))
    }

    fn is_persons_turn(&self) -> bool {
        matches!(self.series().phase(), Phase::Turn(_, Player::Human))
    }

    fn lacks_advice(&self) -> bool {
        self.advice.has_failed()
    }

    fn played(&self) -> Option<PlayedGame> {
        Some(played(self.games.current(), self.series().snapshot()))
    }

    fn link(&self, _: PieceSet) -> Option<SharedLink> {
        let series = self.series();
        let help = if self.games.current().outcome().is_some() {
            "share.finished"
        } else if series.players() == Player::TWO_PEOPLE {
            "share.game"
        } else {
            "share.with-computer"
        };
        let is_called_a_draw = self.games.current().draw_call == DrawCall::Made;
        let players = series.round().players_for_a_link();
        let link = Link { players, is_called_a_draw, ..Link::new(series.game().clone()) };
        Some(SharedLink::new(link::write(&link), text(help).into()))
    }
}

impl Play {
    pub fn view(&self) -> PlayView {
        let series = self.series();
        PlayView {
            players: series.players(),
            has_two_players: self.has_two_players(),
            has_even_openings: self.games.has_even_openings,
            overlay: series.overlay(),
            auto_next: series.auto_next(),
        }
    }

    /// The scores of a pairing.
    pub fn tally_of(&self, players: ByMark<Player>) -> Tally {
        self.games.current().scores().of(players)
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
