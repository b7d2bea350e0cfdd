//! What the screen and plain mode both say of a run.

use super::cast::{Boss, Charm};
use super::journey::{Journey, Offer, Path};
use crate::engine::{RoundId, Score};
use crate::paint::Sprite;
use crate::text::locale::{run as t, tr};
use crate::text::thousands;

/// The story names no more of the rounds than the latest so many.
const MOST_TOLD: usize = 12;

/// An offer, as its card has it.
pub struct Described {
    pub name: String,
    pub about: String,
    pub picture: Option<&'static Sprite>,
    /// What it means beside the charms that are held and the boss that is to come.
    pub notes: Vec<String>,
    /// The best of that, in a word or two.
    pub badge: Option<String>,
}

pub fn describe<C: Charm>(offer: Offer<C>, journey: &Journey<C>) -> Described {
    let cast = C::cast();
    let (card, charm) = match offer {
        Offer::Level(level) => {
            let about = cast.levels.get(usize::from(level).saturating_sub(1)).map(ToString::to_string);
            let (name, about) = (tr!(t::LEVEL, level), about.unwrap_or_default());
            return Described { name, about, picture: None, notes: Vec::new(), badge: None };
        }
        Offer::Keep => {
            return Described {
                name: tr!(t::KEEP),
                about: tr!(t::KEEP_ABOUT),
                picture: None,
                notes: Vec::new(),
                badge: None,
            };
        }
        Offer::Easy => (&cast.easy, None),
        Offer::Rich(prize) => (&cast.rich, prize),
        Offer::Charm(charm) => (charm.card(), Some(charm)),
        Offer::Repair => (&cast.repair, None),
    };
    let mut described = Described {
        name: card.name.to_string(),
        about: card.about.to_string(),
        picture: Some(&charm.map_or(card, C::card).picture),
        notes: Vec::new(),
        badge: None,
    };
    let Some(charm) = charm else { return described };
    if offer != Offer::Charm(charm) {
        described.about +=
            &format!(" {}", tr!(t::PRIZE, name = charm.card().name, about = charm.card().about));
    }
    let (next, pushed_out) = (journey.done.len(), journey.pushed_out(charm));
    if let Some((pair, other)) =
        cast.pair_of(charm, &journey.charms).filter(|&(_, other)| Some(other) != pushed_out)
    {
        described.notes.push(tr!(t::PAIRS_WITH, name = other.card().name, about = pair.about));
        described.badge = Some(tr!(t::A_PAIR));
    }
    if let Some(boss) = journey.boss_after(next).filter(|_| journey.foil(next) == Some(charm)) {
        described.notes.push(tr!(t::WOULD_FOIL, boss = boss.card.name));
        described.badge = Some(tr!(t::FOILS_THE_BOSS));
    }
    described.notes.extend(pushed_out.map(|held| tr!(t::PUSHES_OUT, name = held.card().name)));
    described
}

/// A boss's rule, or that a charm has done away with it.
pub fn rule<C: Charm>(boss: &Boss<C>, round: usize, journey: &Journey<C>) -> String {
    if journey.is_foiled(round) {
        tr!(t::FOILED, name = boss.foiled_by.card().name)
    } else {
        boss.card.about.to_string()
    }
}

/// Who waits at the end of the act, and what is to be done about it.
pub fn announcement<C: Charm>(journey: &Journey<C>) -> Option<String> {
    let next = journey.done.len();
    let boss = journey.boss_after(next)?;
    let words = if journey.is_boss(next) { t::BOSS_IS_NEXT } else { t::BOSS_AHEAD };
    let mut said = tr!(words, boss = boss.card.name, rule = rule(boss, next, journey));
    if let Some(foil) = journey.foil(next).filter(|&foil| !journey.has(foil)) {
        said += &format!(" {}", tr!(t::FEARS, name = foil.card().name));
    }
    Some(said)
}

/// The round in view, from 0. One that has been solved is among those that are done.
pub fn round_in_view<C: Charm>(journey: &Journey<C>, is_over: bool) -> usize {
    journey.done.len().saturating_sub(usize::from(is_over && !journey.has_lost()))
}

/// The boss of the round in view, if it has one.
pub fn boss_in_view<C: Charm>(journey: &Journey<C>, is_over: bool) -> Option<&'static Boss<C>> {
    journey.boss_after(round_in_view(journey, is_over)).filter(|_| journey.path == Path::Boss)
}

/// `is_over` says whether a round that has ended is in view.
pub fn whereabouts<C: Charm>(journey: &Journey<C>, is_over: bool) -> String {
    let round = round_in_view(journey, is_over);
    let mut parts = Vec::from_iter((journey.level > 1).then(|| tr!(t::LEVEL, level = journey.level)));
    parts.push(tr!(t::ACT, number = journey.act_of(round) + 1));
    parts.push(match journey.length() {
        of if round < of => tr!(t::ROUND_OF, number = round + 1, of),
        _ => tr!(t::ROUND, number = round + 1),
    });
    parts.join(" · ")
}

/// What is held and who is to come, and then how any run goes.
pub fn help<C: Charm>(journey: &Journey<C>) -> String {
    let mut lines = Vec::from_iter(announcement(journey).filter(|_| !journey.has_ended()));
    lines.extend(journey.charms.iter().map(|charm| format!("{}: {}", charm.card().name, charm.card().about)));
    for pair in C::cast().pairs.iter().filter(|pair| journey.has_paired(pair.charms[0])) {
        lines.push(format!("{}: {}", names(&pair.charms), pair.about));
    }
    lines.push(tr!(t::HELP));
    lines.join("\n")
}

pub fn names<C: Charm>(charms: &[C]) -> String {
    charms.iter().map(|charm| charm.card().name.get()).collect::<Vec<_>>().join(", ")
}

pub fn health<C: Charm>(count: usize) -> String {
    tr!(C::cast().health, count)
}

/// What a victory has opened.
pub fn unlocked<C: Charm>(journey: &Journey<C>) -> String {
    match journey.level.saturating_add(1) {
        level if usize::from(level) <= C::cast().levels.len() => tr!(t::UNLOCKED, level),
        _ => tr!(t::HARDEST_WON),
    }
}

impl<C: Charm> Journey<C> {
    /// `None` until the run has ended.
    pub fn final_score(&self, is_ranked: bool) -> Option<Score> {
        if !self.has_ended() {
            return None;
        }
        let rounds = tr!(C::cast().rounds, count = self.done.len());
        let act = self.act_of(self.done.len()) + 1;
        let story = match boss_in_view(self, true) {
            _ if self.done.is_empty() => tr!(t::FELL_AT_ONCE),
            _ if !self.has_lost() || self.done.len() == self.length() => tr!(t::WON, rounds),
            _ if self.has_won() => tr!(t::WENT_ON, rounds),
            Some(boss) => tr!(t::FELL_TO, boss = boss.card.name, act, rounds),
            None => tr!(t::FELL, act, rounds),
        };
        Some(Score {
            id: RoundId::named(&format!("run {}", self.luck)),
            points: self.score,
            solved: self.done.len() as u32,
            level: self.level,
            is_won: self.has_won(),
            story,
            chapters: self.chapters(),
            is_ranked,
        })
    }

    fn chapters(&self) -> Vec<String> {
        let latest = &self.done[self.done.len().saturating_sub(MOST_TOLD)..];
        let answers: Vec<_> =
            latest.iter().map(|step| &*step.answer).filter(|answer| !answer.is_empty()).collect();
        let mut chapters = Vec::new();
        if let Some(best) = self.done.iter().filter(|step| step.points > 0).max_by_key(|step| step.points) {
            let (points, health) = (thousands(best.points as usize), health::<C>(best.health.into()));
            chapters.push(tr!(t::BEST_MOMENT, answer = best.answer, points, health));
        }
        chapters.extend((!self.charms.is_empty()).then(|| tr!(t::CHARMS_LINE, names = names(&self.charms))));
        chapters.extend((!answers.is_empty()).then(|| tr!(t::SOLVED_LINE, answers = answers.join(", "))));
        chapters
    }
}
