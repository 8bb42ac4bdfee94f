//! A link to a lesson: `#lesson=fork`.

use super::course::with_id;
use crate::app::exercise::Idea;
use crate::formats::{ReadError, fragment};

pub fn write(lesson: Idea) -> String {
    format!("lesson={}", lesson.id())
}

/// `None` if the fragment says nothing of a lesson.
pub fn read(fragment: &str) -> Result<Option<Idea>, ReadError> {
    let text = fragment::cleaned(fragment)?;
    let [Some(value)] = fragment::values(&text, &["lesson"])? else { return Ok(None) };
    with_id(value)
        .map(Some)
        .ok_or_else(|| ReadError::BadValue { key: "lesson", text: value.into() })
}
