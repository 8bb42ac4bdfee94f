//! The state of the player's own games.

use fastrand::Rng;

use super::advice_state::AdviceState;
use super::computer::Computer;
use super::message::{Message, Purpose};
use super::own_games::OwnGames;
use super::size_form::SizeForm;
use crate::app::jobs::Job;
use crate::app::screen::PlayedGame;
use crate::app::storage::Stored;
use crate::engine::Strength;
use crate::rules::Mark;
use crate::series::{Phase, Player, Series};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub games: Stored<OwnGames>,
    pub size_form: SizeForm,
    pub(super) computer: Computer,
    pub(super) advice: AdviceState,
    /// Games that have ended or been left, and are waiting to go into My games.
    pub(super) played: Vec<PlayedGame>,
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
            games: Stored::new(OwnGames { series, ..OwnGames::default() }),
            played: Vec::new(),
            suggests_four_in_a_row: false,
            just_named: None,
            is_browsing_players: false,
            has_engine_failed: false,
            rng,
        }
    }

    pub fn series(&self) -> &Series {
        &self.games.series
    }

    /// Whether a message would do anything. If not, its button is dimmed.
    pub fn allows(&self, message: &Message) -> bool {
        match message {
            Message::Step(event) => self.series().check(event).is_ok(),
            Message::BackToMyGame => self.games.aside.is_some(),
            Message::Hint => matches!(self.series().phase(), Phase::Turn(_, Player::Human)),
            Message::ShowMe => {
                self.advice.hint.result().is_some_and(|hint| !hint.proof().is_empty())
            }
            Message::Review => self.series().just_played().is_some(),
            _ => true,
        }
    }

    /// The jobs that should be running. The pause runs only while the result `is_watched`.
    pub fn jobs(&self, is_watched: bool) -> Vec<(Purpose, Job)> {
        let game = self.series().game();
        let mut jobs = if self.is_browsing_players {
            Vec::new()
        } else {
            self.computer.jobs(game, is_watched)
        };
        jobs.extend(self.advice.job(game));
        jobs
    }

    /// Whether the computer's move and the pause are waiting for the player.
    pub fn is_held(&self) -> bool {
        self.series().snapshot().is_held || self.is_browsing_players
    }

    /// Whether a level that needs the engine is playing without it.
    pub fn is_playing_weaker(&self) -> bool {
        let round = self.series().round();
        let searches =
            |player: &Player| player.strength(round.rank).is_some_and(Strength::searches);
        self.has_engine_failed && round.players.both().iter().any(searches)
    }
}
