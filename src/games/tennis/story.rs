//! The story of a match, from replaying it: the chances point by point, and each side's figures.

use super::odds::Odds;
use super::rules::{Match, Move};
use super::score::{Side, Won};
use crate::engine::round::Round;
use crate::text::locale::{tennis as t, tr};

/// Won, and played.
type Share = (u32, u32);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub on_serve: Share,
    pub on_return: Share,
    pub break_points: Share,
    pub longest_run: u32,
}

pub struct Story {
    /// The first side's chance before each point, and now.
    pub chances: Vec<f64>,
    pub figures: [Figures; 2],
    /// The point that moved the chances most: the match before it, its winner, and by how much.
    swing: Option<(Match, Side, f64)>,
}

impl Story {
    pub fn of(round: &Round<Match>) -> Self {
        let mut story = Self { chances: Vec::new(), figures: Default::default(), swing: None };
        let (mut odds, mut run) = (Odds::default(), (Side::One, 0));
        let end = round.replay(|before, next| {
            let &Move::Point(side) = next else { return };
            let (score, server) = (before.score, before.score.server());
            let count = |share: &mut Share, of: Side| *share = (share.0 + u32::from(side == of), share.1 + 1);
            count(&mut story.figures[server].on_serve, server);
            count(&mut story.figures[server.other()].on_return, server.other());
            if !score.stage.is_tiebreak() && score.at_stake(server.other()) > Won::Point {
                count(&mut story.figures[server.other()].break_points, server.other());
            }
            run = (side, if run.0 == side { run.1 + 1 } else { 1 });
            story.figures[side].longest_run = story.figures[side].longest_run.max(run.1);

            let mut after = score;
            after.point(side);
            let chance = odds.chance(score);
            let moved = (odds.chance(after) - chance).abs();
            if story.swing.as_ref().is_none_or(|&(_, _, most)| moved > most) {
                story.swing = Some((before.clone(), side, moved));
            }
            story.chances.push(chance);
        });
        story.chances.push(
            end.winner().map_or_else(|| odds.chance(end.score), |winner| f64::from(winner == Side::One)),
        );
        story
    }

    /// Each side's chance now, in whole percent. Only a finished match shows 0 or 100.
    pub fn percents(&self) -> [u32; 2] {
        let chance = self.chances.last().copied().unwrap_or(0.5);
        let first = (chance * 100.0).round() as u32;
        let first = if chance > 0.0 && chance < 1.0 { first.clamp(1, 99) } else { first };
        [first, 100 - first]
    }

    /// A label, and the two sides' values.
    pub fn rows(&self) -> Vec<(&'static str, [String; 2])> {
        let share = |(won, played): Share| format!("{won}/{played}");
        let values = self.figures.map(|Figures { on_serve, on_return, break_points, longest_run }| {
            [
                (on_serve.0 + on_return.0).to_string(),
                share(on_serve),
                share(on_return),
                share(break_points),
                longest_run.to_string(),
            ]
        });
        t::FIGURES
            .get()
            .lines()
            .enumerate()
            .map(|(row, label)| (label, values.each_ref().map(|side| side[row].clone())))
            .collect()
    }

    pub fn turning_point(&self, round: &Round<Match>) -> Option<String> {
        let (before, side, moved) = self.swing.as_ref()?;
        let (name, points) = (&round.setup().teams[*side], before.score.points_shown().join("-"));
        Some(tr!(t::TURNING_POINT, name, score = before, points, percent = (moved * 100.0).round()))
    }
}
