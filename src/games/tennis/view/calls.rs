//! What is said on the court. Against the computer it is said to the player: "Your game", not "Game You".

use super::court_view::CourtView;
use super::pictures::{INKS, VERDICT_MS};
use crate::games::tennis::rules::rally::{Bot, Ending, Fault, Opening, Phase, Rally};
use crate::games::tennis::rules::score::{Side, Won};
use crate::games::tennis::rules::wording;
use crate::text::locale::{court as t, tennis, tr};
use crate::ui::{Ink, Notice};

fn is_you(side: Side, view: CourtView) -> bool {
    side == Side::One && view.court.has_computer()
}

pub fn score(view: CourtView) -> String {
    let game = view.round.state();
    let [own, other] = game.score.points;
    let won = game.last.filter(|last| last.side == Side::One).map(|last| last.won);
    match won {
        _ if !view.court.has_computer() => {}
        Some(Won::Match) => return tr!(t::yours::MATCH),
        Some(Won::Set) => return tr!(t::yours::SET),
        Some(Won::Game) => return tr!(t::yours::GAME),
        _ if own > other && game.score.stage.is_tiebreak() => return tr!(t::yours::LEAD, own, other),
        _ if own > other && other >= 3 => return tr!(t::yours::ADVANTAGE),
        _ => {}
    }
    wording::announcement(game, &view.round.setup().teams)
}

fn stakes(view: CourtView) -> Option<String> {
    let game = view.round.state();
    let [own, other] = Side::BOTH.map(|side| game.score.at_stake(side));
    match own {
        Won::Match if own > other && view.court.has_computer() => Some(tr!(t::yours::MATCH_POINT)),
        Won::Set if own > other && view.court.has_computer() => Some(tr!(t::yours::SET_POINT)),
        _ => wording::stakes(game, &view.round.setup().teams),
    }
}

/// The score, what hangs on the point, and who is to start it.
fn before_serve(view: CourtView) -> String {
    let server = view.court.rally.server;
    let mut parts = vec![score(view)];
    if let Some(stakes) = stakes(view) {
        parts.push(stakes);
    }
    if view.round.state().change_ends && !view.court.has_computer() {
        parts.push(tr!(tennis::CHANGE_ENDS));
    }
    parts.push(match server {
        _ if !view.court.has_computer() => tr!(t::THEY_TOSS, name = view.round.setup().teams[server]),
        Side::One => tr!(t::YOU_TOSS),
        Side::Two => tr!(t::READY_TO_RECEIVE),
    });
    parts.join(" · ")
}

fn point(winner: Side, how: Ending, view: CourtView) -> String {
    let is_against_you = is_you(winner.other(), view);
    let name = &view.round.setup().teams[winner.other()];
    match how {
        Ending::Fault(Fault::Net) => tr!(t::NET),
        Ending::Fault(Fault::Out) => tr!(t::OUT),
        Ending::DoubleFault => tr!(t::DOUBLE_FAULT),
        Ending::Ace if is_against_you => tr!(t::ACED),
        Ending::Ace => tr!(t::ACE),
        Ending::Winner
            if is_against_you
                && view.round.state().score.points != [0; 2]
                && view.round.moves().len().is_multiple_of(3) =>
        {
            tr!(t::BUY_TIME)
        }
        Ending::Winner if is_against_you => tr!(t::OUT_OF_REACH),
        Ending::Winner => tr!(t::WINNER),
        Ending::Missed if is_against_you => tr!(t::YOU_MISSED),
        Ending::Missed => tr!(t::THEY_MISSED, name),
    }
}

/// What the computer says of the ball that is coming, if it has found its weakness or was waited for.
pub fn mood(bot: &Bot, rally: &Rally) -> Option<Notice> {
    if bot.is_rattled(rally) {
        Some(Notice::new(t::RATTLED, Ink::Bad))
    } else {
        bot.has_foreseen(rally).then(|| Notice::new(t::FORESEEN, Ink::Gold))
    }
}

fn opening(view: CourtView) -> Option<Notice> {
    let side = view.court.rally.due().map(|due| due.side).filter(|&side| is_you(side, view))?;
    let Some(opening) = Opening::of(&view.court.rally, side) else {
        return Some(Notice::new(t::openings::NONE, Ink::Quiet));
    };
    Some(match opening {
        Opening::OnTheRun => Notice::new(t::openings::ON_THE_RUN, Ink::Gold),
        Opening::Rushing => Notice::new(t::openings::RUSHING, Ink::Good),
        Opening::ShortBall(_) => Notice::new(t::openings::SHORT_BALL, Ink::Good),
        Opening::OpenCourt(_) => Notice::new(t::openings::OPEN_COURT, Ink::Good),
    })
}

pub fn prompt(view: CourtView) -> Notice {
    let court = view.court;
    let rally = &court.rally;
    let is_due = rally.due().is_some_and(|due| court.is_persons(due.side));
    match rally.phase {
        _ if rally.close_call().is_some_and(|(_, since)| since < VERDICT_MS) => {
            Notice::new(t::CLOSE_CALL, Ink::Text)
        }
        Phase::Over { how, winner, .. } => {
            Notice::new(format!("{}  {}", point(winner, how, view), score(view)), INKS[winner])
        }
        Phase::Faulted { shot, .. } if shot.fault == Some(Fault::Net) => Notice::new(t::NET_FAULT, Ink::Bad),
        Phase::Faulted { .. } => Notice::new(t::OUT_FAULT, Ink::Bad),
        Phase::Ready if rally.is_second_serve && court.is_persons(rally.server) => {
            Notice::new(t::TOSS_AGAIN, Ink::Text)
        }
        Phase::Ready if rally.is_second_serve => Notice::new(t::SECOND_SERVE, Ink::Text),
        Phase::Ready if !court.metronome.is_running() => Notice::new(before_serve(view), Ink::Text),
        _ if is_due && view.round.moves().len() < 2 => Notice::new(t::WHEN_TO_SWING, Ink::Quiet),
        Phase::Toss { .. } if is_you(rally.server, view) => Notice::new(t::SERVES, Ink::Text),
        _ => opening(view).unwrap_or_default(),
    }
}
