//! The figures that are shown after a match on the court.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::calls;
use super::court_view::CourtView;
use super::pictures::{self, Figures};
use crate::games::tennis::rules::details::Shots;
use crate::games::tennis::rules::story::Row;
use crate::text::locale::{court as t, tr};
use crate::ui::{Themed, Ui, scenery};

fn rows(sides: [Shots; 2]) -> Vec<Row> {
    let row = |label, value: fn(Shots) -> String| Row { label, values: sides.map(value) };
    vec![
        row(t::figures::WINNERS, |shots| shots.winners.to_string()),
        row(t::figures::ERRORS, |shots| shots.errors.to_string()),
        row(t::figures::ACES, |shots| shots.aces.to_string()),
        row(t::figures::PERFECT, |shots| {
            format!("{}%", u64::from(shots.perfect) * 100 / u64::from(shots.strokes.max(1)))
        }),
    ]
}

/// `next` says what follows.
pub fn draw(since: Duration, next: &str, area: Rect, buffer: &mut Buffer, ui: &Ui, view: CourtView) {
    let round = view.round;
    let played = &round.details().played;
    let is_glad = round.state().winner().is_some_and(|winner| view.court.is_persons(winner));
    pictures::dim_backdrop(played.surface, area, buffer, ui);
    if is_glad {
        scenery::confetti(Some(since), 0, buffer, ui);
    }
    let footnote = format!("{}\n{next}", tr!(t::LONGEST_RALLY, count = played.longest_rally));
    // The tour has one cup, at its end.
    let has_cup = is_glad && played.opponent.is_none();
    let figures =
        Figures { round, title: calls::score(view), rows: rows(played.sides), footnote, is_glad, has_cup };
    Themed(&figures, ui).render(area, buffer);
}
