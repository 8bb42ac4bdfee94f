//! Unknown keys in a link. Most belong to another site and are ignored. But ignoring one of our own
//! that was mistyped or cut short would open a different game.

use super::ReadError;
use super::fragment::pairs;

/// # Errors
/// If an unknown key looks like one of the `keys` that the text lacks.
pub fn check(text: &str, keys: &[&str]) -> Result<(), ReadError> {
    let is_lacking = |known: &&str| pairs(text).all(|(key, _)| key != *known);
    for (key, value) in pairs(text).filter(|(key, _)| !keys.contains(&key.as_str())) {
        let is_typo = |&&known: &&&str| match value {
            Some(value) => resembles(&key, known) || known == "moves" && is_a_list_of_cells(value),
            None => !key.is_empty() && known.starts_with(&key),
        };
        if keys.iter().filter(is_typo).any(is_lacking) {
            return Err(ReadError::MistypedKey(key));
        }
    }
    Ok(())
}

/// Whether `key` has the letters of `known` in any order, with at most one extra or one missing. A
/// word of five letters or more may have both.
fn resembles(key: &str, known: &str) -> bool {
    let count = |text: &str, letter| text.bytes().filter(|&byte| byte == letter).count();
    let shared: usize =
        (b'a'..=b'z').map(|letter| count(key, letter).min(count(known, letter))).sum();
    let (extra, missing) = (key.chars().count() - shared, known.len() - shared);
    match known.len() {
        ..4 => false,
        4 => extra + missing <= 1,
        5.. => extra <= 1 && missing <= 1,
    }
}

fn is_a_list_of_cells(value: &str) -> bool {
    let mut numbers = value.split(|c: char| matches!(c, 'a'..='t'));
    let is_row = |number: &str| matches!(number.trim().parse::<u8>(), Ok(1..=20));
    numbers.next() == Some("") && value.len() > 2 && numbers.all(is_row)
}
