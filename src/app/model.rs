//! All that the page knows.

use fastrand::Rng;

use super::analysis::Analysis;
use super::computer::Computer;
use super::jobs::{Job, Jobs};
use super::message::{MatchMessage, Message, OwnMessage};
use super::notices::Notices;
use super::paste::Paste;
use super::progress::Progress;
use super::review::{Review, Subject};
use super::selection::Selection;
use super::sheet::Sheet;
use super::size_form::SizeForm;
use super::visit::Visit;
use crate::formats::save::Save;
use crate::formats::{link, match_text};
use crate::friend::{Record, Records};
use crate::rules::{Cell, Game, Mark};
use crate::series::{Event, Phase, Player, Preferences, Seat, Series};

/// Where the player is. Their own games wait, untouched, while they are elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Playing,
    Reviewing(Review),
    Match(Box<Visit>),
}

impl Mode {
    /// The match that the player is in, or is reviewing a game of.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Match(visit) => Some(&visit.record),
            Self::Reviewing(Review { subject: Subject::Match(record), .. }) => Some(record),
            Self::Playing | Self::Reviewing(_) => None,
        }
    }
}

/// A line with a button, which stays until the player goes on without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// A link has put an unfinished game aside.
    BackToMyGame,
    FourInARow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    /// The player's own games.
    pub series: Series,
    pub matches: Records,
    pub preferences: Preferences,
    pub mode: Mode,
    pub sheet: Option<Sheet>,
    pub selection: Selection,
    pub size_form: SizeForm,
    pub paste: Paste,
    pub notices: Notices,
    pub(super) analysis: Analysis,
    pub(super) computer: Computer,
    /// Copying the link that is on show.
    pub(super) copy: Progress<()>,
    pub(super) is_browsing_players: bool,
    pub(super) suggestion: Option<Suggestion>,
    pub(super) has_relay: bool,
    pub(super) is_visible: bool,
    pub can_save: bool,
    pub(super) jobs: Jobs,
    pub(super) rng: Rng,
}

impl Model {
    /// A first visit. The same seed and messages always give the same model.
    pub fn new(seed: u64, has_relay: bool) -> Self {
        let mut series = Series::default();
        series.seat(Mark::O, Seat::Auto);
        let shape = series.game().shape();
        Self {
            series,
            matches: Records::default(),
            preferences: Preferences::default(),
            mode: Mode::Playing,
            sheet: None,
            selection: Selection::new(shape),
            size_form: SizeForm::new(shape),
            paste: Paste::default(),
            notices: Notices::default(),
            analysis: Analysis::default(),
            computer: Computer::default(),
            copy: Progress::Unasked,
            is_browsing_players: false,
            suggestion: None,
            has_relay,
            is_visible: true,
            can_save: true,
            jobs: Jobs::default(),
            rng: Rng::with_seed(seed),
        }
    }

    /// All that outlasts the visit.
    pub fn save(&self) -> Save {
        Save {
            series: self.series.clone(),
            matches: self.matches.clone(),
            preferences: self.preferences,
        }
    }

    pub const fn is_in_own_games(&self) -> bool {
        matches!(self.mode, Mode::Playing)
    }

    pub const fn is_reviewing(&self) -> bool {
        matches!(self.mode, Mode::Reviewing(_))
    }

    /// The game on the board.
    pub fn game(&self) -> Game {
        match &self.mode {
            Mode::Playing => self.series.game().clone(),
            Mode::Reviewing(review) => review.shown(),
            Mode::Match(visit) => visit.record.shown().0.game,
        }
    }

    /// The fragment of the link that the Share sheet shows.
    pub fn link(&self) -> String {
        match self.mode.record() {
            Some(record) => match_text::write(&record.state, Some(record.side.other())),
            None => link::write(self.series.game(), self.series.players()),
        }
    }

    /// Whether a person at this screen is to move.
    pub fn is_persons_turn(&self) -> bool {
        match &self.mode {
            Mode::Playing => matches!(self.series.phase(), Phase::Turn(_, Player::Human)),
            Mode::Reviewing(_) => false,
            Mode::Match(visit) => visit.record.shown().0.is_turn_of(visit.record.side),
        }
    }

    pub fn can_play(&self, cell: Cell) -> bool {
        self.is_persons_turn() && self.game().play(cell).is_ok()
    }

    /// Whether the computer's move and the pause wait to be asked for.
    pub(super) const fn is_held(&self) -> bool {
        self.series.is_held || self.is_browsing_players
    }

    /// Whether a message applies here and now. One that does not is dropped,
    /// and a button that would send it is dimmed.
    pub fn allows(&self, message: &Message) -> bool {
        match (&self.mode, message) {
            (Mode::Playing, Message::Own(own)) => match own {
                OwnMessage::Step(Event::Undo) => self.series.can_undo(),
                OwnMessage::Step(Event::Redo) => self.series.can_redo(),
                OwnMessage::Hint => self.is_persons_turn(),
                OwnMessage::BackToMyGame => self.suggestion == Some(Suggestion::BackToMyGame),
                _ => true,
            },
            (Mode::Playing, Message::OpenReview) => self.series.just_played().is_some(),
            (Mode::Reviewing(review), Message::Review(step)) => review.allows(*step),
            (Mode::Playing, Message::CallDraw) => self.series.can_call_draw(),
            (Mode::Match(visit), Message::CallDraw) => visit.record.can_call_draw(),
            (Mode::Reviewing(_), Message::Renamed(..) | Message::CallDraw) => false,
            (Mode::Match(visit), Message::Match(action)) => match action {
                MatchMessage::Resign => !visit.record.shows_a_result(),
                MatchMessage::NextGame => visit.record.shows_a_result(),
                MatchMessage::Leave => true,
            },
            (Mode::Match(visit), Message::OpenReview) => {
                visit.record.shows_a_result() && !self.game().moves().is_empty()
            }
            (_, Message::Own(_) | Message::OpenReview | Message::Review(_) | Message::Match(_)) => {
                false
            }
            // An event can come from a board that has just been replaced.
            (
                _,
                Message::CellFocused(cell) | Message::CellChosen(cell) | Message::CellTouched(cell),
            ) => cell.index() < self.game().shape().area(),
            _ => true,
        }
    }

    /// Every job that should be running.
    pub(super) fn wanted_jobs(&self) -> Vec<Job> {
        let mut jobs = Vec::new();
        match &self.mode {
            Mode::Playing => {
                if !self.is_held() {
                    jobs = self.computer.jobs(&self.series, self.is_watched());
                }
                jobs.extend(self.analysis.jobs(&self.series));
            }
            Mode::Reviewing(review) => jobs.extend(review.job()),
            Mode::Match(visit) => jobs = visit.jobs(),
        }
        if self.copy == Progress::Asked {
            jobs.push(Job::Copy(self.link()));
        }
        jobs
    }

    pub(super) const fn is_watched(&self) -> bool {
        self.is_visible && self.sheet.is_none()
    }
}
