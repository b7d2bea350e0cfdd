//! The exact chance of winning the match from any score.

use std::collections::HashMap;

use super::score::{Goal, Score, Side, Stage, Won};

/// The chance of each way for a set to end: by its winner, and then by who opens the next.
type Endings = [[f64; 2]; 2];

/// If each side wins a fixed share of the points on its own serve.
pub struct Odds {
    serve: [f64; 2],
    /// By the score at the start of a game.
    known: HashMap<Score, f64>,
    /// By the score at the start of a game, without the sets unless this one decides the match.
    sets: HashMap<Score, Endings>,
    /// Of a game or tiebreak, which depends on nothing else in the score.
    games: HashMap<(Stage, Side, [u32; 2]), f64>,
}

impl Default for Odds {
    fn default() -> Self {
        Self::new([0.6; 2])
    }
}

/// The chance of being first to win two in a row, from level. Two who never do are even.
fn two_ahead(first: f64, second: f64) -> f64 {
    let win = first * second;
    let lose = (1.0 - first) * (1.0 - second);
    if win + lose > 0.0 { win / (win + lose) } else { 0.5 }
}

impl Odds {
    pub fn new(serve: [f64; 2]) -> Self {
        Self { serve, known: HashMap::new(), sets: HashMap::new(), games: HashMap::new() }
    }

    /// The first side's chance of the match.
    pub fn chance(&mut self, score: Score) -> f64 {
        match score.winner {
            Some(winner) => f64::from(winner == Side::One),
            None => {
                let game = self.of_game(score);
                let [won, lost] = Side::BOTH.map(|side| self.at_start_of_game(after_game(score, side)));
                (game * won + (1.0 - game) * lost).clamp(0.0, 1.0)
            }
        }
    }

    fn at_start_of_game(&mut self, score: Score) -> f64 {
        if let Some(winner) = score.winner {
            return f64::from(winner == Side::One);
        }
        let score = without_repeats(score);
        if let Some(&known) = self.known.get(&score) {
            return known;
        }
        let endings = self.of_set(score);
        let mut chance = 0.0;
        for winner in Side::BOTH {
            for opener in Side::BOTH {
                chance += endings[winner][opener] * self.at_start_of_game(after_set(score, winner, opener));
            }
        }
        *self.known.entry(score).or_insert(chance)
    }

    fn of_set(&mut self, score: Score) -> Endings {
        let mut score = without_repeats(score);
        if score.sets != [u32::from(score.format.best_of) / 2; 2] {
            score.sets = [0; 2];
        }
        if let Some(&known) = self.sets.get(&score) {
            return known;
        }
        let game = self.of_game(score);
        let mut endings = Endings::default();
        if score.is_advantage_set() && score.games == [last_level(score); 2] {
            let set = two_ahead(game, self.of_game(after_game(score, Side::One)));
            endings[Side::One][score.opener] = set;
            endings[Side::Two][score.opener] = 1.0 - set;
            return endings;
        }
        for (side, share) in [(Side::One, game), (Side::Two, 1.0 - game)] {
            let mut next = score;
            if next.game(side) > Won::Game {
                endings[side][next.opener] += share;
                continue;
            }
            for (sum, later) in endings.as_flattened_mut().iter_mut().zip(self.of_set(next).as_flattened()) {
                *sum += share * later;
            }
        }
        *self.sets.entry(score).or_insert(endings)
    }

    fn of_point(&self, score: Score, played: u32) -> f64 {
        match score.stage.server(score.opener, played) {
            Side::One => self.serve[Side::One],
            Side::Two => 1.0 - self.serve[Side::Two],
        }
    }

    /// The first side's chance of the game or tiebreak in play.
    fn of_game(&mut self, score: Score) -> f64 {
        let key = (score.stage, score.opener, score.points);
        if let Some(&known) = self.games.get(&key) {
            return known;
        }
        let chance = self.work_out_game(score);
        // A tiebreak may go on for ever, and `arcade score` promises constant memory.
        if score.points[0] < 20 {
            self.games.insert(key, chance);
        }
        chance
    }

    /// Carries the chances forward a point at a time.
    fn work_out_game(&self, score: Score) -> f64 {
        let Goal { points: goal, lead } = score.stage.goal();
        let mut won = 0.0;
        // The scores that can still be reached, each with its chance.
        let mut open = vec![(score.points, 1.0)];
        while !open.is_empty() {
            let mut next: Vec<([u32; 2], f64)> = Vec::new();
            for (points, chance) in open {
                let played = points[0] + points[1];
                let point = self.of_point(score, played);
                if lead == 2 && points[0] == points[1] && points[0] + 1 >= goal {
                    won += chance * two_ahead(point, self.of_point(score, played + 1));
                    continue;
                }
                for (side, share) in [(Side::Two, 1.0 - point), (Side::One, point)] {
                    let mut after = points;
                    after[side] += 1;
                    match next.last_mut() {
                        _ if score.stage.is_won(after, side) => {
                            won += chance * share * f64::from(side == Side::One)
                        }
                        Some((same, sum)) if *same == after => *sum += chance * share,
                        _ => next.push((after, chance * share)),
                    }
                }
            }
            open = next;
        }
        won
    }
}

fn after_game(mut score: Score, side: Side) -> Score {
    score.game(side);
    score
}

fn after_set(mut score: Score, winner: Side, next_opener: Side) -> Score {
    score.games = [0; 2];
    score.games[winner] = score.format.games.into();
    score.opener = next_opener.other();
    after_game(score, winner)
}

/// 5 in a set of six games.
fn last_level(score: Score) -> u32 {
    u32::from(score.format.games).saturating_sub(1)
}

/// Beyond 5-5 or its like, an advantage set repeats itself every two games.
fn without_repeats(mut score: Score) -> Score {
    if score.is_advantage_set() {
        let beyond = score.games[0].min(score.games[1]).saturating_sub(last_level(score));
        score.games = score.games.map(|games| games - beyond);
    }
    score
}
