//! The story of a match, from replaying it: the chances point by point, and each side's figures.

use std::fmt;

use super::moves::Move;
use super::odds::Odds;
use super::score::{Side, Won};
use super::state::Match;
use crate::engine::Round;
use crate::text::locale::{Text, tennis as t, tr};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub won: u32,
    pub played: u32,
}

impl Share {
    fn count(&mut self, won: bool) {
        self.won += u32::from(won);
        self.played += 1;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.won, self.played)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub on_serve: Share,
    pub on_return: Share,
    pub break_points: Share,
    pub longest_run: u32,
    pub aces: u32,
    pub double_faults: u32,
    pub first_serves: Share,
}

/// One figure, for both sides.
pub struct Row {
    pub label: Text,
    pub values: [String; 2],
}

/// A point, and how far it moved the chances.
struct Swing {
    before: Match,
    winner: Side,
    moved: f64,
}

pub struct Story {
    /// The first side's chance before each point, and now.
    pub chances: Vec<f64>,
    pub figures: [Figures; 2],
    /// Whether the umpire has keyed first serves that missed.
    has_faults: bool,
    widest_swing: Option<Swing>,
}

impl Story {
    pub fn of(round: &Round<Match>) -> Self {
        Self::told_with(round, &mut Odds::default())
    }

    /// `odds` remember what they have worked out, so whoever tells a story often keeps them.
    pub fn told_with(round: &Round<Match>, odds: &mut Odds) -> Self {
        let mut story =
            Self { chances: Vec::new(), figures: Default::default(), has_faults: false, widest_swing: None };

        let mut runs = [0; 2];
        let end = round.replay(|before, next| {
            let Some(winner) = next.winner() else { return };
            let score = before.score;
            let server = score.server();
            let receiver = server.other();
            let is_double_fault = *next == Move::DoubleFault(receiver);
            story.figures[server].aces += u32::from(*next == Move::Ace(server));
            story.figures[server].double_faults += u32::from(is_double_fault);
            story.figures[server].first_serves.count(!before.is_second_serve && !is_double_fault);
            story.has_faults |= before.is_second_serve;
            story.figures[server].on_serve.count(winner == server);
            story.figures[receiver].on_return.count(winner == receiver);
            if !score.stage.is_tiebreak() && score.at_stake(receiver) > Won::Point {
                story.figures[receiver].break_points.count(winner == receiver);
            }
            runs[winner] += 1;
            runs[winner.other()] = 0;
            story.figures[winner].longest_run = story.figures[winner].longest_run.max(runs[winner]);

            let mut after = score;
            after.point(winner);
            let chance = odds.chance(score);
            let moved = (odds.chance(after) - chance).abs();
            if story.widest_swing.as_ref().is_none_or(|widest| moved > widest.moved) {
                story.widest_swing = Some(Swing { before: before.clone(), winner, moved });
            }
            story.chances.push(chance);
        });
        story.chances.push(match end.winner() {
            Some(winner) => f64::from(winner == Side::One),
            None if end.has_ended() => 0.5,
            None => odds.chance(end.score),
        });
        story
    }

    /// Each side's chance now, in whole percent. Only a finished match shows 0 or 100.
    pub fn percents(&self) -> [u32; 2] {
        let chance = self.chances.last().copied().unwrap_or(0.5);
        let first = (chance * 100.0).round() as u32;
        let first = if chance > 0.0 && chance < 1.0 { first.clamp(1, 99) } else { first };
        [first, 100 - first]
    }

    /// None for a result that was typed in, and those of serves only if they were keyed.
    pub fn rows(&self) -> Vec<Row> {
        if self.chances.len() == 1 {
            return Vec::new();
        }
        let row = |label, value: fn(Figures) -> String| Row { label, values: self.figures.map(value) };
        let mut rows = vec![
            row(t::figures::POINTS, |side| (side.on_serve.won + side.on_return.won).to_string()),
            row(t::figures::ON_SERVE, |side| side.on_serve.to_string()),
            row(t::figures::ON_RETURN, |side| side.on_return.to_string()),
            row(t::figures::BREAK_POINTS, |side| side.break_points.to_string()),
            row(t::figures::LONGEST_RUN, |side| side.longest_run.to_string()),
        ];
        if self.figures.iter().any(|side| side.aces + side.double_faults > 0) {
            rows.push(row(t::figures::ACES, |side| side.aces.to_string()));
            rows.push(row(t::figures::DOUBLE_FAULTS, |side| side.double_faults.to_string()));
        }
        if self.has_faults {
            rows.push(row(t::figures::FIRST_SERVES, |side| side.first_serves.to_string()));
        }
        rows
    }

    pub fn turning_point(&self, round: &Round<Match>) -> Option<String> {
        let Swing { before, winner, moved } = self.widest_swing.as_ref()?;
        let name = &round.setup().teams[*winner];
        let first = round.state().named_first();
        let shown = before.score.points_shown();
        let points = format!("{}-{}", shown[first], shown[first.other()]);
        Some(tr!(
            t::TURNING_POINT,
            name,
            score = before.seen_by(first),
            points,
            percent = (moved * 100.0).round()
        ))
    }
}
