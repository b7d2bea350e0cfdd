//! Brings a figure to life: its pieces fly, it swings and watches, and each ending is played out.

use std::f32::consts::PI;

use super::face::Mood;
use super::piece::{Art, FRONT, Misses, PARTS, Piece, Pose};
use crate::engine::Rules;
use crate::games::hangman::rules::{Board, Outcome};
use crate::games::hangman::view::timeline::{Timeline, misses_shown};
use crate::paint::motion::{arch, ease_out, wobble};
use crate::paint::{Bounds, Clock, Edge, Pen, Point, Rgb};
use crate::sound::Sound;
use crate::ui::Ui;

const FLIGHT_MS: u32 = 560;
const SWING_MS: u32 = 1500;
/// After the last letter of a win, once the figure is whole.
const FREED_MS: u32 = 1050;
const SPARKS_MS: u32 = 260;
const SPARK: Rgb = Rgb(255, 240, 190);
const DROP_MS: u32 = 240;
/// No piece reaches further than this from its joint.
const REACH: f32 = 29.0;

pub struct Puppet<'a> {
    pub art: &'a Art,
    pub board: &'a Board,
    pub timeline: &'a Timeline,
    pub clock: &'a Clock,
    /// The window, in the figure's own units.
    pub window: Bounds,
    pub sees_a_letter: bool,
    /// Without colours, scenery would run into the figure.
    pub is_bare: bool,
}

/// A piece, and how far it is on its way out: 0 at home, 1 outside the window.
struct Placed<'a> {
    piece: &'a Piece,
    is_part: bool,
    away: f32,
}

/// The miss that moves each part, counted from 0. Whatever the limit, every miss moves something.
pub fn miss_of_part(part: usize, limit: usize) -> usize {
    let extra = limit.saturating_sub(PARTS);
    extra + part * (limit - extra) / PARTS
}

pub fn miss_of_prop(prop: usize, props: usize, limit: usize) -> Option<usize> {
    if limit > PARTS { Some(prop * (limit - PARTS) / props) } else { None }
}

/// It is still moving as it lands, which is what jolts the figure.
fn to_come(progress: f32) -> f32 {
    (1.0 - progress.clamp(0.0, 1.0)).powf(1.5)
}

impl Puppet<'_> {
    pub fn paint(&self, pen: Pen) {
        let mut pieces = self.placed();
        pieces.retain(|placed| placed.away < 1.0);
        let is_behind = |placed: &Placed| !placed.is_part && placed.piece.layer < FRONT && placed.away == 0.0;
        pieces.sort_by_key(|placed| (placed.away > 0.0, !is_behind(placed), placed.piece.layer));
        let pose = self.pose(&pieces);
        let lost = self.after(Outcome::Hanged, FLIGHT_MS, 700);
        let (props, rest) = pieces.split_at(pieces.partition_point(is_behind));
        for placed in props {
            self.paint_piece(pen, placed, pose);
        }
        (self.art.ground)(pen, ease_out(lost));
        let lifted = pen.at((0.0, self.height()));
        if !self.is_bare {
            self.paint_sparks(lifted);
        }
        for placed in rest {
            let swung = lifted.turned_about(self.art.pivot, pose.swing * (1.0 - placed.away));
            self.paint_piece(if placed.is_part { swung } else { pen }, placed, pose);
        }
        if lost > 0.0 {
            let over = if self.art.misses == Misses::Bring { (60.0, 9.0) } else { (36.0, 30.0) };
            let (_, above) = Edge::Above.way_out(over, REACH + 12.0, self.window);
            rain_cloud(pen.at(over).at((0.0, above * (1.0 - ease_out(lost)))));
        }
    }

    pub fn sound(&self, ui: &Ui) {
        for cue in self.timeline.misses.iter().take(misses_shown(self.board)) {
            cue.sound(ui, Sound::Whoosh, 0);
            cue.sound(ui, Sound::Landing, self.jolted_after());
        }
        if self.board.outcome() == Some(Outcome::Hanged) {
            ui.sound(Sound::Loss, self.timeline.ended, FLIGHT_MS + 150);
        }
    }

    /// A part jolts the figure as it lands, or as it is pulled off.
    fn jolted_after(&self) -> u32 {
        if self.art.misses == Misses::Bring { FLIGHT_MS } else { 0 }
    }

    /// How far a motion has come that belongs to one ending. Without that ending it never starts.
    fn after(&self, outcome: Outcome, delay: u32, length: u32) -> f32 {
        if self.board.outcome() != Some(outcome) {
            return 0.0;
        }
        self.clock.progress(self.timeline.ended, delay, length).max(0.0)
    }

    fn placed(&self) -> Vec<Placed<'_>> {
        let limit = usize::from(self.board.setup.max_misses);
        let mut placed = Vec::new();
        for (index, piece) in self.art.props.iter().enumerate() {
            let miss = miss_of_prop(index, self.art.props.len(), limit);
            if miss.is_none() && self.is_bare && self.art.misses == Misses::Take {
                continue;
            }
            let mut away = miss.map_or(0.0, |miss| self.away_by(miss));
            if self.art.misses == Misses::Take {
                away = away.min(to_come(self.after(Outcome::Solved, 200, FLIGHT_MS)));
            }
            placed.push(Placed { piece, is_part: false, away });
        }
        for (index, piece) in self.art.parts.iter().enumerate() {
            // A win makes every figure whole, from its first part or from the ground up.
            let turn = if self.art.misses == Misses::Bring { index } else { PARTS - 1 - index };
            let mended = to_come(self.after(Outcome::Solved, 150 + 20 * turn as u32, FLIGHT_MS));
            placed.push(Placed {
                piece,
                is_part: true,
                away: self.away_by(miss_of_part(index, limit)).min(mended),
            });
        }
        placed
    }

    fn away_by(&self, miss: usize) -> f32 {
        let flown = self.timeline.misses[miss].progress(self.clock, 0, FLIGHT_MS).max(0.0);
        // A miss that has been taken back flies the other way.
        let progress = if miss < misses_shown(self.board) { flown } else { 1.0 - flown };
        match self.art.misses {
            Misses::Bring => to_come(progress),
            Misses::Take => to_come(1.0 - progress),
        }
    }

    fn pose(&self, pieces: &[Placed]) -> Pose {
        let last_but_one = f32::from(self.board.setup.max_misses - 1).max(1.0);
        let mood = match self.board.outcome() {
            Some(Outcome::Solved) => Mood::Joyful,
            Some(Outcome::Hanged) if self.after(Outcome::Hanged, FLIGHT_MS, 1) >= 1.0 => Mood::Sorry,
            _ => Mood::in_danger(f32::from(self.board.misses) / last_but_one),
        };
        let gaze = match pieces.iter().find(|placed| placed.away > 0.0).map(|flying| flying.piece.edge) {
            Some(Edge::Above) => (0.0, -1.0),
            Some(Edge::Below) => (0.0, 1.0),
            Some(Edge::Left) => (-1.0, 0.0),
            Some(Edge::Right) => (1.0, 0.0),
            None if self.sees_a_letter => (1.0, 0.0),
            None => (0.0, 0.0),
        };
        // It cheers only once it is whole.
        let mood = if mood == Mood::Joyful && pieces.iter().any(|placed| placed.away > 0.0) {
            Mood::Easy
        } else {
            mood
        };
        let spirits =
            self.after(Outcome::Solved, FREED_MS, DROP_MS) - self.after(Outcome::Hanged, FLIGHT_MS, 500);
        Pose { mood, gaze, spirits, swing: self.swing() * (1.0 - spirits.max(0.0)) }
    }

    /// Each jolt adds its own swing, so quick misses never make the figure jump.
    fn swing(&self) -> f32 {
        let mut swing = 0.0;
        for (miss, cue) in self.timeline.misses.iter().enumerate().take(misses_shown(self.board)) {
            let way = if miss % 2 == 0 { -1.0 } else { 1.0 };
            swing += way * wobble(cue.progress(self.clock, self.jolted_after(), SWING_MS), 2.0);
        }
        self.art.sway * swing.clamp(-1.2, 1.2)
    }

    /// Down from where it hung: a freed figure drops, and then jumps for joy.
    fn height(&self) -> f32 {
        let dropped = self.after(Outcome::Solved, FREED_MS, DROP_MS).powi(2);
        let jumping = self.after(Outcome::Solved, FREED_MS + DROP_MS, 1500);
        self.art.drop * dropped - 6.0 * (jumping * 3.0 * PI).sin().abs()
    }

    /// They burst from the joint at which a part has just landed, or been pulled off.
    fn paint_sparks(&self, pen: Pen) {
        let limit = usize::from(self.board.setup.max_misses);
        for (index, piece) in self.art.parts.iter().enumerate() {
            let miss = miss_of_part(index, limit);
            let burst = self.timeline.misses[miss].progress(self.clock, self.jolted_after(), SPARKS_MS);
            if miss < misses_shown(self.board) && (0.0..1.0).contains(&burst) {
                let (from, to) = (15.0 + 12.0 * ease_out(burst), 19.0 + 9.0 * ease_out(burst));
                for ray in 0..7 {
                    let pen = pen.at(piece.joint).turned(20.0 + 51.4 * ray as f32);
                    pen.line(&[(from, 0.0), (to, 0.0)], 2.4, SPARK);
                }
            }
        }
    }

    /// Where a piece is from its joint, and how far it has spun, when it is some way `away`.
    fn flight(&self, piece: &Piece, away: f32) -> (Point, f32) {
        let (across, down) = piece.edge.way_out(piece.joint, REACH, self.window);
        let (lob, spin): (Point, f32) = match piece.edge {
            Edge::Left => ((0.0, -14.0), -300.0),
            Edge::Right => ((0.0, -22.0), 540.0),
            Edge::Above | Edge::Below => ((10.0, 0.0), 200.0),
        };
        ((across * away + lob.0 * arch(away), down * away + lob.1 * arch(away)), spin * away)
    }

    fn paint_piece(&self, pen: Pen, &Placed { piece, away, is_part }: &Placed, pose: Pose) {
        let pen = pen.at(piece.joint);
        if is_part && away > 0.0 && !self.is_bare {
            // A streak shows the way that it has come, and shortens as it slows.
            let behind = if self.art.misses == Misses::Bring { 0.1 } else { -0.1 } * away.sqrt();
            let trail =
                [0.0, 1.0, 2.0, 3.0].map(|step| self.flight(piece, (away + behind * step).clamp(0.0, 1.0)).0);
            pen.faint(0.25).line(&trail, 4.0, SPARK);
            pen.faint(0.3).line(&trail[..3], 7.0, SPARK);
        }
        let (place, spin) = self.flight(piece, away);
        (piece.paint)(pen.at(place).turned(spin), pose);
    }
}

fn rain_cloud(pen: Pen) {
    for (across, down) in [(-8.0, 11.0), (0.0, 17.0), (8.0, 12.0), (-5.0, 25.0), (5.0, 29.0)] {
        pen.line(&[(across, down), (across - 1.0, down + 3.5)], 1.4, Rgb(110, 170, 240));
    }
    let grey = Rgb(132, 138, 164);
    pen.line(&[(-10.0, 2.0), (10.0, 2.0)], 10.0, grey);
    pen.disc((-3.0, -3.0), 7.5, grey);
    pen.disc((6.0, -1.5), 5.5, grey);
}
