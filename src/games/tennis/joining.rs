//! A score set by hand. It is checked by playing up to it, so the engine stays the only judge.

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::rules::{Match, Refusal, Set};
use super::score::{Side, Stage, Won};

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

    fn played_out(&self, mut game: Match) -> Result<Match, Refusal> {
        for (index, &set) in self.sets.iter().enumerate() {
            let in_place = game.sets.len() == index && game.winner().is_none();
            in_place
                .then(|| play_set(&mut game, set))
                .flatten()
                .ok_or(Refusal::ImpossibleSet(if game.sets.len() < index { index } else { index + 1 }))?;
        }
        if game.winner().is_some() {
            return Err(Refusal::AlreadyWon);
        }
        let points = self.points_in(game.score.stage).ok_or(Refusal::ImpossiblePoints)?;
        // A match tiebreak's points may have been given as its set.
        if points != game.score.points && points != [0; 2] {
            let fresh = game.score.points == [0; 2];
            (fresh && play_points(&mut game, points) == Some(Won::Point))
                .then_some(())
                .ok_or(Refusal::ImpossiblePoints)?;
        }
        Ok(game)
    }

    fn points_in(&self, stage: Stage) -> Option<[u32; 2]> {
        let count = |shown: &str| match shown {
            _ if stage.is_tiebreak() => shown.parse().ok(),
            "A" => Some(4),
            _ => (0..)
                .zip(["0", "15", "30", "40", "AD"])
                .find(|&(_, name)| name == shown)
                .map(|(count, _)| count),
        };
        Some([count(&self.points[0])?, count(&self.points[1])?])
            .filter(|&points| stage.is_tiebreak() || points != [4, 4])
    }
}

/// The winners of `counts` things, in an order that stays level for as long as it can.
fn in_turn(counts: [u32; 2]) -> Option<impl Iterator<Item = Side>> {
    let most = counts[0].max(counts[1]);
    (most <= MOST).then(|| {
        (0..most).flat_map(move |round| Side::BOTH.into_iter().filter(move |&side| counts[side] > round))
    })
}

/// `None` if the game or tiebreak would have ended sooner.
fn play_points(game: &mut Match, points: [u32; 2]) -> Option<Won> {
    in_turn(points)?.try_fold(Won::Point, |so_far, side| (so_far == Won::Point).then(|| game.point(side)))
}

fn play_set(game: &mut Match, set: Set) -> Option<()> {
    if game.score.stage == Stage::MatchTiebreak {
        return play_points(game, set.games).map(drop);
    }
    let (before, mut had_tiebreak) = (game.sets.len(), false);
    for side in in_turn(set.games)? {
        (game.sets.len() == before).then_some(())?;
        had_tiebreak = game.score.stage.is_tiebreak();
        let (goal, lead) = game.score.stage.goal();
        let mut points = [set.tiebreak.filter(|_| had_tiebreak).unwrap_or(0); 2];
        points[side] = goal.max(points[side].saturating_add(lead));
        (play_points(game, points)? > Won::Point && game.last?.0 == side && game.score.points == [0; 2])
            .then_some(())?;
    }
    if let Some(finished) = game.sets.get_mut(before) {
        (set.tiebreak.is_none() || finished.tiebreak == set.tiebreak).then_some(())?;
        finished.tiebreak = set.tiebreak;
    }
    (had_tiebreak || set.tiebreak.is_none()).then_some(())
}
