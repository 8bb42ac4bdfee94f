//! What a puzzle shows.

use super::catalogue::{self, Group};
use super::daily::{number_of_the_day, task_of_the_day};
use super::link;
use super::position::{GAMES, Task};
use super::progress::Progress;
use super::session::{Message, PuzzleSession};
use super::state::Puzzles;
use crate::app::board::wording::game_key;
use crate::app::board::{PieceSet, Pieces, Scene, ShownResult};
use crate::app::exercise::{Attempt, goal};
use crate::app::screen::{Screen, SharedLink, Status};
use crate::formats::link::write_position;
use crate::language::{say, text};
use crate::rules::{Game, Mark, Shape};
use crate::series::GameRecord;

impl Screen for Puzzles {
    fn game(&self) -> Game {
        let blank = || Game::new(Shape::TIC_TAC_TOE, Mark::X);
        self.attempt().map_or_else(blank, |attempt| attempt.exercise.game.clone())
    }

    fn scene(&self) -> Scene {
        self.attempt().map_or_else(|| Scene::plain(self.game()), |attempt| attempt.scene(false))
    }

    fn result(&self) -> Option<ShownResult> {
        self.attempt()?.shown_result()
    }

    fn is_persons_turn(&self) -> bool {
        self.attempt().is_some_and(Attempt::awaits_a_move)
    }

    fn lacks_advice(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.has_failed)
    }

    fn played(&self) -> Option<GameRecord> {
        None
    }

    fn link(&self, _: PieceSet) -> Option<SharedLink> {
        let PuzzleSession { list, puzzle, .. } = self.session()?;
        Some(match list.get(puzzle.number) {
            Some(_) => SharedLink::new(link::write(puzzle.number), text("share.puzzle").into()),
            None => SharedLink::new(write_position(&puzzle.game), text("share.game").into()),
        })
    }
}

impl Puzzles {
    pub fn status(&self, progress: &Progress, pieces: Pieces) -> Status<Message> {
        let Some(session @ PuzzleSession { attempt, puzzle, .. }) = self.session() else {
            return Status::loading(self.allows(Message::Retry).then_some(Message::Retry));
        };
        let is_own = progress.own.get(puzzle.number).is_some();
        let task = if is_own { goal(&attempt.exercise.aim) } else { puzzle.task.in_words() };
        let side = if puzzle.task == Task::Defend && !is_own {
            "puzzle.others-lose"
        } else {
            "puzzle.side"
        };
        let side = || say(side, &[("mark", &pieces[attempt.exercise.solver()])]);
        let mut status = attempt
            .status(task, attempt.hint_in_words().unwrap_or_else(side), pieces)
            .map(Message::Attempt);
        let is_at_the_start = attempt.exercise.played().is_empty();
        if is_at_the_start {
            status.announcement = format!("{}. ", session.name(progress));
        }
        if attempt.is_solved()
            || is_at_the_start && attempt.awaits_a_move() && attempt.hint_in_words().is_none()
        {
            session.add_standing(&mut status, progress);
        }
        status
    }

    /// The result to send for a solved daily puzzle.
    pub fn result(&self, progress: &Progress) -> Option<SharedLink> {
        let session = self.session()?;
        let today = session.today.filter(|_| session.is_todays)?;
        let title = say("puzzle.result", &[("number", &number_of_the_day(today))]);
        let words = format!(
            "{title} {} 🔥{}",
            progress.days.solved(today)?.symbols(),
            progress.days.run_to(today)
        );
        let link = SharedLink::new(link::write(session.puzzle.number), words.clone());
        Some(SharedLink { caption: Some(words), ..link })
    }

    pub const fn view<'a>(&'a self, progress: &'a Progress) -> PuzzlesView<'a> {
        PuzzlesView { puzzles: self, progress }
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.session().map(|session| &session.attempt)
    }
}

impl PuzzleSession {
    fn name(&self, progress: &Progress) -> String {
        match self.today.filter(|_| self.is_todays) {
            Some(_) => text("button.todays-puzzle").into(),
            None if progress.own.get(self.puzzle.number).is_some() => text("puzzle.own").into(),
            None => say("puzzle.numbered", &[("number", &self.puzzle.number)]),
        }
    }

    /// Says how the day stands, or that the game's puzzles are all solved.
    fn add_standing(&self, status: &mut Status<Message>, progress: &Progress) {
        let is_done = |game| progress.has_solved_all(&self.list, game);
        match self.today.filter(|_| self.is_todays) {
            Some(today) if progress.days.solved(today).is_some() => {
                status.help = text("puzzle.day-solved").into();
                status.offer("button.send-result", Message::SendResult);
            }
            Some(today) if progress.days.was_shown(today) => {
                status.help = text("puzzle.day-shown").into()
            }
            None if self.list.get(self.puzzle.number).is_some()
                && is_done(self.puzzle.game_index()) =>
            {
                status.help = text("puzzle.all-solved").into();
                if let Some(game) = (0..GAMES.len()).find(|&game| !is_done(game)) {
                    status.urge(game_key(GAMES[game]), Message::GameChosen(game));
                }
            }
            _ => {}
        }
    }
}

impl Progress {
    /// The player's level in the game with this index, such as "Level 12".
    pub fn level_in_words(&self, game: usize) -> String {
        say("puzzle.level", &[("number", &self.level(game))])
    }

    /// The run of solved days, if there is one.
    pub fn streak_in_words(&self, today: usize) -> Option<String> {
        let days = self.days.streak(today);
        (days > 0).then(|| say("puzzle.streak", &[("count", &days)]))
    }

    /// The line under `Today's puzzle` in the chooser.
    pub fn day_in_words(&self, today: usize) -> String {
        let state = match self.days.solved(today) {
            Some(_) => text("puzzle.solved").into(),
            None => task_of_the_day(today).in_words(),
        };
        format!("{} · {state}", day_number(today))
    }

    /// The line under `Puzzles` in the chooser.
    pub fn summary(&self, now: u64) -> String {
        match self.own.due(now).count() {
            0 => text("games.puzzles-detail").into(),
            due => say("games.own-puzzles", &[("number", &due)]),
        }
    }
}

fn day_number(date: usize) -> String {
    say("puzzle.day", &[("number", &number_of_the_day(date))])
}

/// What the puzzles' controls show.
pub struct PuzzlesView<'a> {
    puzzles: &'a Puzzles,
    progress: &'a Progress,
}

impl PuzzlesView<'_> {
    /// The puzzle's name, such as "Puzzle 12".
    pub fn name(&self) -> Option<String> {
        Some(self.puzzles.session()?.name(self.progress))
    }

    /// The side that the player has.
    pub fn solver(&self) -> Option<Mark> {
        Some(self.puzzles.attempt()?.exercise.solver())
    }

    pub fn is_solved(&self) -> bool {
        self.puzzles.attempt().is_some_and(Attempt::is_solved)
    }

    /// The index of the game on the board.
    pub fn game_index(&self) -> Option<usize> {
        Some(self.puzzles.session()?.puzzle.game_index())
    }

    /// How many puzzles are solved, such as "12 of 156 solved".
    pub fn count(&self) -> Option<String> {
        Some(catalogue::count(
            catalogue::listed(&self.puzzles.session()?.list, self.progress),
            self.progress,
        ))
    }

    /// Where an own puzzle is from; or else the day's number or the player's level, and any streak.
    pub fn standing(&self) -> Option<String> {
        let PuzzleSession { puzzle, today, is_todays, .. } = self.puzzles.session()?;
        if let Some(own) = self.progress.own.get(puzzle.number) {
            let number = puzzle.game.move_number(puzzle.game.moves().len() + 1);
            return Some(say("puzzle.from", &[("number", &number), ("name", &own.opponent)]));
        }
        let first = today
            .filter(|_| *is_todays)
            .map_or_else(|| self.progress.level_in_words(puzzle.game_index()), day_number);
        let streak = today.and_then(|today| self.progress.streak_in_words(today));
        Some(streak.map_or(first.clone(), |streak| format!("{first} · {streak}")))
    }

    /// The puzzles of the game on the board, in groups.
    pub fn groups(&self) -> Option<Vec<Group>> {
        Some(catalogue::groups(&self.puzzles.session()?.list, self.game_index()?, self.progress))
    }
}
