//! How the player's own games change.

use super::advice_state::AdviceState;
use super::archiving::played;
use super::computer::Computer;
use super::message::{Action, Message, Purpose};
use super::own_games::{Aside, SavedGames};
use super::size_form::SizeForm;
use super::state::Play;
use crate::app::board::Demonstration;
use crate::app::jobs::Reply;
use crate::app::storage::Stored;
use crate::engine::{Judgement, Strength, has_even_openings};
use crate::formats::worker::Answer;
use crate::rules::{Cell, Game, Mark, Shape};
use crate::series::{Command, Event, Player, Round};

impl Play {
    pub fn update(&mut self, message: Message) -> Option<Action> {
        self.changing(|play| play.apply(message))
    }

    pub fn handle_reply(&mut self, purpose: Purpose, reply: Reply) -> Option<Action> {
        self.changing(|play| play.apply_reply(purpose, reply))
    }

    /// Replaces the games with a save. Two tabs that finish one game save the same single point.
    pub fn adopt(&mut self, saved: SavedGames, by_another_tab: bool) {
        let old = self.games.current().clone();
        self.step(Event::Loaded(Box::new(saved.series.clone())));
        self.games = Stored::new(saved.with_series(self.series().clone()));
        self.forget_what_is_stale(&old);
        self.suggests_four_in_a_row = false;
        self.computer.another_tab_goes_first = by_another_tab;
    }

    /// Resets what lasts only while the player is in their own games.
    pub const fn leave(&mut self) {
        (self.is_browsing_players, self.has_engine_failed) = (false, false);
    }

    /// Drops the hint and the outcomes, which may disagree with a review that has run since.
    pub fn forget_advice(&mut self) {
        self.advice = AdviceState::default();
        self.advice.set_overlay(self.games.series.overlay());
    }

    /// Makes advice agree with what has been said before: first with any `review` that found a
    /// mistake in this position, and then with the last hint.
    pub fn recall_advice(&mut self, review: impl FnOnce(&Game) -> Option<Judgement>) {
        let game = self.games.series.game();
        if !self.advice.is_wanted() {
            return;
        }
        if let Some(judgement) = review(game) {
            self.advice.defer_to(&judgement);
        }
        if let Some((_, hint)) = self.games.hint.as_ref().filter(|(position, _)| position == game) {
            self.advice.reuse_hint(hint);
        }
    }

    pub fn reset_size_form(&mut self) {
        self.size_form = SizeForm::new(self.series().game().shape());
    }

    /// Makes a change, and then does whatever follows from it, whichever change it was.
    fn changing<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let old = self.games.current().clone();
        let result = change(self);
        if self.games.current().id != old.id {
            self.note_round_left(&old);
        }
        if self.games.current().outcome().is_some() {
            self.archive(&self.games.current().clone());
        }
        if *self.games.current() != old {
            self.suggest_four_in_a_row();
        }
        self.forget_what_is_stale(&old);
        result
    }

    fn note_round_left(&mut self, left: &Round) {
        let games = self.games.edit();
        let (id, shape) = (games.current().id, games.current().game.shape());
        games.shelve(left, shape);
        // Once the game that was aside is back on the board, Redo reaches what it reached before.
        if let Some(Aside { round, later }) = games.aside.take_if(|aside| aside.round.id == id) {
            self.step(Event::RedoRestored(Box::new(round), later));
        }
        self.archive(left);
    }

    /// Resets whatever belonged to the `old` round's board or position, if that has changed.
    fn forget_what_is_stale(&mut self, old: &Round) {
        if self.series().game().shape() != old.game.shape() {
            self.reset_size_form();
        }
        // Calling a draw ends a game with no move.
        let round = self.games.current();
        if round.game != old.game || round.outcome() != old.outcome() {
            (self.advice, self.just_named) = (AdviceState::default(), None);
        }
        self.advice.set_overlay(self.games.series.overlay());
    }

    fn apply(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Step(Event::PlayerChosen(mark, player)) => self.choose_player(mark, player),
            Message::Step(event) => self.step(event),
            Message::TwoPlayersSet(is_on) => self.set_two_players(is_on),
            Message::ExactSet(is_exact) => self.set_exact(is_exact),
            Message::EvenOpeningSet(is_on) => self.set_even_opening(is_on),
            Message::BrowsingPlayers(is_browsing) => self.is_browsing_players = is_browsing,
            Message::BoardChosen(shape) => self.choose_board(shape),
            Message::Size(message) => {
                let shape = self.size_form.update(message)?;
                self.choose_board(shape);
                return Some(Action::SizeApplied);
            }
            Message::LinkOpened(link) => self.open_link(link),
            Message::Resume(played) => self.resume(&played),
            Message::BackToMyGame => {
                let round = self.games.aside.as_ref()?.round.clone();
                self.step(Event::ReturnedTo(Box::new(round)));
            }
            Message::PlayFrom(game) => {
                self.games.edit().put_aside();
                self.step(Event::Opened(game, self.series().players(), false));
            }
            Message::Hint => self.advice.ask_for_hint(),
            Message::ShowMe => {
                let line = &self.advice.hint.result()?.line;
                return Demonstration::new(self.series().game(), line).map(Action::Demonstrate);
            }
            Message::Review => return Some(self.review()),
        }
        None
    }

    fn apply_reply(&mut self, purpose: Purpose, reply: Reply) -> Option<Action> {
        match purpose {
            Purpose::HeadStart(_) => self.computer.another_tab_goes_first = false,
            Purpose::Pause(ticket) => self.step(Event::PauseEnded(ticket)),
            Purpose::BeforeReply(_) => {
                self.computer.has_waited = true;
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
            Purpose::Hint => {
                self.advice.handle_hint(reply);
                let hint = self
                    .advice
                    .hint
                    .result()
                    .map(|hint| (self.series().game().clone(), hint.clone()));
                self.games.edit().hint = hint;
            }
            Purpose::Outcomes => self.advice.handle_outcomes(reply),
        }
        None
    }

    /// Steps the series, and takes on the command that the series returns.
    pub(super) fn step(&mut self, event: Event) {
        let Ok(command) = self.games.edit().series.step(event.clone()) else { return };
        if command != self.computer.command {
            self.computer = Computer { command, ..Computer::default() };
        }
        self.computer.another_tab_goes_first = false;
        match event {
            Event::CellChosen(_) => {
                (self.games.edit().aside, self.suggests_four_in_a_row) = (None, false)
            }
            Event::CaughtUp(..) => self.games.edit().aside = None,
            Event::Continue => self.is_browsing_players = false,
            Event::NewGame | Event::PauseEnded(_) | Event::Restart | Event::ShapeChosen(_) => {
                if self.games.is_for_two {
                    Mark::BOTH
                        .into_iter()
                        .for_each(|mark| self.step(Event::PlayerChosen(mark, Player::Human)));
                }
                if self.games.has_even_openings && has_even_openings(self.series().game().shape()) {
                    self.set_up_an_opening();
                }
            }
            Event::Renamed(mark, _) => self.just_named = Some(mark),
            _ => {}
        }
    }

    fn review(&self) -> Action {
        let series = self.series().snapshot();
        let round = series.history.round_to_review();
        Action::Review { played: played(round, series), is_previous: round != self.games.current() }
    }

    fn move_if_ready(&mut self) {
        let Some(Command::Think(ticket, strength)) = self.computer.command else { return };
        if self.computer.choice.is_none() && !strength.searches() {
            self.computer.choice = self.quick_move(strength);
        }
        if let Some(cell) = self.computer.choice.filter(|_| self.computer.has_waited) {
            self.step(Event::ComputerMoved(ticket, cell));
        }
    }

    fn quick_move(&mut self, strength: Strength) -> Option<Cell> {
        let game = self.games.series.game();
        strength.quick_move(game.board(), game.turn(), self.rng.u64(..))
    }

    /// Suggests a larger game after three draws in a row, since good play always draws 3×3.
    fn suggest_four_in_a_row(&mut self) {
        if self.series().game().shape() != Shape::TIC_TAC_TOE || self.series().draws_running() < 3 {
            self.suggests_four_in_a_row = false;
        } else if !self.games.was_offered_four {
            (self.suggests_four_in_a_row, self.games.edit().was_offered_four) = (true, true);
        }
    }
}
