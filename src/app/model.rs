//! All that the page knows.

use fastrand::Rng;

use super::analysis::Analysis;
use super::computer::Computer;
use super::jobs::{Job, Jobs};
use super::message::{Message, OwnMessage};
use super::notices::Notices;
use super::progress::Progress;
use super::review::Review;
use super::selection::Selection;
use super::sheet::Sheet;
use super::size_form::SizeForm;
use crate::formats::link;
use crate::rules::{Cell, Game};
use crate::series::{Event, Phase, Player, Series};

/// Where the player is. Their own games wait, untouched, while they are elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Playing,
    Reviewing(Review),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    /// The player's own games.
    pub series: Series,
    pub mode: Mode,
    pub sheet: Option<Sheet>,
    pub selection: Selection,
    pub size_form: SizeForm,
    pub notices: Notices,
    pub(super) analysis: Analysis,
    pub(super) computer: Computer,
    /// Copying the link that is on show.
    pub(super) copy: Progress<()>,
    pub(super) is_browsing_players: bool,
    pub(super) is_visible: bool,
    pub can_save: bool,
    pub(super) jobs: Jobs,
    pub(super) rng: Rng,
}

impl Model {
    /// A first visit. The same seed and messages always give the same model.
    pub fn new(seed: u64) -> Self {
        let series = Series::default();
        let shape = series.game().shape();
        Self {
            series,
            mode: Mode::Playing,
            sheet: None,
            selection: Selection::new(shape),
            size_form: SizeForm::new(shape),
            notices: Notices::default(),
            analysis: Analysis::default(),
            computer: Computer::default(),
            copy: Progress::Unasked,
            is_browsing_players: false,
            is_visible: true,
            can_save: true,
            jobs: Jobs::default(),
            rng: Rng::with_seed(seed),
        }
    }

    /// The game on the board.
    pub fn game(&self) -> Game {
        match &self.mode {
            Mode::Playing => self.series.game().clone(),
            Mode::Reviewing(review) => review.shown(),
        }
    }

    /// The fragment of the link that the Share sheet shows.
    pub fn link(&self) -> String {
        link::write(self.series.game(), self.series.players())
    }

    /// Whether a person at this screen is to move.
    pub fn is_persons_turn(&self) -> bool {
        match &self.mode {
            Mode::Playing => matches!(self.series.phase(), Phase::Turn(_, Player::Human)),
            Mode::Reviewing(_) => false,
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
                _ => true,
            },
            (Mode::Playing, Message::OpenReview) => self.series.just_played().is_some(),
            (Mode::Playing, Message::Renamed(..) | Message::ToggleSheet(_)) => true,
            (Mode::Reviewing(review), Message::Review(step)) => review.allows(*step),
            (
                _,
                Message::Own(_)
                | Message::OpenReview
                | Message::Review(_)
                | Message::Renamed(..)
                | Message::ToggleSheet(_),
            ) => false,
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
