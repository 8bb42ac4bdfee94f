//! What a puzzle shows.

use super::attempt::Attempt;
use super::catalogue::{self, Group};
use super::position::Task;
use super::progress::Progress;
use super::session::{Message, PuzzleSession};
use super::state::Puzzles;
use super::{link, wording};
use crate::app::board::wording::last_move;
use crate::app::board::{PieceSet, Pieces, Scene, ShownResult};
use crate::app::exercise::{Refutation, Stage};
use crate::app::screen::{Headline, Screen, SharedLink, Status, Tone};
use crate::language::{say, text};
use crate::rules::{Cell, Game, Mark, Shape};
use crate::series::GameRecord;

impl Screen for Puzzles {
    fn game(&self) -> Game {
        let blank = || Game::new(Shape::TIC_TAC_TOE, Mark::X);
        self.attempt().map_or_else(blank, |attempt| attempt.exercise.game.clone())
    }

    fn scene(&self) -> Scene {
        let blamed = self.last_own_move_at(Stage::Refuted);
        let names_a_cell = blamed.or(self.last_own_move_at(Stage::InDoubt)).is_some();
        Scene { blamed, names_a_cell, ..Scene::plain(self.game()) }
    }

    fn result(&self) -> Option<ShownResult> {
        Some(ShownResult::new(self.game().outcome()?, |mark| mark == self.solver()))
    }

    fn is_persons_turn(&self) -> bool {
        self.session().is_some_and(PuzzleSession::awaits_a_move)
    }

    fn lacks_advice(&self) -> bool {
        self.session().is_some_and(|session| session.has_failed)
    }

    fn played(&self) -> Option<GameRecord> {
        None
    }

    fn link(&self, _: PieceSet) -> Option<SharedLink> {
        let fragment = link::write(self.attempt()?.puzzle.number);
        Some(SharedLink::new(fragment, text("share.puzzle").into()))
    }
}

impl Puzzles {
    pub fn status(&self, progress: &Progress, pieces: Pieces) -> Status<Message> {
        let Some(session @ PuzzleSession { attempt, .. }) = self.session() else {
            return Status::new(Headline::plain(text("puzzle.loading")));
        };
        let (tone, words, help) = words(session, pieces);
        let mut status = Status {
            tone,
            announcement: match attempt.exercise.played() {
                [] => format!("{}. ", wording::name(attempt, session.today)),
                _ => last_move(&attempt.exercise.game, pieces),
            },
            help,
            ..Status::new(Headline::plain(words))
        };
        if session.allows(Message::TryAgain) {
            status.urge("button.try-again", Message::TryAgain);
        } else if attempt.date.is_some_and(|date| progress.days.solved(date).is_some()) {
            status.offer("button.send-result", Message::SendResult);
        }
        if session.allows(Message::ShowWhy) {
            status.offer("button.show-why", Message::ShowWhy);
        }
        status
    }

    /// The result to send for a solved daily puzzle. It does not give the answer away.
    pub fn result(&self, progress: &Progress) -> Option<SharedLink> {
        let Attempt { puzzle, date, .. } = self.attempt()?;
        let words = wording::result(&progress.days, (*date)?)?;
        let link = SharedLink::new(link::write(puzzle.number), words.clone());
        Some(SharedLink { caption: Some(((*date)?, words)), ..link })
    }

    pub const fn view<'a>(&'a self, progress: &'a Progress) -> PuzzlesView<'a> {
        PuzzlesView { puzzles: self, progress }
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.session().map(|session| &session.attempt)
    }

    fn last_own_move_at(&self, stage: Stage) -> Option<Cell> {
        self.attempt().filter(|attempt| attempt.exercise.stage() == stage)?.exercise.last_own_move()
    }

    fn solver(&self) -> Mark {
        self.attempt().map_or(Mark::X, |attempt| attempt.exercise.solver())
    }
}

impl Progress {
    /// The player's level in the game that `Puzzles` opens.
    pub fn current_level(&self) -> String {
        self.level_in_words(self.game)
    }

    /// The player's level in the game with this index, such as "Level 12".
    fn level_in_words(&self, game: usize) -> String {
        say("puzzle.level", &[("number", &self.level(game))])
    }

    /// The run of solved days, if there is one.
    pub fn streak_in_words(&self, today: usize) -> Option<String> {
        Some(self.days.streak(today)).filter(|&days| days > 0).map(wording::streak)
    }
}

/// What the puzzles' controls show.
pub struct PuzzlesView<'a> {
    puzzles: &'a Puzzles,
    progress: &'a Progress,
}

impl PuzzlesView<'_> {
    /// The puzzle's name, such as "Puzzle 12".
    pub fn name(&self) -> Option<String> {
        self.puzzles.session().map(|session| wording::name(&session.attempt, session.today))
    }

    /// The side that the player has.
    pub fn solver(&self) -> Mark {
        self.puzzles.solver()
    }

    pub fn is_solved(&self) -> bool {
        self.puzzles.attempt().is_some_and(|attempt| attempt.exercise.stage() == Stage::Solved)
    }

    /// The index of the game on the board.
    pub fn game_index(&self) -> Option<usize> {
        Some(self.puzzles.attempt()?.puzzle.game_index())
    }

    /// How many puzzles are solved, such as "12 of 156 solved".
    pub fn count(&self) -> Option<String> {
        Some(catalogue::count(
            catalogue::listed(&self.puzzles.session()?.list, self.progress),
            self.progress,
        ))
    }

    /// The player's level in the current game, and any streak.
    pub fn standing(&self) -> Option<String> {
        let level = self.progress.level_in_words(self.game_index()?);
        let streak =
            self.puzzles.session()?.today.and_then(|today| self.progress.streak_in_words(today));
        Some(streak.map_or(level.clone(), |streak| format!("{level} · {streak}")))
    }

    /// The puzzles of the game on the board, in groups.
    pub fn groups(&self) -> Option<Vec<Group>> {
        Some(catalogue::groups(&self.puzzles.session()?.list, self.game_index()?, self.progress))
    }
}

/// The status's tone, its headline and its help.
fn words(session: &PuzzleSession, pieces: Pieces) -> (Tone, String, String) {
    let attempt = &session.attempt;
    let thinking = (Tone::Thinking, text("puzzle.defending").into(), String::new());
    match attempt.exercise.stage() {
        Stage::Checking if session.has_failed => {
            (Tone::Plain, text("puzzle.unchecked").into(), String::new())
        }
        Stage::Checking => thinking,
        _ if session.wants_solution => thinking,
        Stage::Solving => {
            let task = match attempt.puzzle.task {
                Task::Win(_) => Task::Win(attempt.exercise.moves_left()),
                Task::Defend => Task::Defend,
            };
            (Tone::Plain, wording::task(task), wording::encouragement(attempt, pieces))
        }
        Stage::InDoubt => {
            let left = say("puzzle.moves-left", &[("count", &attempt.exercise.moves_left())]);
            (Tone::Plain, left, text("puzzle.in-doubt").into())
        }
        Stage::Refuted => {
            let is_slower = attempt.exercise.refutation == Some(Refutation::Slower);
            let words = text(if is_slower { "puzzle.slower" } else { "puzzle.wrong" });
            (Tone::Plain, words.into(), wording::refutation(attempt, pieces))
        }
        Stage::Solved => (Tone::Result, text("puzzle.solved").into(), String::new()),
    }
}
