//! Whether a review's advice stands up to Hint, and to a search with ten times the work.

use tictactoe::engine::{Engine, Limit, Mistake, Verdict};
use tictactoe::rules::{Game, Outcome};

use crate::{Fallible, clock, openings, play_out, ranked};

const GAMES: usize = 100;
/// The page's 130 ms a move and 600 ms a hint, as the work that a browser does in them.
const REVIEW: Limit = Limit::Nodes(130_000);
const HINT: Limit = Limit::Nodes(600_000);
const TEN_HINTS: Limit = Limit::Nodes(6_000_000);

/// The last move that turned the game into a proved loss, as the game before it.
fn deciding_move(mut game: Game, engine: &mut Engine) -> Option<(Game, Mistake)> {
    let loser = game.turn();
    while !game.moves().is_empty() {
        let mistake = engine.judge_last_move(&game, REVIEW);
        game.undo();
        if let Some(mistake @ Mistake { played: Verdict::Loss(_), .. }) = mistake
            && game.turn() == loser
        {
            return Some((game, mistake));
        }
    }
    None
}

pub fn measure() -> Fallible<()> {
    let [mut lost, mut named, mut repeated, mut refuted, mut refuted_deeply] = [0; 5];
    for (seed, mut game) in (0..).zip(openings().cycle()) {
        let ranks = [7 + seed as usize % 3, 9 + seed as usize % 4];
        if lost == GAMES {
            break;
        } else if play_out(&mut game, ranks.map(|rank| ranked(rank, seed)))? == Outcome::Draw {
            continue;
        }
        lost += 1;
        let Some((before, mistake)) = deciding_move(game.clone(), &mut Engine::new(seed, clock))
        else {
            continue;
        };
        // Each check has an engine of its own, which knows nothing of the review.
        let hint = |game: &Game, limit| Engine::new(!seed, clock).hint(game, limit);
        let mut after = before.clone();
        after.play(mistake.better)?;
        let is_refuted = |limit| {
            hint(&after, limit).is_some_and(|reply| matches!(reply.verdict, Verdict::Win(_)))
        };
        let blamed = game.moves()[before.moves().len()];
        named += 1;
        repeated += usize::from(hint(&before, HINT).is_some_and(|hint| hint.cell == blamed));
        refuted += usize::from(is_refuted(HINT));
        refuted_deeply += usize::from(is_refuted(TEN_HINTS));
    }
    println!("Of {lost} lost games, the review blames a move for the loss in {named}");
    println!(
        "  Hint recommends the blamed move in {repeated}, and refutes the better one in {refuted}"
    );
    println!("  Ten times Hint's work refutes the better one in {refuted_deeply}");
    Ok(())
}
