//! What surrounds every screen: the top line, the keys along the bottom, the help and the banner.

use std::time::Duration;

use crate::text;
use crate::text::locale::app as t;
use crate::ui::Heading;
use crate::ui::{Area, Canvas, Footer, Hint, Ink, Target};

pub fn header(canvas: &mut Canvas, area: Area, heading: &Heading) {
    let mut area = area.inset(1, 0);
    let x = canvas.text(area.x, area.y, &format!(" {} ", heading.title.to_uppercase()), Ink::Accent.filled());
    area.cut_left(x + 1 - area.x);
    let status = canvas.right(area, &heading.status, Ink::Gold.bold());
    canvas.left(Area { w: status - 2 - area.x, ..area }, &heading.detail, Ink::Text);
}

/// Shows as many keys as fit. The last two, help and the way out, always do.
pub fn footer(canvas: &mut Canvas, area: Area, hints: &[Hint]) {
    let mut shown: Vec<_> =
        hints.iter().filter(|hint| hint.footer != Footer::Never).map(|hint| (hint.name(), hint)).collect();
    let width = |shown: &[(String, &Hint)], gap: i32| {
        shown
            .iter()
            .map(|(name, hint)| text::width(name) + 1 + text::width(hint.label.get()) + gap)
            .sum::<i32>()
            - gap
    };
    while shown.len() > 2 && width(&shown, 2) > area.w {
        shown.remove(
            shown.iter().rposition(|(_, hint)| hint.footer == Footer::IfRoom).unwrap_or(shown.len() - 3),
        );
    }
    let gap = if width(&shown, 3) <= area.w - 2 { 3 } else { 2 };
    let mut x = area.centered(width(&shown, gap), 1).x;
    for (name, hint) in shown {
        let after_name = canvas.text(x, area.y, &name, Ink::Accent.bold());
        let end = canvas.text(after_name + 1, area.y, hint.label.get(), Ink::Quiet);
        if let [key] = hint.keys[..] {
            canvas.on_click(Area::new(x, area.y, end - x, 1), Target::Key(key));
        }
        x = end + gap;
    }
}

/// Draws the help from line `scroll` on.
pub fn help(canvas: &mut Canvas, over: Area, paragraphs: &str, hints: &[Hint], scroll: i32) {
    let width = (over.w - 4).min(76);
    let mut lines: Vec<(String, String)> = Vec::new();
    for paragraph in paragraphs.lines() {
        lines.extend(
            text::wrap(paragraph, width)
                .into_iter()
                .chain(["".into()])
                .map(|line| (String::new(), line.into())),
        );
    }
    lines.extend(hints.iter().map(|hint| (hint.full_name(), hint.label.to_string())));
    let indent = lines.iter().map(|(keys, _)| text::width(keys)).max().unwrap_or(0).min(width / 2) + 2;

    let inside = canvas.popup(over, t::HELP_TITLE.get(), width, lines.len() as i32);
    let hidden = lines.len() as i32 - inside.h;
    let scroll = scroll.min(hidden);
    for (row, (keys, words)) in (0..inside.h).zip(lines.iter().skip(scroll as usize)) {
        let mut line = inside.row(row);
        if !keys.is_empty() {
            canvas.left(line.cut_left(indent), keys, Ink::Accent.bold());
        }
        canvas.left(line, words, Ink::Text);
    }
    if scroll < hidden {
        canvas.right(inside.row(inside.h), &format!(" ↓ {} ", t::MORE), Ink::Accent.bold());
    }
    canvas.can_scroll(hidden);
}

/// A message over the top of the screen. It takes no keys.
pub struct Banner {
    text: String,
    kind: Kind,
    since: Duration,
}

#[derive(PartialEq)]
enum Kind {
    News,
    Warning,
    /// In the config. It stays on the menu until it is mended.
    Mistake,
}

impl Banner {
    /// Long enough that someone in the middle of typing does not wipe a warning unseen.
    const READING_TIME: Duration = Duration::from_secs(2);

    pub fn news(text: String) -> Self {
        Self { text, kind: Kind::News, since: Duration::ZERO }
    }

    pub fn warning(text: String, since: Duration) -> Self {
        Self { text, kind: Kind::Warning, since }
    }

    pub fn mistake(text: String, since: Duration) -> Self {
        Self { text, kind: Kind::Mistake, since }
    }

    /// Whether a key at `now` puts it away.
    pub fn has_been_read(&self, now: Duration, on_menu: bool) -> bool {
        match self.kind {
            Kind::News => true,
            Kind::Mistake if on_menu => false,
            Kind::Warning | Kind::Mistake => now >= self.since + Self::READING_TIME,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let window = canvas.window();
        if self.kind == Kind::News {
            canvas.right(window.inset(1, 0), &format!(" {} ", self.text), Ink::Good.filled());
            return;
        }
        let width = (window.w - 4).min(100);
        // The line that only points at a column is left out: the banner has little room.
        let message = self.text.lines().filter(|line| !line.ends_with('^'));
        let lines: Vec<_> = message.flat_map(|line| text::wrap(line, width)).take(5).collect();
        let place = Area { y: 0, ..window.centered(width + 4, lines.len() as i32 + 2) };
        let inside = canvas.panel(place, t::WARNING.get(), Ink::Gold);
        for (row, line) in (0..).zip(lines) {
            canvas.left(inside.row(row), &line, Ink::Text);
        }
    }
}
