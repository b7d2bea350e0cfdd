//! What the screen and plain mode both say when a person guesses.

use super::game::{self, Baseball, Event};
use super::options::Mode;
use super::rules::{Board, Innings, Outcome};
use super::series::Series;
use crate::engine::{Round, View};
use crate::text;
use crate::text::locale::{Named, baseball as t, games, scores, tr};
use crate::ui::Ink;
use crate::ui::Notice;

pub fn whereabouts(view: &View<Baseball>) -> String {
    let setup = view.round.setup();
    if view.is_daily {
        format!("{} · {}", games::DAILY, setup.variant)
    } else if view.is_challenge {
        format!("{} · {}", games::CHALLENGE, setup.variant)
    } else if let Some(run) = view.series.run() {
        let number = run.played + u32::from(!view.round.is_over());
        format!(
            "{} · {}",
            tr!(if setup.given > 0 { t::run::PUZZLE } else { t::run::PLACE }, number),
            setup.variant
        )
    } else if game::is_between_friends(view.round) {
        setup.variant.to_string()
    } else if setup.duel {
        format!("{} ({}) · {}", Mode::Duel.name(), view.round.aside().level.name(), setup.variant)
    } else {
        setup.variant.to_string()
    }
}

/// The run's score, or the friends' tally.
pub fn standing(view: &View<Baseball>) -> String {
    match view.series {
        Series::Run(run) => tr!(scores::SCORE_LINE, score = run.score),
        Series::Friends([first, second]) => tr!(t::friends::TALLY, first, second),
        Series::Single => String::new(),
    }
}

/// What is said before the first guess, and between friends before each.
pub fn opening(round: &Round<Innings>) -> String {
    let count = round.setup().variant.length();
    let player = 1 + usize::from(game::is_seconds_turn(round));
    match (game::is_between_friends(round), game::awaits_number(round)) {
        (true, true) => tr!(t::friends::HIDE, player, other = 3 - player, count),
        (true, false) if round.state().first.is_solved() => tr!(t::friends::LAST_CHANCE),
        (true, false) => tr!(t::friends::PITCH, player),
        (false, true) => tr!(t::HIDE_YOURS, count),
        (false, false) if round.setup().given > 0 => tr!(t::run::PUZZLE_OPENING),
        (false, false) => tr!(t::GUESS_MINE, count),
    }
}

/// All that an event says besides a bare call.
pub fn remark(event: Event) -> Option<Notice> {
    Some(match event {
        Event::Called { pitch, ruled_out_in } => {
            Notice::refusal(tr!(t::RULED_OUT, guess = pitch.guess, inning = ruled_out_in? + 1))
        }
        Event::Countered(pitch) => {
            Notice::new(tr!(t::COUNTERED, guess = pitch.guess, call = pitch.call), Ink::Text)
        }
        Event::Advised(advice) if advice.of == 1 => {
            Notice::new(tr!(t::ONLY_ONE, guess = advice.guess), Ink::Accent)
        }
        Event::Advised(advice) => {
            let words = if advice.perfect { t::BEST_GUESS } else { t::GOOD_GUESS };
            let leaves = text::thousands(advice.leaves);
            Notice::new(
                tr!(words, guess = advice.guess, leaves, of = text::thousands(advice.of)),
                Ink::Accent,
            )
        }
        Event::Hidden(number) => Notice::new(tr!(t::HIDDEN, number), Ink::Text),
        Event::HiddenByFriend => return None,
    })
}

/// How the round ended, if it has.
pub fn ending(view: &View<Baseball>) -> Option<Notice> {
    let round = view.round;
    let innings = round.state();
    let count = innings.guesses_made();
    let number = round.aside().secret?;
    if let (true, Some(first)) = (game::is_between_friends(round), round.aside().players) {
        let result = match round.outcome()? {
            Outcome::Won => tr!(t::friends::WON, player = 1),
            Outcome::Lost => tr!(t::friends::WON, player = 2),
            Outcome::Drawn => tr!(t::friends::DRAWN),
        };
        return Some(Notice::new(
            format!("{result} {}", tr!(t::friends::NUMBERS, first, second = number)),
            Ink::Good,
        ));
    } else if let Some(reward) = view.series.run().and_then(|run| run.reward) {
        let reward = tr!(t::run::REWARD, points = reward.points, count = reward.pitches);
        return Some(Notice::new(format!("{} {reward}", tr!(t::WON, count, number)), Ink::Good));
    }
    Some(match game::outcome(round)? {
        Outcome::Won if innings.hinted => {
            Notice::new(format!("{} {}", tr!(t::WON, count, number), games::WITH_HINT), Ink::Good)
        }
        Outcome::Won => Notice::new(tr!(t::WON, count, number), Ink::Good),
        Outcome::Lost if innings.second.as_ref().is_some_and(Board::is_solved) => {
            Notice::new(tr!(t::LOST_DUEL, number), Ink::Bad)
        }
        Outcome::Lost => Notice::new(tr!(t::LOST, number), Ink::Bad),
        Outcome::Drawn => Notice::new(tr!(t::DRAWN, number), Ink::Gold),
    })
}

pub fn help(view: &View<Baseball>) -> String {
    let particular = match view.options.mode {
        Mode::Run => t::run::HELP,
        Mode::Friend => t::friends::HELP,
        Mode::Duel => t::HELP_DUEL,
        Mode::Solo | Mode::Reverse => t::HELP_SOLO,
    };
    format!("{}\n{particular}", t::HELP)
}
