//! How long a move may take, from what the manager has said with `INFO`.

use crate::engine::Limit;

const DEFAULT_TURN_MILLIS: i64 = 1_000;
/// Time kept in reserve on each turn, so that the reply reaches the manager before the deadline.
const SPARE_MILLIS: i64 = 4;
/// The time left in a match is spread over this many more moves.
const MOVES_TO_COME: i64 = 20;
/// Yixin-Board's levels are counts of positions. Each is taken as a time, which `YXSTOP` can cut short.
const NODES_IN_A_MILLI: i64 = 1_000;

#[derive(Default)]
pub struct Limits {
    turn_millis: Option<i64>,
    match_millis: Option<i64>,
    millis_left: Option<i64>,
    nodes: Option<i64>,
}

impl Limits {
    pub fn note(&mut self, key: &str, number: i64) {
        match key {
            "timeout_turn" => self.turn_millis = Some(number),
            "timeout_match" => self.match_millis = Some(number),
            "time_left" => self.millis_left = Some(number),
            "max_node" => self.nodes = Some(number).filter(|&nodes| nodes > 0),
            _ => {}
        }
    }

    pub fn for_a_move(&self) -> Limit {
        let left = self.millis_left.filter(|_| self.match_millis != Some(0));
        let turn = self.turn_millis.unwrap_or(DEFAULT_TURN_MILLIS);
        let allowed = left.map_or(turn, |left| turn.min(left / MOVES_TO_COME));
        let allowed = allowed.clamp(0, u32::MAX.into());
        let millis = (allowed - SPARE_MILLIS - allowed / 50).max(0);
        let for_nodes = self.nodes.map_or(millis, |nodes| (nodes / NODES_IN_A_MILLI).max(1));
        Limit::Millis(millis.min(for_nodes) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_keeps_to_the_least_of_the_limits() {
        for (notes, millis) in [
            (&[][..], 976),
            (&[("timeout_turn", 100)], 94),
            (&[("time_left", 2_000)], 94),
            (&[("time_left", 2_000), ("timeout_match", 0)], 976),
            (&[("max_node", 60_000)], 60),
            (&[("max_node", 60_000), ("max_node", -1)], 976),
            (&[("max_node", i64::MAX), ("timeout_turn", i64::MIN)], 0),
        ] {
            let mut limits = Limits::default();
            notes.iter().for_each(|&(key, number)| limits.note(key, number));
            assert_eq!(limits.for_a_move(), Limit::Millis(millis), "{notes:?}");
        }
    }
}
