//! The picture of a round: a night game, with the innings on the park's scoreboard.

mod debrief;
mod field;
mod ground;
mod innings;
mod pad;
mod pitch;
mod scene;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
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
use crate::ui::{self, Glaze, Themed, Ui, scenery};

/// Nine innings, their heading and the frame.
const BOARD_ROWS: u16 = 12;

impl Widget for Themed<'_, Scene<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(scene, ui) = self;
        let [boards, field] = boards_and_field(area);
        let is_large = has_large_digits(boards);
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
            let [above, below] =
                Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(between_players(field));
            notice = above;
            Themed(&InPlay(scene), ui).render(below, buffer);
            let players = Players { thrown: scene.thrown, outcome: scene.outcome, clock: &ui.clock };
            Picture::new(|pen: Pen| players.paint(pen, field.into())).render(area, buffer);
        }
        if is_called {
            Themed(scene.notice, ui).render(notice, buffer);
        }
    }
}

/// The boards grow only once the field has its 20 rows, so that nothing shrinks as the window grows.
fn boards_and_field(area: Rect) -> [Rect; 2] {
    let rows = area.height.saturating_sub(20).min(area.height * 11 / 20).max(BOARD_ROWS).min(area.height - 2);
    Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(area)
}

fn has_large_digits(boards: Rect) -> bool {
    boards.width >= 136 && boards.height >= innings::LARGE_ROWS
}

/// The part of the field that neither the pitcher nor the batter ever covers.
fn between_players(field: Rect) -> Rect {
    Rect { x: field.x + field.width * 17 / 100, width: field.width * 49 / 100, ..field }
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
    let board_width = Constraint::Max(if is_large { 50 + area.height * 2 } else { 44 });
    let area = if is_large { area } else { ui::middle(area, area.width, BOARD_ROWS + area.height / 14) };
    let margin = if is_narrow || (is_review && area.width < 84) { 0 } else { 2 };
    let [board, side] = Layout::horizontal([board_width, Constraint::Length(side_width)])
        .flex(Flex::Center)
        .horizontal_margin(margin)
        .spacing(u16::from(!is_narrow))
        .areas(area);
    (board, ui::middle(side, side.width, BOARD_ROWS + 1))
}

/// The park in a small picture, for the menu and the daily.
pub fn preview(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let [above, field] = Layout::vertical([Constraint::Fill(1), Constraint::Fill(4)]).areas(area);
    ui.backdrop("preview of the park", area, buffer, |pen| {
        ground::paint_park(pen, area.into(), field.into(), ui.palette)
    });
    let players = Players { thrown: None, outcome: None, clock: &ui.clock };
    Picture::new(|pen: Pen| players.paint(pen, field.into())).render(area, buffer);
    let tiles = between_players(Rect { y: above.bottom(), height: field.height * 3 / 4, ..area });
    field::digits("42", 3, Glaze::CREAM, tiles, buffer, ui);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_never_shrinks;

    #[test]
    fn neither_the_innings_nor_the_number_in_play_shrink_as_the_window_grows() {
        assert_never_shrinks("the park", |area| {
            let [boards, field] = boards_and_field(area);
            let (board, side) = board_and_side(boards, has_large_digits(boards), false);
            assert!(!board.intersects(side) && board.union(side).intersection(boards) == board.union(side));
            [board.height, has_large_digits(boards).into(), field.height, field.width]
        });
    }
}
