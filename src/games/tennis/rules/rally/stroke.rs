//! From a stroke's aim and timing to the ball's whole flight.

use rand::RngExt;

use super::ground::{CourtLines, SIDELINE, Spot, Surface};
use super::shot::{Aim, Contact, Fault, Kind, Shot};
use crate::engine::Dice;
use crate::games::tennis::rules::score::Side;

/// A swing this early or late still meets the ball.
pub const WINDOW: i32 = 260;
pub const PERFECT: i32 = 40;
/// A player nearer to the net than this takes the ball out of the air.
const VOLLEYS_WITHIN: f32 = 7.5;
/// A ball that is met nearer to the net than this can be hit all out: faster, and nearer to the line.
pub const SHORT_BALL: f32 = 11.0;
/// A lob that lands shorter than this is smashed.
const DEEP_LOB: f32 = 8.6;
const OVERHEAD: f32 = 2.6;
const OVER_THE_NET: f32 = 1.15;

/// Close to a normal distribution, by plain arithmetic that every machine does alike.
pub fn scatter(deviation: f32, dice: &mut Dice) -> f32 {
    ((0..12).map(|_| dice.random::<f32>()).sum::<f32>() - 6.0) * deviation
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    Perfect,
    Good,
    Early,
    Late,
    Stretched,
    /// A swing at the air.
    TooSoon,
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub by: Side,
    pub contact: Contact,
    pub aim: Aim,
    /// Below 0 is early.
    pub error: i32,
    /// From 0 at ease to 1 at full reach.
    pub stretch: f32,
    /// How hard the player hits, where 1 is usual.
    pub pace: f32,
    /// Where the other player stands.
    pub rival: Spot,
    pub surface: Surface,
}

/// What a kind of stroke asks of the ball.
struct Intent {
    depth: f32,
    across: f32,
    /// In metres a second.
    speed: f32,
    /// How far it runs on from its bounce to where it is met.
    run_on: f32,
    /// How readily it goes into the net or long.
    risk: f32,
}

impl Stroke {
    pub fn timing(self) -> Timing {
        match self.error {
            _ if self.stretch > 0.5 => Timing::Stretched,
            error if error.abs() <= PERFECT => Timing::Perfect,
            error if error.abs() <= 2 * PERFECT => Timing::Good,
            ..0 => Timing::Early,
            _ => Timing::Late,
        }
    }

    /// 0 for a perfect stroke at ease, and about 1 for a poor one.
    fn slop(self) -> f32 {
        (self.error.abs() - PERFECT / 2).max(0) as f32 / 130.0 + self.stretch * 0.9
    }

    fn power(self) -> f32 {
        (1.0 - self.slop() / 1.6).max(0.0)
    }

    /// Any stroke but the serve.
    pub fn play(self, dice: &mut Dice) -> Shot {
        let power = self.power();
        let away = -self.rival.y.signum();
        let corner = self.aim.across() * (2.7 + 0.7 * power);
        let drive = Intent {
            depth: 5.6 + 4.8 * power,
            across: corner,
            speed: (14.0 + 13.0 * power) * self.pace,
            run_on: 3.0,
            risk: 1.0,
        };
        let intent = match (self.contact.kind, self.aim) {
            (Kind::Smash, aim) => {
                let across = if aim.across() == 0.0 { away * 2.2 } else { corner };
                Intent { depth: 8.0, across, speed: 20.0 + 14.0 * power, risk: 0.7, ..drive }
            }
            (_, Aim::Lob) => {
                let speed = (self.contact.spot.depth() + 10.0) / 1.45;
                Intent { depth: 5.0 + 5.8 * power, across: away * 1.4, speed, run_on: 1.8, risk: 0.8 }
            }
            (_, Aim::Drop) => {
                Intent { depth: 5.4 - 2.6 * power, across: away * 1.2, speed: 9.5, run_on: 1.5, risk: 1.35 }
            }
            (_, Aim::Middle) => Intent { depth: 7.6 + 2.8 * power, risk: 0.5, ..drive },
            // From near the net there is less court to aim at, and so less pace.
            _ if self.contact.spot.depth() < VOLLEYS_WITHIN => {
                Intent { depth: 6.5 + 2.0 * power, speed: (11.0 + 8.0 * power) * self.pace, ..drive }
            }
            _ if self.contact.spot.depth() < SHORT_BALL => {
                Intent { across: corner * 1.05, speed: drive.speed * 1.15, risk: 1.15, ..drive }
            }
            _ => drive,
        };
        self.hit(&intent, CourtLines::COURT, dice)
    }

    /// A serve to either side is all out. One by any other key is slower, and far from the lines.
    pub fn serve(self, service_box: f32, dice: &mut Dice) -> Shot {
        let boldness = if matches!(self.aim, Aim::Left | Aim::Right) { 1.1 } else { 0.55 };
        let power = self.power();
        let intent = Intent {
            depth: 4.4 + 1.1 * boldness * power,
            across: service_box * SIDELINE / 2.0 + self.aim.across() * 1.5 * boldness,
            speed: (15.0 + 15.0 * boldness * power) * self.pace,
            run_on: 6.0,
            risk: 2.0 * boldness - 0.4,
        };
        self.hit(&intent, CourtLines::service_box(service_box), dice)
    }

    fn hit(self, intent: &Intent, lines: CourtLines, dice: &mut Dice) -> Shot {
        let slop = self.slop();
        let is_sure = self.timing() == Timing::Perfect;
        let is_wild = self.error.abs() > WINDOW;
        let is_mishit = is_wild || (!is_sure && slop * intent.risk * 0.5 + scatter(0.25, dice) > 1.0);
        // A mishit that is early flies long, and one that is late finds the net.
        let is_netted = is_mishit && (is_wild || self.error >= 0 || self.aim == Aim::Drop);
        let mut depth = (intent.depth + scatter(0.3 + 0.3 * slop, dice)).max(1.8);
        if is_mishit && !is_netted {
            depth = lines.depth + dice.random_range(0.05..1.2);
        }
        let across = intent.across + scatter(0.3 + 0.6 * slop.min(1.5), dice);
        let mut bounce = Spot::of(self.by.other(), depth, across);
        if is_sure {
            bounce = lines.nearest_inside(bounce);
        }

        let mut shot = self.flight(intent, bounce, lines);
        if is_netted {
            shot.fault = Some(Fault::Net);
        } else if shot.margin() < 0.0 {
            shot.fault = Some(Fault::Out);
        } else if let Some(early) = self.interception(shot) {
            shot.met = early;
        }
        shot
    }

    fn is_lob(self) -> bool {
        self.aim == Aim::Lob && matches!(self.contact.kind, Kind::Ground | Kind::Volley)
    }

    fn flight(self, intent: &Intent, bounce: Spot, lines: CourtLines) -> Shot {
        let from = self.contact.spot;
        let length = from.distance(bounce);
        let flight = (length / intent.speed * 1000.0).max(480.0);
        let bounces_at = self.contact.at + flight as i32;
        let top = from.toward(bounce, 1.0 + intent.run_on / length);
        let sits_up = self.is_lob() && bounce.depth() < DEEP_LOB;
        let rebound = Contact {
            kind: if sits_up { Kind::Smash } else { Kind::Ground },
            spot: Spot { x: top.x.clamp(-13.2, 13.2), y: top.y.clamp(-5.8, 5.8) },
            height: if sits_up { OVERHEAD } else { self.surface.bounce() },
            at: bounces_at
                + ((intent.run_on / intent.speed * 1400.0 + 160.0) * self.surface.slowness()) as i32,
        };
        let lift = match self.contact.kind {
            Kind::Serve | Kind::Smash => 0.0,
            _ if self.is_lob() => 4.2,
            _ => flight / 900.0,
        };
        let (by, aim, hit) = (self.by, self.aim, self.contact);
        let mut shot =
            Shot { by, aim, hit, lift, bounce, bounces_at, rebound, met: rebound, lines, fault: None };
        let to_net = shot.share_at(0.0);
        let too_low_by = (OVER_THE_NET - shot.in_the_air(to_net).1).max(0.0);
        shot.lift += too_low_by / (4.0 * to_net * (1.0 - to_net));
        shot
    }

    /// Where the other player takes the ball before its bounce, if they do.
    fn interception(self, shot: Shot) -> Option<Contact> {
        let contact = |kind, share| {
            let (spot, height) = shot.in_the_air(share);
            Some(Contact { kind, spot, height, at: shot.time_at(share) })
        };
        let depth = self.rival.depth();
        if depth >= VOLLEYS_WITHIN || shot.is_serve() {
            None
        } else if self.is_lob() {
            // The later of the two moments at which it is as high as a raised racket.
            let falling = (50..100).map(|percent| percent as f32 / 100.0);
            let share = falling.take_while(|&share| shot.in_the_air(share).1 >= OVERHEAD).last()?;
            if shot.bounce.depth() < DEEP_LOB { contact(Kind::Smash, share) } else { None }
        } else if depth + 1.0 < shot.bounce.depth() {
            contact(Kind::Volley, shot.share_at(depth))
        } else {
            None
        }
    }
}
