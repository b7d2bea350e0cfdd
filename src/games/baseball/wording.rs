//! What the screen and plain mode both say.

use std::fmt;

use super::host::{Event, Host, Refusal};
use super::number::{Call, Flaw, Variant};
use super::rules::{self, Board, Outcome};
use super::{Mode, solver};
use crate::text;
use crate::text::locale::{Named, baseball as t, games, tr};
use crate::ui::Ink;
use crate::ui::widgets::Notice;

impl fmt::Display for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (balls, strikes) = (tr!(t::BALLS, count = self.balls), tr!(t::STRIKES, count = self.strikes));
        match (self.balls, self.strikes) {
            (0, 0) => t::NOTHING.fmt(formatter),
            (_, 0) => balls.fmt(formatter),
            (0, _) => strikes.fmt(formatter),
            _ => write!(formatter, "{balls} {strikes}"),
        }
    }
}

/// As it is written on paper in either language: `2B1S`.
pub fn short_call(call: Call) -> String {
    match (call.balls, call.strikes) {
        (0, 0) => "0".into(),
        (balls, 0) => format!("{balls}B"),
        (0, strikes) => format!("{strikes}S"),
        (balls, strikes) => format!("{balls}B{strikes}S"),
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&tr!(t::VARIANT, count = self.length(), low = self.digits().start))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Flaw(Flaw::NotDigits, variant) => tr!(t::NOT_DIGITS, low = variant.digits().start),
            Self::Flaw(Flaw::Zero, _) => tr!(t::NO_ZERO),
            Self::Flaw(Flaw::Repeat(digit), _) => tr!(t::REPEATED, digit),
            Self::Flaw(Flaw::Length, variant) => tr!(t::LENGTH, count = variant.length()),
            Self::Rules(rules::Refusal::Impossible) => tr!(t::IMPOSSIBLE),
            Self::Rules(rules::Refusal::Over) => tr!(games::ROUND_OVER),
            Self::Rules(rules::Refusal::NotInPlay) | Self::NotNow => tr!(games::NOT_NOW),
            Self::NotACall => tr!(t::HOW_TO_CALL_LINE),
            Self::NothingToUndo => tr!(games::NOTHING_TO_UNDO),
        })
    }
}

pub fn whereabouts(host: &Host) -> String {
    match host.mode {
        _ if host.is_daily() => format!("{} · {}", games::DAILY, host.variant()),
        Mode::Solo => host.variant().to_string(),
        Mode::Duel => {
            format!("{} ({}) · {}", host.mode.name(), host.round.notes.level.name(), host.variant())
        }
        Mode::Reverse => format!("{} · {}", host.mode.name(), host.variant()),
    }
}

/// What is said before the first guess.
pub fn opening(host: &Host) -> String {
    let count = host.variant().length();
    match host.mode {
        _ if host.resumed => tr!(games::RESUMED),
        _ if host.awaits_number() => tr!(t::HIDE_YOURS, count),
        Mode::Reverse => tr!(t::THINK_OF_ONE, count),
        Mode::Solo | Mode::Duel => tr!(t::GUESS_MINE, count),
    }
}

/// All that an event says besides a bare call.
pub fn remark(event: Event, host: &Host) -> Option<Notice> {
    Some(match event {
        Event::Called(pitch, Some(inning)) => {
            Notice::refusal(tr!(t::RULED_OUT, guess = pitch.guess, inning = inning + 1))
        }
        Event::Countered(pitch) => {
            Notice::new(tr!(t::COUNTERED, guess = pitch.guess, call = pitch.call), Ink::Text)
        }
        Event::Advised(advice) => {
            let (guess, leaves, of) =
                (advice.guess, text::thousands(advice.leaves), text::thousands(advice.of));
            let words = if advice.perfect { t::BEST_GUESS } else { t::GOOD_GUESS };
            Notice::new(
                if advice.of == 1 { tr!(t::ONLY_ONE, guess) } else { tr!(words, guess, leaves, of) },
                Ink::Accent,
            )
        }
        Event::Hidden(number) => Notice::new(tr!(t::HIDDEN, number), Ink::Text),
        Event::Checked(number, Some((inning, right))) => {
            let said = host.board().pitches.get(inning)?;
            Notice::refusal(tr!(
                t::WRONG_ANSWER,
                inning = inning + 1,
                guess = said.guess,
                number,
                right,
                said = said.call
            ))
        }
        Event::Checked(number, None) => Notice::new(
            tr!(t::RIGHT_ANSWERS, number, guess = host.guess?, call = number.call(host.guess?)),
            Ink::Text,
        ),
        Event::Shown(number) if !host.is_daily() => Notice::new(tr!(t::GAVE_UP, number), Ink::Bad),
        Event::TakenBack => Notice::new(games::TAKEN_BACK, Ink::Text),
        Event::Called(_, None) | Event::Shown(_) | Event::Dealt => return None,
    })
}

/// How the round ended, if it has.
pub fn ending(host: &Host) -> Option<Notice> {
    let (count, outcome) = (host.board().pitches.len(), host.round.outcome()?);
    let number = host.round.notes.secret.or(host.board().pitches.last().map(|pitch| pitch.guess))?;
    Some(match (outcome, host.mode) {
        (Outcome::Won, Mode::Reverse) => Notice::new(tr!(t::I_WON, count, number), Ink::Accent),
        (_, Mode::Reverse) => Notice::new(t::I_LOST, Ink::Good),
        (Outcome::Won, _) if host.round.state().hinted => {
            Notice::new(format!("{} {}", tr!(t::WON, count, number), games::WITH_HINT), Ink::Good)
        }
        (Outcome::Won, _) => Notice::new(tr!(t::WON, count, number), Ink::Good),
        (Outcome::Lost, _) if host.round.state().second.as_ref().is_some_and(Board::is_solved) => {
            Notice::new(tr!(t::LOST_DUEL, number), Ink::Bad)
        }
        (Outcome::Lost, _) => Notice::new(tr!(t::LOST, number), Ink::Bad),
        (Outcome::Drawn, _) => Notice::new(tr!(t::DRAWN, number), Ink::Gold),
    })
}

pub fn par(variant: Variant) -> String {
    tr!(
        t::PAR,
        average = format!("{:.2}", solver::best_total(variant) as f64 / variant.numbers().len() as f64)
    )
}

pub fn still_possible(host: &Host) -> Option<String> {
    let shown = host.round.notes.assist || host.mode == Mode::Reverse;
    shown.then(|| tr!(t::STILL_POSSIBLE, count = text::thousands(host.board().possible.len())))
}

pub fn help(host: &Host) -> String {
    let particular = match host.mode {
        Mode::Solo => t::HELP_SOLO,
        Mode::Duel => t::HELP_DUEL,
        Mode::Reverse => t::HELP_REVERSE,
    };
    format!("{}\n{particular}", t::HELP)
}
