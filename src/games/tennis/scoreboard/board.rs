//! The board's picture: points to be read from across the court, the call, the sets and the chances.

use std::time::Duration;

use super::game;
use crate::engine::Round;
use crate::games::tennis::score::{Side, Won};
use crate::games::tennis::state::Match;
use crate::games::tennis::story::Story;
use crate::games::tennis::table::{self, INKS};
use crate::games::tennis::wording;
use crate::text::locale::tennis as t;
use crate::ui::motion::{self, Edge};
use crate::ui::widgets::Notice;
use crate::ui::{Area, Canvas, Ink, Key, Sprite, Target, widgets};

const ROLL_MS: u32 = 220;

/// The last change, for the digits to roll from.
pub struct Change {
    pub at: Duration,
    /// The points that were shown, by side.
    pub from: [String; 2],
    pub won: Option<Won>,
}

pub struct Scene<'a> {
    pub round: &'a Round<Match>,
    pub change: Option<&'a Change>,
    pub story: Option<&'a Story>,
    pub notice: &'a Notice,
}

pub fn draw(scene: &Scene, canvas: &mut Canvas, mut area: Area) {
    let game = scene.round.state();
    if let Some(change) = scene.change.as_ref().filter(|change| change.won == Some(Won::Match)) {
        motion::confetti(canvas, change.at, 0);
    }
    let roomy = area.h >= 20;
    let chart = scene.story.as_ref().map(|story| (story, area.cut_bottom((area.h / 5).max(3))));
    area.cut_bottom(i32::from(roomy && chart.is_none()));
    let sets = area.cut_bottom(if roomy || chart.is_none() { 4 } else { 2 });
    table::sets(canvas, sets, game, &scene.round.setup().teams);
    chart.into_iter().for_each(|(story, place)| chances(scene, canvas, place.inset(2, 0), story));

    let call = wording::announcement(game, &scene.round.setup().teams);
    if let Some(story) = scene.story.as_ref().filter(|_| scene.round.is_over()) {
        table::figures(canvas, area, &call, story, scene.round);
        return banner(scene, canvas, area);
    }
    let mut words = area.cut_bottom(2 + i32::from(roomy));
    let extras = game
        .change_ends
        .then(|| t::CHANGE_ENDS.to_string())
        .into_iter()
        .chain(wording::stakes(game, &scene.round.setup().teams));
    let extras = extras.collect::<Vec<_>>().join(" · ");
    let line = words.cut_top(1);
    if extras.is_empty() {
        canvas.centered(line, &call, Ink::Text.bold());
    } else {
        let place = line.centered(crate::text::width(&call) + crate::text::width(&extras) + 4, 1);
        let x = canvas.right(place, &format!(" {extras} "), Ink::Text.filled());
        canvas.left(Area { w: x - 1 - place.x, ..place }, &call, Ink::Text.bold());
    }
    if scene.notice.text.is_empty() {
        canvas.centered(
            words,
            &wording::serving(game, &scene.round.setup().teams).unwrap_or_default(),
            Ink::Quiet,
        );
    } else {
        scene.notice.draw(canvas, words);
    }

    let scale = ((area.w / 2 - 2) / 16).min((area.h - 2) / 4).max(1);
    // A large window also has room for the games in large digits.
    let games_scale = ((area.h - 3 - 4 * scale) / 4).clamp(0, 2);
    let mut halves = area.centered(area.w, 2 + 4 * scale + 5 * games_scale);
    let mut games = halves.cut_bottom(halves.h - 2 - 4 * scale);
    for side in game::ends(scene.round).into_iter().filter(|_| games_scale > 0) {
        let counts: Vec<_> = game.all_sets().iter().map(|set| set.games[side].to_string()).collect();
        widgets::headline(canvas, games.cut_left(area.w / 2), &counts.join(" "), Ink::Text, games_scale);
    }
    let digits = Area { y: halves.y + 1, h: halves.h - 1, ..halves };
    for (end, key) in [Key::Left, Key::Right].into_iter().enumerate() {
        let half = halves.cut_left(area.w / 2);
        canvas.on_click(half, Target::Key(key));
        side(scene, canvas, half, end, scale);
    }
    banner(scene, canvas, digits);
}

fn side(scene: &Scene, canvas: &mut Canvas, mut half: Area, end: usize, scale: i32) {
    let side = game::ends(scene.round)[end];
    let is_serving = scene.round.state().score.server() == side;
    let name = format!(" {}{} ", if is_serving { "● " } else { "" }, scene.round.setup().teams[side]);
    canvas.centered(
        half.cut_top((half.h - 4 * scale).max(1)),
        &name,
        if is_serving { INKS[side].filled() } else { INKS[side].bold() },
    );

    let now = &scene.round.state().score.points_shown()[side];
    let rolling = scene.change.as_ref().filter(|change| change.from[side] != *now);
    let progress = rolling.map_or(1.0, |change| motion::ease_out(canvas.progress(change.at, 0, ROLL_MS)));
    let risen = motion::between(0, 9 * scale, progress);
    let window = Area::new(half.x, half.y * 2, half.w, 8 * scale);
    let old = rolling.filter(|_| progress < 1.0).map(|change| (&change.from[side], -risen));
    for (points, offset) in old.into_iter().chain([(now, 9 * scale - risen)]) {
        let sprite = Sprite::lettering(points, INKS[side]).unwrap_or_default();
        let scale = scale.min(half.w / sprite.bounds().w.max(1)).max(1);
        canvas.sprite_within(
            window,
            &sprite,
            half.mid_x() - sprite.bounds().right() * scale / 2,
            window.y + offset,
            scale,
        );
    }
}

/// Slides in over the digits, stays a moment and leaves.
fn banner(scene: &Scene, canvas: &mut Canvas, over: Area) {
    let Some((at, won)) = scene
        .change
        .as_ref()
        .and_then(|change| Some((change.at, change.won.filter(|&won| won > Won::Point)?)))
    else {
        return;
    };
    let coming = canvas.progress(at, 0, 350);
    let going = canvas.progress(at, 1200, 250);
    if going >= 1.0 {
        return;
    }
    let scale = ((over.w - 8) / 40).min((over.h - 2) / 4).max(1);
    let home = Area { h: over.h.max(4 * scale + 2), ..over.inset(2, 0) };
    let (arriving, _) = motion::slide(home, canvas.window(), Edge::Left, 2, coming);
    let leaving = motion::between(0, canvas.window().w - home.x, going.max(0.0).powi(2));
    let ink = scene.round.state().last.map_or(Ink::Gold, |last| INKS[last.side]);
    let inside = canvas.panel(home.shifted(arriving + leaving, 0), "", ink);
    let word = match won {
        Won::Point | Won::Game => t::banners::GAME,
        Won::Set => t::banners::SET,
        Won::Match => t::banners::MATCH,
    };
    widgets::headline(canvas, inside, word.get(), ink, scale);
}

/// The first side's share from below and the second's from above, point by point.
fn chances(scene: &Scene, canvas: &mut Canvas, area: Area, story: &Story) {
    let mut area = area.centered(110, area.h);
    let labels = area.cut_left((area.w / 3).min(20));
    for (side, row) in [(Side::Two, 0), (Side::One, labels.h - 1)] {
        let line = Area { w: labels.w - 1, ..labels.row(row) };
        let x = canvas.right(line, &format!(" {}%", story.percents()[side]), INKS[side].bold());
        canvas.right(
            Area { w: x - line.x, ..line },
            &scene.round.setup().teams[side].to_string(),
            INKS[side],
        );
    }
    canvas.right(Area { w: labels.w - 1, ..labels.row(labels.h / 2) }, t::CHANCE.get(), Ink::Quiet);
    canvas.text(area.x, area.mid_y(), &"┄".repeat(area.w as usize), Ink::Quiet);
    let count = story.chances.len();
    let columns = (area.w as usize).min(count * if scene.round.is_over() { area.w as usize } else { 2 });
    let bars =
        (1..=columns).map(|column| (story.chances[(column * count).div_ceil(columns) - 1] * 1000.0) as u64);
    let chart =
        ratatui::widgets::Sparkline::default().data(bars).max(1000).style(canvas.style(INKS[Side::One]));
    canvas.fill(Area { w: columns as i32, ..area }, Some(INKS[Side::Two]));
    canvas.widget(area, chart);
}
