//! Tic-tac-toe on any board from 2×2 to 19×19: all of it but the screen.
//!
//! Read the modules in this order. Each uses only those before it.
//!
//! 1. [`rules`]: the board, the line-sum win check, and one game.
//! 2. [`engine`]: the computer's levels, and its advice.
//! 3. [`series`]: a run of games, with players, scores and undo.
//! 4. [`formats`] (links, saves, protocols) and [`wording`] (what is shown or spoken).
//!
//! The library knows no browser, clock or source of randomness. They are passed
//! in, so that all of it is tested natively, and repeatably.

pub mod engine;
pub mod formats;
pub mod rules;
pub mod series;
pub mod wording;

/// Compiles and runs the examples in the tour.
#[cfg(doctest)]
#[doc = include_str!("../docs/how-it-works.md")]
struct Tour;
