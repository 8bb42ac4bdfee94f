//! How the player's own games change.

use super::advice::Advice;
use super::computer::Computer;
use super::message::{Action, Message, Purpose};
use super::size_form::SizeForm;
use super::state::{OwnGames, Play, Suggestion};
use super::text;
use crate::app::board::Demonstration;
use crate::app::jobs::Reply;
use crate::app::storage::Stored;
use crate::engine::{Judgement, Strength};
use crate::formats::link::Link;
use crate::formats::worker::Report;
use crate::rules::{Cell, Shape};
use crate::series::{Event, Series};

impl Play {
    pub fn update(&mut self, message: Message) -> Option<Action> {
        self.changing(|play| play.apply(message))
    }

    pub fn handle_reply(&mut self, purpose: Purpose, reply: Reply) -> Option<Action> {
        self.changing(|play| play.apply_reply(purpose, reply))
    }

    /// A save is the whole series, so two tabs that finish one game each write the same one point.
    pub fn adopt(&mut self, saved: OwnGames, by_another_tab: bool) {
        // The other tab may have changed only some other part of the save.
        if text::is_same(&saved, &self.games) {
            return;
        }
        self.changing(|play| {
            let mut series = play.series().clone();
            series.adopt(saved.series);
            (play.games, play.suggestion) = (Stored::new(OwnGames { series, ..saved }), None);
        });
        self.computer.another_tab_goes_first = by_another_tab;
    }

    /// The player has gone elsewhere.
    pub const fn leave(&mut self) {
        (self.is_browsing_players, self.has_engine_failed) = (false, false);
    }

    /// Advice that was given before a review may disagree with it.
    pub fn forget_advice(&mut self) {
        self.advice = Advice::default();
        self.advice.follow(self.games.series.overlay());
    }

    /// Takes a review's `judgement` of the move that was played from this position.
    pub fn defer_to(&mut self, judgement: &Judgement) {
        self.advice.defer_to(judgement);
    }

    pub fn reset_size_form(&mut self) {
        self.size_form = SizeForm::new(self.series().game().shape());
    }

    /// Makes a change, and then forgets whatever belonged to the old moment, position or board.
    fn changing<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        // Calling a draw ends a game with no move.
        let position = |series: &Series| (series.game().clone(), series.history.current.outcome());
        let (old_moment, old_position) = (self.series().ticket(), position(self.series()));
        let result = change(self);
        if self.series().ticket() != old_moment {
            self.computer = Computer::default();
            self.suggest_four_in_a_row();
        }
        if self.series().game().shape() != old_position.0.shape() {
            self.reset_size_form();
        }
        if position(self.series()) != old_position {
            self.advice = Advice::default();
        }
        self.advice.follow(self.games.series.overlay());
        result
    }

    fn apply(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Step(event) => {
                // A computer that moved now would wipe out what Redo could bring back.
                let holds = matches!(event, Event::Undo | Event::Redo);
                self.step(event);
                self.edit().is_held |= holds;
            }
            Message::Seated(mark, seat) => self.edit().seat(mark, seat),
            Message::BrowsingPlayers(is_browsing) => self.is_browsing_players = is_browsing,
            Message::Continue => (self.edit().is_held, self.is_browsing_players) = (false, false),
            Message::CallDraw => self.edit().call_draw(),
            Message::BoardChosen(shape) => self.change_board(shape),
            Message::Size(message) => {
                let shape = self.size_form.update(message)?;
                self.change_board(shape);
                return Some(Action::SizeApplied);
            }
            Message::LinkOpened(link, overlay) => {
                self.open_link(link);
                self.edit().overlay = overlay.unwrap_or(self.series().overlay());
            }
            Message::BackToMyGame => {
                self.edit().return_to_earlier();
                self.suggestion = None;
            }
            Message::PlayFrom(game) => {
                self.edit().play_from(game);
                self.suggestion = None;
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
            Purpose::Hint => self.advice.handle_hint(reply),
            Purpose::Outcomes => self.advice.handle_outcomes(reply),
        }
        None
    }

    const fn edit(&mut self) -> &mut Series {
        &mut self.games.edit().series
    }

    /// The command that comes back is not needed: the jobs follow from the series' phase.
    fn step(&mut self, event: Event) {
        let keeps_suggestion = match event {
            Event::PauseEnded(_) | Event::NewGame => {
                self.suggestion == Some(Suggestion::FourInARow)
            }
            _ => event.keeps_position() || matches!(event, Event::ComputerMoved(..)),
        };
        if self.edit().step(event).is_ok() {
            self.suggestion.take_if(|_| !keeps_suggestion);
            self.computer.another_tab_goes_first = false;
        }
    }

    fn change_board(&mut self, shape: Shape) {
        if shape != self.series().game().shape() {
            self.step(Event::ShapeChosen(shape));
        }
    }

    fn open_link(&mut self, Link { game, players }: Link) {
        if self.series().is_continued_by(&game, players) {
            self.edit().catch_up_with(&game);
        } else {
            let old = &self.series().history.current;
            let is_under_way = !old.game.moves().is_empty() && old.outcome().is_none();
            self.step(Event::Opened(game, players));
            self.suggestion = is_under_way.then_some(Suggestion::BackToMyGame);
        }
    }

    fn review(&self) -> Action {
        let history = &self.series().history;
        let previous = history.previous_to_review();
        let round = previous.unwrap_or(&history.current);
        let players = Box::new(self.players_in(round.credited.unwrap_or(round.seats)));
        Action::Review { game: round.game.clone(), players, is_previous: previous.is_some() }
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
        if self.series().game().shape() != Shape::TIC_TAC_TOE {
            self.suggestion.take_if(|suggestion| *suggestion == Suggestion::FourInARow);
        } else if !self.games.was_offered_four && self.series().draws_running() >= 3 {
            self.suggestion = Some(Suggestion::FourInARow);
            self.games.edit().was_offered_four = true;
        }
    }
}
