//! The part of an address after its `#`, as keys and values.

use percent_encoding::percent_decode_str;

use super::text::{folded, quoted};

const MOST_CHARACTERS: usize = 8_192;

/// Undoes what keyboards, mail and chat programs do to a text.
pub fn decoded(fragment: &str) -> Result<String, String> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    if fragment.chars().nth(MOST_CHARACTERS).is_some() {
        return Err("it is too long, with more than 8,192 characters".into());
    }
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    // Twice, since a link that passes through a redirector is encoded again.
    let mut text = folded(&decoded(&decoded(fragment))).replace("&amp;", "&");
    text.retain(|c| !is_invisible(c));
    Ok(text)
}

/// Soft hyphens, joiners and the marks of direction.
const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The same, without the punctuation round a link.
pub fn tidied(fragment: &str) -> Result<String, String> {
    let is_wrapping = |c: char| c.is_whitespace() || "#/.,;:!?()[]{}<>'\"*_`‘’“”«»。…".contains(c);
    Ok(decoded(fragment)?.trim_matches(is_wrapping).into())
}

/// The value of each of `keys`.
pub fn values<'a, const COUNT: usize>(
    text: &'a str,
    keys: &[&str; COUNT],
) -> Result<[Option<&'a str>; COUNT], String> {
    let mut values = [None; COUNT];
    for pair in text.split(['&', '?']) {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        let Some(index) = keys.iter().position(|&known| known == key.trim()) else { continue };
        if values[index].replace(value.trim()).is_some_and(|earlier| earlier != value.trim()) {
            return Err(format!("it gives {} twice", quoted(keys[index])));
        }
    }
    Ok(values)
}
