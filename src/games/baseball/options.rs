//! Number baseball's options.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::number::Variant;
use super::rules::{MOST_GUESSES, Setup};
use crate::engine::{self, Choice, Level, Setting, Settings};
use crate::text::locale::{Named, baseball as t, games};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Solo,
    Run,
    Duel,
    Friend,
    Reverse,
}

impl Named for Mode {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Solo => t::modes::SOLO,
            Self::Run => t::modes::RUN,
            Self::Friend => t::modes::FRIEND,
            Self::Duel => t::modes::DUEL,
            Self::Reverse => t::modes::REVERSE,
        };
        name.get()
    }
}

#[derive(Clone)]
pub struct Options {
    pub mode: Mode,
    pub level: Level,
    pub digits: u8,
    pub zero: bool,
    /// 0 for no limit.
    pub guesses: u8,
    pub assist: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: Mode::Solo, level: Level::Normal, digits: 3, zero: false, guesses: 0, assist: false }
    }
}

impl Options {
    pub fn setup(&self) -> Setup {
        let variant = Variant { four_digits: self.digits == 4, zero: self.zero };
        Setup { duel: matches!(self.mode, Mode::Duel | Mode::Friend), ..Setup::solo(variant, self.guesses) }
    }
}

impl engine::Options for Options {
    fn id(&self) -> &'static str {
        "baseball"
    }

    fn declare(&mut self) -> Settings<'_> {
        let mode = self.mode;
        let mut limits = vec![Choice::new(0, t::NO_LIMIT)];
        for limit in 1..=MOST_GUESSES {
            if (4..=12).contains(&limit) || limit == self.guesses {
                limits.push(Choice::new(limit, limit));
            }
        }

        let mut all = Settings::default();
        all.add(Setting::mode(&mut self.mode).flag(t::MODE_FLAG));
        all.add(
            Setting::choice("level", &mut self.level)
                .shaped("LEVEL")
                .flag(t::LEVEL_FLAG)
                .menu(games::LEVEL)
                .only_if(mode == Mode::Duel),
        );
        all.add(
            Setting::number("digits", &mut self.digits, 3..=4)
                .shaped("3|4")
                .flag(t::DIGITS_FLAG)
                .config("digits")
                .menu(t::DIGITS)
                .only_if(mode != Mode::Run),
        );
        all.add(
            Setting::switch("zero", &mut self.zero)
                .flag(t::ZERO_FLAG)
                .config("zero")
                .menu(t::ZERO)
                .only_if(mode != Mode::Run),
        );
        all.add(
            Setting::number("guesses", &mut self.guesses, 0..=MOST_GUESSES)
                .offering(limits)
                .flag(t::GUESSES_FLAG)
                .config("max_guesses")
                .menu(t::GUESSES)
                .only_if(mode != Mode::Run),
        );
        all.add(
            Setting::switch("assist", &mut self.assist)
                .flag(t::ASSIST_FLAG)
                .menu(t::ASSIST)
                .only_if(!matches!(mode, Mode::Reverse | Mode::Run)),
        );
        all
    }
}
