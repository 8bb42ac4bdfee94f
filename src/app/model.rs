//! All that the page knows.

use fastrand::Rng;

use super::analysis::Analysis;
use super::chooser::TIC_TAC_TOE;
use super::computer::Computer;
use super::demonstration::Demonstration;
use super::jobs::{Job, Jobs};
use super::notices::Notices;
use super::paste::Paste;
use super::practice::Practice;
use super::progress::Progress;
use super::review::{Review, Subject};
use super::selection::Selection;
use super::sheet::Sheet;
use super::size_form::SizeForm;
use super::visit::Visit;
use crate::formats::save::Save;
use crate::formats::{link, match_text};
use crate::friend::{Record, Records};
use crate::puzzle::{Solved, Stage};
use crate::rules::{Cell, Game, Mark};
use crate::series::{Phase, Player, Preferences, Seat, Series};

/// Where the player is. Their own games wait, untouched, while they are elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Playing,
    Reviewing(Review),
    Match(Box<Visit>),
    /// On the way to the puzzle with this index, or else to the first that is unsolved.
    LoadingPuzzles(Option<usize>),
    Puzzle(Box<Practice>),
}

impl Mode {
    /// The match that the player is in, or is reviewing a game of.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Match(visit) => Some(&visit.record),
            Self::Reviewing(Review { subject: Subject::Match(record), .. }) => Some(record),
            _ => None,
        }
    }

    pub fn puzzle_index(&self) -> Option<usize> {
        match self {
            Self::LoadingPuzzles(index) => *index,
            Self::Puzzle(practice) => Some(practice.index),
            _ => None,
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
    pub solved: Solved,
    /// The tag of the language that the player wants. It is saved apart, for the scripts that run first.
    pub language: String,
    pub mode: Mode,
    pub(super) demonstration: Option<Demonstration>,
    pub sheet: Option<Sheet>,
    pub selection: Selection,
    pub size_form: SizeForm,
    pub paste: Paste,
    pub notices: Notices,
    pub(super) analysis: Analysis,
    /// Kept so that hints agree with it, and so that it is the same when opened again.
    pub(super) last_review: Option<Review>,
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
            solved: Solved::default(),
            language: String::new(),
            mode: Mode::Playing,
            demonstration: None,
            sheet: None,
            selection: Selection::new(shape),
            size_form: SizeForm::new(shape),
            paste: Paste::default(),
            notices: Notices::default(),
            analysis: Analysis::default(),
            last_review: None,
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
            solved: self.solved.clone(),
        }
    }

    pub const fn is_in_own_games(&self) -> bool {
        matches!(self.mode, Mode::Playing)
    }

    pub const fn is_reviewing(&self) -> bool {
        matches!(self.mode, Mode::Reviewing(_))
    }

    pub const fn is_in_puzzles(&self) -> bool {
        matches!(self.mode, Mode::LoadingPuzzles(_) | Mode::Puzzle(_))
    }

    /// The game on the board.
    pub fn game(&self) -> Game {
        self.demonstration.as_ref().map_or_else(|| self.real_game(), Demonstration::shown)
    }

    /// The same, without any moves that are only being shown.
    pub(super) fn real_game(&self) -> Game {
        match &self.mode {
            Mode::Playing => self.series.game().clone(),
            Mode::Reviewing(review) => review.shown(),
            Mode::Match(visit) => visit.record.shown().0.game,
            Mode::LoadingPuzzles(_) => Game::new(TIC_TAC_TOE, Mark::X),
            Mode::Puzzle(practice) => practice.attempt.game.clone(),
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
            _ if self.demonstration.is_some() => false,
            Mode::Playing => matches!(self.series.phase(), Phase::Turn(_, Player::Human)),
            Mode::Reviewing(_) | Mode::LoadingPuzzles(_) => false,
            Mode::Puzzle(practice) => matches!(practice.attempt.stage(), Stage::Solving(_)),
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

    /// The win that the page claims here, if it claims one.
    pub(super) fn claimed_win(&self) -> Option<Demonstration> {
        match &self.mode {
            Mode::Playing => {
                Demonstration::new(self.real_game(), &self.analysis.hint.result()?.line)
            }
            Mode::Reviewing(review) => Demonstration::new(review.shown(), review.claimed_line()?),
            Mode::Puzzle(practice) => {
                let puzzle = &practice.attempt.puzzle;
                Demonstration::new(puzzle.game.clone(), &puzzle.solution)
            }
            Mode::Match(_) | Mode::LoadingPuzzles(_) => None,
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
                jobs.extend(self.analysis.job(&self.series));
            }
            Mode::Reviewing(review) => jobs.extend(review.job()),
            Mode::Match(visit) => jobs = visit.jobs(),
            Mode::LoadingPuzzles(_) => jobs.push(Job::FetchPuzzles),
            Mode::Puzzle(practice) => jobs.extend(practice.job()),
        }
        jobs.extend(self.demonstration.as_ref().and_then(Demonstration::job));
        if self.copy == Progress::Asked {
            jobs.push(Job::Copy(self.link()));
        }
        jobs
    }

    pub(super) const fn is_watched(&self) -> bool {
        self.is_visible && self.sheet.is_none()
    }
}
