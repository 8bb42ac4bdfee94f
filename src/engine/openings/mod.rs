//! Even openings: a few stones on 15×15, from which neither side is ahead.
//!
//! Both devices of a match pick an opening by its number, so a released list must not change.

use crate::rules::{Game, Mark, Rule, Shape};

/// The rule's openings, one on each line in the order of play. Those of freestyle are even under
/// exactly five too.
const fn list(rule: Rule) -> &'static str {
    match rule {
        Rule::Renju => include_str!("renju.txt"),
        _ => include_str!("freestyle.txt"),
    }
}

/// Whether the board has even openings. An opening that is even on 15×15 is not on another size.
pub fn has_even_openings(shape: Shape) -> bool {
    shape.freestyle() == Shape::GOMOKU && shape.rule() != Rule::Unknown
}

/// A game set up with the opening of this `number`, which wraps round. A board with none starts
/// empty.
pub fn even_opening(shape: Shape, first: Mark, number: u32) -> Game {
    let list = list(shape.rule());
    let line = list.lines().nth(number as usize % list.lines().count());
    let names = line.filter(|_| has_even_openings(shape)).unwrap_or("").split(' ');
    let stones: Vec<_> = names.filter_map(|name| shape.named(name)).collect();
    Game::from_opening(shape, first, &stones)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;

    #[test]
    fn there_are_over_a_hundred_and_none_mirrors_another() {
        for rule in [Rule::Freestyle, Rule::Renju] {
            let (shape, mut seen) = (Shape::GOMOKU.preferring(rule), HashSet::new());
            for (number, line) in (0..).zip(list(rule).lines()) {
                let game = even_opening(shape, Mark::X, number);
                assert_eq!((game.set_up().len(), game.outcome()), (line.split(' ').count(), None));
                let image = |symmetry| {
                    let cells = game.moves().iter().map(|&cell| shape.image(symmetry, cell));
                    cells.zip([0, 1].into_iter().cycle()).collect::<BTreeSet<_>>()
                };
                assert!(seen.insert(shape.symmetries().map(image).min()), "{line}");
            }
            assert!(seen.len() >= 100);
        }
    }
}
