//! The field: the number in large digits, the pitch, the lamps and the home run.

use std::time::Duration;

use super::scene::Scene;
use crate::games::baseball::number::Call;
use crate::games::baseball::rules::Outcome;
use crate::text::locale::baseball as t;
use crate::ui::{Area, Canvas, Ink, Key, Sheet, Sprite, Target, motion, widgets};

pub const ART: Sheet = Sheet(include_str!("../../../../assets/art/baseball.txt"));

const FLIGHT_MS: u32 = 340;
const LAMP_MS: u32 = 120;
/// When the computer's answering pitch shows, in a duel.
pub const COUNTER_MS: u32 = 600;

/// The lamps that have lit so far, once the ball has arrived.
pub fn lit(canvas: &mut Canvas, call: Call, thrown: Option<Duration>, delay: u32) -> Option<Call> {
    let Some(thrown) = thrown else { return Some(call) };
    let steps = 0..=u32::from(call.balls + call.strikes);
    let reached = steps
        .filter(|step| canvas.progress(thrown, delay + FLIGHT_MS + step * LAMP_MS, 1) >= 1.0)
        .count() as u8;
    let count = reached.checked_sub(1)?;
    Some(Call { balls: count.min(call.balls), strikes: count.saturating_sub(call.balls) })
}

pub fn has_been_called(scene: &Scene, canvas: &mut Canvas) -> bool {
    scene.thrown.is_none_or(|thrown| canvas.progress(thrown, FLIGHT_MS, 1) >= 1.0)
}

pub fn celebrate(scene: &Scene, canvas: &mut Canvas) {
    if let Some(thrown) = scene.thrown.filter(|_| scene.outcome == Some(Outcome::Won)) {
        motion::confetti(canvas, thrown, FLIGHT_MS);
    }
}

pub fn draw(scene: &Scene, canvas: &mut Canvas, area: Area, scale: i32) {
    let last = scene.board().pitches.last().copied();
    let flight = scene.thrown.map_or(1.0, |thrown| canvas.progress(thrown, 0, FLIGHT_MS));
    let home_run = flight >= 1.0 && last.is_some_and(|pitch| pitch.is_home_run());
    let mut board = area;
    let mut hand = (-4, area.mid_y() * 2);
    let mut plate = (area.right() - 3, area.mid_y() * 2);
    if area.h >= 10 * scale {
        let ground = area.bottom() * 2 - 4 * scale;
        field(canvas, Area { x: 0, w: canvas.window().w, ..board.cut_bottom(2 * scale) }, area, scale);
        let mound = area.x + 7 * scale;
        let batter = area.right() - 10 * scale;
        canvas.sprite(
            &ART.get(if flight < 1.0 { "pitcher-throws" } else { "pitcher" }),
            mound,
            ground,
            scale,
        );
        canvas.sprite(&ART.get(if home_run { "batter-swings" } else { "batter" }), batter, ground, scale);
        (hand, plate) = ((mound + 5 * scale, ground - 9 * scale), (batter - 5 * scale, ground - 6 * scale));
        board = board.inset(14 * scale, 0);
    }

    let length = scene.round.setup().variant.length() as i32;
    let mut lamps = if board.h > 4 * scale { board.cut_bottom(3 * scale) } else { board.inset(0, 1) };
    if lamps.y < board.bottom() {
        lamps.cut_left(board.w - 9);
        board.w -= 9;
    }
    if home_run && board.w >= 48 {
        canvas.picture(&ART.get("home-run"), board, scale);
    } else {
        digits(scene, canvas, board.centered(length * 9 * scale, 4 * scale), flight, scale);
    }
    let call = match last {
        _ if scene.asking.is_some() && flight >= 1.0 => scene.asking.map(|asking| asking.answer),
        Some(pitch) if flight >= 1.0 && scene.round.is_over() && !pitch.is_home_run() => None,
        Some(pitch) => lit(canvas, pitch.call, scene.thrown, 0),
        None => None,
    };
    count(scene, canvas, lamps, call.unwrap_or_default(), scale);

    let ball = ART.get("ball");
    if flight < 1.0 {
        let arc = (flight * (1.0 - flight) * 10.0) as i32 * scale;
        canvas.sprite(
            &ball,
            motion::between(hand.0, plate.0, flight),
            motion::between(hand.1, plate.1, flight) - arc,
            scale,
        );
    } else if let Some(thrown) = scene.thrown.filter(|_| home_run) {
        let away = canvas.progress(thrown, FLIGHT_MS, 900);
        canvas.sprite(
            &ball,
            motion::between(plate.0, -8, away),
            motion::between(plate.1, -8, motion::ease_out(away)),
            scale,
        );
    }
}

/// Mown grass from edge to edge, with earth under the pitcher and the batter.
fn field(canvas: &mut Canvas, grass: Area, park: Area, scale: i32) {
    for (x, y) in (0..grass.w).flat_map(|x| (0..3 * scale).map(move |y| (x, y))) {
        let from = |middle: i32| (x - middle).abs() + 2 * y < 8 * scale;
        let ink = match (x + 2 * y) / (6 * scale) % 2 {
            _ if from(park.x + 7 * scale) || from(park.right() - 11 * scale) => Ink::Wood,
            0 => Ink::Good,
            _ => Ink::Grass,
        };
        if y == 0 || !(canvas.look.is_mono() || canvas.look.ascii) {
            canvas.pixel(x, grass.y * 2 + y, Some(ink));
        }
    }
}

fn digits(scene: &Scene, canvas: &mut Canvas, mut area: Area, flight: f32, scale: i32) {
    let last = scene.board().pitches.last().map(|pitch| pitch.guess);
    let (shown, ink) = match scene.outcome {
        _ if !scene.typed.is_empty() => (Some(scene.typed.to_owned()), Ink::Accent),
        _ if flight < 1.0 => (last.map(String::from), Ink::Text),
        Some(Outcome::Won) => (last.map(String::from), Ink::Good),
        Some(Outcome::Drawn) => (scene.round.aside().secret.map(String::from), Ink::Gold),
        Some(_) => (scene.round.aside().secret.or(last).map(String::from), Ink::Bad),
        None => (scene.asking.map(|asking| asking.guess.to_string()), Ink::Rose),
    };
    let shown = shown.unwrap_or_default();
    for place in 0..scene.round.setup().variant.length() {
        let slot = area.cut_left(9 * scale);
        match shown.get(place..=place).and_then(|digit| Sprite::lettering(digit, ink)) {
            Some(digit) => canvas.sprite(&digit, slot.x + scale, slot.y * 2, scale),
            None => canvas.sprite(
                &ART.get("blank")
                    .recoloured(Ink::Text, if place == shown.len() { Ink::Accent } else { Ink::Quiet }),
                slot.x + scale,
                slot.y * 2,
                scale,
            ),
        }
    }
}

/// The ball and strike lamps: side by side under the digits, or one over the other beside them.
fn count(scene: &Scene, canvas: &mut Canvas, area: Area, call: Call, scale: i32) {
    let length = scene.round.setup().variant.length() as i32;
    let rows = [(t::BALL_LAMP, 'b', call.balls, Ink::Good), (t::STRIKE_LAMP, 's', call.strikes, Ink::Gold)];
    for (index, (label, key, lit, ink)) in (0..).zip(rows) {
        let place = if area.w < 20 {
            let x = canvas.text(area.x, area.y + index, &key.to_ascii_uppercase().to_string(), ink.bold());
            widgets::lamps(canvas, x + 1, area.y + index, lit.into(), length as usize, ink);
            area.row(index)
        } else {
            let half = Area {
                x: area.mid_x() + (index - 1) * (length * 5 + 2) * scale,
                w: (length * 5 + 2) * scale,
                ..area
            };
            let place = half.centered((length * 5 - 1) * scale, area.h);
            for lamp in 0..length {
                let sprite = if lamp < lit.into() {
                    ART.get("lamp-on").recoloured(Ink::Text, ink)
                } else {
                    ART.get("lamp-off")
                };
                canvas.sprite(&sprite, place.x + lamp * 5 * scale, place.y * 2, scale);
            }
            canvas.centered(place.row(2 * scale), label.get(), ink.bold());
            place
        };
        if scene.asking.is_some() {
            canvas.on_click(place, Target::Key(Key::Char(key)));
        }
    }
}
