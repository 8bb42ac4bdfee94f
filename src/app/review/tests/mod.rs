mod agreement;
mod keeping;
mod moments;
mod practice;
mod reasons;
mod stepping;
mod trying;

use crate::app::tests::page::*;
use crate::engine::Level;
use crate::formats::link;
use crate::rules::{Game, Mark, Shape};

const LOST_AT_A3: &str = "moves=a1b2c3a3c1b1c2&board=3x3";

fn reviewing(link: &str) -> Page {
    let mut page = Page::open(link);
    page.send(play::Message::Review);
    page.wait_until_idle();
    page
}

fn analysing(link: &str) -> Page {
    let mut page = reviewing(link);
    page.send(settings::Message::AnalyseToggled);
    page.wait_until_idle();
    page
}

/// The link to a finished game between two careless players.
fn seeded_game(shape: Shape, seed: u64) -> String {
    let (mut game, mut rng) = (Game::new(shape, Mark::X), fastrand::Rng::with_seed(seed));
    while game.outcome().is_none() {
        let cell = match rng.usize(..4) {
            0 => rng.choice(game.board().free_cells().collect::<Vec<_>>()),
            _ => Level::Medium.quick_move(game.board(), game.turn(), rng.u64(..)),
        };
        game.play(cell.unwrap()).unwrap();
    }
    link::write_position(&game)
}
