//! The table of who has won what. In doubles each partner has the side's result.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::matches::{self, Filter, PastMatch};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::team::identity;

#[derive(Clone, Default, Serialize)]
pub struct Standing {
    pub player: String,
    pub played: u32,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub sets_won: u32,
    pub sets_lost: u32,
    pub games_won: u32,
    pub games_lost: u32,
}

impl Standing {
    fn count(&mut self, game: &Match, side: Side) {
        self.played += 1;
        match game.winner() {
            Some(winner) if winner == side => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
        self.sets_won += game.score.sets[side];
        self.sets_lost += game.score.sets[side.other()];
        for (place, set) in game.all_sets().into_iter().enumerate() {
            if !set.is_match_tiebreak {
                self.games_won += set.games[side];
                self.games_lost += set.games[side.other()];
            } else if place < game.sets.len() {
                // A match tiebreak counts as a set of one game.
                self.games_won += u32::from(set.winner() == side);
                self.games_lost += u32::from(set.winner() != side);
            }
        }
    }
}

/// The best first: by wins, then draws, then fewest losses, then the lead in sets and in games.
pub fn table(all: &[PastMatch], filter: &Filter, now: i64) -> Vec<Standing> {
    let mut table = HashMap::new();
    for player in matches::players(all) {
        table.insert(identity(&player), Standing { player, ..Standing::default() });
    }
    for past in all.iter().filter(|past| past.round.state().has_ended() && filter.admits(past, now)) {
        let players = past
            .round
            .setup()
            .teams
            .each_ref()
            .map(|team| team.names.iter().map(|name| identity(name)).collect::<HashSet<_>>());
        for side in Side::BOTH {
            // Version 0.2 let one name stand twice in a match.
            for player in players[side].difference(&players[side.other()]) {
                if let Some(line) = table.get_mut(player) {
                    line.count(past.round.state(), side);
                }
            }
        }
    }
    let mut table: Vec<_> = table.into_values().filter(|line| line.played > 0).collect();
    let behind = |won: u32, lost: u32| i64::from(lost) - i64::from(won);
    table.sort_by_cached_key(|line| {
        let sets = behind(line.sets_won, line.sets_lost);
        let games = behind(line.games_won, line.games_lost);
        (Reverse(line.won), Reverse(line.drawn), line.lost, sets, games, identity(&line.player))
    });
    table
}
