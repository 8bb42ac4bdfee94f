//! The page, tested with no browser.

mod advice;
mod auto;
mod board;
mod endings;
mod links;
mod matches;
mod own_games;
mod page;
mod pasting;
mod random;
mod saving;
mod scripted_players;
mod sheets;
