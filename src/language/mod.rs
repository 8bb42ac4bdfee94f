//! The messages, in the language that is in use. They are in the files in `languages/`.
//!
//! English is built in, and is in use until the page [adopts](adopt) another.

#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::fmt::Display;

const ENGLISH: &str = include_str!("../../languages/en.txt");

/// What goes in a message, by the name of its gap.
pub type Gaps<'a> = &'a [(&'a str, &'a dyn Display)];

/// Which form of a word goes with a number, by Unicode's names: "one", "few", "other" and so on.
pub type PluralRule = Box<dyn Fn(&str) -> String>;

pub struct Language {
    messages: Vec<(&'static str, &'static str)>,
    plural_rule: PluralRule,
}

thread_local! {
    // Not in the model: every function that makes a sentence would have to be handed it.
    static IN_USE: RefCell<Language> = RefCell::new(Language::english());
}

impl Language {
    pub fn english() -> Self {
        Self::new("", Box::new(|count| String::from(if count == "1" { "one" } else { "other" })))
    }

    /// Whatever the `file` lacks is said in English.
    pub fn new(file: &'static str, plural_rule: PluralRule) -> Self {
        Self { messages: messages(file).chain(messages(ENGLISH)).collect(), plural_rule }
    }

    /// The message with this key or, if one follows it, its form for the `count`.
    fn find(&self, key: &str, count: Option<String>) -> Option<&'static str> {
        let at = self.messages.iter().position(|&(known, _)| known == key)?;
        let wanted = count.map(|count| format!("{key}[{}]", (self.plural_rule)(&count)));
        let mut forms =
            self.messages[at + 1..].iter().take_while(|(known, _)| known.ends_with(']'));
        let form = forms.find(|&&(known, _)| Some(known) == wanted.as_deref());
        Some(form.unwrap_or(&self.messages[at]).1)
    }
}

fn messages(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.split('\n').filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('=')).map(|(key, text)| (key.trim(), text.trim()))
}

pub fn adopt(language: Language) {
    IN_USE.set(language);
}

/// A message as it stands in its file.
pub fn text(key: &'static str) -> &'static str {
    IN_USE.with_borrow(|language| language.find(key, None)).unwrap_or(key)
}

/// A message with its gaps filled. What fills a gap is never itself searched for gaps.
pub fn say(key: &'static str, gaps: Gaps) -> String {
    let filling = |name: &str| Some(gaps.iter().find(|gap| gap.0 == name)?.1.to_string());
    let message = IN_USE.with_borrow(|language| language.find(key, filling("count")));
    let mut pieces = message.unwrap_or(key).split('{');
    let mut said = String::from(pieces.next().unwrap_or(""));
    for (name, after) in pieces.filter_map(|piece| piece.split_once('}')) {
        debug_assert!(filling(name).is_some(), "{key} is given no {name}");
        said += &filling(name).unwrap_or_default();
        said += after;
    }
    said
}
