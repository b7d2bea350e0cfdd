//! The menu's picture: the logo, the list, and a panel for the chosen entry.

use super::state::{Menu, OPTION_SPOTS};
use crate::app::arcade::Arcade;
use crate::app::items::Item;
use crate::app::{daily, stats};
use crate::text;
use crate::text::locale::menu as t;
use crate::ui::{Area, Canvas, Ink, Sheet, Sprite, Target, widgets};

const ART: Sheet = Sheet(include_str!("../../../assets/art/menu.txt"));
const LOGO_INKS: [Ink; 6] = [Ink::Bad, Ink::Gold, Ink::Good, Ink::Accent, Ink::Rose, Ink::Gold];

pub fn menu(menu: &Menu, canvas: &mut Canvas, whole: Area, arcade: &Arcade) {
    let scale = (whole.w / 75).min(whole.h / 22).clamp(1, 3);
    let roomy = whole.w >= 72 && whole.h >= 21;
    let mut area = whole.centered(if roomy { 48 + 30 * scale } else { whole.w - 2 }, 6 + 17 * scale);
    if whole.h >= 19 {
        logo(canvas, area.cut_top(2 + 4 * scale), scale);
    } else {
        canvas.centered(area.cut_top(1), " A R C A D E ", Ink::Accent.filled());
    }
    list(menu, canvas, area.cut_left(if roomy { 31 + 3 * (scale - 1) } else { 22 }), arcade);

    let title = menu.item().title(arcade);
    let blurb = menu.item().blurb(arcade);
    let mut inside = canvas.panel(area, title.get(), Ink::Accent);
    let last = inside.cut_bottom(if menu.notice.text.is_empty() {
        1
    } else if roomy {
        2
    } else {
        4
    });
    match menu.item() {
        _ if !menu.notice.text.is_empty() && menu.path.is_none() => menu.notice.draw(canvas, last),
        Item::Game(entry) => {
            _ = canvas.centered(
                last,
                &stats::record(arcade.context.store.history().tally(arcade.entry(entry).card().game)),
                Ink::Quiet,
            )
        }
        Item::Daily => _ = canvas.centered(last, &daily::streak_line(arcade), Ink::Quiet),
        Item::Stats => {}
    }
    options(menu, canvas, &mut inside, arcade);
    if inside.h >= 6 && inside.w >= 36 {
        let picture = inside.cut_left(inside.w * 9 / 20).inset(0, i32::from(inside.h > 8));
        match menu.item() {
            Item::Game(entry) => arcade.options(entry, menu.flags(entry)).preview(canvas, picture),
            Item::Daily => canvas.picture(&ART.get("daily"), picture, 3),
            Item::Stats => canvas.picture(&ART.get("stats"), picture, 3),
        }
        inside.cut_left(1);
    }
    let rows = text::wrap(blurb.get(), inside.w).len() as i32;
    canvas.paragraph(inside.centered(inside.w, rows), blurb.get(), Ink::Text);

    if let Some(path) = &menu.path {
        let mut inside = canvas.popup(whole, t::FILE_TITLE.get(), 66, 8);
        canvas.paragraph(inside.cut_top(3), t::FILE_PROMPT.get(), Ink::Text);
        path.draw(canvas, inside.cut_top(2), true);
        menu.notice.draw(canvas, inside);
    }
}

fn logo(canvas: &mut Canvas, area: Area, scale: i32) {
    let place = area.centered(6 * 9 * scale - 2, 4 * scale);
    for ((index, letter), ink) in (0..).zip(["A", "R", "C", "A", "D", "E"]).zip(LOGO_INKS) {
        let letter = Sprite::lettering(letter, ink).unwrap_or_default();
        canvas.sprite(&letter, place.x + index * 9 * scale, place.y * 2 + 1, scale);
    }
}

fn list(menu: &Menu, canvas: &mut Canvas, area: Area, arcade: &Arcade) {
    let items = menu.items.clone();
    let pitch = ((area.h - 1) / items.len() as i32).clamp(1, 3);
    let area = area.centered(area.w, (items.len() as i32 - 1) * pitch + 1);
    for (index, item) in items.into_iter().enumerate() {
        let line = Area { w: area.w - 1, ..area.row(index as i32 * pitch) };
        let chosen = index == menu.chosen;
        let x = canvas.text(line.x, line.y, if chosen { "▸" } else { " " }, Ink::Accent.bold());
        let x =
            canvas.text(x, line.y, &(index + 1).to_string(), if chosen { Ink::Accent } else { Ink::Quiet });
        let title = format!(" {} ", item.title(arcade));
        let end = canvas.text(
            x + i32::from(area.w > 24),
            line.y,
            &title,
            if chosen { Ink::Accent.filled() } else { Ink::Text.bold() },
        );
        let tag = match item {
            Item::Game(entry) => menu.continues(entry, arcade).then_some(t::CONTINUE),
            Item::Daily => daily::is_new(arcade).then_some(t::NEW),
            Item::Stats => None,
        };
        if let Some(tag) = tag {
            let fits = end + text::width(tag.get()) <= line.right();
            canvas.right(
                line.shifted(0, i32::from(!fits && pitch > 1)),
                if fits || pitch > 1 { tag.get() } else { "•" },
                Ink::Gold,
            );
        }
        canvas.on_click(Area { h: pitch, ..line }, Target::Spot(index));
    }
}

/// Takes the rows that it needs from the bottom of `area`.
fn options(menu: &Menu, canvas: &mut Canvas, area: &mut Area, arcade: &Arcade) {
    let rows = menu.rows(arcade);
    area.cut_bottom(i32::from(area.h > 8));
    let place = area.cut_bottom(rows.len() as i32).centered(42, rows.len() as i32);
    let indent =
        rows.iter().map(|row| text::width(row.label.get())).max().unwrap_or(0) + 1 + i32::from(place.w > 30);
    for (index, row) in rows.iter().enumerate() {
        let mut line = place.row(index as i32);
        let focused = index == menu.focus;
        let label = &row.shown;
        canvas.left(line.cut_left(indent), row.label.get(), Ink::Quiet);
        widgets::chooser(canvas, line, label, focused, [0, 1].map(|side| OPTION_SPOTS + index * 2 + side));
        if index == (menu.focus + 1) % rows.len() && !focused && text::width(label) + 11 <= line.w {
            canvas.text(line.x + text::width(label) + 6, line.y, "(Tab)", Ink::Quiet);
        }
    }
}
