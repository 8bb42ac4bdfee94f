//! A game's account as one line of text. See `docs/formats.md`.

use super::node::{Look, Node};
use super::state::Account;
use crate::formats::{advice, link, moves};
use crate::rules::{Cell, Game};

impl Account {
    pub(super) fn write(&self, game: &Game) -> String {
        let (mut work, mut words) = (0, String::new());
        let mut unwritten = vec![(&self.root, Vec::new())];
        while let Some((node, path)) = unwritten.pop() {
            // A look on a solved board takes no set time, but counts as work too.
            work += u64::from(node.millis()) + 1;
            words += &write_node(game, &path, node);
            unwritten.extend(
                node.branches
                    .iter()
                    .rev()
                    .map(|(cell, next)| (next, [&path[..], &[*cell]].concat())),
            );
        }
        format!("{} w{work}{words}", link::write_position(game))
    }

    /// Adds what a line has found, if its game passes through `wanted`. A damaged word
    /// is left out, and so is all of an earlier release's line.
    pub(super) fn read(&mut self, line: &str, wanted: &Game) {
        let mut words = line.split(' ');
        let game = words.next().and_then(|word| link::read(word).ok()?).map(|link| link.game);
        if let Some(game) = game.filter(|game| game.begins_with(wanted)) {
            words.skip(1).for_each(|word| _ = self.read_node(&game, word));
            self.refresh();
        }
    }

    fn read_node(&mut self, game: &Game, word: &str) -> Option<()> {
        let [shared, tried, proof, millis, excluded, best] =
            word.split(',').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let mut position = game.rewound_to(shared.parse().ok()?);
        moves::play(&mut position, tried).ok()?;
        let look = advice::read(&position, best).and_then(|best| {
            let excluded = moves::cells(game.shape(), excluded).ok()?;
            Some(Look { millis: millis.parse().ok()?, excluded, best })
        });
        let node = self.reach(&position);
        node.proof = node.proof.or(advice::read_verdict(proof).filter(|proof| proof.is_proved()));
        if let Some(look) = look.filter(|look| look.millis >= node.millis()) {
            node.look = Some(look);
        }
        Some(())
    }
}

fn write_node(game: &Game, path: &[Cell], node: &Node) -> String {
    let shape = game.shape();
    let shared =
        path.iter().zip(game.moves_made()).take_while(|(own, played)| own == played).count();
    let (marks, tried) = (game.set_up().len() + shared, moves::write(shape, &path[shared..]));
    let proof = node.proof.map(advice::write_verdict).unwrap_or_default();
    let look = node.look.as_ref().map_or(",,".into(), |Look { millis, excluded, best }| {
        format!("{millis},{},{}", moves::write(shape, excluded), advice::write(shape, best))
    });
    format!(" {marks},{tried},{proof},{look}")
}
