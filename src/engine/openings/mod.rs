//! Even openings: a few stones on 15×15, from which neither side is ahead.
//!
//! Both devices of a match pick an opening by its number, so a released list must not change.

use crate::rules::{Game, Mark, Rule, Shape};

/// One opening on each line, in the order of play.
const LIST: &str = include_str!("list.txt");

/// Whether the board has even openings. An opening that is even on 15×15 is not on another size,
/// nor under renju.
pub fn has_even_openings(shape: Shape) -> bool {
    shape.freestyle() == Shape::GOMOKU
        && matches!(shape.rule(), Rule::Freestyle | Rule::ExactlyFive)
}

/// A game set up with the opening of this `number`, which wraps round. A board with none starts
/// empty.
pub fn even_opening(shape: Shape, first: Mark, number: u32) -> Game {
    let line = LIST.lines().nth(number as usize % LIST.lines().count());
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
        let (mut seen, count) = (HashSet::new(), LIST.lines().count());
        for (number, line) in (0..).zip(LIST.lines()) {
            let game = even_opening(Shape::GOMOKU, Mark::X, number);
            assert_eq!(game.set_up().len(), line.split(' ').count());
            let image = |symmetry| {
                let cells = game.moves().iter().map(|&cell| Shape::GOMOKU.image(symmetry, cell));
                cells.zip([0, 1].into_iter().cycle()).collect::<BTreeSet<_>>()
            };
            assert!(seen.insert(Shape::GOMOKU.symmetries().map(image).min()), "{line}");
        }
        assert!(count >= 100);
    }
}
