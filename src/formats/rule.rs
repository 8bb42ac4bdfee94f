//! The key `rule`, which games and matches share. It is left out unless the rule is exactly five.

use super::text::quoted;
use crate::rules::Shape;

pub const NO_ROOM: &str = "exactly five needs 5 in a row, on a board of at least 9×9";

/// With the `&` that comes before it.
pub const fn write(shape: Shape) -> &'static str {
    if shape.is_exact() { "&rule=exact" } else { "" }
}

/// The board under the rule that the key's `value` names.
pub fn read(shape: Shape, value: Option<&str>) -> Result<Shape, String> {
    match value.unwrap_or("") {
        "" | "free" | "freestyle" => Ok(shape),
        "exact" => shape.exact().ok_or_else(|| NO_ROOM.into()),
        other => Err(format!("rule must be exact or freestyle, not {}", quoted(other))),
    }
}
