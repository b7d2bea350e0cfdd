//! The options that change only how a round looks.

use super::figure::Figure;
use crate::games::hangman::rules::alphabet::Letters;

#[derive(Clone, Copy)]
pub struct Look {
    pub figure: Figure,
    pub letters: Letters,
}
