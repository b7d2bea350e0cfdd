//! What is shown after a match: its figures, and at the tour's end the trophy.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::calls;
use super::game::{self, Court};
use crate::engine::View;
use crate::games::tennis::aside::Shots;
use crate::games::tennis::options::Mode;
use crate::games::tennis::pictures::{self, Figures, Look, Stance};
use crate::games::tennis::score::Side;
use crate::games::tennis::story::Row;
use crate::games::tennis::tour;
use crate::paint::motion::{arch, ease_out};
use crate::paint::{Bounds, Pen, Picture};
use crate::text::locale::{Text, court as t, tr};
use crate::ui::{self, Headline, Ink, Panel, Prose, Themed, Ui, scenery};

/// What `Enter` leads to.
#[derive(Clone, Copy, PartialEq)]
pub enum Sequel {
    Rematch,
    NextOpponent,
    Trophy,
}

impl Sequel {
    pub fn of(view: &View<Court>) -> Self {
        let last = tour::opponents().last().map(|opponent| &opponent.id);
        match &view.round.aside().played.opponent {
            Some(_) if view.round.outcome() != Some(Side::One) => Self::Rematch,
            Some(opponent) if Some(opponent) == last => Self::Trophy,
            Some(_) => Self::NextOpponent,
            None => Self::Rematch,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Rematch => t::REMATCH,
            Self::NextOpponent => t::NEXT_OPPONENT,
            Self::Trophy => t::COLLECT_TROPHY,
        }
    }
}

pub fn tally(view: &View<Court>) -> String {
    let teams = &view.round.setup().teams;
    let [first, second] = view.series.wins(teams);
    format!("{}  {first} : {second}  {}", teams[0], teams[1])
}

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

pub fn figures(since: Duration, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Court>) {
    let round = view.round;
    let played = &round.aside().played;
    let is_glad = round.outcome().is_some_and(|winner| view.game.is_persons(winner));
    let next = match (Sequel::of(view), game::opponent(round)) {
        _ if view.game.mode == Mode::Versus => format!("{}\n{}", tally(view), t::ENTER_REMATCH),
        (Sequel::Rematch, Some(opponent)) => format!("{} {}", opponent.weakness.get(), t::ENTER_REMATCH),
        (Sequel::Rematch, None) => tr!(t::ENTER_REMATCH),
        (Sequel::NextOpponent, _) => tr!(t::ENTER_NEXT, name = view.series.tour().next().name.get()),
        (Sequel::Trophy, _) => tr!(t::ENTER_TROPHY),
    };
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

/// The player lifts the cup, among the eight whom they have beaten.
pub fn trophy(since: Duration, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Court>) {
    pictures::dim_backdrop(view.round.aside().played.surface, area, buffer, ui);
    let heights = [Constraint::Length(area.height / 4 + 1), Constraint::Fill(1), Constraint::Length(3)];
    let [top, stage, foot] = Layout::vertical(heights).areas(area);
    let lifted = ease_out(ui.clock.progress(Some(since), 300, 900));
    let hop = arch((ui.clock.progress(Some(since), 1200, 1500).max(0.0) * 3.0).fract());
    let picture = Picture::new(|pen: Pen| {
        let stage = Bounds::from(stage);
        let metre = stage.height / 3.6;
        for (place, opponent) in tour::opponents().iter().enumerate() {
            let across = [0.07, 0.91, 0.17, 0.82, 0.27, 0.73, 0.37, 0.64][place % 8];
            let stance =
                Stance { faces_us: true, free_arm: lifted * (place % 3) as f32 / 2.0, ..Stance::READY };
            stance.paint(
                pen.at(stage.at(across, 0.9)).scaled((metre * 0.75).min(stage.width / 13.0)),
                opponent.look,
            );
        }
        let champion = pen.at(stage.at(0.5, 1.0)).scaled(metre).at((0.0, -0.25 * hop));
        Stance::lifting(lifted).paint(champion, Look::USUAL[Side::One]);
        scenery::trophy(champion.at((0.0, -0.7 - 1.3 * lifted)).scaled(0.013));
    });
    picture.render(area, buffer);
    scenery::confetti(Some(since), 600, buffer, ui);
    let banner = ui::middle(top, top.width * 4 / 5, top.height);
    ui::Fill(ui.palette.panel).render(banner, buffer);
    Headline::new(t::CHAMPION.get(), ui.palette.gold).render(banner, buffer);
    let words = ui::middle(foot, 64, 3);
    Panel { title: &tr!(t::TROPHIES, count = view.series.tour().trophies), ink: Ink::Gold, ui }
        .render(words, buffer);
    Prose(t::TOUR_WON.get(), ui.bold(Ink::Text)).render(Panel::inner(words), buffer);
}
