//! The page, tested with no browser.

mod advice;
mod board;
mod own_games;
mod page;
mod random;
mod saving;
mod sheets;
