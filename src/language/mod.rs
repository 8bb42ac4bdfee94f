//! The messages, in the language that is in use. They are in the files in `languages/`.
//!
//! English is built in, and is used until the page calls [`set_language`].

#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::fmt::Display;

const ENGLISH_BYTES: &[u8] = &blanked(*include_bytes!("../../languages/en.txt"));
const ENGLISH: &str = match str::from_utf8(ENGLISH_BYTES) {
    Ok(file) => file,
    Err(_) => panic!("en.txt must be UTF-8"),
};

/// A file with each comment overwritten, so that the notes for translators add nothing to the download.
const fn blanked<const BYTES: usize>(mut file: [u8; BYTES]) -> [u8; BYTES] {
    let (mut at, mut is_in_a_comment) = (0, false);
    while at < BYTES {
        let begins_a_comment = file[at] == b'#' && (at == 0 || file[at - 1] == b'\n');
        is_in_a_comment = (is_in_a_comment || begins_a_comment) && file[at] != b'\n';
        if is_in_a_comment {
            file[at] = b'#';
        }
        at += 1;
    }
    file
}

/// The values for a message's placeholders, by name.
pub type Placeholders<'a> = &'a [(&'a str, &'a dyn Display)];

/// Gives a number's plural category, by Unicode's names: "one", "few", "other" and so on.
pub type PluralRule = Box<dyn Fn(&str) -> String>;

/// One language's messages, and its rule for plurals.
pub struct Language {
    messages: Vec<(&'static str, &'static str)>,
    plural_rule: PluralRule,
}

thread_local! {
    // Kept outside the model, so that a function which builds a sentence needs no extra argument.
    static IN_USE: RefCell<Language> = RefCell::new(Language::english());
}

impl Language {
    /// The built-in language.
    pub fn english() -> Self {
        Self::new("", Box::new(|count| String::from(if count == "1" { "one" } else { "other" })))
    }

    /// Reads a language file. A message that the `file` lacks is taken from English. Messages without
    /// keys, as the build writes them, get English's keys in order.
    pub fn new(file: &'static str, plural_rule: PluralRule) -> Self {
        let mut keys = messages(ENGLISH).map(|(key, _)| key).filter(|key| !key.ends_with(']'));
        let own = messages(file).map(|(key, text)| {
            let next = if key.ends_with(']') { None } else { keys.next() };
            (next.filter(|_| key.is_empty()).unwrap_or(key), text)
        });
        Self { messages: own.chain(messages(ENGLISH)).collect(), plural_rule }
    }

    /// The message with this key, in the plural form that goes with `count` if it has one.
    fn find(&self, key: &str, count: Option<String>) -> Option<&'static str> {
        let at = self.messages.iter().position(|&(known, _)| known == key)?;
        let wanted = count.map(|count| format!("{key}[{}]", (self.plural_rule)(&count)));
        let mut forms =
            self.messages[at + 1..].iter().take_while(|(known, _)| known.ends_with(']'));
        let form = forms.find(|&&(known, _)| Some(known) == wanted.as_deref());
        Some(form.unwrap_or(&self.messages[at]).1)
    }
}

/// The key and the message of each line of a language file.
pub fn messages(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.split('\n').filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('=')).map(|(key, text)| (key.trim(), text.trim()))
}

/// Puts a language into use, for every later message.
pub fn set_language(language: Language) {
    IN_USE.set(language);
}

/// The message with this key, for a message that has no placeholders.
pub fn text(key: &'static str) -> &'static str {
    IN_USE.with_borrow(|language| language.find(key, None)).unwrap_or(key)
}

/// The message with this key, with its placeholders filled in. Braces in a value stay as they are.
pub fn say(key: &str, placeholders: Placeholders) -> String {
    let filling = |name: &str| {
        Some(placeholders.iter().find(|placeholder| placeholder.0 == name)?.1.to_string())
    };
    let message = IN_USE.with_borrow(|language| language.find(key, filling("count")));
    let mut pieces = message.unwrap_or(key).split('{');
    let mut said = String::from(pieces.next().unwrap_or(""));
    for (name, after) in pieces.filter_map(|piece| piece.split_once('}')) {
        #[cfg(any(test, debug_assertions))]
        assert!(filling(name).is_some(), "{key} is given no {name}");
        said += &filling(name).unwrap_or_default();
        said += after;
    }
    said
}
