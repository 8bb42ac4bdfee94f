//! How a series changes: an event goes in, and a command comes out.

use fastrand::Rng;

use super::{
    ArchiveStatus, Command, DrawCall, Event, History, Player, Refusal, Round, Snapshot, Ticket,
};
use crate::rules::{ByMark, Cell, Game, Mark};

/// A run of games. [`Series::step`] is the only way to change one.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::AsRef)]
pub struct Series {
    #[as_ref]
    saved: Snapshot,
    ticket: Ticket,
    /// The source of each new round's id.
    rng: Rng,
}

impl Default for Series {
    /// A first visit, whose games always get the same ids.
    fn default() -> Self {
        Self::new(0)
    }
}

impl Series {
    /// A first visit: 3×3, with a person as X against Auto. The `seed` gives each game its id.
    pub fn new(seed: u64) -> Self {
        let (mut saved, mut rng) = (Snapshot::default(), Rng::with_seed(seed));
        saved.history.current.id = rng.u64(1..);
        Self { saved, ticket: Ticket::default(), rng }
    }

    /// Everything about the series that is saved.
    pub const fn snapshot(&self) -> &Snapshot {
        &self.saved
    }

    /// Applies one event, and returns the command that the series is now waiting on, if any.
    /// The command has a new ticket unless the work that it asks for is unchanged.
    ///
    /// # Errors
    /// If the event is refused. The series is then unchanged.
    pub fn step(&mut self, event: Event) -> Result<Option<Command>, Refusal> {
        let (before, keeps_position) = (self.command(self.ticket), event.keeps_position());
        self.check(&event)?;
        self.apply(event)?;
        if !keeps_position || self.command(self.ticket) != before {
            self.ticket = self.ticket.next();
        }
        Ok(self.command(self.ticket))
    }

    /// Refuses an event that does not apply now. Whether a move is legal is left to the rules.
    ///
    /// # Errors
    /// With the reason why [`Series::step`] would refuse the event.
    pub fn check(&self, event: &Event) -> Result<(), Refusal> {
        match event {
            Event::ComputerMoved(ticket, _) | Event::PauseEnded(ticket)
                if *ticket != self.ticket =>
            {
                Err(Refusal::Stale)
            }
            Event::CellChosen(_) if self.strength_to_move().is_some() => Err(Refusal::NotYourTurn),
            Event::Undo if !self.saved.history.can_undo() => Err(Refusal::NothingThere),
            Event::Redo if !self.saved.history.can_redo() => Err(Refusal::NothingThere),
            Event::DrawCalled if !self.can_call_draw() => Err(Refusal::NothingThere),
            Event::CaughtUp(game, is_called) if !self.is_behind(game, *is_called) => {
                Err(Refusal::NothingThere)
            }
            _ => Ok(()),
        }
    }

    fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        let (shape, first) = (self.game().shape(), self.game().mover(0));
        let saved = &mut self.saved;
        match event {
            Event::CellChosen(cell) => self.play(cell, true)?,
            Event::ComputerMoved(_, cell) => self.play(cell, false)?,
            Event::NewGame | Event::PauseEnded(_) => {
                self.begin_game(Game::new(shape, first.other()))
            }
            Event::Restart => {
                self.begin_game(Game::new(shape, Mark::X));
                self.saved.history.current.banked.tallies.clear();
            }
            Event::Undo => self.rewind(History::undo),
            Event::Redo => self.rewind(History::redo),
            Event::Continue => saved.is_held = false,
            Event::DrawCalled => self.call_draw(),
            // Changing the board before anyone has moved costs no one their turn to start.
            Event::ShapeChosen(shape) => {
                let first = if self.game().has_begun() { first.other() } else { first };
                self.begin_game(Game::new(shape, first));
            }
            Event::Opened(game, players, is_called) => self.open(game, players, is_called),
            Event::CaughtUp(game, is_called) => self.catch_up(&game, is_called)?,
            Event::OpeningSetUp(game) => {
                saved.history.current.given = game.moves().len();
                saved.history.current.game = game;
            }
            Event::Resumed(round) => {
                saved.is_held = round.can_redo();
                saved.history.resume(*round);
            }
            Event::ReturnedTo(round) => self.rewind(|history| history.return_to(*round)),
            Event::RedoRestored(round, later) => saved.history.restore_redo(*round, later),
            Event::Archived(id) => {
                saved.history.rounds_mut().for_each(|round| round.mark_archived(id))
            }
            Event::Loaded(snapshot) => *saved = *snapshot,
            Event::PlayerChosen(mark, player) => saved.history.current.seat(mark, player),
            Event::Renamed(mark, name) => match saved.history.current.players[mark] {
                Player::Human => saved.names[mark] = name,
                Player::Auto | Player::Computer(_) => saved.computer_names[mark] = name,
            },
            Event::AutoNextSet(is_on) => saved.auto_next = is_on,
            Event::OverlayChosen(overlay) => saved.overlay = overlay,
        }
        Ok(())
    }

    fn play(&mut self, cell: Cell, is_by_a_person: bool) -> Result<(), Refusal> {
        let Snapshot { history, names, computer_names, .. } = &mut self.saved;
        let name = |mark, player| match player {
            Player::Human => names[mark].clone(),
            Player::Auto | Player::Computer(_) => computer_names[mark].clone(),
        };
        history.current.play(cell, name).map_err(Refusal::Illegal)?;
        self.note_progress(is_by_a_person);
        Ok(())
    }

    fn call_draw(&mut self) {
        self.saved.history.current.call_draw();
        self.note_progress(false);
    }

    /// After a move or a called draw: Redo is cleared, play goes on, and My games is out of date.
    fn note_progress(&mut self, is_by_a_person: bool) {
        let history = &mut self.saved.history;
        history.later.clear();
        if is_by_a_person || history.current.archive_status == ArchiveStatus::Archived {
            history.current.archive_status = ArchiveStatus::Pending;
        }
        self.saved.is_held = false;
    }

    fn catch_up(&mut self, game: &Game, is_called: bool) -> Result<(), Refusal> {
        for &cell in &game.moves()[self.game().moves().len()..] {
            self.play(cell, true)?;
        }
        if is_called && self.can_call_draw() {
            self.call_draw();
            self.note_progress(true);
        }
        Ok(())
    }

    /// Moves through the history, and then waits: a computer's move would wipe out Redo.
    fn rewind(&mut self, change: impl FnOnce(&mut History)) {
        change(&mut self.saved.history);
        self.saved.is_held = true;
    }

    fn begin_game(&mut self, game: Game) {
        self.open(game, self.players(), false);
    }

    fn open(&mut self, game: Game, players: ByMark<Player>, is_called: bool) {
        let draw_call = if is_called { DrawCall::Made } else { DrawCall::NotMade };
        let round = Round::new(game, players, self.saved.history.current.scores());
        self.saved.history.begin(Round { id: self.rng.u64(1..), draw_call, ..round });
        self.saved.is_held = false;
    }
}
