//! Tic-tac-toe on any board from 2×2 to 19×19, known in general as an m,n,k-game.
//!
//! Read the modules in this order. Each uses only those before it.
//!
//! 1. [`rules`]: the board, the line-sum win check, and one game.
//! 2. [`engine`]: the computer's levels, and its advice.
//! 3. [`series`]: a run of games, with players, scores and undo.
//! 4. [`formats`]: links and protocols. Their errors take their words from `language`.
//! 5. `app`: the whole page as plain data, with a folder for each feature.
//! 6. `web`: the page in the browser, behind the feature `page`.
//!
//! Only `web` knows a browser, a clock or a source of randomness. To the rest
//! they are passed in, so that it is tested natively, and repeatably.

// Much is here only for the page. The build that has the page reports what nothing uses.
#![cfg_attr(not(all(feature = "page", target_arch = "wasm32")), allow(dead_code, unused_imports))]

mod app;
mod compat;
pub mod engine;
pub mod formats;
mod language;
pub mod rules;
pub mod series;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod web;

#[doc(hidden)]
pub use compat::wording;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
#[doc(hidden)]
pub use web::start as start_page;

/// Compiles and runs the examples in the tour.
#[cfg(doctest)]
#[doc = include_str!("../docs/how-it-works.md")]
struct Tour;
