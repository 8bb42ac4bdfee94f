//! A review while it is on screen.

use super::best_moves::BestMoves;
use super::findings::Findings;
use super::kept::KeptReviews;
use super::source::Source;
use super::trial::Trial;
use crate::app::board::Demonstration;
use crate::app::jobs::{Job, Reply};
use crate::engine::{Advice, Judgement, Verdict};
use crate::formats::worker::Answer;
use crate::rules::{Cell, Game};
use crate::series::GameRecord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    First,
    Previous,
    Next,
    Last,
    /// Show the game after this many moves.
    GoTo(usize),
    Tried(Cell),
    BackToTheGame,
    ShowMe,
    /// Ask the engine again, after it has failed.
    TryAgain,
    PlayFromHere,
    Close,
}

pub enum Action {
    Demonstrate(Demonstration),
    /// Scroll the review's panel back to the best moves.
    RevealBestMoves,
    PlayFrom(Game),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Judge,
    BestMoves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub source: Source,
    pub played: GameRecord,
    pub(super) findings: Findings,
    /// How many of the game's own moves are on the board.
    pub(super) at: usize,
    pub(super) trial: Trial,
    pub(super) best_moves: BestMoves,
    /// Whether the player has chosen a position. Until then the review moves to the last mistake.
    pub(super) has_navigated: bool,
    pub(super) has_failed: bool,
}

impl Review {
    pub fn new(played: GameRecord, source: Source) -> Self {
        Self {
            at: played.game.moves().len(),
            best_moves: BestMoves::new(played.game.clone()),
            findings: Findings::new(played.game.clone()),
            trial: Trial::default(),
            has_navigated: matches!(source, Source::Record { .. }),
            has_failed: false,
            source,
            played,
        }
    }

    /// Resumes the analysis from where a kept review of the game stopped, if that got further.
    pub fn recall(&mut self, kept: &KeptReviews) {
        let findings = kept.of(&self.played.game);
        if let Some(findings) = findings.filter(|kept| kept.progress() > self.findings.progress()) {
            self.findings = findings;
            self.go_to_the_last_mistake();
        }
    }

    pub fn allows(&self, message: Message) -> bool {
        let is_trying = self.trial.is_on();
        match message {
            Message::First | Message::Previous => is_trying || self.at > self.start(),
            Message::Next if is_trying => self.trial.can_step_on(),
            Message::Next | Message::Last => is_trying || self.at < self.length(),
            Message::Tried(cell) => self.shown().play(cell).is_ok(),
            Message::BackToTheGame => is_trying,
            Message::TryAgain => self.has_failed,
            Message::ShowMe => !self.claimed_line().is_empty(),
            Message::PlayFromHere => self.shown().outcome().is_none(),
            Message::GoTo(_) | Message::Close => true,
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        self.has_navigated |= message != Message::TryAgain;
        match message {
            Message::TryAgain => self.has_failed = false,
            Message::Previous if self.trial.is_on() => self.trial.step_back(),
            Message::Next if self.trial.is_on() => self.trial.step_on(),
            Message::First => self.go_to(0),
            Message::Previous => self.go_to(self.at.saturating_sub(1)),
            Message::Next => self.go_to(self.at + 1),
            Message::Last => self.go_to(self.length()),
            Message::GoTo(count) => self.go_to(count),
            Message::Tried(cell) if self.allows(message) => self.trial.play(cell),
            Message::Tried(_) => {}
            Message::BackToTheGame => self.go_to(self.at),
            Message::ShowMe => {
                let demonstration = Demonstration::new(&self.shown(), self.claimed_line());
                return demonstration.map(Action::Demonstrate);
            }
            Message::PlayFromHere => return Some(Action::PlayFrom(self.shown())),
            Message::Close => return Some(Action::Close),
        }
        self.best_moves.set_position(self.shown());
        matches!(message, Message::Tried(_)).then_some(Action::RevealBestMoves)
    }

    pub fn jobs(&self) -> Vec<(Purpose, Job)> {
        let jobs =
            [(Purpose::Judge, self.findings.job()), (Purpose::BestMoves, self.best_moves.job())];
        let wanted = jobs.into_iter().filter(|_| !self.has_failed);
        wanted.filter_map(|(purpose, job)| Some((purpose, job?))).collect()
    }

    pub fn handle_reply(&mut self, reply: Reply, kept: &mut KeptReviews) {
        match reply {
            Reply::Engine(Answer::BestMoves(moves)) => self.best_moves.improve(moves),
            Reply::Engine(Answer::Judge(judgement)) => {
                let is_a_mistake = judgement.better.is_some();
                self.findings.add(judgement);
                // Keep progress only at a mistake or the end. Between mistakes each proof builds on
                // the last, so an interrupted stretch is better analysed again whole.
                if is_a_mistake || self.findings.job().is_none() {
                    kept.keep(&self.findings);
                }
                self.go_to_the_last_mistake();
            }
            _ => self.has_failed = true,
        }
    }

    /// The fewest moves that can be shown: set-up stones are always on the board.
    pub(super) fn start(&self) -> usize {
        self.findings.game.set_up().len()
    }

    pub(super) fn length(&self) -> usize {
        self.findings.game.moves().len()
    }

    pub(super) fn shown(&self) -> Game {
        let mut game = self.findings.game.rewound_to(self.at);
        for &cell in self.trial.moves() {
            game.play(cell).ok();
        }
        game
    }

    /// The judgement of the move that was played from the position on screen.
    pub(super) fn judgement(&self) -> Option<&Judgement> {
        self.findings.of_move(self.at).filter(|_| !self.trial.is_on())
    }

    pub(super) fn best(&self) -> Vec<&Advice> {
        self.best_moves.list(self.judgement())
    }

    fn go_to(&mut self, count: usize) {
        (self.at, self.trial) = (count.clamp(self.start(), self.length()), Trial::default());
    }

    /// Shows the position just before the last mistake, where `Play from here` can put it right.
    fn go_to_the_last_mistake(&mut self) {
        if !self.has_navigated {
            self.go_to(self.findings.last_mistake().unwrap_or(self.length()));
            self.best_moves.set_position(self.shown());
        }
    }

    /// The winning line behind any win that the review claims for the position on screen.
    fn claimed_line(&self) -> &[Cell] {
        if let Some(Judgement { played, better: Some(better), .. }) = self.judgement() {
            let was_won = matches!(better.verdict, Verdict::Win(_));
            return if was_won { &better.line } else { &played.line };
        }
        let last = self.at.checked_sub(1).filter(|_| !self.trial.is_on());
        let by_the_graph = last.and_then(|last| self.findings.of_move(last)?.played.line.get(1..));
        let by_the_best = self.best().into_iter().map(Advice::proof).find(|line| !line.is_empty());
        by_the_graph.or(by_the_best).unwrap_or_default()
    }
}
