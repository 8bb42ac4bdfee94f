//! The key `rule`, which games and matches share. It is left out under freestyle.

use super::ReadError;
use crate::rules::{Rule, Shape};

/// The `rule` key with its leading `&`, or nothing for freestyle.
pub const fn write(shape: Shape) -> &'static str {
    match shape.rule() {
        Rule::Freestyle => "",
        Rule::ExactlyFive => "&rule=exact",
        Rule::Renju => "&rule=renju",
        Rule::Unknown => "&rule=other",
    }
}

/// The board under the rule that the key's `value` names.
pub fn read(shape: Shape, value: Option<&str>) -> Result<Shape, ReadError> {
    let rule = match value.unwrap_or("") {
        "" | "free" | "freestyle" => Rule::Freestyle,
        "exact" => Rule::ExactlyFive,
        "renju" => Rule::Renju,
        "other" => Rule::Unknown,
        other => return Err(ReadError::BadRule(other.into())),
    };
    shape.under(rule).ok_or(ReadError::NoRoomForTheRule)
}
