//! Where a run stands, and what it offers next. It knows nothing of words or numbers.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::cast::{Boss, Charm};
use crate::engine::Dice;

pub const ACTS: usize = 3;
const MOST_CHARMS: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, bound = "")]
pub struct Journey<C: Charm> {
    /// Decides all that is dealt and offered, so that leaving and coming back changes nothing.
    pub luck: u64,
    /// From 1.
    pub level: u8,
    /// How many rounds there are to be had, if there is an end to them.
    pub supply: Option<usize>,
    /// Their ids, act by act. A run that goes on meets them again.
    bosses: Vec<String>,
    pub done: Vec<Step>,
    pub score: u32,
    pub charms: Vec<C>,
    /// To be chosen from before the next round.
    pub offers: Vec<Offer<C>>,
    /// Of the round in play, or of the one that has just ended.
    pub path: Path<C>,
    end: Option<End>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum End {
    Lost,
    /// The last boss is beaten, or no round is left.
    Finished,
}

/// A round that has been solved.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Step {
    /// The word or the number.
    pub answer: String,
    pub points: u32,
    /// The hearts or pitches that were left at that moment.
    pub health: u8,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", bound = "")]
pub enum Path<C: Charm> {
    Plain,
    Easy,
    /// With the charm that solving it brings.
    Rich(Option<C>),
    Boss,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", bound = "")]
pub enum Offer<C: Charm> {
    Level(u8),
    Easy,
    Rich(Option<C>),
    Charm(C),
    Repair,
    /// The charms that are held, and no other.
    Keep,
}

/// The interlude in which one of the offers is chosen.
pub struct Crossroads;

#[derive(Clone, Copy)]
pub enum Pick {
    /// By its place among the offers.
    Offer(usize),
    /// After the victory, for the score.
    GoOn,
}

impl<C: Charm> Default for Journey<C> {
    fn default() -> Self {
        Self {
            luck: 0,
            level: 1,
            supply: None,
            bosses: Vec::new(),
            done: Vec::new(),
            score: 0,
            charms: Vec::new(),
            offers: Vec::new(),
            path: Path::Plain,
            end: None,
        }
    }
}

impl<C: Charm> Journey<C> {
    /// Whoever has won a level chooses which to play.
    pub fn new(luck: u64, levels_won: u8) -> Self {
        let highest = levels_won.saturating_add(1).min(C::cast().levels.len() as u8);
        let offers = (1..=highest).filter(|_| highest > 1).map(Offer::Level).collect();
        Self { luck, offers, ..Self::default() }
    }

    /// Draws the bosses from those that the rounds to be had can serve, unless that has been done.
    pub fn cast_bosses(&mut self, suits: impl Fn(&C::Twist) -> bool) {
        if self.bosses.is_empty() {
            let suited = C::cast().bosses.iter().filter(|boss| suits(&boss.twist));
            self.bosses = suited.map(|boss| boss.id.clone()).collect();
            self.bosses.shuffle(&mut Dice::seed_from_u64(!self.luck));
        }
    }

    /// The same for the same round of a run.
    pub fn dice(&self) -> Dice {
        Dice::seed_from_u64(self.luck.wrapping_add(self.done.len() as u64))
    }

    /// The rounds up to the victory. A short list has shorter acts.
    pub fn length(&self) -> usize {
        self.supply.unwrap_or(usize::MAX).clamp(1, ACTS * C::cast().rounds_in_an_act)
    }

    fn rounds_in_an_act(&self) -> usize {
        self.length().div_ceil(ACTS).max(2)
    }

    /// Both from 0.
    pub fn act_of(&self, round: usize) -> usize {
        round / self.rounds_in_an_act()
    }

    pub fn is_boss(&self, round: usize) -> bool {
        (round + 1).is_multiple_of(self.rounds_in_an_act()) || round + 1 == self.length()
    }

    /// The boss at the end of a round's act.
    pub fn boss_after(&self, round: usize) -> Option<&'static Boss<C>> {
        let id = self.bosses.get(self.act_of(round).checked_rem(self.bosses.len())?)?;
        C::cast().bosses.iter().find(|boss| boss.id == *id)
    }

    /// How the rules are bent in the round that is to be dealt, if they are.
    pub fn twist(&self) -> Option<&'static C::Twist> {
        let boss = self.boss_after(self.done.len()).filter(|_| self.path == Path::Boss)?;
        Some(&boss.twist).filter(|_| !self.is_foiled(self.done.len()))
    }

    /// The charm that would foil the boss at the end of a round's act. Nothing foils the last.
    pub fn foil(&self, round: usize) -> Option<C> {
        self.boss_after(round)
            .filter(|_| self.act_of(round) != self.act_of(self.length() - 1))
            .map(|boss| boss.foiled_by)
    }

    pub fn is_foiled(&self, round: usize) -> bool {
        self.foil(round).is_some_and(|charm| self.has(charm))
    }

    pub fn has(&self, charm: C) -> bool {
        self.charms.contains(&charm)
    }

    /// Whether it holds both a charm and the other of its pair.
    pub fn has_paired(&self, charm: C) -> bool {
        self.has(charm) && C::cast().pair_of(charm, &self.charms).is_some()
    }

    /// The charm that another would push out: the oldest, sparing first the next boss's foil and then any pair.
    pub fn pushed_out(&self, by: C) -> Option<C> {
        let is_paired = |charm: C| self.has_paired(charm) || C::cast().pair_of(charm, &[by]).is_some();
        let worth = |&charm: &C| (self.foil(self.done.len()) == Some(charm), is_paired(charm));
        self.charms.iter().copied().min_by_key(worth).filter(|_| self.charms.len() >= MOST_CHARMS)
    }

    /// What the level and the path multiply a round's points by.
    pub fn times(&self) -> u32 {
        u32::from(self.level) * if matches!(self.path, Path::Rich(_) | Path::Boss) { 2 } else { 1 }
    }

    pub fn has_had(&self, answer: &str) -> bool {
        self.done.iter().any(|step| step.answer == answer)
    }

    pub fn is_under_way(&self) -> bool {
        self.end.is_none() && !self.done.is_empty()
    }

    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    pub fn has_lost(&self) -> bool {
        self.end == Some(End::Lost)
    }

    pub fn has_won(&self) -> bool {
        self.done.len() >= self.length()
    }

    pub fn has_rounds_left(&self) -> bool {
        self.supply.is_none_or(|supply| self.done.len() < supply)
    }

    /// Whether it has ended with its last boss, and has not gone on.
    pub fn is_at_victory(&self) -> bool {
        self.end == Some(End::Finished) && self.done.len() == self.length()
    }

    pub fn can_go_on(&self) -> bool {
        self.is_at_victory() && self.has_rounds_left()
    }

    pub fn lose(&mut self) {
        self.end = Some(End::Lost);
    }

    /// A round has been solved. `is_hurt` says whether a repair would be of use.
    pub fn advance(&mut self, step: Step, is_hurt: bool) {
        self.score = self.score.saturating_add(step.points);
        self.done.push(step);
        if let Path::Rich(Some(prize)) = self.path {
            self.gain(prize);
        }
        self.end = (self.done.len() == self.length() || !self.has_rounds_left()).then_some(End::Finished);
        self.offers = self.next_offers(is_hurt);
    }

    /// Before and after a boss there are charms, and between other rounds a fork in the road.
    fn next_offers(&self, is_hurt: bool) -> Vec<Offer<C>> {
        let (next, has_room) = (self.done.len(), self.charms.len() < MOST_CHARMS);
        let mut new: Vec<_> =
            C::cast().charms.iter().map(|entry| entry.id).filter(|&charm| !self.has(charm)).collect();
        new.shuffle(&mut self.dice());
        if !self.is_boss(next) && !self.is_boss(next - 1) {
            return vec![Offer::Easy, Offer::Rich(new.pop().filter(|_| has_room))];
        }
        let third = if is_hurt { Some(Offer::Repair) } else { (!has_room).then_some(Offer::Keep) };
        new.into_iter().map(Offer::Charm).take(3 - usize::from(third.is_some())).chain(third).collect()
    }

    fn gain(&mut self, charm: C) {
        let pushed_out = self.pushed_out(charm);
        self.charms.retain(|&held| Some(held) != pushed_out);
        self.charms.push(charm);
    }

    /// Returns what was chosen, since a repair is the game's to make.
    pub fn choose(&mut self, pick: Pick) -> Option<Offer<C>> {
        let Pick::Offer(place) = pick else {
            if self.can_go_on() {
                self.end = None;
            }
            return None;
        };
        let offer = *self.offers.get(place)?;
        self.offers.clear();
        self.path = if self.is_boss(self.done.len()) { Path::Boss } else { Path::Plain };
        match offer {
            Offer::Level(level) => self.level = level,
            Offer::Easy => self.path = Path::Easy,
            Offer::Rich(prize) => self.path = Path::Rich(prize),
            Offer::Charm(charm) => self.gain(charm),
            Offer::Repair | Offer::Keep => {}
        }
        Some(offer)
    }
}
