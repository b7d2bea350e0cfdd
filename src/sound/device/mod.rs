//! Each system's way to a speaker.

#[cfg(not(target_os = "linux"))]
mod default_output;
#[cfg(target_os = "linux")]
mod sound_server;

#[cfg(not(target_os = "linux"))]
pub use self::default_output::Device;
#[cfg(target_os = "linux")]
pub use self::sound_server::Device;
