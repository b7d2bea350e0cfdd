//! Turns SSH connections into seats of a room. `server` and `connection` run on a thread of their own, and are the only
//! code that knows of async. All else is called by a front end's loop.

mod code;
mod connection;
mod gate;
mod guest;
mod host_key;
mod hosting;
mod keys;
mod link;
mod server;

pub use self::hosting::{Hosting, Plan};
pub use self::link::Doorbell;
pub use self::server::is_panic_caught;
