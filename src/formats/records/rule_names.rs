//! What other programs call the rules.

use crate::formats::text::normalized;
use crate::rules::Rule;

/// A word that a rule's name may contain. Renju's opening rules all lead to a game of renju.
const WORDS: [(&str, Rule); 15] = [
    ("caro", Rule::Unknown),
    ("renju", Rule::Renju),
    ("连珠", Rule::Renju),
    ("連珠", Rule::Renju),
    ("эндзю", Rule::Renju),
    ("rif", Rule::Renju),
    ("sakata", Rule::Renju),
    ("soosy", Rule::Renju),
    ("tarannikov", Rule::Renju),
    ("taraguchi", Rule::Renju),
    ("yamaguchi", Rule::Renju),
    ("standard", Rule::ExactlyFive),
    ("exact", Rule::ExactlyFive),
    ("free", Rule::Freestyle),
    ("fastgame", Rule::Freestyle),
];

/// The rule that a name, or one of Gomocup's numbers, stands for. `None` if it is not recognised.
pub fn recognised(name: &str) -> Option<Rule> {
    match normalized(name).trim() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::ExactlyFive),
        "4" => Some(Rule::Renju),
        name => WORDS.iter().find(|(word, _)| name.contains(word)).map(|&(_, rule)| rule),
    }
}
