//! The page, tested with no browser.

mod advice;
mod board;
mod links;
mod matches;
mod own_games;
mod page;
mod random;
mod saving;
mod sheets;
