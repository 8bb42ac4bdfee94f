//! A review while it is on screen.

use super::findings::Findings;
use crate::app::board::Demonstration;
use crate::app::jobs::{Job, Reply};
use crate::app::screen::{PlayedGame, Players};
use crate::engine::{Judgement, Verdict};
use crate::formats::worker::Report;
use crate::rules::{Cell, Game};
use crate::series::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    First,
    Previous,
    Next,
    Last,
    /// Show the game after this many moves.
    GoTo(usize),
    ShowMe,
    PlayFromHere,
    Close,
}

pub enum Action {
    Demonstrate(Demonstration),
    PlayFrom(Game),
    Close,
}

/// Where the game comes from, which is where closing the review returns to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    ThisGame,
    PreviousGame,
    Match,
    MyGames,
}

const SOURCES: [(Source, &str); 4] = [
    (Source::ThisGame, "this"),
    (Source::PreviousGame, "previous"),
    (Source::Match, "match"),
    (Source::MyGames, "kept"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub findings: Findings,
    pub source: Source,
    pub played: PlayedGame,
    pub(super) players: Players,
    /// How many moves are on the board.
    pub(super) at: usize,
    /// Until the player steps or asks to be shown, it goes by itself to the deciding move.
    stays_put: bool,
    pub(super) has_failed: bool,
}

impl Review {
    /// An `earlier` review of the same game is taken up where it stopped.
    pub fn new(
        played: PlayedGame,
        tally: Tally,
        source: Source,
        earlier: Option<&Findings>,
    ) -> Option<Self> {
        let (game, players) = (played.game()?, played.opponents.players(&played.names, tally));
        let findings = earlier.filter(|it| it.game == game).cloned().unwrap_or(Findings::new(game));
        let mut review =
            Self { findings, source, played, players, at: 0, stays_put: false, has_failed: false };
        review.go_to_deciding_move();
        Some(review)
    }

    pub fn allows(&self, message: Message) -> bool {
        match message {
            Message::First | Message::Previous => self.at > 0,
            Message::Next | Message::Last => self.at < self.length(),
            Message::ShowMe => !self.claimed_line().is_empty(),
            Message::PlayFromHere => self.shown().outcome().is_none(),
            Message::GoTo(_) | Message::Close => true,
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        self.stays_put = true;
        match message {
            Message::First => self.at = 0,
            Message::Previous => self.at = self.at.saturating_sub(1),
            Message::Next => self.at = self.length().min(self.at + 1),
            Message::Last => self.at = self.length(),
            Message::GoTo(count) => self.at = self.length().min(count),
            Message::ShowMe => {
                let demonstration = Demonstration::new(&self.shown(), self.claimed_line());
                return demonstration.map(Action::Demonstrate);
            }
            Message::PlayFromHere => return Some(Action::PlayFrom(self.shown())),
            Message::Close => return Some(Action::Close),
        }
        None
    }

    pub fn job(&self) -> Option<Job> {
        self.findings.job().filter(|_| !self.has_failed)
    }

    pub fn handle_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Engine(Report::Judged(judgement)) => self.findings.add(judgement),
            _ => self.has_failed = true,
        }
        self.go_to_deciding_move();
    }

    /// What it takes to open it again as it is.
    pub fn bookmark(&self) -> String {
        let source =
            SOURCES.iter().find(|(source, _)| *source == self.source).map_or("", |it| it.1);
        let at = if self.stays_put { self.at.to_string() } else { "-".into() };
        format!("{source} {at} {}", self.played.write())
    }

    pub(super) fn length(&self) -> usize {
        self.findings.game.moves().len()
    }

    pub(super) fn shown(&self) -> Game {
        self.findings.game.rewound_to(self.at)
    }

    /// A mistake shows just before it is made, where Play from here can mend it.
    fn go_to_deciding_move(&mut self) {
        if !self.stays_put {
            self.at = self.findings.deciding_move().unwrap_or(self.length());
        }
    }

    /// The moves that prove what is said of the position on show, if it claims a win.
    fn claimed_line(&self) -> &[Cell] {
        if let Some(Judgement { played, better: Some(better), .. }) = self.findings.of_move(self.at)
        {
            let was_won = matches!(better.verdict, Verdict::Win(_));
            return if was_won { &better.line } else { &played.line };
        }
        let last = self.at.checked_sub(1).and_then(|last| self.findings.of_move(last));
        last.and_then(|last| last.played.line.get(1..)).unwrap_or_default()
    }
}

/// The game, where it came from, and the move that the player had stepped to, if they had.
pub fn read_bookmark(text: &str) -> Option<(PlayedGame, Source, Option<usize>)> {
    let mut words = text.splitn(3, ' ');
    let (name, at) = (words.next()?, words.next()?.parse().ok());
    let &(source, _) = SOURCES.iter().find(|(_, each)| *each == name)?;
    Some((PlayedGame::read(words.next()?)?, source, at))
}
