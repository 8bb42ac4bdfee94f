//! Who plays X and O, as one word, such as `human-auto`.

use crate::rules::{ByMark, Mark};
use crate::series::Player;

pub fn write(players: ByMark<Player>) -> String {
    format!("{}-{}", players[Mark::X].name(), players[Mark::O].name()).to_ascii_lowercase()
}

pub fn read(text: &str) -> Option<ByMark<Player>> {
    let (x, o) = text.split_once('-')?;
    Some(ByMark::new(Player::named(x)?, Player::named(o)?))
}
