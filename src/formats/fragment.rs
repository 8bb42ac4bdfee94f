//! The part of an address after its `#`, as keys and values.

use percent_encoding::percent_decode_str;

use super::text::normalized;
use super::{ReadError, size};

const MAX_CHARACTERS: usize = 8_192;

/// Undoes the escaping and other changes that keyboards, mail and chat programs make to a text.
pub fn unescaped(text: &str) -> String {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    // Twice, since a link that passes through a redirector is encoded again.
    normalized(&decoded(&decoded(text))).replace("&amp;", "&")
}

/// An unescaped fragment, without its `#` and without the punctuation that surrounds a pasted link.
pub fn cleaned(fragment: &str) -> Result<String, ReadError> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    if fragment.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(ReadError::TooLong);
    }
    let is_wrapping =
        |c: char| c.is_whitespace() || "#/.,;:!?()[]{}<>'\"*_`‘’“”«»「」『』【】。、…".contains(c);
    Ok(unescaped(fragment).trim_matches(is_wrapping).into())
}

/// Whether a text has one of our keys that no other site's address is likely to have.
pub fn names_a_game(text: &str) -> bool {
    let text = cleaned(text).unwrap_or_default();
    pairs(&text)
        .any(|(key, _)| ["moves", "board", "match", "puzzle", "lesson"].contains(&key.as_str()))
}

/// The fragment or query of a pasted address, whichever holds the game. Text that is not an address
/// is returned whole.
pub fn of_address(text: &str) -> &str {
    let after = |sign| Some(text.split_once(sign).filter(|(before, _)| before.contains("://"))?.1);
    let query = after('?').filter(|query| names_a_game(query.split('#').next().unwrap_or("")));
    query.or(after('#')).unwrap_or(text)
}

/// Splits a text into keys and values. Spaces are removed from a key, where a line may have
/// wrapped.
pub fn pairs(text: &str) -> impl Iterator<Item = (String, Option<&str>)> {
    text.split(['&', '?']).map(|pair| {
        let (key, value) = pair.split_once('=').unzip();
        let mut key = String::from(key.unwrap_or(pair));
        key.retain(|c| !c.is_whitespace() && c != '+');
        (key, value.map(str::trim))
    })
}

/// The value of each of `keys`, in their order. A key given two different values is an error.
pub fn whole_values<'a, const COUNT: usize>(
    text: &'a str,
    keys: &[&str; COUNT],
) -> Result<[Option<&'a str>; COUNT], ReadError> {
    let mut values = [None; COUNT];
    for (key, value) in pairs(text) {
        let Some(index) = keys.iter().position(|&known| known == key) else { continue };
        let value = value.unwrap_or("");
        if values[index].replace(value).is_some_and(|earlier| earlier != value) {
            return Err(ReadError::KeyTwice(key));
        }
    }
    Ok(values)
}

/// Like [`whole_values`], but the value that comes last in the text loses any trailing words.
pub fn values<'a, const COUNT: usize>(
    text: &'a str,
    keys: &[&str; COUNT],
) -> Result<[Option<&'a str>; COUNT], ReadError> {
    let mut values = whole_values(text, keys)?;
    let indices = pairs(text).filter_map(|(key, _)| keys.iter().position(|&known| known == key));
    if let Some(last) = indices.last() {
        values[last] = values[last].map(|value| without_trailing_text(value, keys));
    }
    Ok(values)
}

/// A link's last value, without any words, emoji or `#_=_` that were typed after the link.
fn without_trailing_text<'a>(value: &'a str, keys: &[&str]) -> &'a str {
    let is_break = |c: char| !c.is_ascii_alphanumeric();
    let is_trailing_text = |&at: &usize| {
        let (kept, rest) = value.split_at(at);
        let words: Vec<_> = rest.split(is_break).filter(|word| !word.is_empty()).collect();
        let has_digit = |word: &&str| word.bytes().any(|byte| byte.is_ascii_digit());
        let goes_on = match words[..] {
            _ if rest.contains('=') && words.iter().any(|word| keys.contains(word)) => true,
            // After a complete size, only a third number could still be part of the value.
            _ if size::sides(kept).is_some() => {
                rest.trim_start_matches([' ', '+']).starts_with(size::TIMES)
                    && words.iter().any(has_digit)
            }
            // A single letter may be a move that was cut short.
            [only] if only.len() == 1 => true,
            _ => words.iter().any(has_digit),
        };
        !goes_on
    };
    let mut breaks =
        value.char_indices().skip(1).filter(|&(_, c)| is_break(c) && c != '-').map(|(at, _)| at);
    &value[..breaks.find(is_trailing_text).unwrap_or(value.len())]
}
