//! Text that people typed or pasted: normalising it, and cutting it to length.

use std::sync::OnceLock;

use unicode_segmentation::UnicodeSegmentation;

/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 24;
/// The most characters of a user's text that an error message quotes.
const LONGEST_QUOTE: usize = 20;
/// Room for the longest emoji. Only a letter with dozens of accents piled on it needs more.
const MAX_BYTES_PER_CHARACTER: usize = 64;

/// Gives the length in bytes of each of a text's first characters, up to a count.
type Segmenter = fn(&str, usize) -> Vec<usize>;

/// The page puts the browser's own segmenter here, which spares it 7 KB of Unicode's tables.
pub static PAGES_SEGMENTER: OnceLock<Segmenter> = OnceLock::new();

/// The first `count` characters of `text`, as a person counts them: a family emoji is one.
pub fn clip(text: &str, count: usize) -> &str {
    let lengths: Vec<_> = match cfg!(all(feature = "page", target_arch = "wasm32")) {
        true => PAGES_SEGMENTER.get().map(|segment| segment(text, count)).unwrap_or_default(),
        false => text.graphemes(true).take(count).map(str::len).collect(),
    };
    &text[..lengths.into_iter().take_while(|&bytes| bytes <= MAX_BYTES_PER_CHARACTER).sum()]
}

/// A user's text, cut short enough to quote in a message.
pub fn truncated(text: &str) -> String {
    match clip(text, LONGEST_QUOTE) {
        start if start.len() < text.len() => format!("{start}…"),
        _ => text.into(),
    }
}

/// A text in lower case, without invisible characters, and with the full-width forms of East Asian
/// keyboards and the digits of other scripts replaced by ASCII.
pub fn normalized(text: &str) -> String {
    let plain = |c| match c {
        _ if char::is_ascii(&c) => c,
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => digit(c).unwrap_or(c),
    };
    text.chars().filter(|&c| !is_invisible(c)).map(|c| plain(c).to_ascii_lowercase()).collect()
}

/// The zero of Arabic, Persian, the scripts of India, Thai, Lao, Tibetan, Burmese and Khmer. In
/// Unicode, each script's other digits follow its zero.
const ZEROS: &str = "٠۰०০੦૦୦௦౦೦൦๐໐༠၀០";

fn digit(c: char) -> Option<char> {
    ZEROS.chars().find_map(|zero| char::from_digit((c as u32).checked_sub(zero as u32)?, 10))
}

/// Whether `c` is a soft hyphen, a joiner or a mark of text direction.
const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
