//! One point, as a pure and seeded simulation with a fixed time step. Times are milliseconds.

use rand::SeedableRng;
use serde::Deserialize;

use super::ground::{BASELINE, Spot, Surface, half};
use super::shot::{Aim, Contact, Fault, Kind, Shot};
use super::stroke::{Stroke, Timing, WINDOW};
use crate::engine::Dice;
use crate::games::tennis::rules::score::Side;

pub const STEP: i32 = 5;
/// From the toss to the top of it, where the serve is best hit.
pub const TOSS: i32 = 700;
const SERVE_HEIGHT: f32 = 2.9;
/// After a swing at the air. A key during it starts it again, which is why mashing fails.
const RECOVERY: i32 = 520;
/// In metres a second: to the ball, and back to the middle.
const RUN: f32 = 4.6;
const JOG: f32 = 1.45;
/// To where a shot is expected, and back to the middle after a safe one.
const TROT: f32 = 2.6;
/// After this many strokes each one takes a share off both players' speed, so that every rally builds to an end.
const FRESH_FOR: u32 = 7;
const TIRING: f32 = 0.025;
/// How far beside the ball a player stands to hit it.
const ARM: f32 = 0.8;
/// A player this near to that place hits at ease; from there to `REACH` they are more and more stretched.
const EASE: f32 = 0.1;
const REACH: f32 = 1.2;
/// From the net: where a player waits there, and within what a ball draws them to it.
const AT_NET: f32 = 3.6;
const SHORT: f32 = 8.8;

/// What a player brings to every point. 1 is usual.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ability {
    pub legs: f32,
    pub pace: f32,
    pub serve: f32,
    /// Whether they go to the net after any stroke, and not only after a short ball.
    pub rushes: bool,
    /// How far from the middle they stand, in metres, to wait for a shot that they expect.
    pub leans: f32,
    /// How late a person's keys come, which is taken off every swing.
    #[serde(skip)]
    pub lag: i32,
}

impl Default for Ability {
    fn default() -> Self {
        Self { legs: 1.0, pace: 1.0, serve: 1.0, rushes: false, leans: 0.0, lag: 0 }
    }
}

/// A side's strokes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub all: u32,
    pub perfect: u32,
}

/// How a swing was timed, and when it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swung {
    pub timing: Timing,
    pub at: i32,
    /// Below 0 is early.
    pub error: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub at: Spot,
    pub is_running: bool,
    pub is_at_net: bool,
    /// The sign of `y` from the player to the ball that they hit next, or hit last.
    pub wing: f32,
    pub swung: Option<Swung>,
    pub strokes: Count,
    /// Until when a swing at the air keeps them from another.
    busy_until: i32,
    /// The last two, the latest first.
    aims: [Option<Aim>; 2],
    /// The shot that they are waiting for.
    pub awaits: Option<Aim>,
    pub ability: Ability,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The server holds the ball.
    Ready,
    Toss {
        since: i32,
    },
    /// With the receiver's swing, if it came before the ball did.
    Flight {
        shot: Shot,
        swing: Option<Swing>,
    },
    /// A first serve has failed.
    Faulted {
        shot: Shot,
        since: i32,
    },
    Over {
        shot: Shot,
        since: i32,
        winner: Side,
        how: Ending,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Fault(Fault),
    DoubleFault,
    Ace,
    /// The ball was out of reach.
    Winner,
    /// The ball was in reach, and not hit.
    Missed,
}

/// Who has to swing next, and the best place and moment for it.
#[derive(Clone, Copy)]
pub struct Due {
    pub side: Side,
    pub best: Contact,
}

/// A swing that waits for the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    aim: Aim,
    error: i32,
}

pub struct Rally {
    pub time: i32,
    pub phase: Phase,
    pub players: [Player; 2],
    pub surface: Surface,
    pub server: Side,
    pub is_second_serve: bool,
    /// Of this rally, with the serve.
    pub strokes: u32,
    /// The sign of `y` in the box that is served into.
    service_box: f32,
    dice: Dice,
}

impl Rally {
    pub fn new(server: Side, from_right: bool, abilities: [Ability; 2], surface: Surface, seed: u64) -> Self {
        let service_box = if from_right { half(server) } else { -half(server) };
        let players = Side::BOTH.map(|side| Player {
            at: Spot::of(side, BASELINE + 0.4, service_box * if side == server { -1.2 } else { 2.0 }),
            is_running: false,
            is_at_net: false,
            wing: -half(side),
            swung: None,
            strokes: Count::default(),
            busy_until: 0,
            aims: [None; 2],
            awaits: None,
            ability: abilities[side],
        });
        Self {
            time: 0,
            phase: Phase::Ready,
            players,
            surface,
            server,
            is_second_serve: false,
            strokes: 0,
            service_box,
            dice: Dice::seed_from_u64(seed),
        }
    }

    /// Puts a player in the middle of their baseline, or of the net.
    pub fn place(&mut self, side: Side, is_at_net: bool) {
        self.players[side].is_at_net = is_at_net;
        self.players[side].at = self.home(side);
    }

    /// Starts the point without a serve, as a ball machine does.
    pub fn feed(&mut self, by: Side, aim: Aim, error: i32) {
        let contact = Contact { kind: Kind::Ground, spot: self.players[by].at, height: 0.9, at: self.time };
        // A ball machine never misses.
        while self.shot().is_none_or(|shot| shot.fault.is_some()) {
            self.strokes = 0;
            self.strike(by, contact, Swing { aim, error }, 0.0);
        }
    }

    pub fn due(&self) -> Option<Due> {
        match self.phase {
            Phase::Toss { since } => {
                let best =
                    Contact { kind: Kind::Serve, spot: self.hand(), height: SERVE_HEIGHT, at: since + TOSS };
                Some(Due { side: self.server, best })
            }
            Phase::Flight { shot, .. } if shot.fault.is_none() => {
                Some(Due { side: shot.by.other(), best: shot.met })
            }
            _ => None,
        }
    }

    /// A key, now. It tosses the ball, or swings.
    pub fn press(&mut self, side: Side, aim: Aim) {
        let time = self.time;
        if self.phase == Phase::Ready && side == self.server {
            self.phase = Phase::Toss { since: time };
            return;
        }
        let Some(Due { best, .. }) = self.due().filter(|due| due.side == side) else { return };
        let player = &mut self.players[side];
        let error = time - player.ability.lag - best.at;
        match &mut self.phase {
            Phase::Toss { .. } => self.strike(side, best, Swing { aim, error }, 0.0),
            Phase::Flight { swing: swing @ None, .. } if time >= player.busy_until && error >= -WINDOW => {
                *swing = Some(Swing { aim, error });
            }
            Phase::Flight { swing: None, .. } => {
                player.busy_until = time + RECOVERY;
                player.swung = Some(Swung { timing: Timing::TooSoon, at: time, error });
            }
            _ => {}
        }
    }

    pub fn step(&mut self) {
        self.time += STEP;
        let lag = self.players[self.server].ability.lag;
        match self.phase {
            // A toss that is let fall is no fault.
            Phase::Toss { since } if self.time > since + TOSS + WINDOW + lag => self.phase = Phase::Ready,
            Phase::Faulted { .. } if self.has_been_seen() => {
                self.phase = Phase::Ready;
                self.is_second_serve = true;
                self.strokes = 0;
            }
            Phase::Flight { shot, swing } => self.fly(shot, swing),
            _ => {}
        }
    }

    /// Whether a fault or the point's end has been in view for long enough. A close call is shown again first.
    pub fn has_been_seen(&self) -> bool {
        let (Phase::Faulted { since, .. } | Phase::Over { since, .. }) = self.phase else { return false };
        self.time >= since + if self.close_call().is_some() { 2300 } else { 1100 }
    }

    /// The ball that has just been called, if it was close, and how long ago that was.
    pub fn close_call(&self) -> Option<(Shot, i32)> {
        let (Phase::Faulted { shot, since } | Phase::Over { shot, since, .. }) = self.phase else {
            return None;
        };
        if shot.is_close() { Some((shot, self.time - since)) } else { None }
    }

    fn home(&self, side: Side) -> Spot {
        let Player { is_at_net, awaits, ability, .. } = self.players[side];
        let depth = match awaits {
            Some(Aim::Lob) if is_at_net => AT_NET + 2.0 * ability.leans,
            _ if is_at_net => AT_NET,
            Some(Aim::Drop) => BASELINE - ability.leans,
            _ => BASELINE + 0.4,
        };
        Spot::of(side, depth, awaits.map_or(0.0, Aim::across) * ability.leans)
    }

    /// How long the receiver takes to start running.
    fn reaction(&self, shot: Shot) -> i32 {
        let Player { is_at_net, awaits: awaited, .. } = self.players[shot.by.other()];
        let is_expected = self.players[shot.by].aims[0] == self.players[shot.by].aims[1];
        match shot.aim {
            _ if shot.is_serve() => 640,
            aim if awaited == Some(aim) => 100,
            Aim::Lob if is_at_net && shot.met.kind == Kind::Ground => 750,
            // Wrong-footed.
            _ if awaited.is_some() => 440,
            _ if is_expected => 150,
            _ if is_at_net => 260,
            _ => 380,
        }
    }

    /// How fast the player who has hit a shot goes home.
    fn recovery(&self, shot: Shot) -> f32 {
        let hitter = self.players[shot.by];
        match shot.fault {
            Some(_) if shot.is_serve() => 0.0,
            // A slow connection gives the other side no more time to get back.
            _ if self.time > shot.met.at => 0.0,
            _ if hitter.at.depth() > AT_NET + 0.5 && hitter.is_at_net => RUN,
            _ if hitter.awaits.is_some() || shot.aim == Aim::Middle => TROT,
            _ => JOG,
        }
    }

    /// Where the receiver stands to hit a shot back.
    fn place_for(&self, shot: Shot) -> Spot {
        Spot { y: shot.met.spot.y - self.players[shot.by.other()].wing * ARM, ..shot.met.spot }
    }

    /// How far a side goes at a speed in so many milliseconds.
    fn reach_in(&self, time: i32, speed: f32, side: Side) -> f32 {
        let freshness = (1.0 - TIRING * self.strokes.saturating_sub(FRESH_FOR) as f32).max(0.5);
        freshness * speed * self.players[side].ability.legs * time.max(0) as f32 / 1000.0
    }

    /// Where the player who has hit a shot will be when it is hit back.
    pub(super) fn hitter_at_contact(&self, shot: Shot) -> Spot {
        let (at, home) = (self.players[shot.by].at, self.home(shot.by));
        let gone = self.reach_in(shot.met.at - self.time, self.recovery(shot), shot.by);
        if gone < at.distance(home) { at.toward(home, gone / at.distance(home)) } else { home }
    }

    /// How stretched the receiver will be by then: from 0 at ease to 1 at full reach, and more if it is beyond them.
    pub(super) fn stretch_at_contact(&self, shot: Shot) -> f32 {
        let receiver = shot.by.other();
        let running = shot.met.at - self.time.max(shot.hit.at + self.reaction(shot));
        let gap =
            self.players[receiver].at.distance(self.place_for(shot)) - self.reach_in(running, RUN, receiver);
        ((gap - EASE) / (REACH - EASE)).max(0.0)
    }

    fn fly(&mut self, shot: Shot, swing: Option<Swing>) {
        let receiver = shot.by.other();
        self.run(shot.by, self.home(shot.by), self.recovery(shot));
        let (place, ability) = (self.place_for(shot), self.players[receiver].ability);
        let chases =
            shot.fault.is_none() && (shot.hit.at + self.reaction(shot)..=shot.met.at).contains(&self.time);
        self.run(receiver, place, if chases { RUN } else { 0.0 });

        let gap = self.players[receiver].at.distance(place);
        match (shot.fault, swing) {
            (Some(_), _) if self.time < shot.fails_at() => {}
            (Some(_), _) if shot.is_serve() && !self.is_second_serve => {
                self.phase = Phase::Faulted { shot, since: self.time }
            }
            (Some(_), _) if shot.is_serve() => self.end(shot, receiver, Ending::DoubleFault),
            (Some(fault), _) => self.end(shot, receiver, Ending::Fault(fault)),
            (None, Some(swing)) if self.time >= shot.met.at && gap <= REACH => {
                self.strike(receiver, shot.met, swing, self.stretch_at_contact(shot));
            }
            (None, _) if self.time <= shot.met.at + WINDOW + ability.lag => {}
            (None, _) if gap <= REACH => self.end(shot, shot.by, Ending::Missed),
            (None, _) => self.end(shot, shot.by, if shot.is_serve() { Ending::Ace } else { Ending::Winner }),
        }
    }

    fn run(&mut self, side: Side, to: Spot, speed: f32) {
        let stride = self.reach_in(STEP, speed, side);
        let player = &mut self.players[side];
        let distance = player.at.distance(to);
        player.is_running = stride > 0.0 && distance > stride;
        if player.is_running {
            player.at = player.at.toward(to, stride / distance);
        }
    }

    fn strike(&mut self, by: Side, contact: Contact, Swing { aim, error }: Swing, stretch: f32) {
        let is_serve = contact.kind == Kind::Serve;
        let rival = self.players[by.other()].at;
        let player = &mut self.players[by];
        let pace = if is_serve { player.ability.serve } else { player.ability.pace };
        let contact = Contact { at: self.time, ..contact };
        let stroke = Stroke { by, contact, aim, error, stretch, pace, rival, surface: self.surface };
        let shot = if is_serve {
            stroke.serve(self.service_box, &mut self.dice)
        } else {
            stroke.play(&mut self.dice)
        };
        let timing = stroke.timing();
        player.swung = Some(Swung { timing, at: self.time, error });
        player.strokes.all += 1;
        player.strokes.perfect += u32::from(timing == Timing::Perfect);
        player.is_at_net = player.ability.rushes || contact.spot.depth() < SHORT;
        if !is_serve {
            player.aims = [Some(aim), player.aims[0]];
        }
        let receiver = &mut self.players[by.other()];
        receiver.wing = (shot.met.spot.y - receiver.at.y).signum();
        self.strokes += 1;
        self.phase = Phase::Flight { shot, swing: None };
    }

    fn end(&mut self, shot: Shot, winner: Side, how: Ending) {
        for player in &mut self.players {
            player.is_running = false;
        }
        self.phase = Phase::Over { shot, since: self.time, winner, how };
    }

    /// The ball in flight, or after it.
    pub fn shot(&self) -> Option<Shot> {
        match self.phase {
            Phase::Flight { shot, .. } | Phase::Faulted { shot, .. } | Phase::Over { shot, .. } => Some(shot),
            Phase::Ready | Phase::Toss { .. } => None,
        }
    }

    /// Where the server holds the ball, and tosses it.
    fn hand(&self) -> Spot {
        let server = self.players[self.server].at;
        Spot { y: server.y - half(self.server) * ARM, ..server }
    }

    /// Where the ball is before it is served, and how high.
    pub fn tossed(&self) -> (Spot, f32) {
        const HELD: f32 = 1.0;
        let Phase::Toss { since } = self.phase else { return (self.hand(), HELD) };
        let from_the_top = 1.0 - (self.time - since) as f32 / TOSS as f32;
        (self.hand(), SERVE_HEIGHT - (SERVE_HEIGHT - HELD) * from_the_top.powi(2))
    }
}
