//! Tic-tac-toe on any board from 2×2 to 19×19, known in general as an m,n,k-game.
//!
//! Read the modules in this order. Each uses only those before it.
//!
//! 1. [`rules`]: the board, the line-sum win check, and one game.
//! 2. [`engine`]: the computer's levels, and its advice.
//! 3. [`series`]: a run of games, with players, scores and undo.
//! 4. [`formats`]: links, records and protocols. Their errors take their words from [`language`].
//! 5. `app`: the whole page as plain data, with a folder for each feature.
//! 6. `web`: the page in the browser, behind the feature `page`.
//!
//! Only `web` knows a browser, a clock or a source of randomness. The other modules are given
//! those as arguments, so their tests run natively and always give the same result.
//!
//! The names in the tour and in `examples/` keep working from release to release. Everything else
//! is public for the project's own programs, and may change.

pub mod engine;
pub mod formats;
pub mod language;
pub mod rules;
pub mod series;

// The page's build keeps `app` private, so that the compiler reports whatever the page never uses.
#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod app;
#[cfg(not(all(feature = "page", target_arch = "wasm32")))]
#[expect(missing_docs, reason = "public only for the project's own tools")]
pub mod app;

#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod web;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
pub use web::start as start_page;

/// Compiles and runs the examples in the tour.
#[cfg(doctest)]
#[doc = include_str!("../docs/how-it-works.md")]
struct Tour;

/// Compiles and runs the solutions that are whole functions. `scripts/test` compiles the others.
#[cfg(doctest)]
#[doc = include_str!("../docs/solutions.md")]
struct Solutions;
