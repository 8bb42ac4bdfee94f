//! What only a match needs: sealing, and the invitation's QR code. The page loads this program for
//! its first match, so a playable board does not wait for it.

use qrcodegen::{QrCode, QrCodeEcc};
use tictactoe::formats::sealed;
use wasm_bindgen::prelude::*;

/// The light margin that a scanner needs round a code, in modules.
const QUIET_ZONE: i32 = 4;

/// See [`sealed::topic`].
#[wasm_bindgen]
pub fn topic(secret: &str) -> String {
    sealed::topic(secret)
}

/// See [`sealed::seal`].
#[wasm_bindgen]
pub fn seal(secret: &str, text: &str) -> Option<String> {
    let mut nonce = sealed::Nonce::default();
    getrandom::fill(&mut nonce).ok()?;
    sealed::seal(secret, nonce, text)
}

/// See [`sealed::open`].
#[wasm_bindgen]
pub fn open(secret: &str, message: &str) -> Option<String> {
    sealed::open(secret, message)
}

/// A link's QR code, as an SVG's `viewBox`, a semicolon, and its path. Nothing if the link is too long.
#[wasm_bindgen]
pub fn qr_code(link: &str) -> Option<String> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let (size, side) = (code.size(), code.size() + 2 * QUIET_ZONE);
    let modules = (0..size * size).map(|at| (at % size, at / size));
    let path: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    Some(format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side};{path}"))
}

fn main() {}
