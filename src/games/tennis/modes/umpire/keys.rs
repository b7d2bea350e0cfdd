//! The board's keys. The bottom line shows few, so that whoever needs only the arrows meets no more.

use super::mode;
use crate::engine::Round;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::text::locale::{club, tennis as t};
use crate::ui::{Key, Keys};

#[derive(Clone, Copy)]
pub enum Press {
    Point(Side),
    Ace,
    Fault,
    DoubleFault,
    Undo,
    Redo,
    Log,
    Club,
    Wall,
    NewMatch,
    Names,
    SetScore,
    Chances,
    Clock,
    OtherPartner,
    Mirror,
    Again,
}

pub fn of_board(round: &Round<Match>) -> Keys<Press> {
    let mut keys = Keys::new();
    let is_in_play = !round.is_over() && !round.moves().is_empty();
    if round.is_over() {
        keys.bind(Key::Enter, t::PLAY_AGAIN, Press::Again);
    } else {
        let [left, right] = mode::ends(round).map(Press::Point);
        keys.group([(Key::Left, left), (Key::Right, right)], t::POINT).or([Key::PageUp, Key::PageDown]);
        let numbers = [(Key::Char('1'), Press::Point(Side::One)), (Key::Char('2'), Press::Point(Side::Two))];
        keys.group(numbers, t::POINT_TO_PLAYER).help_only();
    }
    keys.bind(Key::Char('u'), t::UNDO, Press::Undo).or([Key::Backspace, Key::Ctrl('u')]);
    keys.bind(Key::Char('r'), t::REDO, Press::Redo);
    if !round.can_redo() {
        keys.help_only();
    }
    let server = round.state().score.server();
    if !round.is_over()
        && round.setup().teams[server].names.len() > 1
        && round.state().may_change_order(server)
    {
        keys.bind(Key::Char('o'), t::OTHER_PARTNER, Press::OtherPartner);
    }
    keys.bind(Key::Char('l'), club::LOG, Press::Log);
    if round.moves().is_empty() {
        keys.help_only();
    }
    keys.bind(Key::Char('n'), t::NEW_MATCH, Press::NewMatch);
    // In a match that key is the host's, and gives the match up.
    if !is_in_play {
        keys.or([Key::Ctrl('n')]);
    }
    keys.bind(Key::Char('m'), club::MATCHES, Press::Club);
    if is_in_play {
        keys.if_room();
    }
    keys.bind(Key::Char('v'), club::ALL_COURTS, Press::Wall).if_room();
    keys.bind(Key::Char('e'), club::NAMES, Press::Names).help_only();
    if !round.is_over() {
        keys.bind(Key::Char('s'), t::SET_SCORE, Press::SetScore);
        keys.bind(Key::Char('w'), t::CHANCES, Press::Chances).if_room();
        keys.bind(Key::Char('a'), club::ACE, Press::Ace).help_only();
        keys.bind(Key::Char('f'), club::FAULT, Press::Fault).help_only();
        keys.bind(Key::Char('d'), club::DOUBLE_FAULT, Press::DoubleFault).help_only();
        keys.bind(Key::Char('t'), club::CLOCK, Press::Clock).help_only();
        keys.bind(Key::Char('x'), t::MIRROR, Press::Mirror).help_only();
    }
    keys
}
