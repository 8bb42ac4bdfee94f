//! Quiet tones, made with Web Audio.

use std::cell::{OnceCell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::timer::Timeout;

const VOLUME: f32 = 0.12;
const SECONDS_APART: f64 = 0.11;
const SECONDS_TO_FADE: f64 = 0.3;
/// How long after a sound the audio context is suspended. A running one keeps the processor busy.
const MILLIS_UNTIL_SUSPEND: u32 = 1_500;

thread_local! {
    /// Created for the first sound, since a browser allows a context only after a tap or a key
    /// press.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static SUSPEND: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// Plays these pitches, in hertz, one after another. Without audio it does nothing.
pub fn play(notes: &[u16]) {
    // Before the first tap a browser holds tones back, and would then play them all at once.
    if !window().navigator().user_activation().has_been_active() {
        return;
    }
    let Some(context) = CONTEXT.with(|made| made.get_or_init(|| AudioContext::new().ok()).clone())
    else {
        return;
    };
    drop(context.resume());
    let mut start = context.current_time();
    for &hertz in notes {
        tone(&context, hertz, start).ok();
        start += SECONDS_APART;
    }
    SUSPEND.set(Some(Timeout::new(MILLIS_UNTIL_SUSPEND, move || drop(context.suspend()))));
}

fn tone(context: &AudioContext, hertz: u16, start: f64) -> Result<(), JsValue> {
    let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.frequency().set_value(hertz.into());
    gain.gain().set_value_at_time(VOLUME, start)?;
    gain.gain().exponential_ramp_to_value_at_time(0.001, start + SECONDS_TO_FADE)?;
    oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + SECONDS_TO_FADE)
}
