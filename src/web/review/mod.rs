//! A review's controls, findings and graph, which take the toolbar's place.

mod graph;
mod panel;

pub use panel::ReviewPanel;
