//! The picture of a round: a night game, with the innings on the park's scoreboard.

mod debrief;
mod field;
mod ground;
mod innings;
mod pad;
mod pitch;
mod scene;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use self::debrief::Debrief;
use self::field::InPlay;
use self::ground::Players;
use self::innings::Scoreboard;
use self::pad::Pad;
use self::pitch::{CALLED_MS, CAUGHT_MS};
pub use self::scene::{Asking, Scene, Scroll};
use crate::games::baseball::rules::Outcome;
use crate::paint::{Pen, Picture};
use crate::sound::Sound;
use crate::ui::{Glaze, Themed, Ui, scenery};

/// Nine innings, their heading and the frame.
const BOARD_ROWS: u16 = 12;

impl Widget for Themed<'_, Scene<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(scene, ui) = self;
        let is_large = area.width >= 116 && area.height >= 38;
        // Large digits stand in five lines, and leave the field ten rows or more.
        let board_rows =
            if is_large { (area.height - 13) / 5 * 5 + 3 } else { BOARD_ROWS.min(area.height - 2) };
        let [boards, field] =
            Layout::vertical([Constraint::Length(board_rows), Constraint::Fill(1)]).areas(area);
        ui.backdrop("park", area, buffer, |pen| {
            ground::paint_park(pen, area.into(), field.into(), ui.palette)
        });
        let is_called = ui.clock.has_passed(scene.thrown, CAUGHT_MS);
        if let Some(last) = scene.last_board().pitches.last() {
            pitch::sound(last.call, scene.thrown, ui);
        }
        match scene.outcome {
            Some(Outcome::Won) => scenery::confetti(scene.thrown, CALLED_MS, buffer, ui),
            Some(Outcome::Lost) => ui.sound(Sound::Loss, scene.thrown, CALLED_MS),
            Some(Outcome::Drawn) | None => {}
        }

        let review = scene.review.filter(|_| is_called);
        let (board, side) = board_and_side(boards, is_large, review.is_some());
        let scoreboard = Scoreboard { scene, is_large };
        Themed(&scoreboard, ui).render(board, buffer);
        match review {
            Some(reviewed) => {
                let innings = scoreboard.in_view(side.height - 3);
                Themed(&Debrief { reviewed, innings, variant: scene.board().variant }, ui)
                    .render(side, buffer);
            }
            None => Themed(&Pad(scene), ui).render(side, buffer),
        }

        let mut notice = field;
        if field.height >= 7 {
            let [above, below] = Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(field);
            notice = above.inner(Margin::new(field.width / 4, 0));
            Themed(&InPlay(scene), ui).render(below.inner(Margin::new(field.width / 4, 0)), buffer);
            let players = Players { thrown: scene.thrown, outcome: scene.outcome, clock: &ui.clock };
            Picture::new(|pen: Pen| players.paint(pen, field.into())).render(area, buffer);
        }
        if is_called {
            Themed(scene.notice, ui).render(notice, buffer);
        }
    }
}

/// The review needs more room than the notepad, whose place it takes.
fn board_and_side(area: Rect, is_large: bool, is_review: bool) -> (Rect, Rect) {
    let is_narrow = area.width < 74;
    let side_width = match (is_narrow, is_review) {
        (true, false) => 26,
        (true, true) => area.width / 2,
        (false, false) if !is_large => 33,
        (false, _) => 41,
    };
    let board_width = if is_large { Constraint::Fill(1) } else { Constraint::Max(44) };
    let margin = if is_narrow || (is_review && area.width < 84) { 0 } else { 2 };
    let [board, side] = Layout::horizontal([board_width, Constraint::Length(side_width)])
        .flex(Flex::Center)
        .horizontal_margin(margin)
        .spacing(u16::from(!is_narrow))
        .areas(area);
    let [_, side] = Layout::vertical([Constraint::Fill(1), Constraint::Max(BOARD_ROWS + 1)]).areas(side);
    (board, side)
}

/// The park in a small picture, for the menu and the daily.
pub fn preview(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let [above, field] = Layout::vertical([Constraint::Fill(1), Constraint::Fill(4)]).areas(area);
    ui.backdrop("preview of the park", area, buffer, |pen| {
        ground::paint_park(pen, area.into(), field.into(), ui.palette)
    });
    let players = Players { thrown: None, outcome: None, clock: &ui.clock };
    Picture::new(|pen: Pen| players.paint(pen, field.into())).render(area, buffer);
    let tiles = Rect { y: above.bottom(), height: field.height * 3 / 4, ..area }
        .inner(Margin::new(area.width / 4, 0));
    field::digits("42", 3, Glaze::CREAM, tiles, buffer, ui);
}
