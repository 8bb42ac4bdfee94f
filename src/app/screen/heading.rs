//! The two lines at the top of the screen.

use crate::app::board::wording::{game_name, rule, size};
use crate::rules::Shape;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub title: &'static str,
    pub detail: String,
}

impl Heading {
    /// The game's name above its rule, and its size too if the name does not give that.
    pub fn of(shape: Shape) -> Self {
        let detail = match Shape::NAMED.contains(&shape.freestyle()) {
            true => rule(shape),
            false => format!("{} · {}", size(shape), rule(shape)),
        };
        Self { title: game_name(shape), detail }
    }
}
