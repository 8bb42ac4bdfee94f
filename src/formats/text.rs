//! People's text: making it plain to read, and short enough to quote.

/// Someone's text, cut short enough to stand in a message.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Lower case, without what cannot be seen, and with the full-width forms of
/// East Asian keyboards and the digits of other scripts made plain.
pub fn folded(text: &str) -> String {
    let plain = |c| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => digit(c).unwrap_or(c),
    };
    text.chars().filter(|&c| !is_invisible(c)).map(|c| plain(c).to_ascii_lowercase()).collect()
}

/// Where the ten digits begin in Arabic, Persian, the scripts of India, Thai, Lao, Tibetan, Burmese and Khmer.
const ZEROS: &str = "٠۰०০੦૦୦௦౦೦൦๐໐༠၀០";

fn digit(c: char) -> Option<char> {
    ZEROS.chars().find_map(|zero| char::from_digit((c as u32).checked_sub(zero as u32)?, 10))
}

/// Soft hyphens, joiners and the marks of direction.
const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
