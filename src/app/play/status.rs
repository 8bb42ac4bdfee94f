//! What the status says in the player's own games.

use super::computer::pause_millis;
use super::message::Message;
use super::state::Play;
use super::wording;
use crate::app::board::wording::last_move;
use crate::app::board::{Pieces, ShownResult, reasons};
use crate::app::jobs::JobStatus;
use crate::app::screen::{Headline, Screen, Status, Tone};
use crate::language::text;
use crate::rules::{Cell, Shape};
use crate::series::{Event, Phase, Player};

impl Play {
    /// The status. `cursor` is the cell in focus, which the legend of line sums names.
    pub fn status(&self, cursor: Cell, is_watched: bool, pieces: Pieces) -> Status<Message> {
        let (series, game) = (&self.series, self.series.game());
        let mut status = self.turn_or_result(is_watched, pieces);
        // There is one line of help, and each of these takes it from the one before.
        let can_go_back = self.allows(&Message::Step(Event::WentBack));
        if can_go_back {
            status.help = text("status.put-aside").into();
        }
        match wording::legend(series, cursor, pieces) {
            legend if legend.is_empty() || matches!(series.phase(), Phase::Pausing(_)) => {}
            legend => status.help = legend,
        }
        self.propose(&mut status);
        match &self.advice.hint {
            JobStatus::Asked => status.help = text("hint.seeking").into(),
            JobStatus::Done(hint) => status.help = reasons::advice(game, hint),
            JobStatus::Unasked | JobStatus::Failed => {}
        }
        if can_go_back {
            status.offer("button.back", Message::Step(Event::WentBack));
        }
        // A declared ending has no move to announce.
        if series.ending() == game.ending() {
            status.announcement = last_move(game, pieces);
        }
        status
    }

    fn turn_or_result(&self, is_watched: bool, pieces: Pieces) -> Status<Message> {
        let series = &self.series;
        let mut status = Status::new(wording::headline(series, pieces));
        status.consequence = wording::next_opponent(series);
        if series.ending().is_none() {
            status.help = wording::perfection(series).into();
        }
        match series.phase() {
            Phase::Turn(_, Player::Human) if self.allows(&Message::ShowMe) => {
                status.offer("button.show-me", Message::ShowMe);
            }
            Phase::Turn(_, Player::Human) => {}
            Phase::Turn(mark, _) if self.is_held() => {
                status.headline =
                    Headline::about("status.waiting", wording::name(series, mark).among(pieces));
                status.urge("button.continue", Message::Step(Event::Continue));
            }
            Phase::Turn(..) => status.tone = Tone::Thinking,
            Phase::Pausing(_) | Phase::Over(_) if self.result_waits() => {
                status.tone = Tone::Result;
                if self.calls_for_a_review() {
                    status.help = text("status.see-why").into();
                }
            }
            Phase::Pausing(_) | Phase::Over(_) => {
                let pause = Tone::Pausing(pause_millis(series.game()));
                status.tone = if is_watched { pause } else { Tone::Result };
                status.help = text("status.next-soon").into();
            }
        }
        status
    }

    /// Adds the button that the moment calls for, if any, with a line that says why.
    fn propose(&self, status: &mut Status<Message>) {
        if status.actions.is_empty() && self.allows(&Message::Step(Event::DrawCalled)) {
            status.help = text("status.dead").into();
            status.urge("button.call-draw", Message::Step(Event::DrawCalled));
        } else if status.actions.is_empty() && self.suggests_four_in_a_row {
            status.help = text("status.three-draws").into();
            status.offer("games.four", Message::Step(Event::BoardChosen(Shape::FOUR_IN_A_ROW)));
        }
    }

    /// Whether a result is on the board, and stays until the player goes on.
    pub fn result_waits(&self) -> bool {
        match self.series.phase() {
            Phase::Turn(..) => false,
            Phase::Pausing(_) => self.is_held(),
            Phase::Over(_) => true,
        }
    }

    /// Whether the one person at this screen has lost a game that waits to be studied.
    pub fn calls_for_a_review(&self) -> bool {
        let has_lost = |result: ShownResult| result.is_a_persons_loss && !result.is_a_persons_win;
        self.result_waits() && self.result().is_some_and(has_lost)
    }
}
