//! Why a move was a mistake. The reason is read off the board, or is the first move of a proof.

use crate::app::board::{reasons, wording};
use crate::engine::{Advice, Motif, MoveEffect, Reason, Verdict, standing_threat};
use crate::language::say;
use crate::rules::Game;

/// A sentence on what a losing move left standing or allowed. `after` is the game after that move.
pub fn why_it_loses(after: &Game, played: &Advice) -> Option<String> {
    let (shape, Verdict::Loss(_)) = (after.shape(), played.verdict) else { return None };
    let &reply = played.line.get(1)?;
    if let Some(run) = standing_threat(after, &played.line[1..]) {
        return Some(say("review.left", &[("threat", &reasons::run(shape, &run))]));
    }
    let is_a_block = match Reason::of(after, reply) {
        Reason::Completes(line) => {
            return Some(say("review.left-line", &[("line", &wording::line(shape, line))]));
        }
        Reason::Blocks(_) | Reason::StopsFork => true,
        _ => Motif::of(after, reply).is_some_and(|motif| motif.effect != MoveEffect::Makes),
    };
    // Saying that the reply blocks something would not explain how it wins.
    let effect = reasons::move_effect(after, reply).filter(|_| !is_a_block);
    let effect = effect.unwrap_or_else(|| say("deed.begins", &[("cell", &shape.name(reply))]));
    Some(say("review.allowed", &[("deed", &effect)]))
}
