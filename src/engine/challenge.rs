//! A word or a number for a friend, and the code that carries it through a chat.
//!
//! Codes that have been sent must work for ever, so nothing here may change; another layout takes another game
//! letter. A code is Crockford's base 32 of three check bytes, and then of the game's letter, the secret, a tab and the
//! clue, stirred with bytes that follow from the check. That hides them from the eye, and from nothing else.

use data_encoding::{Encoding, Specification};

use crate::text;

const CHECK_BYTES: usize = 3;
/// What a code stands after when it is sent.
const COMMAND: &str = "arcade play";

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The first letter of the game's name.
    pub game: char,
    pub secret: String,
    pub clue: String,
}

fn base32() -> Encoding {
    let mut base32 = Specification::new();
    base32.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    base32.translate.from.push_str("OIL");
    base32.translate.to.push_str("011");
    base32.ignore.push_str("- ");
    base32.encoding().expect("the tests use this encoding")
}

fn check(plain: &str) -> [u8; CHECK_BYTES] {
    let [first, second, third, ..] = text::fingerprint(0, plain).to_le_bytes();
    [first, second, third]
}

/// Stirring twice gives the bytes back.
fn stir(bytes: &[u8], [first, second, third]: [u8; CHECK_BYTES]) -> Vec<u8> {
    let salt = u64::from_le_bytes([first, second, third, 0, 0, 0, 0, 0]);
    bytes
        .iter()
        .enumerate()
        .map(|(place, byte)| byte ^ text::fingerprint(salt, &place.to_string()) as u8)
        .collect()
}

impl Challenge {
    pub fn new(game: &str, secret: &str, clue: &str) -> Self {
        Self {
            game: game.chars().next().unwrap_or('?'),
            secret: text::clean(secret),
            clue: text::clean(clue),
        }
    }

    pub fn code(&self) -> String {
        let plain = format!("{}{}\t{}", self.game, self.secret, self.clue);
        let plain = plain.trim_end();
        base32().encode(&[&check(plain)[..], &stir(plain.as_bytes(), check(plain))].concat())
    }

    /// What a friend is sent.
    pub fn invitation(&self) -> String {
        format!("{COMMAND} {}", self.code())
    }

    /// Whether it is meant as one, slip or no slip.
    pub fn looks_like_code(typed: &str) -> bool {
        let word = typed.trim();
        let is_jumble = word.len() >= 7
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && word.trim_matches(|c: char| c.is_ascii_digit()).contains(|c: char| c.is_ascii_digit());
        is_jumble || typed.to_lowercase().contains(COMMAND) || Self::read(typed).is_some()
    }

    /// A code, or a message that has the invitation in it. `None` if there has been a slip.
    pub fn read(typed: &str) -> Option<Self> {
        let typed = typed.to_lowercase();
        let code = typed.split_once(COMMAND).map_or(&*typed, |(_, code)| code).trim();
        let first_word = code.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        Self::decode(code).or_else(|| Self::decode(first_word))
    }

    fn decode(code: &str) -> Option<Self> {
        let bytes = base32().decode(code.to_uppercase().as_bytes()).ok()?;
        let (&given, stirred) = bytes.split_first_chunk()?;
        let plain = String::from_utf8(stir(stirred, given)).ok().filter(|plain| check(plain) == given)?;
        let (game, rest) = plain.split_at_checked(1)?;
        let (secret, clue) = rest.split_once('\t').unwrap_or((rest, ""));
        Some(Self::new(game, secret, clue))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn codes_that_have_been_sent_still_work() {
        let sent = [
            ("G9RVEG7EX4HTW1EAT2G496V8GD7AKJ2P99Y0", Challenge::new("hangman", "rock 'n' roll", "Loud")),
            ("KAHZ92NHKYAPDXV74NYQ8", Challenge::new("hangman", "닭갈비", "")),
            ("QTQXWKKE138DG", Challenge::new("baseball", "0427", "")),
        ];
        for (code, challenge) in sent {
            assert_eq!(challenge.code(), code);
            let mistakable = code.to_lowercase().replace('0', "o").replace('1', "l");
            for typed in [mistakable, format!("Try this: `arcade play {code}`. Good luck!")] {
                assert_eq!(Challenge::read(&typed).as_ref(), Some(&challenge));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn a_slip_is_noticed(secret in "[a-z가-힣]{1,12}", place in any::<prop::sample::Index>(), wrong in "[2-9A-H]") {
            let challenge = Challenge::new("hangman", &secret, "");
            let code = challenge.code();
            prop_assert_eq!(Challenge::read(&code), Some(challenge));
            let (before, after) = code.split_at(place.index(code.len() - 1));
            let swapped = format!("{before}{}{}{}", &after[1..2], &after[..1], &after[2..]);
            let slips = [format!("{before}{wrong}{}", &after[1..]), format!("{before}{}", &after[1..]), swapped, before.into()];
            for slip in slips.iter().filter(|&slip| *slip != code) {
                prop_assert_eq!(Challenge::read(slip), None);
            }
        }
    }
}
