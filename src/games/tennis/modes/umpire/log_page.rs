//! The log on the screen: a row of points for each game. A mend shows the new score before it is accepted.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::engine::Round;
use crate::games::tennis::rules::log::{self, LoggedGame, Mend, Mended, Point};
use crate::games::tennis::rules::moves::Move;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::wording;
use crate::games::tennis::view::pictures::INKS;
use crate::text::locale::{app, club as t, tennis, tr, ui as ui_words};
use crate::ui::{Hint, Ink, Input, Key, Keys, Panel, Prose, Target, Ui};
use crate::{text, ui};

/// The columns of a point's score.
const CHIP: u16 = 5;

pub struct LogPage {
    games: Vec<LoggedGame>,
    /// The number of the chosen point.
    chosen: usize,
    /// A past match's log is only read.
    can_mend: bool,
    proposal: Option<(Mend, Mended)>,
}

pub enum Logging {
    Stay,
    Close,
    Accept(Vec<Move>),
}

#[derive(Clone, Copy)]
enum Press {
    Point(isize),
    Game(isize),
    Propose(Mend),
    Accept,
    Close,
}

impl LogPage {
    pub fn to_mend(round: &Round<Match>) -> Self {
        Self { can_mend: true, ..Self::to_read(round) }
    }

    pub fn to_read(round: &Round<Match>) -> Self {
        let games = log::games(round);
        let chosen = games.iter().map(|game| game.points.len()).sum();
        Self { games, chosen, can_mend: false, proposal: None }
    }

    fn points(&self) -> impl Iterator<Item = &Point> {
        self.games.iter().flat_map(|game| &game.points)
    }

    fn keys(&self) -> Keys<Press> {
        let mut keys = Keys::new();
        if self.proposal.is_some() {
            keys.bind(Key::Enter, t::ACCEPT, Press::Accept).bind(Key::Esc, ui_words::CANCEL, Press::Close);
            return keys;
        }
        if !self.games.is_empty() {
            let arrows = [
                (Key::Left, Press::Point(-1)),
                (Key::Up, Press::Game(-1)),
                (Key::Down, Press::Game(1)),
                (Key::Right, Press::Point(1)),
            ];
            keys.group(arrows, t::CHOOSE).if_room();
        }
        if self.can_mend && !self.games.is_empty() {
            let number = self.chosen;
            keys.bind(Key::Enter, t::OTHER_SIDE, Press::Propose(Mend::Fix(number))).or([Key::Char('f')]);
            keys.bind(Key::Char('d'), t::DROP, Press::Propose(Mend::Drop(number))).or([Key::Delete]);
            let add = |digit, side| (Key::Char(digit), Press::Propose(Mend::Add(number, side)));
            keys.group([add('1', Side::One), add('2', Side::Two)], t::ADD);
        }
        keys.bind(Key::Esc, app::BACK, Press::Close).or([Key::Char('l')]);
        keys
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.keys().hints()
    }

    /// To the same place in another game.
    fn go_by_games(&mut self, by: isize) {
        let Some(place) =
            self.games.iter().position(|game| game.points.iter().any(|point| point.number == self.chosen))
        else {
            return;
        };
        let within = self.chosen - self.games[place].points[0].number;
        let points = &self.games[place.saturating_add_signed(by).min(self.games.len() - 1)].points;
        self.chosen = points[within.min(points.len() - 1)].number;
    }

    pub fn input(&mut self, input: &Input, round: &Round<Match>) -> Logging {
        match (self.keys().action(input), input) {
            (Some(Press::Point(by)), _) => {
                self.chosen = self.chosen.saturating_add_signed(by).clamp(1, self.points().count())
            }
            (Some(Press::Game(by)), _) => self.go_by_games(by),
            (Some(Press::Propose(mend)), _) => {
                self.proposal = mend.tried_on(round).ok().map(|mended| (mend, mended))
            }
            (Some(Press::Accept), _) if let Some((_, mended)) = self.proposal.take() => {
                return Logging::Accept(mended.moves);
            }
            (Some(Press::Close), _) if self.proposal.is_some() => self.proposal = None,
            (Some(Press::Close), _) => return Logging::Close,
            (None, &Input::Click(Target::Item(number))) => self.chosen = number,
            (Some(Press::Accept) | None, _) => {}
        }
        Logging::Stay
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, round: &Round<Match>) {
        let area = ui::middle(area, 120, area.height);
        let teams = &round.setup().teams;
        Panel { title: t::LOG_TITLE.get(), ink: Ink::Gold, ui }.render(area, buffer);
        let heights = [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(1)];
        let [key, rows, foot] = Layout::vertical(heights).areas(Panel::inner(area));
        let mut names = Line::default();
        for side in Side::BOTH {
            let name = text::fit(&teams[side].to_string(), key.width / 4).into_owned();
            names.extend([
                Span::styled(format!(" {}: {name} ", u8::from(side)), ui.filled(INKS[side])),
                " ".into(),
            ]);
        }
        names.push_span(Span::styled(format!(" {}", round.state()), ui.bold(Ink::Text)));
        names.render(key, buffer);
        self.draw_games(rows, buffer, ui, round);

        let detail = match self.points().find(|point| point.number == self.chosen) {
            Some(Point { number, winner, remark, .. }) => {
                let remark = remark.map(|remark| format!(" ({remark})")).unwrap_or_default();
                tr!(t::POINT_TO, number, name = teams[*winner]) + &remark
            }
            None => tr!(t::NO_POINTS),
        };
        Prose(&detail, ui.bold(Ink::Text)).render(foot, buffer);
        if let Some((mend, mended)) = &self.proposal {
            draw_proposal(*mend, mended, area, buffer, ui, round);
        }
    }

    fn draw_games(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, round: &Round<Match>) {
        let teams = &round.setup().teams;
        let label_width = (area.width * 3 / 10).clamp(9, 26);
        let step = if area.width >= 70 { CHIP + 2 } else { CHIP + 1 };
        let across = usize::from(area.width.saturating_sub(label_width) / step).max(1);
        // A long game takes several rows, of which the first has its label.
        let mut rows = Vec::new();
        for game in &self.games {
            for (place, points) in game.points.chunks(across).enumerate() {
                rows.push((Some(&game.before).filter(|_| place == 0), points));
            }
        }
        let chosen = rows
            .iter()
            .position(|(_, points)| points.iter().any(|point| point.number == self.chosen))
            .unwrap_or(0);
        let pitch = if rows.len() * 2 <= area.height.into() { 2 } else { 1 };
        let height = usize::from(area.height);
        let first = chosen.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
        for ((before, points), line) in rows.into_iter().skip(first).zip(area.rows().step_by(pitch)) {
            if let Some(before) = before {
                let [won, lost] = before.score.games;
                let set = tr!(t::SET_AND_GAMES, set = before.sets.len() + 1, games = format!("{won}-{lost}"));
                let server = before.score.server();
                let room = label_width.saturating_sub(text::width(&set) + 5);
                let name = text::fit(before.partner(server, teams), room);
                let serving =
                    if room < 3 { format!(" ●{}", u8::from(server)) } else { format!(" ● {name}") };
                Line::from(vec![
                    Span::styled(set, ui.style(Ink::Text)),
                    Span::styled(serving, ui.style(INKS[server])),
                ])
                .render(Rect { width: label_width, ..line }, buffer);
            }
            for (place, point) in (0..).zip(points) {
                let winner = teams[point.winner].to_string();
                let chip =
                    Rect { x: line.x + label_width + place * step, width: CHIP, ..line }.intersection(line);
                // The name of a game's winner comes last, and may have the rest of the row.
                let name_width = text::width(&winner).clamp(CHIP, 24);
                let chip = if point.after.is_none() {
                    Rect { width: name_width, ..chip }.intersection(line)
                } else {
                    chip
                };
                let words = point.after.as_deref().unwrap_or(&winner);
                let style = if point.number == self.chosen {
                    ui.filled(INKS[point.winner])
                } else {
                    ui.bold(INKS[point.winner])
                };
                Line::styled(text::fit(words, chip.width), style).centered().render(chip, buffer);
                ui.on_click(chip, Target::Item(point.number));
            }
        }
    }
}

fn draw_proposal(
    mend: Mend,
    mended: &Mended,
    area: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
    round: &Round<Match>,
) {
    let teams = &round.setup().teams;
    let caution = mended.warning(round);
    let height = if caution.is_some() { 10 } else { 7 };
    let inside = ui::popup(t::MEND_TITLE.get(), Size::new(60, height), area, buffer, ui);
    let [what, before, after, warning] = Layout::vertical([2, 2, 3, height - 7]).areas(inside);
    Prose(&mend.describe(round), ui.style(Ink::Text)).render(what, buffer);
    Prose(&tr!(t::NOW, standing = wording::standing(round.state(), teams)), ui.style(Ink::Quiet))
        .render(before, buffer);
    let serving = wording::serving(&mended.game, teams).unwrap_or_else(|| tr!(tennis::MATCH_OVER));
    let standing = wording::standing(&mended.game, teams);
    Prose(&format!("{}\n{serving}", tr!(t::AFTERWARDS, standing)), ui.bold(Ink::Good)).render(after, buffer);
    Prose(&caution.unwrap_or_default(), ui.bold(Ink::Bad)).render(warning, buffer);
}
