//! What a reading passes over. That is a reason to doubt it, even where no other reading comes close.

use super::body::Body;
use super::column::Column;
use super::judge;
use super::roles::Roles;
use super::stacking::Stacking;
use crate::words::labels::Label;
use crate::words::table::{Kind, SAMPLE};

/// A body's columns, and which of them are used.
pub struct Leftovers<'a> {
    pub columns: &'a [Column<'a>],
    pub roles: &'a Roles,
    pub word: &'a Column<'a>,
    pub clue: Option<&'a Column<'a>>,
}

impl Leftovers<'_> {
    fn unused(&self) -> impl Iterator<Item = &Column<'_>> {
        self.columns.iter().filter(|column| column.holds_text && !self.roles.uses(column.index))
    }

    /// How many columns are not used, though they look just like the words or the clues.
    pub fn passed_over(&self) -> usize {
        let is_like = |column: &Column, other: &Column| {
            judge::contrast(column, other).is_none_or(|contrast| contrast < 0.5)
                && (0.5..2.0).contains(&(column.length / other.length))
        };
        let used = || [self.word].into_iter().chain(self.clue);
        self.unused()
            .filter(|column| column.label.is_none() && !column.repeats())
            .filter(|column| {
                used().any(|used| is_like(column, used)) && !used().any(|used| column.echoes(used))
            })
            .count()
    }

    pub fn leaves_much_out(&self, body: &Body, stacking: Option<Stacking>) -> bool {
        let rows_above_header = body.table.rows().take(body.top).filter(|row| row.only().is_none()).count();
        let is_named = self.word.label.is_some() && self.clue.is_some_and(|clue| clue.label.is_some());
        (self.passed_over() > 1 && !is_named)
            || rows_above_header > 4
            || self.has_another_language()
            || self.has_a_list_beside_it()
            || self.may_have_better_clues()
            || stacking.is_some_and(|stacking| self.stacks_badly(body, stacking))
    }

    /// Whether two columns of text stand further on, after an empty one.
    fn has_a_list_beside_it(&self) -> bool {
        let is_a_side = |column: &Column| {
            column.holds_text
                && column.fullness() > 0.15
                && !column.repeats()
                && column.length < 3.0
                && !self.roles.uses(column.index)
        };
        self.columns.windows(3).any(|three| {
            three[0].index > self.word.index && three[0].fullness() == 0.0 && three[1..].iter().all(is_a_side)
        })
    }

    fn has_another_language(&self) -> bool {
        self.unused().any(|column| {
            matches!(column.label, Some(Label::Language | Label::English | Label::Word))
                && !column.repeats()
                && column.length < 3.0
                && !column.echoes(self.word)
        })
    }

    fn may_have_better_clues(&self) -> bool {
        let Some(clue) = self.clue else { return self.unused().any(|column| column.fullness() > 0.5) };
        let is_translation = |column: &Column| judge::contrast(self.word, column) > Some(0.6);
        let is_passed_over = |column: &Column| {
            column.index < clue.index
                && column.label.is_none()
                && is_translation(column)
                && !column.repeats()
                && !column.echoes(self.word)
        };
        (!is_translation(clue) && self.unused().any(is_passed_over))
            || clue.holds_sounds()
            || clue.is_mostly(|cell| cell.contains(" = "))
            || clue.distinct < 0.5 * self.word.distinct
            || (clue.is_form_of(self.word) && matches!(clue.label, None | Some(Label::Word | Label::Other)))
    }

    fn stacks_badly(&self, body: &Body, stacking: Stacking) -> bool {
        let entries = body.count(Kind::Cells);
        match stacking {
            // A line over at the end may be one that is missing further up, with every clue after it out of step.
            Stacking::Every { rows, .. } => {
                // A sample that is nearly full may have been cut anywhere.
                let is_whole = entries * rows < SAMPLE * 9 / 10;
                is_whole && body.rows().last().is_some_and(|row| row.width() < rows)
            }
            // A few headings, each over several lines, are more often topics than words.
            Stacking::Headings => {
                entries < 12 && self.clue.is_some_and(|clue| clue.is_mostly(|cell| cell.lines().count() > 2))
            }
            _ => false,
        }
    }
}
