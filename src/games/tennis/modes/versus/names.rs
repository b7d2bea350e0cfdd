//! The form in which two friends give their names.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::team::Team;
use crate::text::locale::{court as t, tennis};
use crate::ui;
use crate::ui::{Form, Ink, Notice, TextBox, Themed, Ui};

pub fn form(teams: &[Team; 2]) -> Form<Side> {
    let mut form = Form::new();
    for (side, label) in Side::BOTH.into_iter().zip([tennis::FIRST_SIDE, tennis::SECOND_SIDE]) {
        // The stand-in name is left out, so that a real one can be typed at once.
        let name = if teams[side] == Team::usual(side) { String::new() } else { teams[side].to_string() };
        form.text(side, label, TextBox::holding(&name));
    }
    form
}

pub fn typed(form: &Form<Side>) -> Result<[Team; 2], String> {
    let team = |side| match form.typed(side) {
        name if name.is_empty() => Ok(Team::usual(side)),
        name => Team::read(&name),
    };
    Ok([team(Side::One)?, team(Side::Two)?])
}

pub fn draw(form: &Form<Side>, notice: &Notice, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let inside = ui::popup(t::NAMES_TITLE.get(), Size::new(44, 7), area, buffer, ui);
    let [_, fields, foot] = Layout::vertical([1, 4, 2]).areas(inside);
    Themed(form, ui).render(fields, buffer);
    let advice = Notice::new(t::NAMES_ADVICE, Ink::Quiet);
    Themed(if notice.text.is_empty() { &advice } else { notice }, ui).render(foot, buffer);
}
