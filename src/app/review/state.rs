//! A review while it is on screen.

use super::moments::{Moment, MomentKind};
use super::reading::{LINE_LENGTH, Reading};
use super::source::Source;
use super::trial::Trial;
use crate::app::account::{Account, Request};
use crate::app::board::Demonstration;
use crate::app::exercise::{Aim, Exercise, Idea, Stage};
use crate::app::jobs::{Job, Reply};
use crate::formats::worker::Answer;
use crate::rules::{Cell, Game};
use crate::series::GameRecord;

/// A move that is within this many points of the best is about as good.
pub const ABOUT_AS_GOOD: u8 = 10;
/// How many rounds of looks the best moves get before `Think longer` is pressed.
pub const ROUNDS_UNASKED: usize = 3;
/// A move that is tried with no analysis on show gets one look of this length.
pub const TRIED_MOVE_MILLIS: u16 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    First,
    Previous,
    Next,
    Last,
    /// Show the game with this many marks on the board.
    GoTo(usize),
    NextMoment,
    Tried(Cell),
    BackToTheGame,
    FindBetter,
    /// Play out the win that the position on screen is proved to have.
    ShowMe,
    /// Give the answer to `Find a better move`.
    ShowTheAnswer,
    ThinkLonger,
    /// Take back a wrong move, or ask the engine again after it has failed.
    TryAgain,
    PlayFromHere,
    Learn(Idea),
    Close,
}

pub enum Action {
    Demonstrate(Demonstration),
    PlayFrom(Game),
    Learn(Idea),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub source: Source,
    pub played: GameRecord,
    /// How many of the game's own marks are on the board.
    pub(super) at: usize,
    pub(super) trial: Trial,
    pub(super) exercise: Option<Exercise>,
    pub is_analysing: bool,
    /// How many rounds of looks the best moves get in the position on screen.
    pub(super) rounds: usize,
    pub(super) wants_to_show: bool,
    /// Whether the player has chosen a position. If not, the review goes to its first moment.
    pub(super) has_navigated: bool,

    pub(super) reading: Reading,
    /// The position that the reading is of.
    pub(super) read_for: Option<Game>,
    /// The moments, with the one to open on first. There are none until the review `has_opened`.
    pub moments: Vec<Moment>,
    pub(super) has_opened: bool,
    /// Whether the position on screen was a moment, until a longer look found otherwise.
    pub(super) has_lost_its_moment: bool,
    pub(super) can_think_longer: bool,

    pub(super) asking: Option<Request>,
    /// Whether the question is for the position on screen, and whether the game has more to look at.
    pub(super) is_thinking: bool,
    pub(super) is_checking: bool,
    /// About how long the looks so far have taken. One that ends in a proof takes about a quarter of its time.
    pub(super) spent_millis: u32,
    pub(super) has_failed: bool,
}

/// How many marks a review opens with. A record's set-up position is shown before its answer.
pub fn first_position(game: &Game, source: Source) -> usize {
    let is_a_problem = matches!(source, Source::Record(_)) && !game.set_up().is_empty();
    if is_a_problem { game.set_up().len() } else { game.moves().len() }
}

impl Review {
    pub fn new(played: GameRecord, source: Source) -> Self {
        Self {
            at: first_position(&played.game, source),
            trial: Trial::default(),
            exercise: None,
            is_analysing: false,
            rounds: ROUNDS_UNASKED,
            wants_to_show: false,
            has_navigated: matches!(source, Source::Record(_)),
            reading: Reading::default(),
            read_for: None,
            moments: Vec::new(),
            has_opened: false,
            has_lost_its_moment: false,
            can_think_longer: false,
            asking: None,
            is_thinking: false,
            is_checking: true,
            spent_millis: 0,
            has_failed: false,
            source,
            played,
        }
    }

    pub fn allows(&self, message: Message) -> bool {
        let (is_trying, stage) = (self.trial.is_on(), self.exercise.as_ref().map(Exercise::stage));
        let is_under_way = || self.shown().outcome().is_none();
        match message {
            Message::Tried(_) | Message::PlayFromHere if !self.has_advice() => false,
            Message::Tried(cell) => {
                stage.is_none_or(|stage| stage == Stage::Solving) && self.shown().play(cell).is_ok()
            }
            Message::TryAgain => self.has_failed || stage == Some(Stage::Refuted),
            Message::ShowTheAnswer => stage.is_some_and(|stage| stage != Stage::Solved),
            Message::ShowMe => {
                is_under_way() && self.reading.here.is_some_and(|here| here.sign() != 0)
            }
            Message::BackToTheGame => is_trying || stage.is_some(),
            Message::NextMoment => {
                !is_trying && self.moments.iter().any(|moment| moment.at != self.at)
            }
            Message::GoTo(_) | Message::Learn(_) | Message::Close => true,
            _ if stage.is_some() => false,
            Message::First | Message::Previous => is_trying || self.at > self.start(),
            Message::Next if is_trying => self.trial.can_step_on(),
            Message::Next | Message::Last => is_trying || self.at < self.length(),
            Message::FindBetter => self.moment().is_some_and(|Moment { kind, step, .. }| {
                kind != MomentKind::Good && step.fall() > ABOUT_AS_GOOD
            }),
            Message::ThinkLonger => self.can_think_longer,
            Message::PlayFromHere => is_under_way(),
        }
    }

    pub fn update(&mut self, message: Message, account: &Account) -> Option<Action> {
        self.has_navigated |= message != Message::TryAgain;
        self.wants_to_show = false;
        match (message, &mut self.exercise) {
            (Message::TryAgain, _) if self.has_failed => self.has_failed = false,
            (Message::TryAgain, exercise) => exercise.as_mut()?.take_back(),
            (Message::Tried(cell), Some(exercise)) => exercise.play(cell),
            (Message::Tried(cell), None) => {
                self.shown().play(cell).ok()?;
                self.trial.play(cell);
            }
            (Message::Previous, _) if self.trial.is_on() => self.trial.step_back(),
            (Message::Next, _) if self.trial.is_on() => self.trial.step_on(),
            (Message::First, _) => self.go_to(0),
            (Message::Previous, _) => self.go_to(self.at.saturating_sub(1)),
            (Message::Next, _) => self.go_to(self.at + 1),
            (Message::Last, _) => self.go_to(self.length()),
            (Message::GoTo(count), _) => self.go_to(count),
            (Message::BackToTheGame, _) => self.go_to(self.at),
            (Message::NextMoment, _) => self.go_to(self.next_moment()?),
            (Message::FindBetter, _) => {
                self.exercise = Some(Exercise::new(self.shown(), Aim::DoBetter))
            }
            (Message::ShowMe, _) => self.wants_to_show = true,
            (Message::ShowTheAnswer, _) => return self.show_the_answer(account),
            (Message::ThinkLonger, _) => self.rounds += 1,
            (Message::PlayFromHere, _) => return Some(Action::PlayFrom(self.shown())),
            (Message::Learn(idea), _) => return Some(Action::Learn(idea)),
            (Message::Close, _) => return Some(Action::Close),
        }
        None
    }

    pub fn job(&self) -> Option<Job> {
        self.asking.as_ref().map(Request::job)
    }

    pub fn handle_reply(&mut self, reply: Reply, account: &mut Account) -> Option<Action> {
        let request = self.asking.take()?;
        match reply {
            Reply::Engine(Answer::Look(best)) => {
                let millis = u32::from(request.millis().unwrap_or(0));
                self.spent_millis += if best.verdict.is_proved() { millis / 4 } else { millis };
                account.add(&request, best);
            }
            Reply::Engine(Answer::PlayOut(rest)) => {
                self.wants_to_show = false;
                let line = request.whole_line(&self.shown(), &rest);
                return Demonstration::new(&self.shown(), &line).map(Action::Demonstrate);
            }
            _ => (self.has_failed, self.wants_to_show) = (true, false),
        }
        None
    }

    /// The fewest marks that can be shown: set-up stones are always on the board.
    pub(super) fn start(&self) -> usize {
        self.played.game.set_up().len()
    }

    pub(super) fn length(&self) -> usize {
        self.played.game.moves().len()
    }

    pub(super) fn shown(&self) -> Game {
        if let Some(exercise) = &self.exercise {
            return exercise.game.clone();
        }
        let mut game = self.played.game.rewound_to(self.at);
        for &cell in self.trial.moves() {
            game.play(cell).ok();
        }
        game
    }

    /// The moment that is on screen.
    pub fn moment(&self) -> Option<Moment> {
        let is_elsewhere = self.trial.is_on() || self.exercise.is_some();
        self.moments.iter().copied().find(|moment| moment.at == self.at && !is_elsewhere)
    }

    /// From a moment, the next in the game's order; from anywhere else, the one that matters most.
    fn next_moment(&self) -> Option<usize> {
        let places = self.moments.iter().map(|moment| moment.at);
        if !places.clone().any(|at| at == self.at) {
            return self.moments.first().map(|moment| moment.at);
        }
        places.min_by_key(|&at| (at <= self.at, at))
    }

    pub(super) fn go_to(&mut self, count: usize) {
        self.at = count.clamp(self.start(), self.length());
        (self.trial, self.exercise, self.has_lost_its_moment) = (Trial::default(), None, false);
    }

    fn show_the_answer(&mut self, account: &Account) -> Option<Action> {
        self.exercise.as_mut()?.restart();
        let (start, node) = (self.shown(), account.node(&self.shown())?);
        let best = *node.moves().first()?;
        self.wants_to_show = best.verdict.sign() > 0;
        let line = Some(node.line_from(best.cell, LINE_LENGTH)).filter(|_| !self.wants_to_show)?;
        Demonstration::new(&start, &line).map(Action::Demonstrate)
    }
}
