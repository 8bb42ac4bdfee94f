//! The player's own games: the series, and the computer's part in it.

use super::jobs::{Delay, Job, Reply};
use super::message::OwnMessage;
use super::model::Model;
use super::notices::Notice;
use crate::engine::Level;
use crate::formats::messages::{Answer, Question};
use crate::rules::Cell;
use crate::series::{Event, Phase, Player, Series};

impl Model {
    pub(super) fn update_own_games(&mut self, message: OwnMessage) {
        match message {
            OwnMessage::Step(event) => {
                // A computer that moved now would wipe out what Redo could bring back.
                let holds = matches!(event, Event::Undo | Event::Redo);
                self.notices.dismiss_bad_link();
                self.step(event);
                self.series.is_held |= holds;
            }
            OwnMessage::Continue => {
                (self.series.is_held, self.is_browsing_players) = (false, false)
            }
            OwnMessage::BrowsingPlayers(is_browsing) => self.is_browsing_players = is_browsing,
            OwnMessage::Hint => self.analysis.ask_for_hint(),
            OwnMessage::Size(message) => {
                let shape = self.size_form.update(message);
                if let Some(shape) = shape.filter(|&shape| shape != self.series.game().shape()) {
                    self.step(Event::ShapeChosen(shape));
                }
            }
        }
    }

    /// The command that comes back is not needed: the jobs follow from the series' phase.
    pub(super) fn step(&mut self, event: Event) {
        if self.series.step(event).is_ok() {
            self.computer.another_tab_goes_first = false;
        }
    }

    /// A save is the whole series, so two tabs that finish one game each write the same one point.
    pub(super) fn adopt(&mut self, series: Series, by_another_tab: bool) {
        self.series.adopt(series);
        self.computer.another_tab_goes_first = by_another_tab;
    }

    pub(super) fn hear_in_own_games(&mut self, job: &Job, reply: Reply) {
        match *job {
            Job::Wait(Delay::HeadStart(_), _) => self.computer.another_tab_goes_first = false,
            Job::Wait(Delay::Pause(moment), _) => self.step(Event::PauseEnded(moment)),
            Job::Wait(Delay::Reply(_), _) => {
                self.computer.has_waited = true;
                self.move_if_ready();
            }
            Job::Ask(Question::Move(level), _) => {
                self.computer.choice = if let Reply::Engine(Answer::Move(cell)) = reply {
                    self.notices.dismiss(&Notice::WeakerMove);
                    Some(cell)
                } else {
                    self.notices.show(Notice::WeakerMove);
                    self.quick_move(level)
                };
                self.move_if_ready();
            }
            Job::Ask(question, _) => self.analysis.hear(question, reply),
            Job::Copy(_) => {}
        }
    }

    fn move_if_ready(&mut self) {
        let Phase::Turn(_, Player::Computer(level)) = self.series.phase() else { return };
        let choice = if level.searches() { self.computer.choice } else { self.quick_move(level) };
        if let Some(cell) = choice.filter(|_| self.computer.has_waited) {
            self.step(Event::ComputerMoved(self.series.ticket(), cell));
        }
    }

    fn quick_move(&mut self, level: Level) -> Option<Cell> {
        let game = self.series.game();
        level.quick_move(game.board(), game.turn(), self.rng.u64(..))
    }
}
