//! What the screen, plain mode and the menu say of a learner's progress.

use super::course::Progress;
use super::grade::Grade;
use crate::text::locale::{learn as t, tr};
use crate::text::thousands;

/// `12 due · 10 new`
pub fn left_today(progress: &Progress) -> String {
    if progress.is_done() {
        return tr!(t::DONE);
    }
    tr!(t::LEFT_TODAY, due = thousands(progress.due), new = thousands(progress.new))
}

/// The same, with the direction.
pub fn status(progress: &Progress) -> String {
    let left = left_today(progress);
    if progress.is_flipped { format!("{} · {left}", t::FLIPPED) } else { left }
}

pub fn next_due(progress: &Progress) -> String {
    if !progress.is_done() {
        return tr!(t::LEFT_TO_DO);
    }
    match progress.ahead.range(1..).next() {
        Some((1, &count)) => tr!(t::DUE_TOMORROW, count),
        _ if progress.new_tomorrow => tr!(t::NEW_TOMORROW),
        Some((&days, &count)) => tr!(t::DUE_LATER, count, days),
        None => String::new(),
    }
}

pub fn totals(progress: &Progress) -> String {
    let Progress { unmet, learning, known, .. } = *progress;
    let totals =
        tr!(t::TOTALS, new = thousands(unmet), learning = thousands(learning), known = thousands(known));
    format!("{totals} {}", suspended(progress)).trim_end().into()
}

/// Empty if none is.
pub fn suspended(progress: &Progress) -> String {
    if progress.suspended == 0 { String::new() } else { tr!(t::SUSPENDED, count = progress.suspended) }
}

/// `Good: back in 4 days.`
pub fn verdict(grade: Grade, days: u32) -> String {
    let grade = match grade {
        Grade::Again => t::grades::AGAIN,
        Grade::Hard => t::grades::HARD,
        Grade::Good => t::grades::GOOD,
    };
    match days {
        0 => tr!(t::AGAIN_SOON, grade),
        1 => tr!(t::BACK_TOMORROW, grade),
        _ => tr!(t::BACK_LATER, grade, days),
    }
}
