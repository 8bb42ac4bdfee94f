//! Who plays X and O, as one word, such as `human-auto`.

use crate::rules::{ByMark, Mark};
use crate::series::Seat;

pub fn write(seats: ByMark<Seat>) -> String {
    format!("{}-{}", seats[Mark::X].name(), seats[Mark::O].name()).to_ascii_lowercase()
}

pub fn read(text: &str) -> Option<ByMark<Seat>> {
    let (x, o) = text.split_once('-')?;
    Some(ByMark::new(Seat::named(x)?, Seat::named(o)?))
}
