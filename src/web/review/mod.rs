//! A review's graph, and what `Analyse` opens.

mod analysis;
mod graph;
mod lists;
mod select;

pub use analysis::{AnalyseButton, Analysis};
pub use graph::Study;
