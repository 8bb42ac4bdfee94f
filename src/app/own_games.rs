//! The player's own games: the series, and the computer's part in it.

use super::chooser::TIC_TAC_TOE;
use super::jobs::{Delay, Job, Reply};
use super::message::OwnMessage;
use super::model::{Mode, Model, Suggestion};
use super::notices::Notice;
use super::sheet::Sheet;
use crate::engine::Strength;
use crate::formats::link::Link;
use crate::formats::save;
use crate::formats::worker::{Report, Request};
use crate::rules::{Cell, Shape};
use crate::series::{Event, Series};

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
            OwnMessage::Seated(mark, seat) => self.series.seat(mark, seat),
            OwnMessage::Continue => {
                (self.series.is_held, self.is_browsing_players) = (false, false)
            }
            OwnMessage::BrowsingPlayers(is_browsing) => self.is_browsing_players = is_browsing,
            OwnMessage::Hint => self.analysis.ask_for_hint(),
            OwnMessage::BackToMyGame => {
                self.series.return_to_earlier();
                self.suggestion = None;
            }
            OwnMessage::Size(message) => {
                if let Some(shape) = self.size_form.update(message) {
                    self.change_board(shape);
                    self.sheet.take_if(|sheet| *sheet == Sheet::Custom);
                }
            }
        }
    }

    pub(super) fn change_board(&mut self, shape: Shape) {
        if shape != self.series.game().shape() {
            self.step(Event::ShapeChosen(shape));
        }
    }

    pub(super) fn open_game_link(&mut self, Link { game, players }: Link) {
        self.mode = Mode::Playing;
        if self.series.is_continued_by(&game, players) {
            self.series.catch_up_with(&game);
        } else {
            let old = &self.series.history.current;
            let is_under_way = !old.game.moves().is_empty() && old.outcome().is_none();
            self.step(Event::Opened(game, players));
            self.suggestion = is_under_way.then_some(Suggestion::BackToMyGame);
        }
    }

    /// The command that comes back is not needed: the jobs follow from the series' phase.
    pub(super) fn step(&mut self, event: Event) {
        let keeps_suggestion = match event {
            Event::PauseEnded(_) | Event::NewGame => {
                self.suggestion == Some(Suggestion::FourInARow)
            }
            _ => event.keeps_position() || matches!(event, Event::ComputerMoved(..)),
        };
        if self.series.step(event).is_ok() {
            self.suggestion.take_if(|_| !keeps_suggestion);
            self.computer.another_tab_goes_first = false;
        }
    }

    /// A save is the whole series, so two tabs that finish one game each write the same one point.
    pub(super) fn adopt(&mut self, series: Series, by_another_tab: bool) {
        // The other tab may have changed only a match.
        if save::write(&series) != save::write(&self.series) {
            self.series.adopt(series);
            (self.computer.another_tab_goes_first, self.suggestion) = (by_another_tab, None);
        }
    }

    pub(super) fn hear_in_own_games(&mut self, job: &Job, reply: Reply) {
        match *job {
            Job::Wait(Delay::HeadStart(_), _) => self.computer.another_tab_goes_first = false,
            Job::Wait(Delay::Pause(moment), _) => self.step(Event::PauseEnded(moment)),
            Job::Wait(Delay::Reply(_), _) => {
                self.computer.has_waited = true;
                self.move_if_ready();
            }
            Job::Ask(Request::Move(strength), _) => {
                self.computer.choice = if let Reply::Engine(Report::Move(cell)) = reply {
                    self.notices.dismiss(&Notice::WeakerMove);
                    Some(cell)
                } else {
                    self.notices.show(Notice::WeakerMove);
                    self.quick_move(strength)
                };
                self.move_if_ready();
            }
            Job::Ask(request, _) => self.analysis.hear(request, reply),
            _ => {}
        }
    }

    fn move_if_ready(&mut self) {
        let Some(strength) = self.series.strength_to_move() else { return };
        let choice =
            if strength.searches() { self.computer.choice } else { self.quick_move(strength) };
        if let Some(cell) = choice.filter(|_| self.computer.has_waited) {
            self.step(Event::ComputerMoved(self.series.ticket(), cell));
        }
    }

    fn quick_move(&mut self, strength: Strength) -> Option<Cell> {
        let game = self.series.game();
        strength.quick_move(game.board(), game.turn(), self.rng.u64(..))
    }

    /// Between good players, 3×3 is always a draw.
    pub(super) fn suggest_four_in_a_row(&mut self, before: &Self) {
        if self.series.game().shape() != TIC_TAC_TOE {
            self.suggestion.take_if(|suggestion| *suggestion == Suggestion::FourInARow);
        } else if !self.preferences.was_offered_four
            && self.series.ticket() != before.series.ticket()
            && self.series.draws_running() >= 3
        {
            (self.suggestion, self.preferences.was_offered_four) =
                (Some(Suggestion::FourInARow), true);
        }
    }
}
