//! The way through the acts: as a road with its bosses beside it, and as a line of signs.

use std::ops::Range;
use std::sync::LazyLock;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::paint::motion::{arch, between, ease_out};
use crate::paint::{Bounds, Pen, Picture, Rgb, Sprite};
use crate::run::cast::Charm;
use crate::run::journey::Journey;
use crate::ui::{self, Ink, Themed, Ui};

/// The player. The picture is as high as a boss's, so that both are scaled alike.
static WALKER: LazyLock<Sprite> = LazyLock::new(|| {
    let dots = "...... ...... ...... .rrr.. .rrrrr .utk.. .ttt.. .mmm.. tmmmt. .bbb.. .b.b.. dd.dd.";
    Sprite::try_from(dots.to_owned()).expect("the tests draw it")
});

/// The three acts that a round is in. A run that goes on has further threes.
fn leg<C: Charm>(journey: &Journey<C>, round: usize) -> Range<usize> {
    let first = round - round % journey.length();
    first..first + journey.length()
}

fn ink(round: usize, present: usize) -> Ink {
    match round.cmp(&present) {
        std::cmp::Ordering::Less => Ink::Good,
        std::cmp::Ordering::Equal => Ink::Gold,
        std::cmp::Ordering::Greater => Ink::Quiet,
    }
}

pub fn in_signs<C: Charm>(journey: &Journey<C>, present: usize, ui: &Ui) -> Line<'static> {
    let sign = |round: usize| match (journey.is_boss(round), round <= present) {
        (true, true) => "★ ",
        (true, false) => "☆ ",
        (false, true) => "●",
        (false, false) => "·",
    };
    leg(journey, present).map(|round| Span::styled(sign(round), ui.bold(ink(round, present)))).collect()
}

pub struct Map<'a, C: Charm> {
    pub journey: &'a Journey<C>,
    /// When the player set off for the next round's place.
    pub since: Duration,
}

impl<C: Charm> Widget for Themed<'_, Map<'_, C>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Map { journey, since }, ui) = self;
        let next = journey.done.len();
        if area.height < 7 {
            return in_signs(journey, next, ui).centered().render(area, buffer);
        }
        let rounds = leg(journey, next);
        let standing_room = Rect { width: area.width / 6, height: area.height - 1, ..area };
        let boss_width = journey
            .boss_after(next)
            .map_or(0, |boss| boss.card.picture.size_in(standing_room.as_size()).width);
        // A boss takes road enough for itself and the player who meets it, and the other rounds share the rest.
        let bosses = rounds.clone().filter(|&round| journey.is_boss(round)).count() as u16;
        let walker_width = boss_width / 2;
        let pace = area.width.saturating_sub(bosses * (boss_width + walker_width) + 2)
            / (rounds.len() as u16 - bosses).max(1);
        let widths: Vec<_> = rounds
            .clone()
            .map(|round| if journey.is_boss(round) { boss_width + walker_width } else { pace })
            .collect();
        let places = ui::side_by_side(area, &widths, 0);
        let road = Bounds::from(area).bottom() - 2.0;
        let stop = |round: usize| {
            let place = Bounds::from(places[round - rounds.start]);
            if journey.is_boss(round) { place.x + f32::from(walker_width) / 2.0 } else { place.middle().0 }
        };
        let stone = if pace > 3 { 2.0 } else { 1.0 };
        let walked = ease_out(ui.clock.progress(Some(since), 100, 600).max(0.0));
        let from = if next > rounds.start { stop(next - 1) } else { -6.0 };
        let here = between(from, stop(next), walked);
        let paint = |pen: Pen| {
            let whole = Bounds { y: road, height: 2.0, ..area.into() };
            pen.block(whole, Rgb(112, 92, 132));
            pen.block(Bounds { width: here - whole.x, ..whole }, Rgb(226, 178, 104));
            for (round, &place) in rounds.clone().zip(&places) {
                match journey.boss_after(round).filter(|_| journey.is_boss(round)) {
                    Some(boss) => {
                        let tint = |colour: Rgb| {
                            if round < next { colour.grey().mix(Rgb(70, 60, 110), 0.55) } else { colour }
                        };
                        boss.card.picture.paint_tinted(
                            pen,
                            Rect { x: place.x + walker_width, width: boss_width, ..standing_room },
                            tint,
                        );
                    }
                    None => {
                        let colour = if round < next { ui.palette.good } else { Rgb::WHITE };
                        pen.block(Bounds::new(stop(round).round() - 0.5 * stone, road, stone, 2.0), colour);
                    }
                }
            }
            let moved = ((here - f32::from(walker_width) / 2.0).round(), -(arch(walked) * 2.0).round());
            WALKER.paint(pen.at(moved), Rect { x: 0, width: walker_width, ..standing_room });
        };
        Picture::new(paint).render(area, buffer);
    }
}
