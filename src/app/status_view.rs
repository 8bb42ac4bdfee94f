//! What the status says: the turn or the result, and the lines of help under it.

use super::chooser::{Choice, FOUR_IN_A_ROW};
use super::computer::pause_millis;
use super::demonstration::Demonstration;
use super::jobs::Trouble;
use super::message::{Message, OwnMessage, PuzzleMessage};
use super::model::{Mode, Model, Suggestion};
use super::practice::Practice;
use super::progress::Progress;
use super::review::Review;
use super::scene::Scene;
use super::sheet::Sheet;
use super::visit::Visit;
use crate::language::{say, text};
use crate::puzzle::Stage;
use crate::rules::Cell;
use crate::series::{Overlay, Phase, Player};
use crate::wording::headline::{self, Headline, Name};
use crate::wording::review::deciding_move;
use crate::wording::{advice, friend, hint, play, puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatusView {
    /// A class for the styles.
    pub tone: &'static str,
    /// What was just played, for screen readers.
    pub announcement: String,
    /// In the [parts](Headline::parts) round a name.
    pub headline: [String; 3],
    pub help: String,
    pub legend: String,
    pub spoken_sums: String,
    /// How long the pause after a result lasts.
    pub pause_millis: u32,
    /// The one button that the moment calls for: its label, and what it sends.
    pub action: Option<(&'static str, Message)>,
}

impl StatusView {
    fn saying(words: String) -> Self {
        Self { headline: headline::whole(words), ..Self::default() }
    }
}

impl Model {
    pub fn status_view(&self) -> StatusView {
        let (scene, cursor) = (Scene::of(self), self.selection.cursor);
        let mut view = match (&self.demonstration, &self.mode) {
            (Some(shown), _) => self.demonstration_status(shown),
            (_, Mode::Playing) => {
                StatusView { legend: legend(&scene, cursor), ..self.own_status() }
            }
            (_, Mode::Match(visit)) => match_status(visit),
            (_, Mode::Reviewing(review)) => StatusView::saying(review_words(review)),
            (_, Mode::LoadingPuzzles(_)) => StatusView::saying(text("puzzle.loading").into()),
            (_, Mode::Puzzle(practice)) => puzzle_status(practice),
        };
        if let Some(cell) = self.selection.aimed {
            view.help = play::aiming(scene.game.shape(), cell);
            view.action = Some((text("button.place"), Message::CellChosen(cell)));
        } else if let Some((line, label, message)) =
            self.proposal().filter(|_| view.action.is_none())
        {
            view.action = Some((text(label), message));
            if self.analysis.hint == Progress::Unasked || !self.is_in_own_games() {
                view.help = text(line).into();
            }
        }
        if !scene.threats.is_empty() {
            view.tone = "long";
        }
        view.spoken_sums = advice::sums(scene.game.board(), &scene.summed_lines(cursor));
        view
    }

    /// Something that the player may want: the keys of why and of its button, and what that sends.
    fn proposal(&self) -> Option<(&'static str, &'static str, Message)> {
        if self.allows(&Message::CallDraw) {
            return Some(("status.dead", "button.call-draw", Message::CallDraw));
        }
        Some(match self.suggestion.filter(|_| self.is_in_own_games())? {
            Suggestion::BackToMyGame => {
                ("status.put-aside", "button.back", OwnMessage::BackToMyGame.into())
            }
            Suggestion::FourInARow => {
                ("status.three-draws", "games.four", Message::Chosen(Choice::Board(FOUR_IN_A_ROW)))
            }
        })
    }

    fn own_status(&self) -> StatusView {
        let (series, game) = (&self.series, self.series.game());
        let mut headline = Headline::of(series);
        let (mut aside, mut action) = (play::aside(series), None);
        let tone = match series.phase() {
            Phase::Turn(_, Player::Human) if self.allows(&Message::ShowMe) => {
                action = Some((text("button.show-me"), Message::ShowMe));
                "long"
            }
            Phase::Turn(_, Player::Human) => "",
            Phase::Turn(mark, _) if self.is_held() => {
                headline = Headline::About("status.waiting", Name::in_series(series, mark));
                action = Some((text("button.continue"), OwnMessage::Continue.into()));
                ""
            }
            Phase::Turn(..) => "thinking",
            Phase::Pausing(_) if self.is_held() => {
                aside = text("status.play-again");
                "result"
            }
            Phase::Pausing(_) if self.is_watched() => "result pausing",
            Phase::Pausing(_) | Phase::Over(_) => "result",
        };
        let has_legend = series.overlay() != Overlay::Nothing && game.outcome().is_none();
        let help = match &self.analysis.hint {
            Progress::Asked => text("hint.seeking").into(),
            Progress::Done(given) => hint::advice(game, given),
            _ if has_legend => String::new(),
            _ => aside.into(),
        };
        // A draw that was called did not come with a move.
        let is_called = series.history.current.outcome() != game.outcome();
        let announcement = if is_called { String::new() } else { play::last_move(game) };
        StatusView {
            tone,
            announcement,
            headline: headline.parts(),
            help,
            pause_millis: pause_millis(game),
            action,
            ..StatusView::default()
        }
    }

    /// A review has no room for help, and any step there ends it.
    fn demonstration_status(&self, shown: &Demonstration) -> StatusView {
        let view =
            StatusView::saying(hint::demonstration(&shown.shown(), shown.at, shown.line.len()));
        match self.is_reviewing() {
            true => view,
            false => StatusView {
                help: text("showing.help").into(),
                action: Some((text("button.done"), Message::StopShowing)),
                ..view
            },
        }
    }
}

fn review_words(review: &Review) -> String {
    match review.deciding_move() {
        Some(index) if index == review.at && review.game.outcome().is_some() => {
            deciding_move(&review.game, index)
        }
        _ => advice::review_step(&review.shown(), review.game.moves().len()),
    }
}

fn puzzle_status(practice: &Practice) -> StatusView {
    let attempt = &practice.attempt;
    let (tone, words, help) = match attempt.stage() {
        Stage::Solving(left) => {
            ("", say("puzzle.task", &[("count", &left)]), puzzle::encouragement(attempt))
        }
        Stage::Defending(_) if practice.has_failed => {
            ("", text("puzzle.unchecked").into(), String::new())
        }
        Stage::Defending(_) => ("thinking", text("puzzle.defending").into(), String::new()),
        Stage::Refuted(cell) => {
            ("", text("puzzle.wrong").into(), puzzle::refutation(attempt, cell))
        }
        Stage::Solved => ("result", text("puzzle.solved").into(), String::new()),
    };
    StatusView {
        tone,
        announcement: play::last_move(&attempt.game),
        headline: headline::whole(words),
        help,
        action: practice
            .can_try_again()
            .then_some((text("button.try-again"), PuzzleMessage::TryAgain.into())),
        ..StatusView::default()
    }
}

fn match_status(visit: &Visit) -> StatusView {
    let (record, trouble) = (&visit.record, visit.trouble());
    let (shown, _) = record.shown();
    let (tone, headline, help) = match shown.outcome() {
        Some(outcome) => (
            "result",
            Headline::result(outcome, |mark| friend::name(record, mark)),
            friend::after_the_end(record, shown.resigned),
        ),
        None => (
            "",
            Headline::to_move(friend::name(record, shown.game.turn())),
            friend::sides(record).into(),
        ),
    };
    let has_moved = record.showing > 1
        || shown.game.moves().len() > usize::from(shown.game.mover(0) != record.side);
    let legend = match trouble {
        Some(Trouble::NoRelay) => text("match.no-relay"),
        Some(Trouble::Unreachable) => text("match.unreachable"),
        Some(Trouble::Busy) => text("match.busy"),
        Some(Trouble::DailyLimit) => text("match.daily-limit"),
        Some(Trouble::Refused) => text("match.refused"),
        None if has_moved || shown.outcome().is_some() => "",
        None => text("match.privacy"),
    };
    let needs_link = trouble.is_some() && !shown.is_turn_of(record.side);
    StatusView {
        tone,
        announcement: if shown.outcome() != shown.game.outcome() {
            String::new()
        } else {
            play::last_move(&shown.game)
        },
        headline: headline.parts(),
        // Beside the button there is room for only the one line.
        help: if needs_link && shown.resigned.is_none() { String::new() } else { help },
        legend: legend.into(),
        action: needs_link
            .then_some((Sheet::SendMove.title(), Message::ToggleSheet(Sheet::SendMove))),
        ..StatusView::default()
    }
}

fn legend(scene: &Scene, cursor: Cell) -> String {
    let shape = scene.game.shape();
    match scene.overlay {
        Overlay::LineSums if scene.has_room_for_all_sums() => text("legend.sums").into(),
        Overlay::LineSums => advice::sums_through_legend(shape, cursor),
        _ if scene.game.outcome().is_some() => String::new(),
        Overlay::Priorities => text("legend.priorities").into(),
        Overlay::Outcomes => advice::outcomes_legend(shape, scene.game.turn()),
        Overlay::Nothing => String::new(),
    }
}
