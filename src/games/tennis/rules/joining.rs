//! A score set by hand. It is checked by playing up to it, so the engine stays the only judge.

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::score::{Goal, Side, Stage, Won};
use super::state::{Match, Refusal, Set};

/// More than any real set or tiebreak has had.
const MOST: u32 = 999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The last is the set in play, unless it is finished.
    sets: Vec<Set>,
    /// As the board shows them.
    points: [String; 2],
    server: Side,
}

impl Position {
    /// Reads games such as `6-4 6-7(5) 2-1` and points such as `40-AD`, Player 1's first.
    pub fn read(games: &str, points: &str, server: Side) -> Option<Self> {
        let pair = |text: &str| {
            text.split_once(['-', ':', '–'])
                .map(|(first, second)| [first, second].map(|part| part.trim().to_uppercase()))
        };
        let set = |text: &str| {
            let (games, tiebreak) = match text.split_once('(') {
                Some((games, rest)) => (games, Some(rest.strip_suffix(')')?.parse().ok()?)),
                None => (text, None),
            };
            let [first, second] = pair(games.trim_matches(['[', ']']))?.map(|count| count.parse().ok());
            Some(Set { games: [first?, second?], tiebreak, is_match_tiebreak: false })
        };
        let sets = games.split([' ', ',']).filter(|text| !text.is_empty()).map(set).collect::<Option<_>>()?;
        Some(Self { sets, points: pair(if points.trim().is_empty() { "0-0" } else { points })?, server })
    }

    pub fn reach(&self, format: Format) -> Result<Match, Refusal> {
        let game = self.played_out(Match::new(format, Side::One))?;
        if game.score.server() == self.server {
            Ok(game)
        } else {
            self.played_out(Match::new(format, Side::Two))
        }
    }

    /// As the whole score of a match.
    pub fn finish(&self, format: Format) -> Result<Match, Refusal> {
        let game = self.sets_played_out(Match::new(format, Side::One))?;
        if game.sets.len() < self.sets.len() {
            return Err(Refusal::ImpossibleSet(self.sets.len()));
        }
        if game.winner().is_some() { Ok(game) } else { Err(Refusal::NotWon) }
    }

    fn sets_played_out(&self, mut game: Match) -> Result<Match, Refusal> {
        for (index, &set) in self.sets.iter().enumerate() {
            if game.sets.len() < index {
                // The set before this one was not finished.
                return Err(Refusal::ImpossibleSet(index));
            } else if game.winner().is_some() {
                return Err(Refusal::TooManySets(index));
            } else if !play_set(&mut game, set) {
                return Err(Refusal::ImpossibleSet(index + 1));
            }
        }
        Ok(game)
    }

    fn played_out(&self, game: Match) -> Result<Match, Refusal> {
        let mut game = self.sets_played_out(game)?;
        if game.winner().is_some() {
            return Err(Refusal::AlreadyWon);
        }
        let points = self.points_in(game.score.stage).ok_or(Refusal::ImpossiblePoints)?;
        // A match tiebreak's points may have been given as its set.
        if points != game.score.points && points != [0; 2] {
            let is_fresh = game.score.points == [0; 2];
            if !is_fresh || play_points(&mut game, points) != Some(Won::Point) {
                return Err(Refusal::ImpossiblePoints);
            }
        }
        Ok(game)
    }

    fn points_in(&self, stage: Stage) -> Option<[u32; 2]> {
        let count = |shown: &str| match shown {
            _ if stage.is_tiebreak() => shown.parse().ok(),
            "0" => Some(0),
            "15" => Some(1),
            "30" => Some(2),
            "40" => Some(3),
            "A" | "AD" => Some(4),
            _ => None,
        };
        let points = [count(&self.points[0])?, count(&self.points[1])?];
        if !stage.is_tiebreak() && points == [4, 4] { None } else { Some(points) }
    }
}

/// The winners of `counts` things, in an order that stays level for as long as it can.
fn in_turn(counts: [u32; 2]) -> Option<Vec<Side>> {
    let most = counts[0].max(counts[1]);
    if most > MOST {
        return None;
    }
    Some(
        (0..most)
            .flat_map(|round| Side::BOTH.into_iter().filter(move |&side| counts[side] > round))
            .collect(),
    )
}

/// What the last of the points won; `None` if the game or tiebreak would have ended sooner.
fn play_points(game: &mut Match, points: [u32; 2]) -> Option<Won> {
    let mut won = Won::Point;
    for side in in_turn(points)? {
        if won != Won::Point {
            return None;
        }
        won = game.point(side);
    }
    Some(won)
}

/// Says whether the set can stand so.
fn play_set(game: &mut Match, set: Set) -> bool {
    if game.score.stage == Stage::MatchTiebreak {
        return play_points(game, set.games).is_some();
    }
    let Some(winners) = in_turn(set.games) else { return false };
    let sets_before = game.sets.len();
    let mut had_tiebreak = false;
    for side in winners {
        if game.sets.len() > sets_before {
            return false;
        }
        had_tiebreak = game.score.stage.is_tiebreak();
        let losers_points = if had_tiebreak { set.tiebreak.unwrap_or(0) } else { 0 };
        let Goal { points: goal, lead } = game.score.stage.goal();
        let mut points = [losers_points; 2];
        points[side] = goal.max(losers_points.saturating_add(lead));
        let has_won =
            play_points(game, points) > Some(Won::Point) && game.last.is_some_and(|last| last.side == side);
        if !has_won {
            return false;
        }
    }
    if let Some(finished) = game.sets.get_mut(sets_before) {
        if set.tiebreak.is_some() && finished.tiebreak != set.tiebreak {
            return false;
        }
        finished.tiebreak = set.tiebreak;
    }
    had_tiebreak || set.tiebreak.is_none()
}
