//! Every sentence that the running page shows or speaks.

pub mod advice;
pub(crate) mod friend;
pub(crate) mod hint;
pub mod notices;
pub mod play;
pub(crate) mod puzzle;
pub(crate) mod review;

/// A number with a real minus sign, which is easier to see and is spoken as one.
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}
