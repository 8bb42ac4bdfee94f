mod file;
mod keeping;

use crate::app::my_games::GameKey;
use crate::app::tests::page::*;

const GAMES: &str = "tictactoe:/:3:games";

fn open_the_list(page: &mut Page) -> Vec<GameKey> {
    page.send(Navigation::Chosen(Choice::MyGames));
    page.model.my_games.entries().iter().map(|entry| entry.key).collect()
}
