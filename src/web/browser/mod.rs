//! Thin wrappers round the browser. None knows the rules of the game.

pub mod address;
pub mod audio;
pub mod back;
pub mod database;
pub mod date;
pub mod dom;
pub mod files;
pub mod language;
pub mod match_tools;
pub mod relay;
pub mod segmenter;
pub mod sharing;
pub mod storage;
pub mod timer;
pub mod worker;
