//! Plain controls that the sidebar is made of.

mod button;
mod file_button;
pub mod icons;
mod select;
mod sheet;
mod switch;
mod way_back;

pub use button::Button;
pub use file_button::FileButton;
pub use icons::Icon;
pub use select::Select;
pub use sheet::SheetFrame;
pub use switch::Switch;
pub use way_back::WayBack;

/// An ARIA state needs the word "true". Leptos would write a `bool` as an empty attribute.
pub fn aria(is_set: bool) -> Option<&'static str> {
    is_set.then_some("true")
}
