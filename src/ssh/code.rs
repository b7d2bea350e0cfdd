//! A password that can be read out: eight signs, which are 40 bits.

use std::fmt;

use rand::RngExt;
use rand::rngs::ChaCha20Rng;
use subtle::ConstantTimeEq;

/// With no I, L, O or U.
const SIGNS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Copy)]
pub struct Code([u8; 8]);

impl Code {
    /// From the system's randomness, and never from the game's dice.
    pub fn random() -> Self {
        Self(rand::make_rng::<ChaCha20Rng>().random::<[u8; 8]>().map(|byte| SIGNS[usize::from(byte % 32)]))
    }

    /// In either case, with or without its dash, and with a letter for the figure that it looks like.
    pub fn is(self, typed: &str) -> bool {
        let meant = |sign: u8| match sign.to_ascii_uppercase() {
            b'-' | b' ' => None,
            b'O' => Some(b'0'),
            b'I' | b'L' => Some(b'1'),
            other => Some(other),
        };
        typed.bytes().filter_map(meant).collect::<Vec<_>>().ct_eq(&self.0).into()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = [&self.0[..4], &self.0[4..]].map(String::from_utf8_lossy);
        write!(formatter, "{first}-{second}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_taken_as_people_type_it_and_no_part_of_it_is() {
        let code = Code(*b"7KQ01M2X");
        assert!([&code.to_string(), "7kqo lm2x", "7KQ0IM2X"].iter().all(|typed| code.is(typed)));
        assert!(!["", "7KQ0", "7KQ0-1M2XX", "7KQ0-1M2Y"].iter().any(|typed| code.is(typed)));
    }
}
