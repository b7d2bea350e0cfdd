//! The run's rules: which number comes next, what it scores, and what it puts back in the bag.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::puzzle;
use crate::engine::{Dice, Round, Score};
use crate::games::baseball::rules::details::Details;
use crate::games::baseball::rules::number::Variant;
use crate::games::baseball::rules::{Innings, Move, Outcome, Setup};
use crate::text::locale::baseball::run as t;
use crate::text::locale::tr;

const FIRST_BAG: u8 = 16;
const FULL_BAG: u8 = 20;
const PUZZLE_EVERY: u32 = 3;
/// What a solved number and a solved puzzle put back at first. It falls by one every `LEANER_EVERY` numbers.
const REFILL: u32 = 4;
const PUZZLE_REFILL: u32 = 3;
const LEANER_EVERY: u32 = 9;
/// Each pitch under this many scores.
const PAR: u32 = 8;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Decides the numbers, so that leaving and coming back changes none.
    luck: u64,
    /// As it was before the round in play.
    pub bag: u8,
    /// The rounds that are behind it, with the puzzles that were missed.
    pub played: u32,
    solved: u32,
    pub score: u32,
    has_ended: bool,
    #[serde(skip)]
    pub reward: Option<Reward>,
}

#[derive(Clone, Copy)]
pub struct Reward {
    pub points: u32,
    pub pitches: u8,
}

impl Default for Progress {
    fn default() -> Self {
        Self { luck: 0, bag: FIRST_BAG, played: 0, solved: 0, score: 0, has_ended: false, reward: None }
    }
}

impl Progress {
    pub fn is_under_way(&self) -> bool {
        self.played > 0 && !self.has_ended
    }

    /// What is in the bag now.
    pub fn pitches(&self, round: &Round<Innings>) -> usize {
        let used = if round.is_over() { 0 } else { round.state().guesses_used() };
        usize::from(self.bag).saturating_sub(used)
    }

    fn variant(&self) -> Variant {
        Variant {
            four_digits: self.played >= 6,
            zero: !(0..3).contains(&self.played) && !(6..9).contains(&self.played),
        }
    }

    pub fn deal(&mut self, dice: &mut Dice) -> Round<Innings> {
        if !self.is_under_way() || self.bag == 0 {
            *self = Self { luck: dice.random(), ..Self::default() };
        }
        self.reward = None;
        let dice = &mut Dice::seed_from_u64(self.luck.wrapping_add(self.played.into()));
        let variant = self.variant();
        let secret = variant.numbers().choose(dice).copied();
        let is_puzzle = self.played % PUZZLE_EVERY == PUZZLE_EVERY - 1;
        let calls = secret
            .filter(|_| is_puzzle)
            .map(|secret| puzzle::calls_for(secret, variant, dice))
            .unwrap_or_default();
        let given = calls.len() as u8;
        let limit = if is_puzzle { given + 1 } else { self.bag.min(FULL_BAG) };
        let setup = Setup { given, coach_is_paid: true, ..Setup::solo(variant, limit) };
        let mut round = Round::new(setup, Details { secret, luck: dice.random(), ..Details::default() });
        for call in calls {
            let played = round.play(Move::Pitch(call));
            debug_assert!(played.is_ok(), "the secret fits every call");
        }
        round
    }

    /// A puzzle that is missed costs only its pitch. A round that is given up or left ends the run.
    pub fn take(&mut self, round: &Round<Innings>) {
        let Setup { given, variant, .. } = *round.setup();
        let used = round.state().guesses_used() as u32;
        let is_solved = round.outcome() == Some(Outcome::Won);
        let refill =
            if given > 0 { PUZZLE_REFILL } else { REFILL }.saturating_sub(self.played / LEANER_EVERY);
        self.bag = self.bag.saturating_sub(used as u8).min(FULL_BAG);
        if is_solved {
            let size = 2 + u32::from(variant.zero) + 2 * u32::from(variant.four_digits);
            let points = size * if given > 0 { 150 } else { 50 + 25 * PAR.saturating_sub(used) };
            let pitches = (refill as u8).min(FULL_BAG - self.bag);
            self.reward = Some(Reward { points, pitches });
            self.score = self.score.saturating_add(points);
            self.solved = self.solved.saturating_add(1);
            self.bag += pitches;
        }
        self.played = self.played.saturating_add(1);
        self.has_ended = self.bag == 0 || round.outcome().is_none();
    }

    pub fn final_score(&self) -> Option<Score> {
        let story = tr!(t::LASTED, count = self.solved);
        Some(Score { points: self.score, solved: self.solved, story, is_ranked: true })
            .filter(|_| self.has_ended)
    }
}
