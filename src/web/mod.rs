//! The page. `store` holds the series; `components` draw it; `browser` wraps the platform.

mod browser;
mod components;
mod labels;
mod lessons;
mod look;
mod notices;
mod outlines;
mod pointer;
mod review;
mod saving;
mod scene;
mod store;

pub use components::App;
