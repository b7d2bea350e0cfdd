//! What is saved beside the moves.

use serde::{Deserialize, Serialize};

use crate::games::Level;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub level: Level,
    /// Whether the umpire sees the ends the other way round.
    pub mirrored: bool,
    /// Seconds played up to the last point, and when that was.
    pub clock: Option<(i64, i64)>,
}
