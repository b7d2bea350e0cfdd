//! What a run has scored, and a game's ten best.

use std::cmp::Reverse;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use crate::calendar::local_date;
use crate::store::{Change, HighScore, RoundId, Store};
use crate::text;
use crate::text::locale::{scores as t, tr};
use crate::ui::{Ink, Themed};

const KEPT: usize = 10;
const LONGEST_NAME: u16 = 12;

/// How a run has ended.
pub struct Score {
    /// The run's. One that goes on after its victory ends twice, and has one place.
    pub id: RoundId,
    pub points: u32,
    /// How many words or numbers were solved.
    pub solved: u32,
    pub level: u8,
    pub is_won: bool,
    /// How it ended, in a sentence.
    pub story: String,
    /// What else there is to tell, the best first.
    pub chapters: Vec<String>,
    /// Whether it may stand among the high scores.
    pub is_ranked: bool,
}

#[derive(Clone, Default)]
pub struct HighScores {
    /// The best first. Of equal scores the earlier stands higher.
    pub best: Vec<HighScore>,
    pub last_name: String,
    /// The highest level at which a run has been won.
    pub levels_won: u8,
}

fn last_name_key(game: &str) -> String {
    format!("{game}.last_name")
}

fn levels_won_key(game: &str) -> String {
    format!("{game}.levels_won")
}

/// A score from before runs had acts is marked, since it was made under other rules.
fn marked(entry: &HighScore) -> String {
    format!("{}{}", text::thousands(entry.points as usize), if entry.level == 0 { "*" } else { "" })
}

impl HighScores {
    pub(super) fn of(game: &str, store: &Store) -> Self {
        let mut best: Vec<_> = store.scores().iter().filter(|score| score.game == game).cloned().collect();
        best.sort_by_key(|score| Reverse(score.points));
        best.truncate(KEPT);
        for score in &mut best {
            score.name = text::clean(&score.name);
            if score.name.is_empty() {
                score.name = tr!(t::NOBODY);
            }
        }
        Self {
            best,
            last_name: store.progress(&last_name_key(game)).unwrap_or_default(),
            levels_won: store.progress(&levels_won_key(game)).unwrap_or_default(),
        }
    }

    /// A score goes in at once under the last name, so that closing the window loses nothing.
    pub(super) fn enter(game: &str, score: &Score, at: i64, store: &mut Store) {
        let Self { best, last_name: name, levels_won } = Self::of(game, store);
        let &Score { id, points, solved, level, .. } = score;
        if best.get(KEPT - 1).is_none_or(|last| points > last.points) {
            store.change(Change::Score(HighScore { id, game: game.into(), name, points, solved, level, at }));
        }
        if score.is_won && level > levels_won {
            store.set_progress(&levels_won_key(game), &level);
        }
    }

    pub(super) fn sign(game: &str, id: RoundId, name: &str, store: &mut Store) {
        let name: String = text::fit(&text::clean(name), LONGEST_NAME).into();
        store.set_progress(&last_name_key(game), &name);
        if let Some(score) = store.scores().iter().find(|score| score.id == id) {
            store.change(Change::Score(HighScore { name, ..score.clone() }));
        }
    }

    pub(super) fn place_of(&self, id: RoundId) -> Option<usize> {
        self.best.iter().position(|entry| entry.id == id)
    }

    /// What the mark on a score means, if any has it.
    pub fn footnote(&self) -> Option<String> {
        self.best.iter().any(|entry| entry.level == 0).then(|| tr!(t::OLD_RULES))
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |(place, entry): (usize, &HighScore)| {
            format!("{place}. {} {} ({})", entry.name, marked(entry), local_date(entry.at))
        };
        (1..).zip(&self.best).map(line).chain(self.footnote()).collect()
    }
}

pub struct ScoreTable<'a> {
    pub scores: &'a HighScores,
    /// The place that is lit, and kept in view.
    pub own: Option<usize>,
}

impl Widget for Themed<'_, ScoreTable<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&ScoreTable { scores, own }, ui) = self;
        let first = own.map_or(0, |own| (own + 1).saturating_sub(area.height.into()));
        let mut rows = Vec::new();
        for place in first..KEPT {
            let mut cells = vec![Line::raw((place + 1).to_string()).right_aligned()];
            let mut style = ui.style(Ink::Quiet);
            if let Some(entry) = scores.best.get(place) {
                cells.push(entry.name.as_str().into());
                cells.push(Line::raw(marked(entry)).right_aligned());
                cells.push(Line::raw(local_date(entry.at).to_string()).right_aligned());
                style = ui.bold(if place == 0 { Ink::Gold } else { Ink::Text });
            }
            rows.push(Row::new(cells).style(if own == Some(place) { ui.filled(Ink::Gold) } else { style }));
        }
        let dates = if area.width >= 36 { 11 } else { 0 };
        let widths =
            [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(8), Constraint::Length(dates)];
        Table::new(rows, widths).render(area, buffer);
        if let Some((footnote, row)) = scores.footnote().zip(area.rows().nth(KEPT)) {
            Line::styled(footnote, ui.style(Ink::Quiet)).right_aligned().render(row, buffer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_are_kept_in_order_and_none_twice() {
        let mut store = Store::default();
        for (run, points) in [5, 9, 1, 9, 2, 3, 4, 6, 7, 8, 10, 1].into_iter().enumerate() {
            let id = RoundId::named(&run.to_string());
            let score = Score {
                id,
                points,
                solved: 1,
                level: 1,
                is_won: false,
                story: String::new(),
                chapters: Vec::new(),
                is_ranked: true,
            };
            for _ in 0..2 {
                HighScores::enter("race", &score, 0, &mut store);
            }
            HighScores::sign("race", id, &format!("run \x1b{run}"), &mut store);
        }
        let best = HighScores::of("race", &store).best;
        assert_eq!(
            best.iter().map(|entry| entry.points).collect::<Vec<_>>(),
            [10, 9, 9, 8, 7, 6, 5, 4, 3, 2]
        );
        assert_eq!([&best[1].name, &best[2].name], ["run 1", "run 3"]);
    }
}
