//! SGF's grammar: trees in round brackets, of nodes after `;`, of properties such as `B[hh]`.
//!
//! The library `sgf-parse` would add 43 KB to the download, so only the tests use it.

use crate::formats::records::error::RecordError;

/// The deepest nesting of brackets accepted. Some programs nest each of up to 400 moves.
pub const DEEPEST: usize = 1_000;

pub struct Property {
    pub name: String,
    pub values: Vec<String>,
}

/// The text after the `(` of the first game tree. Anything may come before the tree.
pub fn first_tree(text: &str) -> Option<&str> {
    let mut rests = text.match_indices('(').map(|(at, _)| &text[at + 1..]);
    rests.find(|rest| rest.trim_start().starts_with(';'))
}

/// A tree's main line, which takes the first branch at each fork.
pub struct MainLine<'a> {
    pub properties: Vec<Property>,
    pub has_variations: bool,
    /// The text that follows the tree.
    pub rest: &'a str,
}

pub fn main_line(tree: &str) -> Result<MainLine<'_>, RecordError> {
    let (mut rest, mut depth) = (tree.chars(), 1);
    let (mut properties, mut name, mut length) = (Vec::<Property>::new(), String::new(), None);
    while depth > 0 {
        let at = rest.as_str();
        match rest.next().ok_or(RecordError::CutShort)? {
            letter @ 'A'..='Z' => name.push(letter),
            // Older versions may spell AB as AddBlack, and a line may be broken anywhere.
            other if other.is_whitespace() || other.is_ascii_lowercase() && !name.is_empty() => {}
            '[' => {
                if !name.is_empty() {
                    properties.push(Property { name: std::mem::take(&mut name), values: vec![] });
                }
                let property = properties.last_mut().ok_or_else(|| out_of_place(at))?;
                property.values.push(value(&mut rest)?);
            }
            _ if !name.is_empty() => return Err(out_of_place(&(name + at))),
            ';' => {}
            '(' if depth == DEEPEST => return Err(RecordError::TooDeep),
            '(' => depth += 1,
            // The first `)` closes the main line, since that line takes the first branch of every
            // fork.
            ')' => (depth, length) = (depth - 1, length.or(Some(properties.len()))),
            _ => return Err(out_of_place(at)),
        }
    }
    let has_variations = !properties.split_off(length.unwrap_or(0)).is_empty();
    Ok(MainLine { properties, has_variations, rest: rest.as_str() })
}

/// Reads a property's value, up to its closing `]`.
fn value(rest: &mut std::str::Chars) -> Result<String, RecordError> {
    let mut value = String::new();
    loop {
        match rest.next().ok_or(RecordError::CutShort)? {
            ']' => return Ok(value),
            '\\' => value.extend(rest.next().filter(|&c| c != '\n' && c != '\r')),
            other => value.push(other),
        }
    }
}

fn out_of_place(text: &str) -> RecordError {
    RecordError::NotSgf(text.split_whitespace().next().unwrap_or("").into())
}
