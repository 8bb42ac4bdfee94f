use std::collections::HashSet;

use super::state::after;
use super::{Account, Wish};
use crate::app::jobs::Reply;
use crate::app::tests::page::reply_to;
use crate::engine::{Engine, Limit};
use crate::formats::worker::Answer;
use crate::rules::{Game, Mark, Shape};

/// An account that has taken every look that it needs for a position's three best moves.
fn account_of(game: &Game) -> Account {
    let mut account = Account::default();
    while let Some(request) = account.to_choose(game, Wish { moves: 3, millis: 60 }) {
        let Reply::Engine(Answer::Look(best)) = reply_to(&request.job()) else { panic!() };
        account.add(&request, best);
    }
    account
}

/// The library's tests hold `Engine::rate` to plain minimax in the same positions.
#[test]
fn the_best_moves_are_exact_in_every_three_by_three_position_and_read_back() {
    let mut engine = Engine::new(1, || 0.0);
    let (mut unseen, mut seen) = (vec![Game::new(Shape::TIC_TAC_TOE, Mark::X)], HashSet::new());
    while let Some(game) = unseen.pop() {
        let marks: Vec<_> = game.shape().cells().map(|cell| game.board().mark(cell)).collect();
        if game.outcome().is_some() || !seen.insert(marks) {
            continue;
        }
        let mut rate = |cell| engine.rate(&game, cell, Limit::Nodes(0));
        let mut truth: Vec<_> = game.board().free_cells().map(&mut rate).collect();
        truth.sort_by_key(|verdict| verdict.sort_key());
        let account = account_of(&game);
        let best = account.node(&game).unwrap().moves();
        assert!(
            best.iter().map(|known| &known.verdict).take(3).eq(truth.iter().rev().take(3)),
            "{game:?}"
        );
        assert!(best.iter().take(3).all(|known| rate(known.cell) == known.verdict), "{game:?}");

        let mut again = Account::default();
        again.read(&account.write(&game), &game);
        assert_eq!(again.root, account.root);
        unseen.extend(game.board().free_cells().map(|cell| after(&game, cell)));
    }
    assert_eq!(seen.len(), 4_520);
}
