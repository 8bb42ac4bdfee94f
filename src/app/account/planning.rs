//! Which look the account needs next, to tell its reader what the reader wishes to know.

use super::node::Node;
use super::request::Request;
use super::state::{Account, after};
use crate::engine::{Verdict, is_solvable};
use crate::formats::worker::Question;
use crate::rules::{Cell, Game};

/// After this many moves have each been followed up, the engine's next choice is taken on trust.
const MAX_FOLLOWED_UP: usize = 8;
/// In a position that is known to be won, ever longer looks seek the move, up to this long.
const MAX_MILLIS_FOR_A_KNOWN_WIN: u16 = 3_000;

/// How many of a position's best moves are wanted, and how long each look is to be.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub moves: usize,
    pub millis: u16,
}

impl Wish {
    pub const fn best_move(millis: u16) -> Self {
        Self { moves: 1, millis }
    }
}

impl Account {
    /// The look that a position needs, to have a verdict from a search of `millis`.
    pub fn to_rate(&self, position: &Game, millis: u16) -> Option<Request> {
        self.own_look(position, Wish::best_move(millis))
    }

    /// The look that the move to `cell` needs, to have a verdict from a search of `millis`.
    pub fn to_rate_move(&self, position: &Game, cell: Cell, millis: u16) -> Option<Request> {
        self.to_rate(&after(position, cell), millis)
    }

    /// The next look towards a position's best moves.
    pub fn to_choose(&self, position: &Game, wish: Wish) -> Option<Request> {
        self.own_look(position, wish).or_else(|| self.to_check(position, wish))
    }

    /// The next look at one of the best moves from the other side. That sees further than the look
    /// which chose the move, as all its work goes on the one move.
    pub fn to_check(&self, position: &Game, wish: Wish) -> Option<Request> {
        let node = self.node(position)?;
        let looked_at = node.branches.iter().filter(|(_, next)| next.millis() >= wish.millis);
        let has_room = looked_at.count() < MAX_FOLLOWED_UP;
        // A proved move needs following up only to get it out of the way of the next best.
        (node.moves().into_iter().take(wish.moves))
            .filter(|known| has_room && (wish.moves > 1 || !known.verdict.is_proved()))
            .find_map(|known| self.to_rate_move(position, known.cell, wish.millis))
    }

    /// The indices of a game's positions that lack a look of `millis`, counted from its start.
    pub fn unrated(&self, game: &Game, millis: u16) -> Vec<usize> {
        let (nodes, is_solved) = (self.along(game), is_solvable(game.shape()));
        let lacks_it = |&index: &usize| {
            nodes
                .get(index)
                .is_none_or(|node| node.wanted_millis(Wish::best_move(millis), is_solved).is_some())
        };
        let count = game.moves_made().len() + usize::from(game.outcome().is_none());
        (0..count).filter(lacks_it).collect()
    }

    /// The question that plays out a position's proved win, from where the account's proof ends.
    pub fn to_play_out(&self, position: &Game) -> Option<Request> {
        let winner = match self.verdict(position).filter(|_| position.outcome().is_none())? {
            Verdict::Win(_) => position.turn(),
            Verdict::Loss(_) => position.turn().other(),
            Verdict::Draw | Verdict::Estimate(_) => return None,
        };
        let (mut game, mut node) = (position.clone(), self.node(position));
        while let Some(best) = node.and_then(Node::best) {
            game.play(best.cell).ok();
            node = node.and_then(|node| node.after(best.cell));
        }
        Some(Request { game, question: Question::PlayOut(winner) })
    }

    fn own_look(&self, position: &Game, wish: Wish) -> Option<Request> {
        let question = match self.node(position) {
            _ if position.outcome().is_some() => return None,
            None => Question::Look(wish.millis, Vec::new()),
            Some(node) => Question::Look(
                node.wanted_millis(wish, is_solvable(position.shape()))?,
                node.followed_up().map(|known| known.cell).collect(),
            ),
        };
        Some(Request { game: position.clone(), question })
    }
}

impl Node {
    /// How long the position has been looked at.
    pub fn millis(&self) -> u16 {
        self.look.as_ref().map_or(0, |look| look.millis)
    }

    /// How long a look this position needs, if any. On a solved board the length of a win counts too.
    fn wanted_millis(&self, wish: Wish, is_solved: bool) -> Option<u16> {
        let moves = self.moves();
        let is_won = moves.get(wish.moves - 1).is_some_and(|known| known.verdict.sign() > 0);
        if self.is_exhausted() || is_won && !is_solved {
            return None;
        }
        let (Some(look), Some(rest)) = (self.usable_look(), self.verdict_on_the_rest()) else {
            return Some(wish.millis);
        };
        let is_beaten = |verdict: Verdict| match is_solved {
            true => rest.sort_key() > verdict.sort_key(),
            false => rest.chances() > verdict.chances(),
        };
        let needs_the_next_best = self.is_followed_up(look.best.cell)
            && moves.get(wish.moves - 1).is_none_or(|known| is_beaten(known.verdict));
        if needs_the_next_best || look.millis < wish.millis && !rest.is_proved() {
            return Some(wish.millis.max(look.millis));
        }
        let lacks_the_win =
            self.verdict.is_some_and(|verdict| verdict.sign() > 0) && self.best().is_none();
        Some(look.millis.max(1).saturating_mul(4))
            .filter(|&millis| lacks_the_win && millis <= MAX_MILLIS_FOR_A_KNOWN_WIN)
    }
}
