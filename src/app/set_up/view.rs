//! What is shown while a position is set up.

use super::state::{Editor, Message};
use crate::app::board::wording::{full_name, rule};
use crate::app::board::{PieceSet, Pieces, Scene, ShownResult};
use crate::app::screen::{Heading, Headline, Name, Screen, SharedLink, Status};
use crate::formats::link;
use crate::language::text;
use crate::rules::{Game, is_winning};
use crate::series::{GameRecord, Origin};

impl Screen for Editor {
    fn game(&self) -> Game {
        self.game.clone()
    }

    fn scene(&self) -> Scene {
        let lines = self.game.shape().lines().filter(|&line| is_winning(self.game.board(), line));
        Scene { winning_lines: lines.collect(), names_a_cell: true, ..Scene::plain(self.game()) }
    }

    fn heading(&self, _: Pieces) -> Heading {
        let shape = self.game.shape();
        Heading {
            title: text("set-up.title"),
            detail: format!("{} · {}", full_name(shape), rule(shape)),
        }
    }

    fn result(&self) -> Option<ShownResult> {
        None
    }

    fn is_persons_turn(&self) -> bool {
        false
    }

    fn lacks_advice(&self) -> bool {
        false
    }

    fn link(&self, _: PieceSet) -> Option<SharedLink> {
        Some(SharedLink::new(link::write_position(&self.played()?.game), text("share.game").into()))
    }

    fn played(&self) -> Option<GameRecord> {
        self.game.is_playable().then(|| GameRecord::new(0, self.game(), Origin::Elsewhere))
    }
}

impl Editor {
    pub fn status(&self, pieces: Pieces) -> Status<Message> {
        let mut status =
            Status::new(Headline::to_move(Name::Unknown(self.game.turn()).among(pieces)));
        status.help =
            text(if self.game.is_playable() { "set-up.help" } else { "set-up.over" }).into();
        status.offer("button.other-side", Message::TurnSwitched);
        status
    }
}
