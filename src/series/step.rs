//! The series itself: events in, commands out.

use super::{
    Command, Event, History, Overlay, Player, Refusal, Round, Scores, Seat, Tally, Ticket,
};
use crate::engine::Level;
use crate::rules::{ByMark, Cell, Game, Mark, Outcome, Shape};

/// What the series is waiting for. It is derived, never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This side's move.
    Turn(Mark, Player),
    /// The end of the pause after this result.
    Pausing(Outcome),
    /// Someone to start the next game.
    Over(Outcome),
}

/// Everything that the page shows and saves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub(crate) history: History,
    /// A side has one name for when a person plays it, and another for the computer.
    pub(crate) names: ByMark<String>,
    pub(crate) computer_names: ByMark<String>,
    pub(crate) auto_next: bool,
    pub(crate) overlay: Overlay,
    /// The page sets this after Undo and Redo, and runs no command until it is
    /// cleared, which any change of position does.
    pub(crate) is_held: bool,
    watched: bool,
    ticket: Ticket,
}

impl Default for Series {
    /// A first visit: 3×3, a person as X against Medium.
    fn default() -> Self {
        let players = ByMark::new(Seat::HUMAN, Seat::Player(Player::Computer(Level::Medium)));
        let current = Round::new(Game::new(Shape::PRESETS[0], Mark::X), players, Scores::default());
        Self {
            history: History { earlier: Vec::new(), current, later: Vec::new() },
            names: ByMark::default(),
            computer_names: ByMark::default(),
            auto_next: true,
            overlay: Overlay::Nothing,
            is_held: false,
            watched: true,
            ticket: Ticket::default(),
        }
    }
}

impl Series {
    /// Applies one event, and returns the new work that it calls for.
    ///
    /// # Errors
    /// If the event is refused. The series is then unchanged.
    pub fn step(&mut self, event: Event) -> Result<Option<Command>, Refusal> {
        let before = self.phase();
        let keeps_position = event.keeps_position();
        self.apply(event)?;
        self.is_held &= keeps_position;
        if keeps_position && self.phase() == before {
            return Ok(None);
        }
        Ok(self.move_on())
    }

    /// Becomes a series that was saved, here or in another tab.
    pub fn adopt(&mut self, saved: Self) -> Option<Command> {
        *self = Self { watched: self.watched, ticket: self.ticket, ..saved };
        self.move_on()
    }

    pub(super) fn move_on(&mut self) -> Option<Command> {
        self.ticket = self.ticket.next();
        match self.phase() {
            Phase::Turn(_, Player::Computer(level)) => Some(Command::Think(self.ticket, level)),
            Phase::Pausing(_) => Some(Command::StartPause(self.ticket)),
            Phase::Turn(_, Player::Human) | Phase::Over(_) => None,
        }
    }

    fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        match event {
            Event::ComputerMoved(ticket, _) | Event::PauseEnded(ticket)
                if ticket != self.ticket =>
            {
                return Err(Refusal::Stale);
            }
            Event::CellChosen(_) if matches!(self.phase(), Phase::Turn(_, Player::Computer(_))) => {
                return Err(Refusal::NotYourTurn);
            }
            Event::CellChosen(cell) | Event::ComputerMoved(_, cell) => self.play(cell)?,
            Event::NewGame | Event::PauseEnded(_) => {
                self.begin(self.next_game(self.game().shape()), self.seats())
            }
            Event::Restart => {
                let game = Game::new(self.game().shape(), Mark::X);
                let scores = self.history.current.scores().restarted();
                self.history.begin(Round::new(game, self.seats(), scores));
            }
            Event::Undo if self.can_undo() => self.history.undo(),
            Event::Redo if self.can_redo() => self.history.redo(),
            Event::Undo | Event::Redo => return Err(Refusal::NothingThere),
            // Changing the board before anyone has moved costs no one their turn to start.
            Event::ShapeChosen(shape) if !self.game().has_begun() => {
                self.begin(Game::new(shape, self.game().mover(0)), self.seats());
            }
            Event::ShapeChosen(shape) => self.begin(self.next_game(shape), self.seats()),
            Event::Opened(game, players) => {
                self.begin(game, ByMark::from_fn(|mark| Seat::Player(players[mark])))
            }
            // As released, the newcomer takes the game over, point and all. The page uses `Round::seat`.
            Event::PlayerChosen(mark, player) => {
                self.history.current.seats[mark] = Seat::Player(player)
            }
            Event::Renamed(mark, name) if self.seats()[mark] == Seat::HUMAN => {
                self.names[mark] = name
            }
            Event::Renamed(mark, name) => self.computer_names[mark] = name,
            Event::AutoNextSet(on) => self.auto_next = on,
            Event::OverlayChosen(overlay) => self.overlay = overlay,
            Event::Watched(watched) => self.watched = watched,
        }
        Ok(())
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let (people, computers) = (&self.names, &self.computer_names);
        let name = |mark, seat| if seat == Seat::HUMAN { people } else { computers }[mark].clone();
        self.history.current.play(cell, name).map_err(Refusal::Illegal)?;
        self.history.later.clear();
        Ok(())
    }

    fn next_game(&self, shape: Shape) -> Game {
        Game::new(shape, self.game().mover(0).other())
    }

    fn begin(&mut self, game: Game, seats: ByMark<Seat>) {
        self.history.begin(Round::new(game, seats, self.history.current.scores()));
    }

    /// What it is waiting for.
    pub fn phase(&self) -> Phase {
        let round @ Round { game, credited, .. } = &self.history.current;
        // A game that arrived finished, or that Undo brought back, is there to be looked at.
        let was_just_played = credited.is_some() && !self.can_redo();
        match round.outcome() {
            None => Phase::Turn(game.turn(), self.players()[game.turn()]),
            Some(outcome) if was_just_played && self.auto_next && self.watched => {
                Phase::Pausing(outcome)
            }
            Some(outcome) => Phase::Over(outcome),
        }
    }

    /// The game on the board.
    pub const fn game(&self) -> &Game {
        &self.history.current.game
    }

    /// The game that Review would show: the one on the board or, until a person
    /// has moved in it, the one before.
    pub fn just_played(&self) -> Option<&Game> {
        let round = self.history.previous_to_review().unwrap_or(&self.history.current);
        Some(&round.game).filter(|game| game.has_begun())
    }

    /// Who plays each side. Where the page has seated Auto, this is the level nearest to its rank.
    pub const fn players(&self) -> ByMark<Player> {
        self.history.current.players()
    }

    pub(crate) const fn seats(&self) -> ByMark<Seat> {
        self.history.current.seats
    }

    /// The scores of the current pairing.
    pub fn tally(&self) -> Tally {
        self.history.current.scores().of(self.seats())
    }

    /// The name that a side was given, or nothing.
    pub fn name(&self, mark: Mark) -> &str {
        self.name_when(mark, self.seats()[mark])
    }

    pub(crate) fn name_when(&self, mark: Mark, seat: Seat) -> &str {
        if seat == Seat::HUMAN { &self.names[mark] } else { &self.computer_names[mark] }
    }

    /// Whether the next game starts by itself.
    pub const fn auto_next(&self) -> bool {
        self.auto_next
    }

    /// Which numbers are laid over the board.
    pub const fn overlay(&self) -> Overlay {
        self.overlay
    }

    /// The ticket that answers must carry.
    pub const fn ticket(&self) -> Ticket {
        self.ticket
    }

    /// Whether [`Event::Undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether [`Event::Redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }
}
