//! The state of the player's own games.

use fastrand::Rng;

use super::advice_state::AdviceState;
use super::computer::Computer;
use super::message::{Message, Purpose};
use super::size_form::SizeForm;
use crate::app::jobs::{Job, JobStatus};
use crate::engine::{Advice, Strength};
use crate::rules::{ByMark, Game, Mark};
use crate::series::{GameRecord, Phase, Player, Series, Snapshot};

/// The player's own games, as they are saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGames {
    pub series: Snapshot,
    pub notes: Notes,
}

/// What is saved beside the series.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    /// The last pairing that had a computer, which turning `Two players` off brings back.
    pub opponents: ByMark<Player>,
    /// The last hint and its position, so that the hint is the same after a reload.
    pub hint: Option<(Game, Advice)>,
    /// Whether Four in a row has been suggested, which happens only once.
    pub was_offered_four: bool,
    /// Whether there has been no move, no link and no choice of game yet.
    pub is_a_newcomer: bool,
}

impl Default for Notes {
    fn default() -> Self {
        Self {
            opponents: Player::AGAINST_AUTO,
            hint: None,
            was_offered_four: false,
            is_a_newcomer: true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub(super) series: Series,
    pub(super) notes: Notes,
    /// Whether the series or the notes have changed since they were last saved.
    pub(super) is_unsaved: bool,
    pub size_form: SizeForm,
    pub(super) computer: Computer,
    pub(super) advice: AdviceState,
    /// Games that have changed, and are waiting to go into the library.
    pub(super) played: Vec<GameRecord>,
    pub(super) suggests_four_in_a_row: bool,
    /// The side whose name was typed last, if nothing has been played since.
    pub(super) just_named: Option<Mark>,
    pub(super) is_browsing_players: bool,
    /// Whether the engine failed the last time that it was asked for a move.
    pub(super) has_engine_failed: bool,
    pub(super) rng: Rng,
}

impl Play {
    /// A first visit: a person against Auto.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let series = Series::new(rng.u64(..));
        Self {
            size_form: SizeForm::new(series.game().shape()),
            computer: Computer::default(),
            advice: AdviceState::default(),
            series,
            notes: Notes::default(),
            is_unsaved: false,
            played: Vec::new(),
            suggests_four_in_a_row: false,
            just_named: None,
            is_browsing_players: false,
            has_engine_failed: false,
            rng,
        }
    }

    pub const fn series(&self) -> &Series {
        &self.series
    }

    /// Returns the games that have changed since the last call.
    pub fn take_played(&mut self) -> Vec<GameRecord> {
        std::mem::take(&mut self.played)
    }

    pub const fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Returns whether there has been anything to save since the last call.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    pub fn saved(&self) -> SavedGames {
        SavedGames { series: self.series.snapshot().clone(), notes: self.notes.clone() }
    }

    /// Whether a hint or the outcomes have been asked for, so that a kept review matters.
    pub fn wants_advice(&self) -> bool {
        self.advice.hint != JobStatus::Unasked || self.advice.outcomes != JobStatus::Unasked
    }

    /// Whether a message would do anything. If not, its button is not shown.
    pub fn allows(&self, message: &Message) -> bool {
        match message {
            Message::Step(event) => self.series.check(event).is_ok(),
            // Asked during the computer's move, a hint follows that move. The button therefore
            // stays in the toolbar from turn to turn.
            Message::Hint => match self.series.phase() {
                Phase::Turn(_, Player::Human) => true,
                Phase::Turn(mark, _) => {
                    self.series.players()[mark.other()] == Player::Human && !self.is_held()
                }
                Phase::Pausing(_) | Phase::Over(_) => false,
            },
            Message::ShowMe => self.advice.hint.result().is_some_and(|hint| !hint.line.is_empty()),
            Message::Review => self.series.just_played().is_some(),
            _ => true,
        }
    }

    /// The jobs that should be running. The pause runs only while the result `is_watched`.
    pub fn jobs(&self, is_watched: bool) -> Vec<(Purpose, Job)> {
        let game = self.series.game();
        let mut jobs = if self.is_browsing_players {
            Vec::new()
        } else {
            self.computer.jobs(game, is_watched)
        };
        jobs.extend(self.advice.asking.as_ref().map(|request| (Purpose::Advice, request.job())));
        jobs
    }

    /// Whether the computer's move and the pause are waiting for the player.
    pub fn is_held(&self) -> bool {
        self.series.snapshot().is_held || self.is_browsing_players
    }

    /// Whether a level that needs the engine is playing without it.
    pub fn is_playing_weaker(&self) -> bool {
        let searches =
            |player: &Player| player.strength(self.series.rank()).is_some_and(Strength::searches);
        self.has_engine_failed && self.series.players().both().iter().any(searches)
    }
}
