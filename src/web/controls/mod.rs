//! Plain controls that the sidebar is made of.

mod aria;
mod button;
mod face;
mod file_button;
mod icons;
mod select;
mod sheet;
mod switch;
mod way_back;

pub use aria::aria;
pub use button::{Button, Controls};
pub use face::Face;
pub use file_button::FileButton;
pub use icons::Icon;
pub use select::Select;
pub use sheet::SheetFrame;
pub use switch::Switch;
pub use way_back::WayBack;
