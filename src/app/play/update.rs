//! How the player's own games change.

use super::advice_state::AdviceState;
use super::archiving::played;
use super::computer::Computer;
use super::message::{Action, Message, Purpose};
use super::own_games::OwnGames;
use super::size_form::SizeForm;
use super::state::Play;
use crate::app::board::Demonstration;
use crate::app::jobs::Reply;
use crate::app::storage::Stored;
use crate::engine::{Judgement, Strength, has_even_openings};
use crate::formats::worker::Report;
use crate::rules::{Cell, Game, Mark, Shape};
use crate::series::{Event, Round, Seat, Series, Ticket};

impl Play {
    pub fn update(&mut self, message: Message) -> Option<Action> {
        self.changing(|play| play.apply(message))
    }

    pub fn handle_reply(&mut self, purpose: Purpose, reply: Reply) -> Option<Action> {
        self.changing(|play| play.apply_reply(purpose, reply))
    }

    /// A save is the whole series, so two tabs that finish one game each write the same one point.
    pub fn adopt(&mut self, saved: OwnGames, by_another_tab: bool) {
        let (old_moment, old) = (self.series().ticket(), self.games.current().clone());
        let mut series = self.series().clone();
        series.adopt(saved.series);
        (self.games, self.suggests_four_in_a_row) =
            (Stored::new(OwnGames { series, ..saved }), false);
        self.forget_what_is_stale(old_moment, &old);
        self.computer.another_tab_goes_first = by_another_tab;
    }

    /// The player has gone elsewhere.
    pub const fn leave(&mut self) {
        (self.is_browsing_players, self.has_engine_failed) = (false, false);
    }

    /// Advice that was given before a review may disagree with it.
    pub fn forget_advice(&mut self) {
        self.advice = AdviceState::default();
        self.advice.set_overlay(self.games.series.overlay());
    }

    /// Advice agrees with what has been said before: first with any `review` that found a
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

    /// Makes a change, and then sees to whatever follows from it, whichever change it was.
    fn changing<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (old_moment, old) = (self.series().ticket(), self.games.current().clone());
        let result = change(self);
        if self.games.current().id != old.id {
            self.note_round_left(&old);
        }
        if self.games.current().outcome().is_some() {
            self.archive(&self.games.current().clone());
        }
        if self.series().ticket() != old_moment {
            self.suggest_four_in_a_row();
        }
        self.forget_what_is_stale(old_moment, &old);
        result
    }

    fn note_round_left(&mut self, left: &Round) {
        let games = self.games.edit();
        if games.current().id == 0 {
            games.series.history.current.id = self.rng.u64(1..);
        }
        games.shelve(left);
        games.restore_aside();
        self.archive(left);
    }

    /// Whatever belonged to the old moment, board or position goes with it.
    fn forget_what_is_stale(&mut self, old_moment: Ticket, old: &Round) {
        if self.series().ticket() != old_moment {
            self.computer = Computer::default();
        }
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
            Message::Step(event) => {
                // A computer that moved now would wipe out what Redo could bring back.
                let holds = matches!(event, Event::Undo | Event::Redo);
                self.step(event);
                self.edit().is_held |= holds;
            }
            Message::Seated(mark, seat) => self.seat(mark, seat),
            Message::TwoPlayersSet(is_on) => self.set_two_players(is_on),
            Message::ExactSet(is_exact) => self.set_exact(is_exact),
            Message::EvenOpeningSet(is_on) => self.set_even_opening(is_on),
            Message::BrowsingPlayers(is_browsing) => self.is_browsing_players = is_browsing,
            Message::Continue => (self.edit().is_held, self.is_browsing_players) = (false, false),
            Message::CallDraw => {
                self.edit().call_draw();
                self.note_another_move();
            }
            Message::BoardChosen(shape) => self.choose_board(shape),
            Message::Size(message) => {
                let shape = self.size_form.update(message)?;
                self.choose_board(shape);
                return Some(Action::SizeApplied);
            }
            Message::LinkOpened(link, extras) => self.open_link(link, extras),
            Message::Resume(played) => self.resume(&played),
            Message::BackToMyGame => self.games.edit().go_back(),
            Message::PlayFrom(game) => {
                self.games.edit().put_aside();
                self.edit().play_from(game);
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
            Purpose::Pause(moment) => self.step(Event::PauseEnded(moment)),
            Purpose::BeforeReply(_) => {
                self.computer.has_waited = true;
                self.move_if_ready();
            }
            Purpose::Move(strength) => {
                let answer = match reply {
                    Reply::Engine(Report::Move(cell)) => Some(cell),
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

    pub(super) const fn edit(&mut self) -> &mut Series {
        &mut self.games.edit().series
    }

    /// The command that comes back is not needed: the jobs follow from the series' phase.
    pub(super) fn step(&mut self, event: Event) {
        if self.edit().step(event.clone()).is_err() {
            return;
        }
        self.computer.another_tab_goes_first = false;
        match event {
            Event::CellChosen(_) => {
                self.suggests_four_in_a_row = false;
                self.note_a_persons_move();
            }
            Event::ComputerMoved(..) => self.note_another_move(),
            Event::NewGame | Event::PauseEnded(_) | Event::Restart | Event::ShapeChosen(_) => {
                if self.games.is_for_two {
                    Mark::BOTH.into_iter().for_each(|mark| self.edit().seat(mark, Seat::HUMAN));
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
        let history = &self.series().history;
        let previous = history.previous_to_review();
        let played = played(previous.unwrap_or(&history.current), self.series());
        Action::Review { played, is_previous: previous.is_some() }
    }

    fn move_if_ready(&mut self) {
        let Some(strength) = self.series().strength_to_move() else { return };
        let choice =
            if strength.searches() { self.computer.choice } else { self.quick_move(strength) };
        if let Some(cell) = choice.filter(|_| self.computer.has_waited) {
            self.step(Event::ComputerMoved(self.series().ticket(), cell));
        }
    }

    fn quick_move(&mut self, strength: Strength) -> Option<Cell> {
        let game = self.games.series.game();
        strength.quick_move(game.board(), game.turn(), self.rng.u64(..))
    }

    /// Between good players, 3×3 is always a draw.
    fn suggest_four_in_a_row(&mut self) {
        if self.series().game().shape() != Shape::TIC_TAC_TOE || self.series().draws_running() < 3 {
            self.suggests_four_in_a_row = false;
        } else if !self.games.was_offered_four {
            (self.suggests_four_in_a_row, self.games.edit().was_offered_four) = (true, true);
        }
    }
}
