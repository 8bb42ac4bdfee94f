//! Choosing what is on the board, and who plays it.

use super::state::Play;
use crate::app::screen::{Opponents, PlayedGame};
use crate::formats::link::Link;
use crate::rules::{Mark, Shape};
use crate::series::{ArchiveStatus, Event, Player, Round, Scores};

impl Play {
    /// Changes the board. One of the chooser's games comes back as it was left, with its rule.
    pub(super) fn choose_board(&mut self, shape: Shape) {
        let now = self.series().game().shape();
        if self.games.current().is_on(shape) {
            return;
        }
        match self.games.edit().unshelve(shape) {
            Some(round) if round.is_under_way() => self.step(Event::Resumed(Box::new(round))),
            shelved => {
                let is_exact =
                    now.is_exact() || shelved.is_some_and(|round| round.game.shape().is_exact());
                self.step(Event::ShapeChosen(shape.under_rule(is_exact)));
            }
        }
    }

    pub(super) fn set_exact(&mut self, is_exact: bool) {
        let now = self.series().game().shape();
        if now.under_rule(is_exact) != now {
            self.step(Event::ShapeChosen(now.under_rule(is_exact)));
        }
    }

    pub(super) fn open_link(&mut self, Link { game, players, is_called_a_draw, overlay }: Link) {
        if let Some(overlay) = overlay {
            self.step(Event::OverlayChosen(overlay));
        }
        if self.series().is_continued_by(&game, players, is_called_a_draw) {
            self.step(Event::CaughtUp(game, is_called_a_draw));
        } else {
            self.games.edit().put_aside();
            self.step(Event::Opened(game, players, is_called_a_draw));
        }
    }

    /// Goes on with an unfinished game from My games.
    pub(super) fn resume(&mut self, played: &PlayedGame) {
        let (Some(game), Opponents::Local(players, _)) = (played.game(), &played.opponents) else {
            return;
        };
        let current = self.games.current();
        if current.id == played.id && current.game.begins_with(&game) {
            return;
        }
        self.archive(&current.clone());
        self.games.edit().put_aside();
        let round = Round::new(game, *players, Scores::default());
        let round =
            Round { id: played.id, archive_status: ArchiveStatus::Archived, given: 0, ..round };
        self.step(Event::Resumed(Box::new(round)));
    }

    pub(super) fn choose_player(&mut self, mark: Mark, player: Player) {
        // A name just typed on the computer's card was meant for the person about to play that side.
        let takes_the_name = player == Player::Human
            && self.series().players()[mark] != Player::Human
            && (self.just_named == Some(mark) || self.series().snapshot().names[mark].is_empty());
        let name = takes_the_name.then(|| self.series().name(mark).to_owned());
        if name.is_some() {
            self.step(Event::Renamed(mark, String::new()));
        }
        self.step(Event::PlayerChosen(mark, player));
        if let Some(name) = name {
            self.step(Event::Renamed(mark, name));
        }
        self.just_named = None;
        self.games.edit().is_for_two &= player == Player::Human;
    }

    pub(super) fn set_two_players(&mut self, is_on: bool) {
        self.choose_player(Mark::O, if is_on { Player::Human } else { Player::Auto });
        if is_on {
            self.choose_player(Mark::X, Player::Human);
        }
        self.games.edit().is_for_two = is_on;
    }

    /// The state of the `Two players` switch: whether the next game will be between two people.
    pub fn has_two_players(&self) -> bool {
        self.games.is_for_two || self.series().players() == Player::TWO_PEOPLE
    }
}
