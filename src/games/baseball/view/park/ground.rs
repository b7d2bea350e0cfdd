//! The park under its lights, and the three who play in it.

use std::time::Duration;

use super::pitch::{CAUGHT_MS, FLIGHT_MS, WIND_UP_MS};
use crate::games::baseball::rules::Outcome;
use crate::paint::motion::{arch, between, ease_out};
use crate::paint::{Athlete, Bounds, Clock, Kit, Limb, Pen, Point, Rgb};
use crate::ui::Palette;
use crate::ui::scenery::{self, Landscape};

const HOME: Kit = Kit { shirt: Rgb(70, 130, 250), trousers: Rgb(236, 238, 248) };
const AWAY: Kit = Kit { shirt: Rgb(244, 76, 110), trousers: Rgb(236, 238, 248) };
const LEATHER: Rgb = Rgb(160, 92, 40);

const WOUND_UP: Athlete = Athlete {
    lean: -16.0,
    far_arm: Limb(80.0, 110.0),
    near_arm: Limb(-110.0, -175.0),
    far_leg: Limb(95.0, 5.0),
    near_leg: Limb(-4.0, -6.0),
};
const THROWN: Athlete = Athlete {
    lean: 42.0,
    far_arm: Limb(-40.0, 10.0),
    near_arm: Limb(95.0, 80.0),
    far_leg: Limb(55.0, 5.0),
    near_leg: Limb(-45.0, -80.0),
};
const AT_BAT: Athlete = Athlete {
    lean: 10.0,
    far_arm: Limb(-20.0, -130.0),
    near_arm: Limb(-35.0, -150.0),
    far_leg: Limb(30.0, 5.0),
    near_leg: Limb(-10.0, -28.0),
};
const SWUNG: Athlete =
    Athlete { lean: -4.0, far_arm: Limb(70.0, 85.0), near_arm: Limb(80.0, 95.0), ..AT_BAT };
const STRUCK_OUT: Athlete = Athlete { lean: 16.0, ..Athlete::SLUMPED };
const CROUCHED: Athlete = Athlete {
    lean: 22.0,
    far_arm: Limb(20.0, 60.0),
    near_arm: Limb(70.0, 110.0),
    far_leg: Limb(100.0, -25.0),
    near_leg: Limb(85.0, -35.0),
};

/// `field` is the foot of `whole`, where the players stand.
pub fn paint_park(pen: Pen, whole: Bounds, field: Bounds, palette: &Palette) {
    let night = [Rgb(8, 10, 30), Rgb(14, 20, 54), Rgb(24, 38, 88), Rgb(40, 62, 120)];
    let wall = Bounds { y: (field.at(0.0, 0.36).1 / 2.0).round() * 2.0, height: 2.0, ..field };
    let sky = Bounds { height: wall.y - whole.y, ..whole };
    pen.gradient(sky, &palette.either(night, Landscape::usual(palette).sky));
    if !palette.is_day {
        scenery::stars(pen, Bounds { height: sky.height / 2.0, ..sky });
    }
    let size = (whole.width / 80.0).round().max(1.0);
    for across in [whole.x + 2.0 * size, whole.right() - 2.0 * size] {
        floodlight(pen.at((across, whole.y + 2.0 * size)).scaled(size), palette);
    }
    let depth = (sky.height / 8.0).round() * 4.0;
    scenery::crowd(pen, Bounds { y: wall.y - depth, height: depth, ..whole }, palette);
    pen.block(wall, Rgb(16, 72, 60));
    let stripe = 2.0 * size;
    for band in 0..(field.height / stripe) as usize {
        let green = [Rgb(46, 142, 76), Rgb(38, 124, 68)][band % 2];
        pen.block(Bounds { y: wall.bottom() + stripe * band as f32, height: stripe, ..field }, green);
    }
    for (across, width) in [(0.11, 0.11), (0.85, 0.17)] {
        pen.oval(field.at(across, 0.95), (field.width * width, field.height * 0.17), Rgb(186, 122, 72));
    }
}

fn floodlight(pen: Pen, palette: &Palette) {
    let lamp = palette.either(Rgb(255, 250, 214), Rgb(236, 240, 246));
    if !palette.is_day {
        for radius in [9.0, 6.0, 4.0] {
            pen.faint(0.1).disc((0.0, 2.0), radius, Rgb(150, 190, 255));
        }
    }
    pen.block(Bounds::new(-0.5, 4.0, 1.0, 40.0), Rgb(84, 92, 126));
    pen.block(Bounds::new(-1.5, 0.0, 3.0, 4.0), lamp);
}

pub struct Players<'a> {
    pub thrown: Option<Duration>,
    /// For the pitcher.
    pub outcome: Option<Outcome>,
    pub clock: &'a Clock,
}

impl Players<'_> {
    pub fn paint(&self, pen: Pen, field: Bounds) {
        let progress = |delay, length| self.clock.progress(self.thrown, delay, length);
        let scale = (field.height / 108.0).min(field.width / 440.0);
        let ground = field.bottom() - 1.0;
        let on_the_mound = pen.at((field.at(0.1, 0.0).0, ground)).scaled(scale);
        // The mitt is held out well clear of the batter's back.
        let catcher_at = field.at(0.96, 0.0).0 - 12.0 * scale;
        let batter_at = catcher_at - 84.0 * scale;
        let aftermath = progress(CAUGHT_MS + 250, 300);
        let (pitcher_ends, batter_ends) = match self.outcome {
            Some(Outcome::Won) => (Athlete::CHEERING, STRUCK_OUT),
            Some(Outcome::Lost) => (Athlete::SLUMPED, Athlete::CHEERING),
            Some(Outcome::Drawn) | None => (Athlete::STANDING, AT_BAT),
        };

        let pitcher = Athlete::STANDING
            .toward(WOUND_UP, progress(0, WIND_UP_MS - 70))
            .toward(THROWN, progress(WIND_UP_MS - 70, 100))
            .toward(pitcher_ends, aftermath);
        pitcher.draw(on_the_mound, HOME);
        on_the_mound.disc(pitcher.far_hand(), 7.0, LEATHER);

        let swing = if self.outcome.is_some() { progress(CAUGHT_MS - 100, 140).max(0.0) } else { 0.0 };
        let batter = AT_BAT.toward(SWUNG, swing).toward(batter_ends, aftermath);
        let at_the_plate = pen.at((batter_at, ground)).scaled(scale).mirrored();
        let bat_ends = match self.outcome {
            Some(Outcome::Won) => 150.0,
            Some(Outcome::Lost | Outcome::Drawn) | None => -20.0,
        };
        let bat = between(between(-20.0, 100.0, swing), bat_ends, aftermath.max(0.0));
        at_the_plate.at(batter.near_hand()).turned(bat).line(
            &[(0.0, 0.0), (0.0, -38.0)],
            7.0,
            Rgb(236, 192, 120),
        );
        batter.draw(at_the_plate, AWAY);

        let behind = pen.at((catcher_at, ground)).scaled(scale).mirrored();
        CROUCHED.draw(behind, HOME);
        let (mitt_x, mitt_y) = CROUCHED.near_hand();
        behind.disc((mitt_x, mitt_y), 9.0, LEATHER);

        let hand = (field.at(0.1, 0.0).0 + 45.0 * scale, ground - 58.0 * scale);
        let mitt = (catcher_at - mitt_x * scale, ground + mitt_y * scale);
        self.ball(pen, hand, mitt, (5.0 * scale).max(1.0));
    }

    /// A loss is a home run.
    fn ball(&self, pen: Pen, hand: Point, mitt: Point, radius: f32) {
        let flown = self.clock.progress(self.thrown, WIND_UP_MS, FLIGHT_MS);
        let place = |flown: f32| {
            (between(hand.0, mitt.0, flown), between(hand.1, mitt.1, flown) - 3.0 * radius * arch(flown))
        };
        if (0.0..1.0).contains(&flown) {
            pen.faint(0.4).line(&[place((flown - 0.1).max(0.0)), place(flown)], radius, Rgb::WHITE);
            pen.disc(place(flown), radius, Rgb::WHITE);
        } else if flown >= 1.0 && self.outcome == Some(Outcome::Lost) {
            let away = self.clock.progress(self.thrown, CAUGHT_MS, 900).max(0.0);
            pen.disc(
                (between(mitt.0, -4.0, away), between(mitt.1, -4.0, ease_out(away))),
                radius,
                Rgb::WHITE,
            );
        }
    }
}
