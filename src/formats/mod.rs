//! Everything that is written down or read back. Games are always replayed
//! through the rules, so no format can hold an illegal one.

pub mod gomocup;
pub mod link;
pub mod messages;
mod moves;
pub mod save;
pub mod size;

/// Someone's text, cut short enough to stand in a message.
fn shortened(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

fn quoted(text: &str) -> String {
    format!("“{}”", shortened(text))
}

/// Lower case, with the full-width forms of East Asian keyboards made plain.
fn folded(text: &str) -> String {
    let plain = |c| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    text.chars().map(|c| plain(c).to_ascii_lowercase()).collect()
}
