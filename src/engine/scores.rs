//! What a run has scored, and a game's ten best.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};
use serde::{Deserialize, Serialize};

use super::edition::local_date;
use crate::store::RoundId;
use crate::text;
use crate::text::locale::{scores as t, tr};
use crate::ui::{Ink, Themed};

const KEPT: usize = 10;
const LONGEST_NAME: u16 = 12;

/// How a run has ended.
pub struct Score {
    pub points: u32,
    /// How many words or numbers were solved.
    pub solved: u32,
    /// The same in words, with how it ended.
    pub story: String,
    /// Whether it may stand among the high scores.
    pub is_ranked: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct HighScore {
    name: String,
    pub score: u32,
    pub solved: u32,
    /// In Unix seconds.
    pub at: i64,
    /// Of the run's last round.
    id: RoundId,
}

impl HighScore {
    pub fn name(&self) -> String {
        match text::clean(&self.name) {
            name if name.is_empty() => tr!(t::NOBODY),
            name => name,
        }
    }

    pub fn points(&self) -> String {
        text::thousands(self.score as usize)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HighScores {
    /// The best first. Of equal scores the earlier stands higher.
    pub best: Vec<HighScore>,
    pub last_name: String,
}

impl HighScores {
    pub fn note_of(game: &str) -> String {
        format!("{game}.high_scores")
    }

    /// A score goes in at once under the last name, so that closing the window loses nothing.
    pub(super) fn enter(&mut self, id: RoundId, score: &Score, at: i64) {
        if self.place_of(id).is_none() {
            let place = self.best.partition_point(|higher| higher.score >= score.points);
            let name = self.last_name.clone();
            self.best.insert(place, HighScore { name, score: score.points, solved: score.solved, at, id });
            self.best.truncate(KEPT);
        }
    }

    pub(super) fn sign(&mut self, id: RoundId, name: &str) {
        self.last_name = text::fit(&text::clean(name), LONGEST_NAME).into();
        if let Some(place) = self.place_of(id) {
            self.best[place].name.clone_from(&self.last_name);
        }
    }

    pub(super) fn place_of(&self, id: RoundId) -> Option<usize> {
        self.best.iter().position(|entry| entry.id == id)
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |(place, entry): (usize, &HighScore)| {
            format!("{place}. {} {} ({})", entry.name(), entry.points(), local_date(entry.at))
        };
        (1..).zip(&self.best).map(line).collect()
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
                cells.push(entry.name().into());
                cells.push(Line::raw(entry.points()).right_aligned());
                cells.push(Line::raw(local_date(entry.at).to_string()).right_aligned());
                style = ui.bold(if place == 0 { Ink::Gold } else { Ink::Text });
            }
            rows.push(Row::new(cells).style(if own == Some(place) { ui.filled(Ink::Gold) } else { style }));
        }
        let dates = if area.width >= 36 { 11 } else { 0 };
        let widths =
            [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(7), Constraint::Length(dates)];
        Table::new(rows, widths).render(area, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_are_kept_in_order_and_none_twice() {
        let mut scores = HighScores::default();
        for (run, points) in [5, 9, 1, 9, 2, 3, 4, 6, 7, 8, 10, 1].into_iter().enumerate() {
            let id = RoundId::named(&run.to_string());
            for _ in 0..2 {
                scores.enter(id, &Score { points, solved: 1, story: String::new(), is_ranked: true }, 0);
            }
            scores.sign(id, &format!("run \x1b{run}"));
        }
        assert_eq!(
            scores.best.iter().map(|entry| entry.score).collect::<Vec<_>>(),
            [10, 9, 9, 8, 7, 6, 5, 4, 3, 2]
        );
        assert_eq!([1, 2].map(|place| scores.best[place].name()), ["run 1", "run 3"]);
    }
}
