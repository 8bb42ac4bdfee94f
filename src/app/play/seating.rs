//! Choosing who plays.

use super::state::Play;
use crate::rules::Mark;
use crate::series::{Event, Player};

impl Play {
    pub(super) fn choose_player(&mut self, mark: Mark, player: Player) {
        // A name just typed on the computer's card was meant for the person about to play that side.
        let takes_the_name = player == Player::Human
            && self.series.players()[mark] != Player::Human
            && (self.just_named == Some(mark)
                || self.series.snapshot().names[mark].value.is_empty());
        let name = takes_the_name.then(|| self.series.name(mark).to_owned());
        if name.is_some() {
            self.step(Event::Renamed(mark, String::new()));
        }
        self.step(Event::PlayerChosen(mark, player));
        if let Some(name) = name {
            self.step(Event::Renamed(mark, name));
        }
        self.just_named = None;
    }

    /// Seats two people, or brings back the opponent who was there.
    pub(super) fn set_two_players(&mut self, is_on: bool) {
        let players = if is_on { Player::TWO_PEOPLE } else { self.notes.opponents };
        for mark in Mark::BOTH {
            if self.series.players()[mark] != players[mark] {
                self.choose_player(mark, players[mark]);
            }
        }
    }
}
