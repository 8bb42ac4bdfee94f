//! The messages that the player's own games take, and the actions that they ask of the frame.

use super::size_form::SizeMessage;
use crate::app::board::Demonstration;
use crate::engine::Strength;
use crate::formats::link::Link;
use crate::rules::Cell;
use crate::series::{Event, GameRecord, Ticket};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Something that a person did to the series.
    Step(Event),
    /// Whether the arrow keys are moving through the options of `Played by`.
    BrowsingPlayers(bool),
    Size(SizeMessage),
    TwoPlayersSet(bool),
    LinkOpened(Link),
    /// A cell was tapped before the program had come. The player has waited enough for the reply.
    TappedEarly(Cell),
    Hint,
    ShowMe,
    Review,
}

pub enum Action {
    Demonstrate(Demonstration),
    Review(GameRecord),
    /// The size form's board has been applied, so its sheet can close.
    SizeApplied,
    /// The engine did not answer, so a weaker move stands in.
    PlayedWeakerMove,
}

/// What a job is for. A wait carries the series' ticket, so a new ticket restarts the wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    HeadStart(Ticket),
    Pause(Ticket),
    BeforeReply(Ticket),
    Move(Strength),
    Advice,
}
