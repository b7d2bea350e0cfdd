//! The score as television keeps it in a corner. In a large window its digits are large.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::engine::Round;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::paint::Lettering;
use crate::ui::{Fill, Headline, Ink, Themed};
use crate::{text, ui};

/// Blue and gold, which every eye tells apart.
pub const INKS: [Ink; 2] = [Ink::Accent, Ink::Gold];

/// In the top left corner of its area.
pub struct ScoreBug<'a>(pub &'a Round<Match>);

impl Widget for Themed<'_, ScoreBug<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(ScoreBug(round), ui) = self;
        let game = round.state();
        let sets = game.all_sets();
        let names = round.setup().teams.each_ref().map(|team| text::fit(&team.to_string(), 12).into_owned());
        let widest = names.iter().map(|name| text::width(name)).max().unwrap_or(0);
        let has_room = area.height >= 36 && area.width >= 140;
        let large = if has_room { Lettering::fitting("AD", (12, 4).into()) } else { None };
        let height = if large.is_some() { 5 } else { 1 };
        for (side, line) in Side::BOTH.into_iter().zip(area.rows().step_by(height.into())) {
            let mut next = Rect { height, width: 0, ..line };
            let mut cell = |words: &str, lettering: Option<Lettering>, width, ink, behind| {
                next = Rect { x: next.right(), width, ..next }.intersection(area);
                Fill(behind).render(next, buffer);
                let inside = if lettering.is_some() { next } else { ui::middle(next, next.width, 1) };
                Headline::new(words, ink).sized(lettering).render(inside, buffer);
            };
            let mark = if game.score.server() == side { "●" } else { "" };
            let colour = ui.palette.colour(INKS[side]);
            cell(mark, None, 2, colour, ui.palette.bar);
            cell(&names[side], None, widest + 1, colour, ui.palette.bar);
            for (place, set) in sets.iter().enumerate() {
                let games = set.games[side].to_string();
                let lettering = large.filter(|_| place + 1 == sets.len());
                let most = set.games[0].max(set.games[1]).to_string();
                let width =
                    lettering.map_or(most.len() as u16 + 2, |size| size.columns("0") * most.len() as u16 + 4);
                cell(&games, lettering, width, ui.palette.text, ui.palette.raised);
            }
            if !game.score.stage.is_match_tiebreak() && game.winner().is_none() {
                let width = large.map_or(4, |size| size.columns("AD") + 4);
                cell(&game.score.points_shown()[side], large, width, ui.palette.panel, colour);
            }
        }
    }
}
