//! The frame's tests, and the stand-ins for a browser that every feature's tests use.

mod fuzz;
pub mod page;
mod random;
pub mod saving;
mod sheets;
