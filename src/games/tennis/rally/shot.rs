//! From a stroke's aim and timing to the ball's whole flight.

use rand::RngExt;

use crate::engine::Dice;
use crate::games::tennis::score::Side;

pub const BASELINE: f32 = 11.89;
pub const SERVICE_LINE: f32 = 6.4;
pub const SIDELINE: f32 = 4.115;
pub const SERVE_HEIGHT: f32 = 3.4;
/// A swing this early or late still meets the ball.
pub const WINDOW: i32 = 260;
pub const PERFECT: i32 = 40;

/// The sign of `x` in a side's half.
pub fn half(side: Side) -> f32 {
    if side == Side::One { -1.0 } else { 1.0 }
}

/// Close to a normal distribution, by plain arithmetic that every machine does alike.
pub fn scatter(deviation: f32, dice: &mut Dice) -> f32 {
    ((0..12).map(|_| dice.random::<f32>()).sum::<f32>() - 6.0) * deviation
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Up,
    Down,
    Middle,
    Drop,
}

impl Aim {
    fn across(self) -> f32 {
        match self {
            Self::Up => -1.0,
            Self::Down => 1.0,
            Self::Middle | Self::Drop => 0.0,
        }
    }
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Net,
    Out,
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub by: Side,
    pub at: i32,
    pub from: Spot,
    pub aim: Aim,
    /// Below 0 is early.
    pub error: i32,
    /// From 0 at ease to 1 at full reach.
    pub stretch: f32,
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

    pub fn drive(self, dice: &mut Dice) -> Shot {
        let power = self.power();
        let intent = match self.aim {
            Aim::Drop => Intent { depth: 4.4 - 1.6 * power, across: 0.0, speed: 9.5, run_on: 1.6, risk: 1.5 },
            aim => Intent {
                depth: 7.0 + 3.2 * power,
                across: aim.across() * (2.7 + 0.6 * power),
                speed: 14.0 + 13.0 * power,
                run_on: 3.0,
                risk: 1.0,
            },
        };
        self.hit(&intent, false, |bounce| bounce.x.abs() <= BASELINE && bounce.y.abs() <= SIDELINE, dice)
    }

    /// A second serve is slower, and aimed further from the lines.
    pub fn serve(self, service_box: f32, second: bool, dice: &mut Dice) -> Shot {
        let power = self.power();
        let boldness = if second { 0.55 } else { 1.0 };
        let across = service_box * SIDELINE / 2.0 + self.aim.across() * 1.5 * boldness;
        let intent = Intent {
            depth: 4.4 + 1.1 * boldness * power,
            across,
            speed: 15.0 + 15.0 * boldness * power,
            run_on: 6.0,
            risk: 0.6 + 0.7 * boldness,
        };
        self.hit(
            &intent,
            true,
            |bounce| bounce.x.abs() <= SERVICE_LINE && (0.0..=SIDELINE).contains(&(bounce.y * service_box)),
            dice,
        )
    }

    fn hit(self, intent: &Intent, is_serve: bool, is_in: impl Fn(Spot) -> bool, dice: &mut Dice) -> Shot {
        let slop = self.slop();
        let mishit = slop * intent.risk * 0.5 + scatter(0.25, dice) > 1.0 || self.error.abs() > WINDOW;
        // A mishit that is early flies long, and one that is late finds the net.
        let netted = mishit && (self.error >= 0 || self.aim == Aim::Drop || self.error < -WINDOW);
        let too_long = if is_serve { SERVICE_LINE } else { BASELINE } + 0.9;
        let depth = if mishit && !netted {
            too_long
        } else {
            (intent.depth + scatter(0.3 + 0.3 * slop, dice)).max(1.5)
        };
        let bounce =
            Spot { x: -half(self.by) * depth, y: intent.across + scatter(0.3 + 0.6 * slop.min(1.5), dice) };

        let length = self.from.distance(bounce);
        let flight = (length / intent.speed * 1000.0).max(480.0) as i32;
        let meets = self.from.toward(bounce, 1.0 + intent.run_on / length);
        Shot {
            by: self.by,
            at: self.at,
            from: self.from,
            bounce,
            bounces_at: self.at + flight,
            meets: Spot { y: meets.y.clamp(-6.0, 6.0), ..meets },
            meets_at: self.at + flight + (intent.run_on / intent.speed * 1400.0) as i32 + 140,
            is_serve,
            fault: if netted {
                Some(Fault::Net)
            } else if is_in(bounce) {
                None
            } else {
                Some(Fault::Out)
            },
        }
    }
}

/// A ball's flight, all known from the moment that it is hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub by: Side,
    pub at: i32,
    pub from: Spot,
    pub bounce: Spot,
    pub bounces_at: i32,
    /// Where and when it is best hit back.
    pub meets: Spot,
    pub meets_at: i32,
    pub is_serve: bool,
    pub fault: Option<Fault>,
}

impl Shot {
    /// How long the receiver takes to start running.
    pub fn reaction(self) -> i32 {
        if self.is_serve { 700 } else { 330 }
    }

    /// When a faulty ball hits the net or the ground.
    pub fn fails_at(self) -> i32 {
        let to_net = self.from.x.abs() / (self.bounce.x - self.from.x).abs();
        if self.fault == Some(Fault::Net) {
            self.at + ((self.bounces_at - self.at) as f32 * to_net) as i32
        } else {
            self.bounces_at
        }
    }

    /// Where the ball is, and how high.
    pub fn ball(self, time: i32) -> (Spot, f32) {
        let share = |time: i32, from: i32, to: i32| (time - from).max(0) as f32 / (to - from) as f32;
        let netted = self.fault == Some(Fault::Net);
        if time < self.bounces_at || netted {
            let flown =
                share(if netted { time.min(self.fails_at()) } else { time }, self.at, self.bounces_at);
            let (start, lift) = if self.is_serve {
                (SERVE_HEIGHT, 0.0)
            } else {
                (1.0, (self.bounces_at - self.at) as f32 / 650.0)
            };
            let height = start * (1.0 - flown) + 4.0 * lift * flown * (1.0 - flown);
            let sinking = if netted {
                (1.0 - 0.7 * share(time, self.at, self.fails_at().max(self.at + 1))).max(0.0)
            } else {
                1.0
            };
            return (self.from.toward(self.bounce, flown), height * sinking);
        }
        let run = share(time, self.bounces_at, self.meets_at);
        (self.bounce.toward(self.meets, run), (1.1 * run * (2.0 - run)).max(0.0))
    }
}
