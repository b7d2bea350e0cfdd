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
    /// What else was written of each set. It is checked when the score is typed, and not kept.
    #[serde(skip)]
    notes: Vec<SetNote>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct SetNote {
    /// The points of whoever won its tiebreak, as in `7-6(7-5)`.
    winners_points: Option<u32>,
    /// As in `[10-7]`.
    is_in_brackets: bool,
}

/// The sets of a score, each in one piece and with plain dashes: `6 : 4, 7–6 (5)` gives `6-4` and `7-6(5)`.
fn each_set(typed: &str) -> Vec<String> {
    let plain = typed.replace(['–', '—', '−', ':', '/'], "-").replace([',', ';'], " ");
    let mut sets: Vec<String> = Vec::new();
    for piece in plain.split_whitespace() {
        let lacks_tiebreak = |set: &str| pair(set).is_some_and(|[first, second]| first.abs_diff(second) == 1);
        match sets.last_mut() {
            Some(set) if set.ends_with('-') || piece.starts_with('-') => *set += piece,
            Some(set) if piece.starts_with('(') && lacks_tiebreak(set) => *set += piece,
            _ => sets.push(piece.into()),
        }
    }
    sets
}

fn pair(text: &str) -> Option<[u32; 2]> {
    let (first, second) = text.split_once('-')?;
    Some([first.parse().ok()?, second.parse().ok()?])
}

fn read_set(text: &str) -> Option<(Set, SetNote)> {
    let mut note = SetNote { is_in_brackets: text.starts_with(['[', '(']), ..SetNote::default() };
    let text = if note.is_in_brackets { text[1..].strip_suffix([']', ')'])? } else { text };
    let (games, points) = match text.split_once(['(', '[']) {
        Some((games, rest)) => (pair(games)?, Some(rest.strip_suffix([')', ']'])?)),
        None => (pair(text)?, None),
    };
    let tiebreak = match points.map(|points| (points, pair(points))) {
        None => None,
        // People write the winner's points first, or the first side's. Here it would be neither.
        Some((_, Some([first, second]))) if games[0] > games[1] && first < second => return None,
        Some((_, Some([first, second]))) => {
            note.winners_points = Some(first.max(second));
            Some(first.min(second))
        }
        Some((losers_points, None)) => Some(losers_points.parse().ok()?),
    };
    Some((Set { games, tiebreak, is_match_tiebreak: false }, note))
}

impl Position {
    /// Reads games such as `6-4 6-7(5) 2-1` and points such as `40-AD`, Player 1's first.
    pub fn read(games: &str, points: &str, server: Side) -> Option<Self> {
        let (sets, notes) = each_set(games).iter().map(|set| read_set(set)).collect::<Option<_>>()?;
        let (first, second) =
            if points.trim().is_empty() { ("0", "0") } else { points.split_once(['-', ':', '–'])? };
        Some(Self { sets, points: [first, second].map(|part| part.trim().to_uppercase()), server, notes })
    }

    /// With each set's games the other way round.
    pub fn turned(mut self) -> Self {
        self.sets.iter_mut().for_each(|set| set.games.reverse());
        self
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
        if game.score.stage.is_match_tiebreak() && matches!(game.score.points, [1, 0] | [0, 1]) {
            return Err(Refusal::NoTiebreakPoints);
        } else if game.sets.len() < self.sets.len() {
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
            }
            let note = self.notes.get(index).copied().unwrap_or_default();
            let is_one_game = matches!(set.games, [1, 0] | [0, 1]);
            let is_match_tiebreak = game.score.stage.is_match_tiebreak();
            let is_deciding = index > 0 && index + 1 == game.score.format.best_of as usize;
            if !is_match_tiebreak && (note.is_in_brackets || (is_one_game && set.tiebreak.is_some())) {
                return Err(Refusal::NoMatchTiebreak(index + 1));
            } else if !play_set(&mut game, set, note) {
                if is_deciding && !is_match_tiebreak && set.games.iter().any(|&games| games >= 10) {
                    return Err(Refusal::NoMatchTiebreak(index + 1));
                }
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
fn play_set(game: &mut Match, set: Set, note: SetNote) -> bool {
    // A match tiebreak is written as its points, or as a set of one game: `1-0(7)`.
    if game.score.stage.is_match_tiebreak() && set.tiebreak.is_none() {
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
        if had_tiebreak && note.winners_points.is_some_and(|written| written != points[side]) {
            return false;
        }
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
