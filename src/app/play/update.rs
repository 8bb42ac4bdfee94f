//! How the player's own games change.

use super::advice_state::AdviceState;
use super::computer::{Computer, Wait};
use super::message::{Action, Message, Purpose};
use super::size_form::SizeForm;
use super::state::{Play, SavedGames};
use crate::app::account::Account;
use crate::app::board::Demonstration;
use crate::app::jobs::{JobStatus, Reply};
use crate::app::screen::Screen;
use crate::engine::Strength;
use crate::formats::link::Link;
use crate::formats::worker::Answer;
use crate::rules::{Cell, Shape};
use crate::series::{Command, Event, Overlay, Player};

impl Play {
    pub fn update(&mut self, message: Message) -> Option<Action> {
        self.changing(|play| play.apply(message))
    }

    pub fn handle_reply(
        &mut self,
        purpose: Purpose,
        reply: Reply,
        account: &mut Account,
    ) -> Option<Action> {
        self.changing(|play| play.apply_reply(purpose, reply, account))
    }

    /// Tells the series the time, with which it dates what follows.
    pub fn set_clock(&mut self, now: u64) {
        self.series.step(Event::Clock(now)).ok();
    }

    /// Replaces the games with a save. Two tabs that finish one game save the same single point.
    pub fn adopt(&mut self, saved: SavedGames, by_another_tab: bool) {
        self.step(Event::Loaded(Box::new(saved.series)));
        (self.notes, self.is_unsaved, self.suggests_four_in_a_row) = (saved.notes, false, false);
        self.computer.another_tab_goes_first = by_another_tab;
    }

    /// Merges another device's games, and returns whether anything changed. The first save that a
    /// device finds is its own, and is taken whole.
    pub fn import(&mut self, theirs: SavedGames, is_the_first_save: bool) -> bool {
        let before = self.series.snapshot().clone();
        if is_the_first_save {
            self.adopt(theirs, false);
        } else {
            self.changing(|play| play.step(Event::Imported(Box::new(theirs.series))));
        }
        self.is_unsaved = true;
        *self.series.snapshot() != before
    }

    /// Resets what lasts only while the player is in their own games.
    pub fn leave(&mut self) {
        self.has_engine_failed = false;
        self.is_unsaved |= std::mem::take(&mut self.notes.is_a_newcomer);
    }

    /// Brings the hint and the outcomes into line with the account.
    pub fn read_account(&mut self, account: &Account) {
        let game = self.series.game();
        let last_hint = self.notes.hint.as_ref().filter(|(position, _)| position == game);
        self.advice.read(account, game, self.is_persons_turn(), last_hint.map(|(_, hint)| hint));
        self.remember_the_hint();
    }

    fn remember_the_hint(&mut self) {
        let hint = self.advice.hint.result().map(|hint| (self.series.game().clone(), hint.clone()));
        if hint.is_some() && hint != self.notes.hint {
            (self.notes.hint, self.is_unsaved) = (hint, true);
        }
    }

    /// Resets what lasts only as long as one sheet is open.
    pub fn reset_sheet_state(&mut self) {
        self.is_browsing_players = false;
        self.reset_size_form();
    }

    fn reset_size_form(&mut self) {
        self.size_form = SizeForm::new(self.series.game().shape());
    }

    /// Makes a change, and then does whatever follows from it, whichever change it was.
    fn changing<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let result = change(self);
        if self.series.players() != Player::TWO_PEOPLE {
            self.notes.opponents = self.series.players();
        }
        result
    }

    fn apply(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Step(Event::PlayerChosen(mark, player)) => self.choose_player(mark, player),
            Message::Step(event) => self.step(event),
            Message::TwoPlayersSet(is_on) => self.set_two_players(is_on),
            Message::BrowsingPlayers(is_browsing) => self.is_browsing_players = is_browsing,
            Message::Size(message) => {
                let shape = self.size_form.update(message)?;
                self.step(Event::BoardChosen(shape));
                return Some(Action::SizeApplied);
            }
            Message::LinkOpened(Link { game, ending, players, overlay }) => {
                overlay.inspect(|&overlay| self.step(Event::OverlayChosen(overlay)));
                self.step(Event::Opened(game, ending, players));
                let shows_numbers =
                    matches!(overlay, Some(Overlay::Priorities | Overlay::LineSums));
                if shows_numbers && self.computer.command.is_some() {
                    self.computer.wait = Wait::ForAReader;
                }
            }
            Message::TappedEarly(cell) => {
                self.step(Event::CellChosen(cell));
                self.computer.wait = Wait::Over;
                self.move_if_ready();
            }
            Message::Hint => self.advice.ask_for_hint(),
            Message::ShowMe => {
                let line = &self.advice.hint.result()?.line;
                return Demonstration::new(self.series.game(), line).map(Action::Demonstrate);
            }
            Message::Review => return self.review(),
        }
        None
    }

    fn apply_reply(
        &mut self,
        purpose: Purpose,
        reply: Reply,
        account: &mut Account,
    ) -> Option<Action> {
        match purpose {
            Purpose::HeadStart(_) => self.computer.another_tab_goes_first = false,
            Purpose::Pause(ticket) => self.step(Event::PauseEnded(ticket)),
            Purpose::BeforeReply(_) => {
                self.computer.wait = Wait::Over;
                self.move_if_ready();
            }
            Purpose::Move(strength) => {
                let answer = match reply {
                    Reply::Engine(Answer::Move(cell)) => Some(cell),
                    _ => None,
                };
                self.has_engine_failed = answer.is_none();
                self.computer.choice = answer.or_else(|| self.quick_move(strength));
                self.move_if_ready();
                return self.has_engine_failed.then_some(Action::PlayedWeakerMove);
            }
            Purpose::Advice => {
                self.advice.handle_reply(reply, account, self.series.game());
                self.remember_the_hint();
            }
        }
        None
    }

    /// Steps the series, takes on the command that it returns, and drops what the step outdates.
    pub(super) fn step(&mut self, event: Event) {
        let (old_game, old_ending) = (self.series.game().clone(), self.series.ending());
        let old = (self.series.round().id, self.series.snapshot().current().revision);
        let Ok(command) = self.series.step(event.clone()) else { return };
        if command != self.computer.command {
            self.computer = Computer { command, ..Computer::default() };
        }
        (self.computer.another_tab_goes_first, self.is_unsaved) = (false, true);
        if self.series.game().shape() != old_game.shape() {
            self.reset_size_form();
        }
        if (self.series.game(), self.series.ending()) != (&old_game, old_ending) {
            let awaits_a_hint =
                self.advice.hint == JobStatus::Asked && matches!(event, Event::ComputerMoved(..));
            (self.advice, self.just_named) = (AdviceState::default(), None);
            if awaits_a_hint && self.is_persons_turn() {
                self.advice.ask_for_hint();
            }
        }
        self.notes.is_a_newcomer &= event.keeps_position() && self.series.snapshot().is_unplayed();
        self.advice.set_overlay(self.series.overlay());
        match event {
            // Whatever these bring is in the library already.
            Event::Loaded(_) | Event::Imported(_) | Event::GameImported(_) | Event::Resumed(_) => {
                return;
            }
            Event::CellChosen(_) => self.suggests_four_in_a_row = false,
            Event::Continue => self.is_browsing_players = false,
            Event::Renamed(mark, _) => self.just_named = Some(mark),
            _ => {}
        }
        let record = self.series.snapshot().current();
        if self.series.round().is_kept && record.id == old.0 && record.revision != old.1 {
            self.played.push(record.clone());
        }
        self.suggest_four_in_a_row();
    }

    fn review(&self) -> Option<Action> {
        Some(Action::Review(self.series.as_shown(self.series.just_played()?)))
    }

    fn move_if_ready(&mut self) {
        let Some(Command::Think(ticket, strength)) = self.computer.command else { return };
        if self.computer.choice.is_none() && !strength.searches() {
            self.computer.choice = self.quick_move(strength);
        }
        if let Some(cell) = self.computer.choice.filter(|_| self.computer.wait == Wait::Over) {
            self.step(Event::ComputerMoved(ticket, cell));
        }
    }

    fn quick_move(&mut self, strength: Strength) -> Option<Cell> {
        let game = self.series.game();
        strength.quick_move(game.board(), game.turn(), self.rng.u64(..))
    }

    /// Suggests a larger game after three draws in a row, since good play always draws 3×3.
    fn suggest_four_in_a_row(&mut self) {
        if self.series.game().shape() != Shape::TIC_TAC_TOE
            || self.series.scores().draws_running < 3
        {
            self.suggests_four_in_a_row = false;
        } else if !self.notes.was_offered_four {
            (self.suggests_four_in_a_row, self.notes.was_offered_four) = (true, true);
        }
    }
}
