//! The part of the player's own games that is saved: the series, and the games that wait beside it.

use crate::engine::Advice;
use crate::rules::{Game, Shape};
use crate::series::{History, Round, Series};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGames {
    pub series: Series,
    /// The last round played on each of the chooser's boards, which choosing that board returns to.
    pub shelf: Vec<Round>,
    pub aside: Option<Aside>,
    /// Whether every new game is for two people.
    pub is_for_two: bool,
    /// Whether every new game of gomoku starts from an even opening.
    pub has_even_openings: bool,
    /// The last hint and its position, so that it is the same after a reload.
    pub hint: Option<(Game, Advice)>,
    /// Four in a row is suggested only once.
    pub was_offered_four: bool,
}

/// An unfinished game that a link or a review replaced, with the rounds that Redo could reach from
/// it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aside {
    pub round: Round,
    pub later: Vec<Round>,
}

impl OwnGames {
    pub const fn current(&self) -> &Round {
        &self.series.history.current
    }

    /// Every round that is held anywhere.
    pub fn rounds_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        let History { earlier, current, later } = &mut self.series.history;
        let aside = self
            .aside
            .iter_mut()
            .flat_map(|aside| aside.later.iter_mut().chain([&mut aside.round]));
        earlier.iter_mut().chain([current]).chain(later).chain(&mut self.shelf).chain(aside)
    }

    /// Shelves the round that has just left the board, if the new round is on a different board.
    pub fn shelve(&mut self, left: &Round) {
        let board = left.game.shape().freestyle();
        if Shape::NAMED.contains(&board) && board != self.current().game.shape().freestyle() {
            // Shelve the player's own game in preference to a link that they only looked at.
            let aside =
                self.aside.iter().map(|aside| &aside.round).find(|round| round.is_on(board));
            let round = aside.unwrap_or(left).clone();
            self.shelf.retain(|shelved| !shelved.is_on(board));
            self.shelf.push(round);
        }
    }

    /// Takes this board's round off the shelf.
    pub fn unshelve(&mut self, board: Shape) -> Option<Round> {
        self.shelf.extract_if(.., |round| round.is_on(board)).last()
    }

    /// Puts the game on the board aside, if it is under way and no other game is aside.
    pub fn put_aside(&mut self) {
        let History { current, later, .. } = &self.series.history;
        if self.aside.is_none() && current.is_under_way() {
            self.aside = Some(Aside { round: current.clone(), later: later.clone() });
        }
    }

    /// Brings that game back, however many have been played since. Redo leads to the last of those.
    pub fn go_back(&mut self) {
        if let Some(Aside { round, .. }) = &self.aside {
            self.series.return_to(round.clone());
        }
    }

    /// Once that game is on the board again, by whatever way, Redo reaches what it reached before.
    pub fn restore_aside(&mut self) {
        let history = &mut self.series.history;
        if let Some(Aside { round, later }) =
            self.aside.take_if(|aside| aside.round.id == history.current.id)
        {
            if round.game == history.current.game {
                (history.current.undone, history.current.draw_call) =
                    (round.undone, round.draw_call);
            }
            history.later.extend(later);
        }
    }
}
