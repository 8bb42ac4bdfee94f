//! How a series changes: an event goes in, and a command comes out.

use super::{Command, Event, Refusal, Series};
use crate::rules::Ending;

impl Series {
    /// Applies one event, and returns the command that the series is now waiting on, if any.
    /// The command has a new ticket unless the work that it asks for is unchanged.
    ///
    /// # Errors
    /// If the event is refused. The series is then unchanged.
    pub fn step(&mut self, event: Event) -> Result<Option<Command>, Refusal> {
        let (before, keeps_position) = (self.command(), event.keeps_position());
        self.check(&event)?;
        self.apply(event)?;
        self.saved.drop_unused_games();
        let record = self.saved.current();
        let board = record.game.rewound_to(self.round().shown(record));
        let has_moved = std::mem::replace(&mut self.board, board) != self.board;
        if has_moved || !keeps_position || self.command() != before {
            self.ticket = self.ticket.next();
        }
        Ok(self.command())
    }

    /// Refuses an event that does not apply now. Whether a move is legal is left to the rules.
    ///
    /// # Errors
    /// With the reason why [`Series::step`] would refuse the event.
    pub fn check(&self, event: &Event) -> Result<(), Refusal> {
        let is_there = match event {
            Event::ComputerMoved(ticket, _) | Event::PauseEnded(ticket)
                if *ticket != self.ticket =>
            {
                return Err(Refusal::Stale);
            }
            Event::CellChosen(_) if self.strength_to_move().is_some() => {
                return Err(Refusal::NotYourTurn);
            }
            Event::Undo => self.undo_target().is_some() || self.saved.before.is_some(),
            Event::Redo => {
                self.round().undone > self.round().abandoned || self.saved.after.is_some()
            }
            Event::DrawCalled => self.ending().is_none() && self.board.can_be_called_a_draw(),
            Event::WentBack => self.saved.aside.is_some(),
            _ => true,
        };
        is_there.then_some(()).ok_or(Refusal::NothingThere)
    }

    fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        let (shape, black) = (self.board.shape(), self.board.black());
        match event {
            Event::CellChosen(cell) => self.play(cell, true)?,
            Event::ComputerMoved(_, cell) => self.play(cell, false)?,
            Event::DrawCalled => self.go_on(self.board.clone(), Some(Ending::CalledDraw), false),
            Event::NewGame | Event::PauseEnded(_) => self.begin_next(shape, black.other()),
            Event::Restart => self.restart(),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Continue => self.saved.is_held = false,
            Event::ShapeChosen(shape) => self.begin_on(shape),
            Event::BoardChosen(shape) => self.choose_board(shape),
            Event::RuleChosen(rule) => {
                self.set_rules(shape.preferring(rule), self.saved.has_even_openings)
            }
            Event::EvenOpeningsSet(is_on) => self.set_rules(shape, is_on),
            Event::Opened(game, ending, players)
                if self.is_continued_by(&game, ending, players) =>
            {
                self.catch_up(&game, ending);
            }
            Event::Opened(game, ending, players) => self.take_over(game, ending, players),
            Event::PlayedFrom(game, players, rank) => {
                self.take_over(game, None, players);
                self.saved.now.round.chosen_rank = Some(rank);
            }
            Event::Resumed(record) => self.resume(*record),
            Event::WentBack => self.go_back(),
            Event::Deleted(record) => self.forget(&record),
            Event::Loaded(snapshot) => self.saved = *snapshot,
            Event::Imported(snapshot) => self.import(*snapshot),
            Event::GameImported(record) => self.import_game(*record),
            Event::Embedded => self.is_embedded = true,
            Event::Clock(now) => self.now = now,
            Event::PlayerChosen(mark, player) => self.seat(mark, player),
            Event::RankChosen(rank) => self.choose_rank(rank),
            Event::Renamed(mark, name) => self.rename(mark, name),
            Event::AutoNextSet(is_on) => self.saved.auto_next = is_on,
            Event::OverlayChosen(overlay) => self.saved.overlay = overlay,
        }
        Ok(())
    }
}
