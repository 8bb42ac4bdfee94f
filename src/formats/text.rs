//! People's text: making it plain to read, and short enough to quote.

/// Someone's text, cut short enough to stand in a message.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub fn quoted(text: &str) -> String {
    format!("“{}”", shortened(text))
}

/// Lower case, with the full-width forms of East Asian keyboards made plain.
pub fn folded(text: &str) -> String {
    let plain = |c| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    text.chars().map(|c| plain(c).to_ascii_lowercase()).collect()
}
