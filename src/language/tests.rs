use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::*;

fn files(path: &Path) -> Vec<(String, String)> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("weights.bin") => Vec::new(),
        Err(_) => vec![(path.display().to_string(), fs::read_to_string(path).unwrap())],
    }
}

fn gaps(message: &str) -> BTreeSet<&str> {
    // A brace that is left open takes the rest of the message for its name, and so is noticed.
    message
        .split('{')
        .skip(1)
        .map(|piece| piece.split_inclusive('}').next().unwrap_or(""))
        .collect()
}

/// Everything in which a file differs from the English one, apart from its words.
fn faults(file: &str) -> Vec<String> {
    let english: BTreeMap<_, _> = messages(ENGLISH).collect();
    let (mut faults, mut seen, mut last) = (Vec::new(), BTreeSet::new(), "");
    for (key, message) in messages(file) {
        let (plain, form) = key.split_once('[').unwrap_or((key, ""));
        let is_form = ["zero]", "one]", "two]", "few]", "many]"].contains(&form)
            && plain == last
            && message.contains("{count}");
        match english.get(plain) {
            None => faults.push(format!("{key} is no message")),
            Some(_) if !form.is_empty() && !is_form => {
                faults.push(format!("{key} is no form here"))
            }
            Some(_) if !seen.insert(key) => faults.push(format!("{key} comes twice")),
            Some(_) if message.is_empty() => faults.push(format!("{key} is empty")),
            Some(model) if gaps(model) != gaps(message) => {
                faults.push(format!("{key} needs the gaps of: {model}"));
            }
            Some(_) => {}
        }
        last = plain;
    }
    let missing = english.keys().filter(|key| !key.contains('[') && !seen.contains(*key));
    faults.extend(missing.map(|key| format!("{key} is missing")));
    let is_stray =
        |line: &&str| !(line.trim().is_empty() || line.starts_with('#') || line.contains('='));
    faults.extend(file.lines().filter(is_stray).map(|line| format!("{line} has no key")));
    faults
}

#[test]
fn every_language_has_each_message_and_gap_and_no_more() {
    let languages = files("languages".as_ref());
    assert!(languages.len() >= 9);
    for (name, file) in languages {
        assert_eq!(faults(file.trim_start_matches('\u{feff}')), [""; 0], "in {name}");
    }
}

#[test]
fn each_kind_of_slip_is_noticed() {
    for (from, to, fault) in [
        ("button.undo = Undo\n", "", "button.undo is missing"),
        ("button.undo = Undo", "button.undo =", "button.undo is empty"),
        ("= Undo", "= Undo\nbutton.fly = Fly", "button.fly is no message"),
        ("= Undo", "= Undo\nbutton.undo = Back", "button.undo comes twice"),
        ("= Undo", "= Un\ndo", "do has no key"),
        ("= Undo", "= Undo {cell}", "button.undo needs the gaps of: Undo"),
        ("Row {number}", "Row", "board.row needs the gaps of: Row {number}"),
        ("Row {number}", "Row {number", "board.row needs the gaps of: Row {number}"),
        ("puzzle.task[one]", "puzzle.task[single]", "puzzle.task[single] is no form here"),
    ] {
        assert_eq!(faults(&ENGLISH.replacen(from, to, 1)), [fault]);
    }
}

#[test]
fn the_code_uses_every_key_and_no_other() {
    let keys: BTreeSet<_> =
        messages(ENGLISH).map(|(key, _)| key).filter(|key| !key.contains('[')).collect();
    let is_like_a_key = |word: &&str| {
        word.split_once('.').is_some_and(|(group, name)| {
            keys.iter().any(|key| key.split('.').next() == Some(group))
                && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
        })
    };
    let mut sources = ["src", "public/app", "index.html"].map(|path| files(path.as_ref())).concat();
    sources.retain(|(name, _)| !name.contains("tests"));
    let quoted = sources.iter().flat_map(|(_, source)| source.split('"'));
    let used: BTreeSet<_> = quoted.filter(is_like_a_key).collect();
    assert_eq!(used.symmetric_difference(&keys).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn a_count_chooses_a_form_of_its_own_language_only() {
    let file = "puzzle.task = {count} ходов\r\npuzzle.task[few] = {count} хода\r\n";
    let rule = |count: &str| String::from(if count == "2" { "few" } else { "one" });
    set_language(Language::new(file, Box::new(rule)));
    let task = |count: u32| say("puzzle.task", &[("count", &count)]);
    assert_eq!([task(2), task(1), text("button.undo").into()], ["2 хода", "1 ходов", "Undo"]);
    set_language(Language::english());
    assert_eq!([task(2), task(1)], ["Win in 2 moves", "Win in 1 move"]);
}

#[test]
fn what_fills_a_gap_stays_as_it_is() {
    let said = say("threat.both", &[("first", &"{second} }{"), ("second", &"{first}")]);
    assert_eq!(said, "{second} }{ and {first}");
}

#[test]
fn what_is_shown_before_the_wasm_is_worded_as_in_the_english_file() {
    let early =
        [include_str!("../../index.html"), include_str!("../../public/app/start.js")].concat();
    for (key, message) in messages(ENGLISH).filter(|(key, _)| key.starts_with("start.")) {
        assert!(early.contains(message), "{key}");
    }
}

#[test]
fn messages_without_keys_get_englishs_in_order() {
    let without_keys = messages(ENGLISH).map(|(key, text)| {
        match key.ends_with(']') || key.starts_with("start.") {
            true => format!("{key}={text}!\n"),
            false => format!("={text}!\n"),
        }
    });
    let language =
        Language::new(without_keys.collect::<String>().leak(), Box::new(|_| "one".into()));
    for ((key, text), (english_key, english)) in
        language.messages.into_iter().zip(messages(ENGLISH))
    {
        assert_eq!((key, text), (english_key, &*format!("{english}!")));
    }
}
