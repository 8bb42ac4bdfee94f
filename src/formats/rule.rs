//! The key `rule`, which games and matches share. It is left out unless the rule is exactly five.

use super::ReadError;
use crate::rules::Shape;

/// The `rule` key with its leading `&`, or nothing for freestyle.
pub const fn write(shape: Shape) -> &'static str {
    if shape.is_exact() { "&rule=exact" } else { "" }
}

/// The board under the rule that the key's `value` names.
pub fn read(shape: Shape, value: Option<&str>) -> Result<Shape, ReadError> {
    match value.unwrap_or("") {
        "" | "free" | "freestyle" => Ok(shape),
        "exact" => shape.exact().ok_or(ReadError::NoRoomForExactlyFive),
        other => Err(ReadError::BadRule(other.into())),
    }
}
