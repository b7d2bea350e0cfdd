//! What every run says and reads in plain mode.

use super::cast::Charm;
use super::journey::{Journey, Pick};
use super::view::Standing;
use super::wording;
use crate::engine::{Command, Mode, Offer, Prompt, Response};
use crate::text;
use crate::text::locale::{run as t, tr};

/// What is said at the start of a round.
pub fn greet<C: Charm>(journey: &Journey<C>) -> Vec<String> {
    let mut said = Vec::new();
    if let Some(boss) = wording::boss_in_view(journey, false) {
        said.push(tr!(
            t::BOSS_LINE,
            boss = boss.card.name,
            taunt = boss.taunt,
            rule = wording::rule(boss, journey.done.len(), journey)
        ));
    }
    if !journey.charms.is_empty() {
        said.push(tr!(t::CHARMS_LINE, names = wording::names(&journey.charms)));
    }
    said
}

/// The boss to come, and the offers by their numbers.
pub fn crossroads<C: Charm>(standing: &Standing<C>) -> Vec<String> {
    let journey = standing.journey;
    let offers = (1..).zip(&journey.offers).map(|(number, &offer)| {
        let described = wording::describe(offer, journey);
        [vec![format!("{number} {}: {}", described.name, described.about)], described.notes]
            .concat()
            .join(" ")
    });
    let mut said = vec![tr!(t::HEALTH_LINE, health = wording::health::<C>(standing.health))];
    said.extend(wording::announcement(journey));
    said.push(tr!(t::CHOOSE_LINE, offers = offers.collect::<Vec<_>>().join(" ")));
    said
}

/// The charms that have just acted, and a victory if there is one.
pub fn news<C: Charm>(standing: &Standing<C>) -> Vec<String> {
    let &Standing { journey, ref acting, is_ranked, .. } = standing;
    let mut said =
        Vec::from_iter((!acting.is_empty()).then(|| tr!(t::ACTING_LINE, names = wording::names(acting))));
    said.extend((journey.is_at_victory() && is_ranked).then(|| wording::unlocked(journey)));
    said
}

/// Any line at a crossroads.
pub fn read<C: Charm, M: Mode<Choice = Pick>>(typed: &str, journey: &Journey<C>) -> Response<M> {
    let places: Vec<_> = (0..journey.offers.len()).collect();
    match text::numbered(typed, &places) {
        Some(&place) => Response::choose(Pick::Offer(place)),
        None => Response::refuse(tr!(t::CHOOSE_FIRST, last = places.len())),
    }
}

pub fn prompt<C: Charm, M: Mode<Choice = Pick>>(journey: &Journey<C>, is_over: bool) -> Prompt<M> {
    if !is_over {
        Prompt::Move
    } else if journey.is_under_way() {
        Prompt::NextRound
    } else {
        let go_on = Offer { label: tr!(t::GO_ON), command: Command::Choose(Pick::GoOn) };
        Prompt::PlayAgain(journey.can_go_on().then_some(go_on))
    }
}
