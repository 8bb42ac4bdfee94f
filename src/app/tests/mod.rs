//! The frame's tests, and the stand-ins for a browser that every feature's tests use.

mod disk;
mod fuzz;
pub mod grid;
pub mod page;
mod places;
mod random;
mod saving;
mod sheets;
mod stones;
mod toolbar;
