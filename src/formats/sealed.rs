//! A match's messages, sealed so that the relay can neither read nor forge them. `docs/matches.md`
//! has the format.

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use sha2::{Digest, Sha256};

/// A number that is used for one message only, and so must be random.
pub type Nonce = [u8; 12];

/// A text is padded to a multiple of this, so that its length says little of the game.
const BLOCK_BYTES: usize = 256;

/// The name by which the relay knows the match with this secret.
pub fn topic(secret: &str) -> String {
    let hash = Sha256::digest(format!("tictactoe topic {secret}"));
    format!("tictactoe-{hash:.32x}")
}

fn cipher(secret: &str) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&Sha256::digest(format!("tictactoe key {secret}")))
}

/// The message that carries `text`.
pub fn seal(secret: &str, nonce: Nonce, text: &str) -> Option<String> {
    let mut padded = text.as_bytes().to_vec();
    padded.resize(text.len().next_multiple_of(BLOCK_BYTES), b' ');
    let sealed = cipher(secret).encrypt(&nonce.into(), &*padded).ok()?;
    Some(BASE64_STANDARD.encode([&nonce, &*sealed].concat()))
}

/// The text that a message carries. `None` unless it was sealed with this secret, and is unchanged.
pub fn open(secret: &str, message: &str) -> Option<String> {
    let bytes = BASE64_STANDARD.decode(message).ok()?;
    let (nonce, sealed): (&Nonce, _) = bytes.split_first_chunk()?;
    let padded = cipher(secret).decrypt(nonce.into(), sealed).ok()?;
    Some(String::from_utf8(padded).ok()?.trim_end().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_opens_only_with_its_secret_and_only_unchanged() {
        let message = seal("secret", [7; 12], "now=b2").unwrap();
        assert_eq!(
            (open("secret", &message).unwrap(), open("other", &message)),
            ("now=b2".into(), None)
        );
        for at in 0..message.len() {
            let other = if message.as_bytes()[at] == b'A' { "B" } else { "A" };
            assert_eq!(open("secret", &[&message[..at], other, &message[at + 1..]].concat()), None);
            assert_eq!(open("secret", &message[..at]), None);
        }
        assert_eq!(topic("secret").len(), "tictactoe-".len() + 32);
    }
}
