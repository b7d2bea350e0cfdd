//! A player seen from the side, facing right: a few joints, whose angles are a pose.
//!
//! The feet are at the origin, and the player is 100 tall.

use super::colour::Rgb;
use super::motion::between;
use super::pen::{Pen, Point};

const SKIN: Rgb = Rgb(246, 196, 150);
const EYE: Rgb = Rgb(34, 32, 48);
const SHOE: Rgb = Rgb(70, 76, 130);
const BONE: f32 = 19.0;

/// The angles of an arm's or a leg's two halves, in degrees forward from straight down.
#[derive(Clone, Copy)]
pub struct Limb(pub f32, pub f32);

impl Limb {
    fn toward(self, other: Self, share: f32) -> Self {
        Self(between(self.0, other.0, share), between(self.1, other.1, share))
    }

    /// Its root, its joint and its end.
    fn points(self, root: Point, bone: f32) -> [Point; 3] {
        let along = |(x, y): Point, degrees: f32| {
            (x + bone * degrees.to_radians().sin(), y + bone * degrees.to_radians().cos())
        };
        let joint = along(root, self.0);
        [root, joint, along(joint, self.1)]
    }
}

#[derive(Clone, Copy)]
pub struct Kit {
    pub shirt: Rgb,
    pub trousers: Rgb,
}

#[derive(Clone, Copy)]
pub struct Athlete {
    /// Forward, in degrees.
    pub lean: f32,
    pub far_arm: Limb,
    pub near_arm: Limb,
    pub far_leg: Limb,
    pub near_leg: Limb,
}

impl Athlete {
    pub const STANDING: Self = Self {
        lean: 4.0,
        far_arm: Limb(20.0, 100.0),
        near_arm: Limb(-12.0, 40.0),
        far_leg: Limb(20.0, 6.0),
        near_leg: Limb(-12.0, -18.0),
    };
    pub const CHEERING: Self =
        Self { lean: -4.0, far_arm: Limb(115.0, 165.0), near_arm: Limb(-115.0, -165.0), ..Self::STANDING };
    pub const SLUMPED: Self = Self {
        lean: 48.0,
        far_arm: Limb(0.0, 0.0),
        near_arm: Limb(-12.0, -12.0),
        far_leg: Limb(35.0, -10.0),
        near_leg: Limb(20.0, -25.0),
    };

    /// `share` of the way to another pose.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self {
            lean: between(self.lean, other.lean, share),
            far_arm: self.far_arm.toward(other.far_arm, share),
            near_arm: self.near_arm.toward(other.near_arm, share),
            far_leg: self.far_leg.toward(other.far_leg, share),
            near_leg: self.near_leg.toward(other.near_leg, share),
        }
    }

    /// As high as keeps the lower foot on the ground.
    fn hip(self) -> Point {
        let [far, near] = [self.far_leg, self.near_leg].map(|leg| leg.points((0.0, 0.0), BONE)[2].1);
        (0.0, -far.max(near) - 3.0)
    }

    fn up_the_back(self, length: f32) -> Point {
        let (x, y) = self.hip();
        (x + length * self.lean.to_radians().sin(), y - length * self.lean.to_radians().cos())
    }

    fn arm(self, arm: Limb) -> [Point; 3] {
        arm.points(self.up_the_back(25.0), BONE * 0.85)
    }

    pub fn near_hand(self) -> Point {
        self.arm(self.near_arm)[2]
    }

    pub fn far_hand(self) -> Point {
        self.arm(self.far_arm)[2]
    }

    pub fn draw(self, pen: Pen, kit: Kit) {
        let shade = |colour: Rgb| colour.mix(Rgb::BLACK, 0.2);
        let arm = |arm, shirt| {
            let [shoulder, elbow, hand] = self.arm(arm);
            pen.line(&[elbow, hand], 8.0, SKIN);
            pen.line(&[shoulder, elbow], 10.0, shirt);
        };
        let leg = |leg: Limb, trousers| {
            let points = leg.points(self.hip(), BONE);
            let (x, y) = points[2];
            pen.line(&points, 12.0, trousers);
            pen.line(&[(x - 2.0, y + 1.0), (x + 7.0, y + 1.0)], 7.0, SHOE);
        };
        arm(self.far_arm, shade(kit.shirt));
        leg(self.far_leg, shade(kit.trousers));
        leg(self.near_leg, kit.trousers);
        pen.line(&[self.up_the_back(8.0), self.up_the_back(23.0)], 22.0, kit.shirt);
        let head = pen.at(self.up_the_back(44.0)).turned(self.lean / 2.0);
        head.disc((0.0, 0.0), 13.0, SKIN);
        head.polygon(
            &[
                (-14.0, -3.0),
                (-11.0, -13.0),
                (0.0, -16.0),
                (11.0, -13.0),
                (13.0, -9.0),
                (23.0, -9.0),
                (23.0, -3.0),
            ],
            kit.shirt,
        );
        if pen.scale() > 0.25 {
            head.oval((7.0, 1.5), (1.8, 2.6), EYE);
        }
        arm(self.near_arm, kit.shirt);
    }
}
