//! A review's controls, lists and graph, which take the toolbar's place.

mod graph;
mod lists;
mod panel;
mod select;

pub use panel::ReviewPanel;
