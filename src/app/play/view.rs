//! What the board and the cards show of the player's own games.

use super::state::Play;
use super::wording;
use crate::app::board::{Note, PieceSet, Scene, ShownResult, has_room_for_all_sums, reasons};
use crate::app::screen::{Players, Screen, SharedLink, Side};
use crate::engine::{Rank, priorities, standing_threats};
use crate::formats::link::{self, Link};
use crate::language::text;
use crate::rules::{ByMark, Game, Mark, Shape};
use crate::series::{Credit, GameRecord, Overlay, Phase, Player, Tally};

/// What the controls of the player's own games show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayView {
    pub players: ByMark<Player>,
    pub has_two_players: bool,
    pub has_even_openings: bool,
    pub overlay: Overlay,
    /// Whether the next game starts by itself. `None` where a result always waits.
    pub auto_next: Option<bool>,
    pub rank: Rank,
    /// Whether there is a score or a move, for `Restart` to clear.
    pub can_restart: bool,
    pub is_a_newcomer: bool,
}

impl Screen for Play {
    fn game(&self) -> Game {
        self.series.game().clone()
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::plain(self.game());
        match self.series.overlay() {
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
            Overlay::Threats if self.series.ending().is_none() => {
                for mark in Mark::BOTH {
                    let runs = standing_threats(scene.game.board(), mark);
                    scene.add_threats(&runs, mark == wording::side_addressed(&self.series));
                }
            }
            Overlay::Priorities | Overlay::Threats | Overlay::Nothing => {}
        }
        scene.suggested = self.advice.hint.result().map(|hint| hint.cell);
        // The legend of the line sums names the cell that they pass through.
        scene.names_a_cell = scene.suggested.is_some()
            || scene.shows_sums && !has_room_for_all_sums(scene.game.shape());
        let hint = self.advice.hint.result();
        scene.threats.extend(
            hint.into_iter().flat_map(|hint| reasons::bands_of_advice(self.series.game(), hint)),
        );
        scene
    }

    fn players(&self) -> Option<Players> {
        let (series, round) = (&self.series, self.series.round());
        let mut sides = Side::seated(round.players, &round.names, series.rank());
        for mark in Mark::BOTH.into_iter().filter(|&mark| round.players[mark] == Player::Auto) {
            sides[mark].rank = Some(self.rank_to_come().number());
        }
        Some(Players { sides, tally: series.tally() })
    }

    fn result(&self) -> Option<ShownResult> {
        let (players, credit) =
            (self.series.snapshot().current().players, self.series.round().credit);
        let is_a_person = |mark| credit != Credit::Unplayed && players[mark] == Player::Human;
        Some(ShownResult::new(self.series.ending()?.outcome(), is_a_person))
    }

    fn is_persons_turn(&self) -> bool {
        matches!(self.series.phase(), Phase::Turn(_, Player::Human))
    }

    fn lacks_advice(&self) -> bool {
        self.advice.has_failed()
    }

    fn played(&self) -> Option<GameRecord> {
        let (round, shown) = (self.series.round(), self.series.as_shown(self.series.round()));
        let names = if shown.ending.is_some() { shown.names.clone() } else { round.names.clone() };
        Some(GameRecord { names, ..shown })
    }

    fn link(&self, _: PieceSet) -> Option<SharedLink> {
        let series = &self.series;
        let help = if series.ending().is_some() {
            "share.finished"
        } else if series.players() == Player::TWO_PEOPLE {
            "share.game"
        } else {
            "share.with-computer"
        };
        let players = ByMark::from_fn(|mark| series.players()[mark].for_a_link(series.rank()));
        let link = Link { players, ending: series.ending(), ..Link::new(series.game().clone()) };
        Some(SharedLink::new(link::write(&link), text(help).into()))
    }
}

impl Play {
    pub fn view(&self) -> PlayView {
        let series = &self.series;
        PlayView {
            players: series.players(),
            has_two_players: series.players() == Player::TWO_PEOPLE,
            has_even_openings: series.snapshot().has_even_openings,
            overlay: series.overlay(),
            auto_next: series.suits_auto_next().then(|| series.auto_next()),
            rank: self.rank_to_come(),
            can_restart: series.game().has_begun() || series.tally() != Tally::default(),
            is_a_newcomer: self.notes.is_a_newcomer,
        }
    }

    /// Auto's rank at its next move: in this game or, after a result, in the next.
    fn rank_to_come(&self) -> Rank {
        let series = &self.series;
        if series.ending().is_some() { self.rank_on(series.game().shape()) } else { series.rank() }
    }

    /// Auto's rank for the next game on a board.
    pub fn rank_on(&self, shape: Shape) -> Rank {
        self.series.scores().rating(shape).value.rank
    }
}
