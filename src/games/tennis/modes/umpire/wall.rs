//! The evening at a glance, for the clubhouse wall: every match in play, and tonight's results beneath.

use std::cmp::Reverse;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::mode::Umpire;
use crate::engine::{Round, Status, View};
use crate::games::tennis::club::matches;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::wording;
use crate::games::tennis::view::pictures::{BALL, INKS};
use crate::paint::{Bounds, Lettering, Picture, Rgb};
use crate::text;
use crate::text::locale::{club as t, tr};
use crate::ui::{self, Fill, Headline, Ink, Panel, Themed, Ui};

/// The least room for a match.
const CARD: Size = Size::new(36, 4);

/// This window's match and every other's, in the order of their courts.
pub fn in_play(view: &View<Umpire>) -> Vec<Round<Match>> {
    let others =
        matches::unfinished(view.saved).into_iter().filter(|past| past.filing.status == Status::InPlay);
    let own = Some(view.round()).filter(|round| round.is_under_way()).cloned();
    let mut all: Vec<_> = others.map(|past| past.round).chain(own).collect();
    all.sort_by_cached_key(|round| {
        let court = &round.details().court;
        (court.is_empty(), text::natural_order(court), round.setup().teams[0].to_string())
    });
    all
}

/// Its court, or else its format.
pub fn title(round: &Round<Match>) -> String {
    match round.details().court.as_str() {
        "" => wording::format_name(&round.setup().name).into(),
        number if number.len() <= 2 => tr!(t::COURT_NUMBER, number),
        name => name.into(),
    }
}

pub struct Wall<'a> {
    pub in_play: &'a [Round<Match>],
    /// The latest first.
    pub results: &'a [String],
}

/// How the matches lie, and how large their letters are.
#[derive(Clone, Copy)]
struct Grid {
    columns: u16,
    card: Size,
    digits: Option<Lettering>,
    /// The width of a set's games, and of the points.
    set_width: u16,
    points_width: u16,
}

impl Grid {
    /// The scores take no more than half of a card, which leaves the rest for the names.
    fn new(columns: u16, count: u16, sets: u16, area: Rect) -> Self {
        let card =
            Size::new(area.width / columns, (area.height / count.div_ceil(columns)).clamp(CARD.height, 24));
        let widths = |size: Option<Lettering>| {
            size.map_or((4, 6), |size| {
                (size.columns("8") + 4, size.columns("AD").max(size.columns("40")) + 4)
            })
        };
        let fits = |size: &Lettering| {
            let (set_width, points_width) = widths(Some(*size));
            size.rows() <= (card.height - 2) / 2 && sets * set_width + points_width <= card.width / 2
        };
        let digits = Lettering::sizes("AD40").find(fits);
        let (set_width, points_width) = widths(digits);
        Self { columns, card, digits, set_width, points_width }
    }

    fn best(in_play: &[Round<Match>], area: Rect) -> Self {
        let count = in_play.len().max(1) as u16;
        let sets = in_play.iter().map(|round| round.state().sets.len() as u16 + 1).max().unwrap_or(1);
        let grids =
            (2..=count.min(area.width / CARD.width)).map(|columns| Self::new(columns, count, sets, area));
        let merit = |grid: &Self| {
            (grid.shown(area).min(count), grid.digits.map_or(0, Lettering::rows), Reverse(grid.columns))
        };
        grids.fold(Self::new(1, count, sets, area), |best, grid| std::cmp::max_by_key(best, grid, merit))
    }

    /// How many cards there is room for.
    fn shown(self, area: Rect) -> u16 {
        self.columns * (area.height / self.card.height)
    }
}

fn draw_left(words: &str, size: Option<Lettering>, colour: Rgb, area: Rect, buffer: &mut Buffer) {
    let words = if size.is_some() { words.into() } else { text::fit(words, area.width) };
    let width = size.map_or(text::width(&words), |size| size.columns(&words)).min(area.width);
    Headline::new(&words, colour).sized(size).render(Rect { width, ..area }, buffer);
}

fn draw_match(round: &Round<Match>, grid: Grid, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let game = round.state();
    let teams = &round.setup().teams;
    let heading = [Some(title(round)), wording::stakes(game, teams)];
    let heading: Vec<_> = heading.into_iter().flatten().collect();
    Panel { title: &heading.join(" · "), ink: Ink::Gold, ui }.render(area, buffer);
    let sets: Vec<_> = game.all_sets().into_iter().filter(|set| !set.is_match_tiebreak).collect();
    let mut widths = vec![Constraint::Length(if grid.digits.is_some() { 5 } else { 2 }), Constraint::Fill(1)];
    widths.extend(sets.iter().map(|_| Constraint::Length(grid.set_width)));
    widths.push(Constraint::Length(grid.points_width));
    let inside = area.inner(Margin::new(1, 1));
    let names = teams.each_ref().map(ToString::to_string);
    for (side, row) in Side::BOTH.into_iter().zip(inside.rows().step_by((inside.height / 2).max(1).into())) {
        let places = Layout::horizontal(&widths).split(Rect { height: inside.height / 2, ..row });
        let [ball, name, ref games @ .., points] = places[..] else { continue };
        if game.score.server() == side && grid.digits.is_some() {
            let colour = ui.palette.either(BALL, ui.palette.good);
            Picture::new(|pen| pen.disc(Bounds::from(ball).middle(), 1.7, colour)).render(ball, buffer);
        } else if game.score.server() == side {
            Headline::new("●", ui.palette.good).sized(None).render(ball, buffer);
        }
        let fits = |size: &Lettering| {
            size.line_rows() <= name.height && names.iter().all(|words| size.columns(words) < name.width)
        };
        let size = grid.digits.and_then(|_| Lettering::sizes(&names.concat()).find(fits));
        draw_left(&names[side], size, ui.palette.text, name, buffer);
        for (number, (set, &place)) in sets.iter().zip(games).enumerate() {
            let is_lost = number < game.sets.len() && set.winner() != side;
            if number == game.sets.len() {
                Fill(ui.palette.raised).render(place, buffer);
            }
            let count = set.games[side].to_string();
            let size =
                grid.digits.and_then(|size| Lettering::fitting(&count, Size::new(place.width, size.rows())));
            Headline::new(&count, if is_lost { ui.palette.quiet } else { ui.palette.text })
                .sized(size)
                .render(place, buffer);
        }
        let mut colour = ui.palette.colour(INKS[side]);
        if !ui.medium.is_bare() {
            Fill(colour).render(points, buffer);
            colour = ui.palette.panel;
        }
        Headline::new(&game.score.points_shown()[side], colour).sized(grid.digits).render(points, buffer);
    }
}

/// The latest are in large letters, as many as leave room for the rest in columns of small ones.
fn draw_results(results: &[String], area: Rect, buffer: &mut Buffer, ui: &Ui) {
    const LARGE_ROWS: u16 = 6;
    Panel { title: t::TONIGHTS_RESULTS.get(), ink: Ink::Quiet, ui }.render(area, buffer);
    let mut room = Panel::inner(area);
    let widest = results.iter().map(|result| text::width(result)).max().unwrap_or(0);
    let width = (widest + 3).min(room.width).max(1);
    let columns = usize::from(room.width / width).max(1);
    let mut left = results;
    while let [latest, rest @ ..] = left
        && let Some(size) =
            Lettering::fitting_all([latest.as_str()].into_iter(), Size::new(room.width, LARGE_ROWS))
        && usize::from(size.line_rows()) + rest.len().div_ceil(columns) <= room.height.into()
    {
        let [line, below] =
            Layout::vertical([Constraint::Length(size.line_rows()), Constraint::Fill(1)]).areas(room);
        draw_left(latest, Some(size), ui.palette.text, line, buffer);
        (room, left) = (below, rest);
    }
    let places = room.rows().flat_map(|row| row.columns().step_by(width.into()).take(columns));
    for (result, place) in left.iter().zip(places) {
        draw_left(result, None, ui.palette.text, Rect { width, ..place }, buffer);
    }
}

impl Widget for Themed<'_, Wall<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Wall { in_play, results }, ui) = self;
        let results_rows = match (in_play.len(), results.len().min(1000) as u16) {
            (_, 0) => 0,
            (0, _) => area.height * 3 / 4,
            (1, _) => area.height / 2,
            (_, count) if area.height < 36 => (count + 2).min(area.height / 4 + 1),
            (_, count) => (5 * count + 2).min(area.height * 2 / 7),
        };
        // The matches have the first call on the room.
        let least_rows = CARD.height * (in_play.len() as u16).div_ceil((area.width / CARD.width).max(1));
        let results_rows = Some(results_rows.min(area.height.saturating_sub(least_rows)))
            .filter(|&rows| rows > 2)
            .unwrap_or(0);
        let [above, below] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(results_rows)]).areas(area);
        if results_rows > 0 {
            draw_results(results, below, buffer, ui);
        }
        if in_play.is_empty() {
            let place = ui::middle(above, above.width * 4 / 5, above.height.min(9));
            Fill(ui.palette.panel).render(place, buffer);
            return Headline::new(t::NONE_IN_PLAY.get(), ui.palette.text)
                .render(place.inner(Margin::new(2, 0)), buffer);
        }
        let grid = Grid::best(in_play, above);
        for (number, round) in (0..grid.shown(above)).zip(in_play) {
            let (column, row) = (number % grid.columns, number / grid.columns);
            let place = Rect::new(
                above.x + column * grid.card.width,
                above.y + row * grid.card.height,
                grid.card.width,
                grid.card.height,
            );
            draw_match(round, grid, place, buffer, ui);
        }
    }
}
