//! SGF, the Smart Game Format, FF\[4\]. Two private properties hold what SGF cannot express: `LINE`
//! is the length of a winning line, and `BLACK` is the mark that has the black stones.

mod reading;
mod syntax;
mod writing;

pub(super) use reading::read;
pub use syntax::DEEPEST;
pub(super) use syntax::first_tree;
pub use writing::write;
