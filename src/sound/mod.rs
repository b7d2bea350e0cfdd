//! Sounds, made from `assets/sounds.toml`, and words, spoken by the system's own voice.
//!
//! Nothing here runs or opens a device until it is first asked to be heard.

mod device;
mod mixer;
mod speaker;
mod speech;
mod synthesiser;

pub use self::speaker::Speaker;
pub use self::speech::{Utterance, Voice};
pub use self::synthesiser::Sound;
