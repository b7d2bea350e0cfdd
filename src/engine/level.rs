//! How well the computer plays.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::text::locale::Named;
use crate::text::locale::games::levels;

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Named for Level {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Easy => levels::EASY,
            Self::Normal => levels::NORMAL,
            Self::Hard => levels::HARD,
        };
        name.get()
    }
}
