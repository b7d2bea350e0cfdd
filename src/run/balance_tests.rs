//! What each game's simulated runs have in common: how a player chooses, and the figures that they are held to.

use super::{Charm, Journey, Offer, Pick};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    Middling,
    Strong,
}

/// A run that has been played to its end.
pub struct Played<C: Charm> {
    pub journey: Journey<C>,
    /// As a person would take, by the game's own reckoning of a move.
    pub seconds: usize,
}

/// `health` is a share of the most that there can be. Only the strong player looks for a pair or a boss's fear.
pub fn pick<C: Charm>(journey: &Journey<C>, skill: Skill, health: f32) -> Pick {
    let feared = journey.foil(journey.done.len());
    let liking = |offer: &Offer<C>| match *offer {
        Offer::Repair if health < 0.6 => 3,
        Offer::Rich(_) if health > 0.7 => 3,
        Offer::Charm(charm) if skill == Skill::Strong && feared == Some(charm) => 4,
        Offer::Charm(charm)
            if skill == Skill::Strong && C::cast().pair_of(charm, &journey.charms).is_some() =>
        {
            2
        }
        Offer::Charm(_) | Offer::Easy | Offer::Level(_) => 1,
        Offer::Repair | Offer::Keep | Offer::Rich(_) => 0,
    };
    Pick::Offer((0..journey.offers.len()).rev().max_by_key(|&place| liking(&journey.offers[place])).unwrap())
}

fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

/// `play` is given the level and a seed.
pub fn hold_wins<C: Charm>(game: &str, runs: u64, play: impl Fn(Skill, u8, u64) -> Played<C>) {
    let tried = [(Skill::Middling, 1), (Skill::Strong, 1), (Skill::Strong, 2), (Skill::Strong, 3)];
    let [middling, strong, second, third] = tried.map(|(skill, level)| {
        let all: Vec<_> = (0..runs).map(|seed| play(skill, level, seed)).collect();
        let won = || all.iter().filter(|run| run.journey.has_won());
        let share = won().count() * 100 / all.len();
        println!(
            "{game}, {skill:?}, level {level}: wins {share}%; median {} solved, score {}; a win takes {} minutes",
            median(all.iter().map(|run| run.journey.done.len())),
            median(all.iter().map(|run| run.journey.score as usize)),
            (median(won().map(|run| run.seconds)) + 30) / 60,
        );
        share
    });
    assert!((10..=25).contains(&middling) && (60..=85).contains(&strong));
    assert!(strong > second && second > third && third > 0);
}

/// `play` is given the charms that the player begins with and a seed. A win is best, and then the higher score.
pub fn hold_charms<C: Charm>(game: &str, runs: u64, play: impl Fn(&[C], u64) -> Played<C>) {
    let results = |charms: &[C]| {
        Vec::from_iter((0..runs).map(|seed| play(charms, seed).journey).map(|run| (run.has_won(), run.score)))
    };
    let alone: Vec<_> = C::cast().charms.iter().map(|entry| results(&[entry.id])).collect();
    let best_of = |run: usize| alone.iter().map(|results| results[run]).max().unwrap();
    let mut shares = Vec::new();
    for (entry, results) in C::cast().charms.iter().zip(&alone) {
        let best =
            (0..results.len()).filter(|&run| results[run] == best_of(run)).count() * 100 / results.len();
        let wins = results.iter().filter(|(has_won, _)| *has_won).count() * 100 / results.len();
        println!("{game}, {}: best in {best}%, wins {wins}%", entry.card.name);
        shares.push(best);
    }
    assert!(shares.iter().all(|share| (1..35).contains(share)));
}

/// Every charm has one card and one pair, and there are bosses enough for runs to differ.
pub fn hold_cast<C: Charm>(all: &[C]) {
    let cast = C::cast();
    assert!(cast.bosses.len() >= 6 && cast.levels.len() == 3 && cast.charms.len() == all.len());
    for &charm in all {
        assert!(charm.card().name.is_in_every_language() && charm.card().about.is_in_every_language());
        assert_eq!(cast.pairs.iter().filter(|pair| pair.charms.contains(&charm)).count(), 1);
    }
}
