//! Number baseball's options.

use super::rules::number::Variant;
use super::rules::{MOST_GUESSES, Setup};
use crate::engine;
use crate::engine::{Choice, Level, Setting, Settings};
use crate::text::locale::{baseball as t, games};

#[derive(Clone)]
pub struct Options {
    pub level: Level,
    pub digits: u8,
    pub zero: bool,
    /// 0 for no limit.
    pub guesses: u8,
    pub assist: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { level: Level::Normal, digits: 3, zero: false, guesses: 0, assist: false }
    }
}

impl Options {
    pub fn setup(&self) -> Setup {
        let variant = Variant::new(self.digits.into(), self.zero);
        Setup::solo(variant, self.guesses)
    }
}

impl engine::Options for Options {
    fn id(&self) -> &'static str {
        "baseball"
    }

    fn declare(&mut self) -> Settings<'_> {
        let mut limits = vec![Choice::new(0, t::NO_LIMIT)];
        for limit in 1..=MOST_GUESSES {
            if (4..=12).contains(&limit) || limit == self.guesses {
                limits.push(Choice::new(limit, limit));
            }
        }

        let mut all = Settings::default();
        all.add(
            Setting::choice("level", &mut self.level).shaped("LEVEL").flag(t::LEVEL_FLAG).menu(games::LEVEL),
        );
        all.add(
            Setting::number("digits", &mut self.digits, 3..=4)
                .shaped("3|4")
                .flag(t::DIGITS_FLAG)
                .config("digits")
                .menu(t::DIGITS),
        );
        all.add(Setting::switch("zero", &mut self.zero).flag(t::ZERO_FLAG).config("zero").menu(t::ZERO));
        all.add(
            Setting::number("guesses", &mut self.guesses, 0..=MOST_GUESSES)
                .offering(limits)
                .flag(t::GUESSES_FLAG)
                .config("max_guesses")
                .menu(t::GUESSES),
        );
        all.add(Setting::switch("assist", &mut self.assist).flag(t::ASSIST_FLAG).menu(t::ASSIST));
        all
    }
}
