//! What a match shows.

use super::open_match::{Message, OpenMatch};
use super::{text as match_text, wording};
use crate::app::board::wording::last_move;
use crate::app::board::{Ending, Scene};
use crate::app::screen::{Headline, Players, Screen, SharedLink, Status, Tone};
use crate::language::{say, text};
use crate::rules::Game;

impl Screen for OpenMatch {
    fn game(&self) -> Game {
        self.record.shown().0.game
    }

    fn scene(&self) -> Scene {
        Scene::plain(self.game())
    }

    fn players(&self) -> Players {
        wording::players(&self.record)
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending::new(self.record.shown().0.outcome()?, |mark| mark == self.record.side))
    }

    fn is_persons_turn(&self) -> bool {
        self.record.shown().0.is_turn_of(self.record.side)
    }

    fn lacks_advice(&self) -> bool {
        false
    }

    fn link(&self) -> Option<SharedLink> {
        let friend = self.record.side.other();
        Some(SharedLink {
            fragment: match_text::write(&self.record.state, Some(friend)),
            help: say("share.match", &[("mark", &friend)]),
        })
    }
}

impl OpenMatch {
    pub fn status(&self) -> Status<Message> {
        let (record, (shown, _)) = (&self.record, self.record.shown());
        let name = |mark| wording::name(record, mark);
        let mut status = match shown.outcome() {
            Some(outcome) => Status {
                tone: Tone::Result,
                help: wording::after_the_end(record, shown.resigned),
                ..Status::new(Headline::result(outcome, name))
            },
            None => Status {
                help: wording::sides(record).into(),
                ..Status::new(Headline::to_move(name(shown.game.turn())))
            },
        };
        // A resignation, or a draw that was called, did not come with a move.
        if shown.outcome() == shown.game.outcome() {
            status.announcement = last_move(&shown.game);
        }
        let has_moved = record.showing > 1
            || shown.game.moves().len() > usize::from(shown.game.mover(0) != record.side);
        match self.relay_error() {
            Some(error) => status.legend = wording::relay_error(error).into(),
            None if has_moved || shown.outcome().is_some() => {}
            None => status.legend = text("match.privacy").into(),
        }
        if self.relay_error().is_some() && !self.is_persons_turn() {
            status.offer("button.send-move", Message::SendMove);
            // Beside the button there is room for only the one line.
            if shown.resigned.is_none() {
                status.help.clear();
            }
        } else if record.can_call_draw() {
            status.help = text("status.dead").into();
            status.offer("button.call-draw", Message::CallDraw);
        }
        status
    }

    pub fn game_number(&self) -> String {
        say("match.game", &[("number", &self.record.showing)])
    }

    /// The tab's title, if the friend is waiting.
    pub fn title(&self) -> Option<&'static str> {
        self.record.is_awaited().then(|| text("match.title"))
    }
}
