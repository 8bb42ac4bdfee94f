//! A review's lists and graph.

mod graph;
mod lists;
mod panel;
mod select;

pub use panel::ReviewPanel;
