//! A run from number to number: what each scores, and what it puts back in the bag.

use serde::{Deserialize, Serialize};

use super::charm::Charm;
use super::dealing::{self, worth_of};
use crate::engine::Round;
use crate::games::baseball::rules::number::Call;
use crate::games::baseball::rules::twist::Twist;
use crate::games::baseball::rules::{Innings, MOST_GUESSES, Move, Outcome};
use crate::run::{Journey, Offer, Path, Pick, Step};

const FIRST_BAG: u8 = 16;
const FULL_BAG: u8 = 18;
/// Each level after the first takes this many from both.
const LEANER: u8 = 2;
/// What a solved number and a solved puzzle put back, and what a repair does.
const REFILL: u8 = 2;
const PUZZLE_REFILL: u8 = 1;
const REPAIR: u8 = 3;
/// Each pitch under this many scores.
const PAR: u32 = 8;
/// The radar pays for a number that takes no more pitches than this, and the cap if no more than this are left.
const FAST: usize = 5;
const LOW: u8 = 6;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub journey: Journey<Charm>,
    /// As it was before the round in play.
    pub bag: u8,
    #[serde(skip)]
    pub reward: Option<Reward>,
}

#[derive(Clone)]
pub struct Reward {
    pub points: u32,
    pub pitches: u8,
    /// The charms that had a part in it.
    helpers: Vec<Charm>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { journey: Journey::default(), bag: FIRST_BAG, reward: None }
    }
}

impl Progress {
    /// What is in the bag now.
    pub fn pitches(&self, round: Option<&Round<Innings>>) -> usize {
        let used = round.filter(|round| !round.is_over()).map_or(0, |round| round.state().guesses_used());
        usize::from(self.bag).saturating_sub(used)
    }

    fn lost_to_the_level(&self) -> u8 {
        (self.journey.level.clamp(1, 3) - 1) * LEANER
    }

    fn room(&self) -> u8 {
        (FULL_BAG - self.lost_to_the_level()).saturating_sub(self.bag)
    }

    pub fn choose(&mut self, pick: Pick) {
        match self.journey.choose(pick) {
            Some(Offer::Repair) => self.bag += REPAIR.min(self.room()),
            Some(Offer::Level(_)) => self.bag = FIRST_BAG - self.lost_to_the_level(),
            _ => {}
        }
    }

    /// `None` at a crossroads.
    pub fn deal(&mut self) -> Option<Round<Innings>> {
        self.reward = None;
        self.bag = self.bag.clamp(1, MOST_GUESSES / 2);
        self.journey.cast_bosses(|_| true);
        self.journey.offers.is_empty().then(|| dealing::next_round(&self.journey, self.bag))
    }

    /// What the journey and the bat multiply the points by.
    pub fn times(&self) -> u32 {
        self.journey.times() * if self.journey.has(Charm::Bat) { 2 } else { 1 }
    }

    /// A round that is lost, given up or left ends the run.
    pub fn take(&mut self, round: &Round<Innings>) {
        let (innings, setup) = (round.state(), round.setup());
        let used = innings.guesses_used();
        self.bag = self.bag.saturating_sub(used as u8);
        if round.outcome() != Some(Outcome::Won) {
            return self.journey.lose();
        }
        let (journey, left) = (&self.journey, self.bag);
        let is_puzzle = journey.path == Path::Easy;
        let own_pitches = innings.first.pitches.iter().skip(setup.given.into());
        let nothings = own_pitches
            .filter(|pitch| pitch.call == Call::default() && setup.twist != Some(Twist::StrikesOnly))
            .count() as u8;
        let helpers = [
            (Charm::Radar, used <= FAST && !is_puzzle),
            (Charm::Cap, left <= LOW),
            (Charm::Glove, nothings > 0),
            (Charm::Rosin, true),
            (Charm::Bat, true),
        ];
        let helpers: Vec<_> = helpers
            .into_iter()
            .filter(|&(charm, acts)| acts && journey.has(charm))
            .map(|(charm, _)| charm)
            .collect();
        let by = |charm: Charm, times: u32| if helpers.contains(&charm) { times } else { 1 };

        let size = 2 * setup.variant.length() as u32 - 4 + u32::from(setup.variant.zero);
        let for_the_number = size * if is_puzzle { 75 } else { 50 + 25 * PAR.saturating_sub(used as u32) };
        let points = for_the_number * self.times() * by(Charm::Radar, 2) * by(Charm::Cap, 3);
        let refill = if is_puzzle { PUZZLE_REFILL } else { REFILL }
            + worth_of(Charm::Rosin, [1, 1], journey)
            + worth_of(Charm::Glove, [1, 3], journey) * nothings.min(5)
            + u8::from(helpers.contains(&Charm::Radar))
            + 2 * u8::from(helpers.contains(&Charm::Cap));
        let pitches = (refill - worth_of(Charm::Bat, [1, 0], journey) * u8::from(journey.path == Path::Boss))
            .min(self.room())
            .max(u8::from(left == 0));
        self.bag += pitches;
        self.reward = Some(Reward { points, pitches, helpers });
        let answer = round.details().secret.map(String::from).unwrap_or_default();
        self.journey.advance(Step { answer, points, health: left }, self.room() > 0);
    }

    /// The charms that had a part in the last move, or in the deal.
    pub fn acting(&self, round: &Round<Innings>) -> Vec<Charm> {
        let innings = round.state();
        let charm = match round.moves().last() {
            _ if let Some(reward) = &self.reward => return reward.helpers.clone(),
            _ if round.is_over() => return Vec::new(),
            Some(Move::Hint) if innings.hints <= round.setup().free_hints => Charm::Whistle,
            Some(Move::Pitch(_)) if innings.guesses_made() == 0 && self.journey.path != Path::Easy => {
                Charm::Scout
            }
            Some(Move::Pitch(_)) => Charm::Pencil,
            _ => return Vec::new(),
        };
        Vec::from_iter(self.journey.has(charm).then_some(charm))
    }
}
