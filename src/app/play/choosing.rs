//! Choosing what is on the board, and who plays it.

use super::state::Play;
use crate::app::screen::{Opponents, PlayedGame};
use crate::formats::link::{Extras, Link};
use crate::rules::{ByMark, Mark, Shape};
use crate::series::{ArchiveStatus, Event, Round, Scores, Seat};

impl Play {
    /// Changes the board. One of the chooser's games comes back as it was left, with its rule.
    pub(super) fn choose_board(&mut self, shape: Shape) {
        let now = self.series().game().shape();
        if self.games.current().is_on(shape) {
            return;
        }
        match self.games.edit().unshelve(shape) {
            Some(round) if round.is_under_way() => self.edit().resume(round),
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

    pub(super) fn open_link(&mut self, Link { game, players }: Link, extras: Extras) {
        let games = self.games.edit();
        games.series.overlay = extras.overlay.unwrap_or(games.series.overlay);
        if games.series.is_continued_by(&game, players, extras.is_called_a_draw) {
            let before = games.current().clone();
            games.series.catch_up_with(&game, extras.is_called_a_draw);
            if *games.current() != before {
                self.note_a_persons_move();
            }
        } else {
            games.put_aside();
            games.series.open(game, players, extras.is_called_a_draw);
        }
    }

    /// Goes on with an unfinished game from My games.
    pub(super) fn resume(&mut self, played: &PlayedGame) {
        let (Some(game), Opponents::Seated(seats, _)) = (played.game(), &played.opponents) else {
            return;
        };
        let current = self.games.current();
        if current.id == played.id && current.game.begins_with(&game) {
            return;
        }
        self.archive(&current.clone());
        let games = self.games.edit();
        games.put_aside();
        let round = Round::new(game, *seats, Scores::default());
        games.series.resume(Round {
            id: played.id,
            archive_status: ArchiveStatus::Archived,
            given: 0,
            ..round
        });
    }

    pub(super) fn seat(&mut self, mark: Mark, seat: Seat) {
        let was_just_named = self.just_named.take() == Some(mark);
        let games = self.games.edit();
        let series = &mut games.series;
        // The name on the card was meant for whoever is about to sit there.
        if seat == Seat::HUMAN
            && series.seats()[mark] != Seat::HUMAN
            && (was_just_named || series.names[mark].is_empty())
        {
            series.names[mark] = std::mem::take(&mut series.computer_names[mark]);
        }
        series.seat(mark, seat);
        games.is_for_two &= seat == Seat::HUMAN;
    }

    pub(super) fn set_two_players(&mut self, is_on: bool) {
        self.seat(Mark::O, if is_on { Seat::HUMAN } else { Seat::Auto });
        if is_on {
            self.seat(Mark::X, Seat::HUMAN);
        }
        self.games.edit().is_for_two = is_on;
    }

    /// The state of the `Two players` switch: whether the next game will be between two people.
    pub fn has_two_players(&self) -> bool {
        self.games.is_for_two || self.series().seats() == ByMark::new(Seat::HUMAN, Seat::HUMAN)
    }
}
