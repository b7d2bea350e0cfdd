//! The words that every mode shares: calls, variants and refusals.

use std::fmt;

use super::innings::{self, Board};
use super::number::{Call, Flaw, Number, Variant};
use super::twist::Twist;
use crate::text;
use crate::text::locale::{baseball as t, games, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Rules(innings::Refusal),
    Flaw(Flaw, Variant),
    NotNow,
    /// Between friends.
    NoCoach,
    /// In a number that is being hidden.
    SecretRepeat,
}

impl Refusal {
    /// Without the digit, since the other player may be looking.
    pub fn discreet(self) -> Self {
        if matches!(self, Self::Flaw(Flaw::Repeat(_), _)) { Self::SecretRepeat } else { self }
    }
}

impl From<innings::Refusal> for Refusal {
    fn from(refusal: innings::Refusal) -> Self {
        Self::Rules(refusal)
    }
}

pub fn read(variant: Variant, typed: &str) -> Result<Number, Refusal> {
    variant.read(typed).map_err(|flaw| Refusal::Flaw(flaw, variant))
}

/// Adds to a number that is being typed. A digit that cannot stand is refused at once.
pub fn type_into(typed: &mut String, more: &str, variant: Variant) -> Result<(), Refusal> {
    let begun = variant.begin(&format!("{typed}{more}")).map_err(|flaw| Refusal::Flaw(flaw, variant))?;
    *typed = begun.to_string();
    Ok(())
}

impl fmt::Display for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let balls = tr!(t::BALLS, count = self.balls);
        let strikes = tr!(t::STRIKES, count = self.strikes);
        match (self.balls, self.strikes) {
            (0, 0) => t::NOTHING.fmt(formatter),
            (_, 0) => balls.fmt(formatter),
            (0, _) => strikes.fmt(formatter),
            _ => write!(formatter, "{balls} {strikes}"),
        }
    }
}

/// A call in words. Where balls are not called, none is `Nothing`, which would say that there were none.
pub fn call(call: Call, board: &Board) -> String {
    if board.twist == Some(Twist::StrikesOnly) && call.strikes == 0 {
        tr!(t::NO_STRIKES)
    } else {
        call.to_string()
    }
}

/// As it is written on paper in either language: `2B1S`.
pub fn short_call(call: Call) -> String {
    match (call.balls, call.strikes) {
        (0, 0) => "0".into(),
        (balls, 0) => format!("{balls}B"),
        (0, strikes) => format!("{strikes}S"),
        (balls, strikes) => format!("{balls}B{strikes}S"),
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&tr!(t::VARIANT, count = self.length(), low = self.digits().start))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Flaw(Flaw::NotDigits, variant) => tr!(t::NOT_DIGITS, low = variant.digits().start),
            Self::Flaw(Flaw::Zero, _) => tr!(t::NO_ZERO),
            Self::Flaw(Flaw::Repeat(digit), _) => tr!(t::REPEATED, digit),
            Self::Flaw(Flaw::Length, variant) => tr!(t::LENGTH, count = variant.length()),
            Self::Rules(innings::Refusal::Impossible) => tr!(t::IMPOSSIBLE),
            Self::Rules(innings::Refusal::NoHintLeft) => tr!(t::NO_HINT),
            Self::NoCoach => tr!(t::NO_COACH),
            Self::SecretRepeat => tr!(t::friends::REPEATED),
            Self::Rules(innings::Refusal::Over) => tr!(games::ROUND_OVER),
            Self::Rules(innings::Refusal::NotInPlay) | Self::NotNow => tr!(games::NOT_NOW),
        })
    }
}

pub fn still_possible(board: &Board) -> String {
    tr!(t::STILL_POSSIBLE, count = text::thousands(board.possible.len()))
}

/// A line for each inning so far.
pub fn innings(board: &Board) -> impl Iterator<Item = String> {
    (1..).zip(&board.pitches).filter(|&(inning, _)| !board.is_erased(inning - 1)).map(|(inning, pitch)| {
        tr!(t::INNING_LINE, inning, guess = pitch.guess, call = call(pitch.call, board))
    })
}
