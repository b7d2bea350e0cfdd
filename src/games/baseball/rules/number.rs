//! Numbers of different digits, and the call that one gets against another.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::text::locale::baseball::typed;

/// Which numbers are in play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub four_digits: bool,
    pub zero: bool,
    /// One more than four, which only a run's boss has.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fifth_digit: bool,
}

/// Why some text is not a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NotDigits,
    Zero,
    Repeat(u8),
    Length,
}

impl Variant {
    /// `length` is from 3 to 5.
    pub const fn new(length: usize, zero: bool) -> Self {
        Self { four_digits: length >= 4, zero, fifth_digit: length >= 5 }
    }

    pub fn length(self) -> usize {
        3 + usize::from(self.four_digits) + usize::from(self.fifth_digit)
    }

    pub fn digits(self) -> Range<u8> {
        u8::from(!self.zero)..10
    }

    /// The footer's name for the digits.
    pub fn key_class(self) -> &'static str {
        if self.zero { "0-9" } else { "1-9" }
    }

    /// In rising order.
    pub fn numbers(self) -> Vec<Number> {
        Number::all(self.digits(), self.length())
    }

    /// Reads the start of a number, as it is being typed.
    pub fn begin(self, text: &str) -> Result<Number, Flaw> {
        // A Korean input method may give full-width digits.
        let digit = |c: char| match c {
            '０'..='９' => Some(c as u32 - '０' as u32),
            _ => c.to_digit(10),
        };
        let digits: Vec<_> = text.chars().map(digit).collect::<Option<_>>().ok_or(Flaw::NotDigits)?;
        if digits.len() > self.length() {
            return Err(Flaw::Length);
        }
        let mut number = Number::EMPTY;
        for digit in digits {
            if digit == 0 && !self.zero {
                return Err(Flaw::Zero);
            }
            number = number.with(digit as u8).ok_or(Flaw::Repeat(digit as u8))?;
        }
        Ok(number)
    }

    pub fn read(self, text: &str) -> Result<Number, Flaw> {
        let number = self.begin(text)?;
        if self.has(number) { Ok(number) } else { Err(Flaw::Length) }
    }

    pub fn has(self, number: Number) -> bool {
        number.digits().len() == self.length() && (self.zero || !number.digits().contains(&0))
    }
}

/// Up to five digits, all different.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Number([u8; LONGEST]);

pub const LONGEST: usize = 5;

/// Fills the places that a shorter number does not use.
const UNUSED: u8 = 15;

impl Number {
    const EMPTY: Self = Self([UNUSED; LONGEST]);

    pub fn all(digits: Range<u8>, length: usize) -> Vec<Self> {
        let mut numbers = vec![Self::EMPTY];
        for _ in 0..length {
            numbers = numbers
                .iter()
                .flat_map(|number| digits.clone().filter_map(|digit| number.with(digit)))
                .collect();
        }
        numbers
    }

    pub fn of(digits: impl IntoIterator<Item = u8>) -> Option<Self> {
        digits.into_iter().try_fold(Self::EMPTY, Self::with)
    }

    /// One digit longer, unless it has that digit already.
    pub fn with(mut self, digit: u8) -> Option<Self> {
        let next = self.digits().len();
        if digit >= 10 || next >= LONGEST || self.0.contains(&digit) {
            return None;
        }
        self.0[next] = digit;
        Some(self)
    }

    pub fn digits(&self) -> &[u8] {
        &self.0[..self.0.iter().position(|&digit| digit == UNUSED).unwrap_or(LONGEST)]
    }

    /// The call for `guess`, if this is the secret.
    pub fn call(self, guess: Self) -> Call {
        Umpire::of(guess).call(self)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for digit in self.digits() {
            write!(formatter, "{digit}")?;
        }
        Ok(())
    }
}

impl From<Number> for String {
    fn from(number: Number) -> Self {
        number.to_string()
    }
}

impl TryFrom<String> for Number {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Variant::new(LONGEST, true).begin(&text).map_err(|_| "not a number of different digits")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub balls: u8,
    pub strikes: u8,
}

impl Call {
    /// Reads `2b 1s`, `0`, or a call in the words of any language.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace([' ', ',', '.', '!'], "");
        if text == "0" || typed::NOTHING.includes(&text) {
            return Some(Self::default());
        }
        let mut balls = None;
        let mut strikes = None;
        let mut rest = text.as_str();
        while let Some(count) = rest.chars().next() {
            let count = count.to_digit(10)? as u8;
            let (word, after) =
                rest[1..].split_at(rest[1..].find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len() - 1));
            let which = match word.trim_end_matches("and") {
                word if typed::BALL.includes(word) => &mut balls,
                word if typed::STRIKE.includes(word) => &mut strikes,
                _ => return None,
            };
            if which.is_some() {
                return None;
            }
            *which = Some(count);
            rest = after;
        }
        if balls.is_none() && strikes.is_none() {
            return None;
        }
        Some(Self { balls: balls.unwrap_or(0), strikes: strikes.unwrap_or(0) })
    }
}

/// One guess, ready to be called against many secrets. The search spends nearly all its time here.
pub struct Umpire([[u8; 16]; LONGEST]);

impl Umpire {
    /// Calls are numbered below this.
    pub const CALLS: usize = 31;
    const STRIKE: u8 = 6;

    pub fn of(guess: Number) -> Self {
        let mut worth = [[0; 16]; LONGEST];
        for (guessed_at, &digit) in guess.digits().iter().enumerate() {
            for (place, worth) in worth.iter_mut().enumerate() {
                worth[usize::from(digit)] = if place == guessed_at { Self::STRIKE } else { 1 };
            }
        }
        Self(worth)
    }

    pub fn call_number(&self, secret: Number) -> usize {
        // Written out, since a build for size would leave a loop as it is.
        let worth = |place: usize| self.0[place][usize::from(secret.0[place] & 15)];
        usize::from(worth(0) + worth(1) + worth(2) + worth(3) + worth(4))
    }

    pub fn call(&self, secret: Number) -> Call {
        let number = self.call_number(secret) as u8;
        Call { balls: number % Self::STRIKE, strikes: number / Self::STRIKE }
    }

    /// How many of `secrets` get each call.
    pub fn tally(&self, secrets: &[Number]) -> [u16; Self::CALLS] {
        let mut tally = [0; Self::CALLS];
        for &secret in secrets {
            tally[self.call_number(secret)] += 1;
        }
        tally
    }

    /// `secrets` grouped by their calls.
    pub fn split(&self, secrets: &[Number]) -> Vec<Vec<Number>> {
        let mut groups = vec![Vec::new(); Self::CALLS];
        for &secret in secrets {
            groups[self.call_number(secret)].push(secret);
        }
        groups.retain(|group| !group.is_empty());
        groups
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: Variant = Variant::new(3, false);

    #[test]
    fn refuses_with_the_reason() {
        let flaws = ["190", "1234", "12", "56a", "1 3", "112", ""].map(|text| USUAL.read(text).unwrap_err());
        assert_eq!(
            flaws,
            [
                Flaw::Zero,
                Flaw::Length,
                Flaw::Length,
                Flaw::NotDigits,
                Flaw::NotDigits,
                Flaw::Repeat(1),
                Flaw::Length
            ]
        );
        assert_eq!(Variant { zero: true, ..USUAL }.read("０12").unwrap().to_string(), "012");
    }

    #[test]
    fn calls_as_the_rules_say() {
        let numbers = Variant::new(4, true).numbers();
        assert_eq!((numbers.len(), USUAL.numbers().len()), (5040, 504));
        for (secret, guess) in
            numbers.iter().flat_map(|secret| numbers.iter().step_by(97).map(move |guess| (secret, guess)))
        {
            let strikes = secret.digits().iter().zip(guess.digits()).filter(|(a, b)| a == b).count() as u8;
            let shared = secret.digits().iter().filter(|digit| guess.digits().contains(digit)).count() as u8;
            assert_eq!(secret.call(*guess), Call { balls: shared - strikes, strikes });
        }
    }

    #[test]
    fn reads_calls_in_both_languages() {
        for text in ["2b 1s", "1S2B", "2 balls and 1 strike", "2볼 1스트라이크"] {
            assert_eq!(Call::read(text), Some(Call { balls: 2, strikes: 1 }), "{text}");
        }
        assert_eq!(["Nothing", "0", "낫싱", "0b 0s"].map(Call::read), [Some(Call::default()); 4]);
        assert_eq!(["", "2", "12", "1b 1b", "볼", "1x"].map(Call::read), [None; 6]);
    }
}
