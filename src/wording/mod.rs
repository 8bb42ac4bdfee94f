//! Which message goes with each thing that the page shows or speaks. Their words are in `languages/`.

pub mod advice;
pub(crate) mod friend;
pub(crate) mod headline;
pub(crate) mod hint;
pub mod notices;
pub mod play;
pub(crate) mod puzzle;
mod release_1;
pub(crate) mod review;

/// A number with a real minus sign, which is easier to see and is spoken as one.
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}
