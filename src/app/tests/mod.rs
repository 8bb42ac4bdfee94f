//! The page, tested with no browser.

mod advice;
mod auto;
mod board;
mod coach;
mod endings;
mod exactly_five;
mod fuzz;
mod links;
mod matches;
mod own_games;
mod page;
mod pasting;
mod puzzle_proofs;
mod puzzles;
mod random;
mod reasons;
mod review_benchmark;
mod saving;
mod scripted_players;
mod sheets;
