//! What the status says in the player's own games.

use super::computer::pause_millis;
use super::message::Message;
use super::state::Play;
use super::wording;
use crate::app::board::wording::last_move;
use crate::app::board::{Pieces, reasons};
use crate::app::jobs::JobStatus;
use crate::app::screen::{Headline, Status, Tone};
use crate::language::text;
use crate::rules::{Cell, Shape};
use crate::series::{Event, Overlay, Phase, Player};

impl Play {
    /// The status. `cursor` is the cell in focus, which the legend of line sums names.
    pub fn status(&self, cursor: Cell, is_watched: bool, pieces: Pieces) -> Status<Message> {
        let (series, game) = (&self.series, self.series.game());
        let mut status = self.turn_or_result(is_watched, pieces);
        status.legend = wording::legend(series, cursor, pieces);
        if series.overlay() != Overlay::Nothing && game.outcome().is_none() {
            status.help.clear();
        }
        self.propose(&mut status);
        match &self.advice.hint {
            JobStatus::Asked => status.help = text("hint.seeking").into(),
            JobStatus::Done(hint) => status.help = reasons::advice(game, hint),
            JobStatus::Unasked | JobStatus::Failed => {}
        }
        if !self.threats_in_the_hint().is_empty() {
            status.tone = Tone::Long;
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
        status.consequence = wording::change_of_rank(series);
        status.help = wording::help_line(series).into();
        match series.phase() {
            Phase::Turn(_, Player::Human) if self.allows(&Message::ShowMe) => {
                status.tone = Tone::Long;
                status.offer("button.show-me", Message::ShowMe);
            }
            Phase::Turn(_, Player::Human) => {}
            Phase::Turn(mark, _) if self.is_held() => {
                status.headline =
                    Headline::about("status.waiting", wording::name(series, mark).among(pieces));
                status.offer("button.continue", Message::Step(Event::Continue));
            }
            Phase::Turn(..) => status.tone = Tone::Thinking,
            Phase::Pausing(_) if self.is_held() => {
                (status.tone, status.help) = (Tone::Result, text("status.play-again").into());
            }
            Phase::Pausing(_) if is_watched => {
                status.tone = Tone::Pausing(pause_millis(series.game()));
            }
            Phase::Pausing(_) | Phase::Over(_) => status.tone = Tone::Result,
        }
        status
    }

    /// Adds the button that the moment calls for, if any, with a line that says why.
    fn propose(&self, status: &mut Status<Message>) {
        if status.actions.is_empty() && self.allows(&Message::Step(Event::DrawCalled)) {
            status.help = text("status.dead").into();
            status.offer("button.call-draw", Message::Step(Event::DrawCalled));
        } else if status.actions.is_empty() && self.suggests_four_in_a_row {
            status.help = text("status.three-draws").into();
            status.offer("games.four", Message::Step(Event::BoardChosen(Shape::FOUR_IN_A_ROW)));
        }
        if self.allows(&Message::Step(Event::WentBack)) {
            if status.actions.is_empty() {
                status.help = text("status.put-aside").into();
            }
            status.offer("button.back", Message::Step(Event::WentBack));
        }
    }
}
