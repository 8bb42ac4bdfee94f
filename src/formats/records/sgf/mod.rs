//! SGF, the Smart Game Format, FF\[4\]. Our private properties `LINE` and `BLACK` hold
//! what it has no word for: the length of a winning line, and which mark moves first.

mod reading;
mod syntax;
mod writing;

pub(super) use reading::read;
pub use syntax::DEEPEST;
pub use writing::write;
