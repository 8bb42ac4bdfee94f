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
use crate::puzzle::Stage;
use crate::rules::Cell;
use crate::series::{Overlay, Phase, Player};
use crate::wording::review::deciding_move;
use crate::wording::{advice, friend, hint, play, puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatusView {
    /// A class for the styles.
    pub tone: &'static str,
    /// What was just played, for screen readers.
    pub announcement: String,
    /// Whom it is about, if anyone, and the words that follow their name.
    pub name: String,
    pub words: String,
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
        Self { words, ..Self::default() }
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
            (_, Mode::LoadingPuzzles(_)) => StatusView::saying(puzzle::LOADING.into()),
            (_, Mode::Puzzle(practice)) => puzzle_status(practice),
        };
        if let Some(cell) = self.selection.aimed {
            view.help = play::aiming(scene.game.shape(), cell);
            view.action = Some(("Place", Message::CellChosen(cell)));
        } else if let Some((line, label, message)) =
            self.proposal().filter(|_| view.action.is_none())
        {
            view.action = Some((label, message));
            if self.analysis.hint == Progress::Unasked || !self.is_in_own_games() {
                view.help = line.into();
            }
        }
        if !scene.threats.is_empty() {
            view.tone = "long";
        }
        view.spoken_sums = advice::sums(scene.game.board(), &scene.summed_lines(cursor));
        view
    }

    /// Something that the player may want: why, the label of its button, and what that sends.
    fn proposal(&self) -> Option<(&'static str, &'static str, Message)> {
        if self.allows(&Message::CallDraw) {
            return Some((play::DEAD_GAME, "Call it a draw", Message::CallDraw));
        }
        Some(match self.suggestion.filter(|_| self.is_in_own_games())? {
            Suggestion::BackToMyGame => {
                (play::PUT_ASIDE, "Back to my game", OwnMessage::BackToMyGame.into())
            }
            Suggestion::FourInARow => {
                (play::THREE_DRAWS, "Four in a row", Message::Chosen(Choice::Board(FOUR_IN_A_ROW)))
            }
        })
    }

    fn own_status(&self) -> StatusView {
        let (series, game) = (&self.series, self.series.game());
        let (name, mut words) = play::status(series);
        let (mut aside, mut action) = (play::aside(series), None);
        let tone = match series.phase() {
            Phase::Turn(_, Player::Human) if self.allows(&Message::ShowMe) => {
                action = Some(("Show me", Message::ShowMe));
                ""
            }
            Phase::Turn(_, Player::Human) => "",
            Phase::Turn(..) if self.is_held() => {
                (words, action) =
                    (play::IS_WAITING, Some(("Continue", OwnMessage::Continue.into())));
                ""
            }
            Phase::Turn(..) => "thinking",
            Phase::Pausing(_) if self.is_held() => {
                aside = play::PLAY_AGAIN;
                "result"
            }
            Phase::Pausing(_) if self.is_watched() => "result pausing",
            Phase::Pausing(_) | Phase::Over(_) => "result",
        };
        let has_legend = series.overlay() != Overlay::Nothing && game.outcome().is_none();
        let help = match &self.analysis.hint {
            Progress::Asked => advice::SEEKING_HINT.into(),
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
            name,
            words: words.into(),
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
                help: hint::ONLY_SHOWING.into(),
                action: Some(("Done", Message::StopShowing)),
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
        Stage::Solving(left) => ("", puzzle::task(left), puzzle::encouragement(attempt)),
        Stage::Defending(_) if practice.has_failed => ("", puzzle::UNCHECKED.into(), String::new()),
        Stage::Defending(_) => ("thinking", puzzle::DEFENDING.into(), String::new()),
        Stage::Refuted(cell) => ("", puzzle::WRONG.into(), puzzle::refutation(attempt, cell)),
        Stage::Solved => ("result", puzzle::SOLVED.into(), String::new()),
    };
    StatusView {
        tone,
        announcement: play::last_move(&attempt.game),
        words,
        help,
        action: practice.can_try_again().then_some(("Try again", PuzzleMessage::TryAgain.into())),
        ..StatusView::default()
    }
}

fn match_status(visit: &Visit) -> StatusView {
    let (record, trouble) = (&visit.record, visit.trouble());
    let (shown, _) = record.shown();
    let (tone, (name, words), help) = match shown.outcome() {
        Some(outcome) => (
            "result",
            play::result(outcome, |mark| friend::name(record, mark)),
            friend::after_the_end(record, shown.resigned),
        ),
        None => ("", play::to_move(friend::name(record, shown.game.turn())), friend::sides(record)),
    };
    let has_moved = record.showing > 1
        || shown.game.moves().len() > usize::from(shown.game.mover(0) != record.side);
    let legend = match trouble {
        Some(Trouble::NoRelay) => friend::NO_RELAY,
        Some(Trouble::Unreachable) => friend::UNREACHABLE,
        Some(Trouble::Busy) => friend::BUSY,
        Some(Trouble::DailyLimit) => friend::DAILY_LIMIT,
        Some(Trouble::Refused) => friend::REFUSED,
        None if has_moved || shown.outcome().is_some() => "",
        None => friend::WHAT_THE_RELAY_SEES,
    };
    let needs_link = trouble.is_some() && !shown.is_turn_of(record.side);
    StatusView {
        tone,
        announcement: if shown.outcome() != shown.game.outcome() {
            String::new()
        } else {
            play::last_move(&shown.game)
        },
        name,
        words: words.into(),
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
        Overlay::LineSums if scene.has_room_for_all_sums() => advice::SUMS_LEGEND.into(),
        Overlay::LineSums => advice::sums_through_legend(shape, cursor),
        _ if scene.game.outcome().is_some() => String::new(),
        Overlay::Priorities => advice::PRIORITIES_LEGEND.into(),
        Overlay::Outcomes => advice::outcomes_legend(shape, scene.game.turn()),
        Overlay::Nothing => String::new(),
    }
}
