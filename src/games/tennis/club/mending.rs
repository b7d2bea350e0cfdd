//! Past matches as they are once they have been put right. Nothing here saves them.

use super::matches::PastMatch;
use super::results::Written;
use crate::engine::Status;
use crate::games::tennis::rules::details::{Details, Merged};
use crate::games::tennis::rules::moves::Setup;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::team::{Team, identity};
use crate::games::tennis::rules::wording;
use crate::text::locale::{club as t, tr};

fn with(past: &PastMatch, teams: [Team; 2], details: Details) -> PastMatch {
    let mut round = past.round.clone();
    round.relabel(Setup { teams, ..round.setup().clone() });
    *round.details_mut() = details;
    PastMatch { filing: past.filing.clone(), round }
}

/// Names that have been typed stand, whatever merge is undone later.
pub fn renamed(past: &PastMatch, teams: [Team; 2], court: String) -> PastMatch {
    let mut details = Details { court, ..past.round.details().clone() };
    details.merged.retain(|merged| teams[merged.side] == past.round.setup().teams[merged.side]);
    with(past, teams, details)
}

/// With another score, another date, or both. A match keeps its points if its score stays the same.
pub fn corrected(past: &PastMatch, written: &Written, now: i64) -> Result<PastMatch, String> {
    let mut mended = past.clone();
    mended.filing.at = written.time(now)?.unwrap_or(past.filing.at);
    if !written.has_score() {
        return match written.day {
            None => Err(tr!(t::HOW_TO_CORRECT)),
            Some(_) if past.filing.status == Status::Waiting => Err(tr!(t::STILL_WAITS)),
            Some(_) => Ok(mended),
        };
    }
    let (game, setup) = (past.round.state(), past.round.setup());
    let has_same_format = written.format.as_ref().is_none_or(|named| named.name == setup.name);
    let shown = game.seen_by(Side::One.swapped_if(written.is_turned));
    if has_same_format && written.sets.trim() == shown && written.stop == game.stop {
        return Ok(mended);
    }
    let typed = written.played(setup.clone(), past.round.details().clone())?;
    if !has_same_format || typed.setup().format != setup.format {
        mended.round = typed;
    } else if wording::result(&typed) != wording::result(&past.round) {
        mended.round.rewrite(typed.moves().into()).map_err(|refusal| refusal.to_string())?;
    }
    Ok(mended)
}

fn last_merge(all: &[PastMatch]) -> Option<u32> {
    all.iter().flat_map(|past| &past.round.details().merged).map(|merged| merged.number).max()
}

/// The matches of `from`, with `into` in that name's place.
pub fn merged(all: &[PastMatch], from: &str, into: &str) -> Result<Vec<PastMatch>, String> {
    let number = last_merge(all).map_or(1, |last| last.saturating_add(1));
    let mut changed = Vec::new();
    for past in all {
        let (mut teams, mut details) = (past.round.setup().teams.clone(), past.round.details().clone());
        for side in Side::BOTH {
            for (place, name) in teams[side].names.iter_mut().enumerate() {
                if identity(name) == identity(from) && name != into {
                    details.merged.push(Merged {
                        number,
                        side,
                        place,
                        name: std::mem::replace(name, into.into()),
                    });
                }
            }
        }
        if teams == past.round.setup().teams {
            continue;
        } else if Team::checked(teams.clone()).is_err() && past.filing.status != Status::Withdrawn {
            return Err(tr!(t::PLAYED_TOGETHER, result = wording::result(&past.round)));
        }
        changed.push(with(past, teams, details));
    }
    if changed.is_empty() { Err(tr!(t::NOTHING_TO_MERGE, name = into)) } else { Ok(changed) }
}

pub fn can_unmerge(all: &[PastMatch]) -> bool {
    last_merge(all).is_some()
}

/// The matches of the latest merge, with their names as they were before it.
pub fn unmerged(all: &[PastMatch]) -> Vec<PastMatch> {
    let last = last_merge(all);
    let mut changed = Vec::new();
    for past in all {
        let (mut teams, mut details) = (past.round.setup().teams.clone(), past.round.details().clone());
        while let Some(Merged { side, place, name, .. }) =
            details.merged.pop_if(|merged| Some(merged.number) == last)
        {
            if let (Some(present), Ok(earlier)) = (teams[side].names.get_mut(place), Team::read(&name)) {
                *present = earlier.to_string();
            }
        }
        if details.merged.len() < past.round.details().merged.len() {
            changed.push(with(past, teams, details));
        }
    }
    changed
}
