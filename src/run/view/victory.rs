//! The victory: the bosses are sent flying, the cup comes down, and there are fireworks.

use std::f32::consts::TAU;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::standing::{Standing, paint_on_tile};
use crate::paint::motion::{arch, between, ease_out, luck};
use crate::paint::{Athlete, Bounds, Clock, Kit, Lettering, Pen, Picture, Rgb};
use crate::run::cast::Charm;
use crate::run::wording;
use crate::text::locale::{run as t, tr};
use crate::text::thousands;
use crate::ui::scenery::{self, Landscape};
use crate::ui::{self, Headline, Ink, Notice, Themed, Ui};

const HERO: Kit = Kit { shirt: Rgb(255, 110, 150), trousers: Rgb(70, 122, 236) };
const GOLD: Rgb = Rgb(255, 214, 92);
const SPARKS: [Rgb; 4] = [GOLD, Rgb(255, 120, 160), Rgb(110, 230, 190), Rgb(140, 200, 255)];
/// When the cup lands, in milliseconds. The bosses have gone by then.
const CROWNED: u32 = 2300;

pub struct Victory<'a, C: Charm> {
    pub standing: &'a Standing<'a, C>,
    pub since: Duration,
}

fn dawn() -> Landscape {
    Landscape {
        sky: [Rgb(20, 18, 58), Rgb(48, 32, 104), Rgb(128, 56, 124), Rgb(250, 150, 96)],
        sun: None,
        has_stars: true,
        hills: [Rgb(104, 54, 112), Rgb(60, 40, 92), Rgb(30, 26, 56)],
    }
}

fn fireworks(pen: Pen, sky: Bounds, clock: &Clock, since: Duration) {
    for rocket in 0..14 {
        let burst = clock.progress(Some(since), CROWNED + rocket as u32 * 330, 1100);
        if !(0.0..1.0).contains(&burst) {
            continue;
        }
        let (x, y) = sky.at(0.08 + 0.84 * luck(rocket, "across"), 0.15 + 0.5 * luck(rocket, "down"));
        let reach = sky.height * 0.3 * ease_out(burst);
        for spark in 0..14 {
            let (sine, cosine) = (spark as f32 / 14.0 * TAU).sin_cos();
            let at =
                |share: f32| (x + cosine * reach * share, y + sine * reach * share + 4.0 * burst * burst);
            pen.faint(1.0 - burst * burst).line(&[at(0.7), at(1.0)], 0.8, SPARKS[rocket % SPARKS.len()]);
        }
    }
}

impl<C: Charm> Victory<'_, C> {
    /// They stand in a row, and are knocked out of the window one by one.
    fn paint_bosses(&self, pen: Pen, stage: Rect, clock: &Clock) {
        let journey = self.standing.journey;
        let rounds = (0..journey.length()).filter(|&round| journey.is_boss(round));
        let bosses: Vec<_> = rounds.filter_map(|round| journey.boss_after(round)).collect();
        let places = ui::side_by_side(stage, &vec![stage.width / 4; bosses.len()], 0);
        for (order, (boss, place)) in (0..).zip(bosses.iter().zip(places)) {
            let flown = clock.progress(Some(self.since), 350 + order * 330, 800).max(0.0);
            let (bounds, way) = (Bounds::from(place), if order % 2 == 0 { -1.0 } else { 1.0 });
            if flown < 1.0 {
                let moved = (way * flown * f32::from(stage.width), -flown * bounds.bottom() * 0.9);
                boss.card
                    .picture
                    .paint(pen.at(moved).turned_about(bounds.middle(), way * flown * 540.0), place);
            }
        }
    }

    /// The hero rises on a podium, and the cup drops into their hands.
    fn paint_hero(&self, pen: Pen, stage: Bounds, clock: &Clock) {
        let risen = ease_out(clock.progress(Some(self.since), 1400, 600).max(0.0));
        if risen <= 0.0 {
            return;
        }
        let height = stage.height * 0.5;
        let (x, ground) = stage.at(0.5, 1.0);
        let dropped = clock.progress(Some(self.since), CROWNED - 450, 450).max(0.0);
        let top = ground - 2.0 + (1.0 - risen) * stage.height;
        let glow = pen.faint(0.13 * dropped);
        for ray in 0..12 {
            let beam = [(0.0, 0.0), (-stage.width * 0.1, -stage.width), (stage.width * 0.1, -stage.width)];
            glow.at((x, top - height * 0.7)).turned(ray as f32 * 30.0).polygon(&beam, GOLD);
        }
        pen.block(Bounds::new(x - height * 0.5, top, height, 2.0), GOLD);
        let jumps = clock.progress(Some(self.since), CROWNED, 1500).max(0.0);
        let hero = pen.at((x, top - arch((jumps * 3.0).fract()) * height * 0.15)).scaled(height / 100.0);
        Athlete::STANDING.toward(Athlete::CHEERING, dropped).draw(hero, HERO);
        if dropped > 0.0 {
            scenery::trophy(hero.at((0.0, between(-500.0, -98.0, dropped * dropped))).scaled(0.58));
        }
    }

    /// The charms that were held at the end hop up on either side.
    fn paint_charms(&self, pen: Pen, stage: Rect, clock: &Clock) {
        let rows = if stage.height >= 20 { 8 } else { 4 };
        for (order, charm) in (0..).zip(&self.standing.journey.charms) {
            let came = clock.progress(Some(self.since), CROWNED + 200 * u32::from(order), 400);
            let offset = stage.height.max(9) + (order / 2) * (rows * 2 + 2);
            let middle = stage.x + stage.width / 2;
            let x =
                if order % 2 == 0 { middle.checked_sub(offset + rows * 2) } else { Some(middle + offset) };
            if let Some(x) = x.filter(|_| came >= 0.0 && stage.height >= rows) {
                let tile = Rect::new(x, stage.bottom() - rows, rows * 2, rows);
                paint_on_tile(&charm.card().picture, pen.at((0.0, -(arch(came) * 6.0).round())), tile, None);
            }
        }
    }

    /// Each letter slides in from the side, as a word's do.
    fn render_headline(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let words = t::VICTORY.get();
        let Some(size) = Lettering::fitting(words, area.inner(Margin::new(area.width / 8, 0)).as_size())
        else {
            return Headline::new(words, GOLD).render(area, buffer);
        };
        let letters: Vec<_> = words.chars().map(String::from).collect();
        let widths: Vec<_> = letters.iter().map(|letter| size.columns(letter)).collect();
        let paint = |pen: Pen| {
            for (order, (letter, place)) in (0..).zip(letters.iter().zip(ui::side_by_side(area, &widths, 1)))
            {
                let to_come =
                    1.0 - ease_out(ui.clock.progress(Some(self.since), 1300 + order * 110, 450).max(0.0));
                size.write(pen.at(((to_come * f32::from(area.width)).round(), 0.0)), letter, place, GOLD);
            }
        };
        Picture::new(paint).render(area, buffer);
    }
}

impl<C: Charm> Widget for Themed<'_, Victory<'_, C>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(victory, ui) = self;
        let journey = victory.standing.journey;
        let heights =
            [Constraint::Length((area.height / 4).max(4) + 1), Constraint::Fill(1), Constraint::Length(3)];
        let [headline, stage, foot] = Layout::vertical(heights).areas(area);
        ui.backdrop("victory", area, buffer, |pen| dawn().paint(pen, area.into(), 0.74));
        let paint = |pen: Pen| {
            fireworks(pen, headline.union(stage).into(), &ui.clock, victory.since);
            victory.paint_bosses(pen, stage, &ui.clock);
            victory.paint_hero(pen, stage.into(), &ui.clock);
            victory.paint_charms(pen, stage, &ui.clock);
        };
        Picture::new(paint).render(headline.union(stage), buffer);
        scenery::confetti(Some(victory.since), CROWNED, buffer, ui);
        victory.render_headline(
            Rect { y: headline.y + 1, height: headline.height - 1, ..headline },
            buffer,
            ui,
        );
        let mut words = tr!(t::ALL_BEATEN, score = thousands(journey.score as usize));
        if victory.standing.is_ranked {
            words += &format!(" {}", wording::unlocked(journey));
        }
        Themed(&Notice::new(words, Ink::Gold), ui).render(foot, buffer);
    }
}
