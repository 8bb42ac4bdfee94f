//! The library's tests, one module for each of its parts.

mod advice;
mod architecture;
mod exactly_five;
mod gomocup;
mod imports;
mod levels;
mod links;
mod minimax;
mod renju;
mod rules;
mod search;
mod series;
mod solver;
mod sprt;
mod support;
