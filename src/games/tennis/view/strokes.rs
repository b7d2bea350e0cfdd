//! The keys for the five strokes. Left and right are the screen's.

use crate::games::tennis::rules::rally::Aim;
use crate::text::locale::{Text, court as t};
use crate::ui::{Key, Keys};

const AIMS: [Aim; 5] = [Aim::Left, Aim::Right, Aim::Lob, Aim::Drop, Aim::Middle];
pub const LETTERS: [Key; 5] =
    [Key::Char('a'), Key::Char('d'), Key::Char('w'), Key::Char('s'), Key::Char('e')];
pub const ARROWS: [Key; 5] = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Char(' ')];

/// For someone who has the keyboard to themselves, and may use either set.
pub fn bind_for_one<A: Copy>(keys: &mut Keys<A>, stroke: impl Fn(Aim) -> A) {
    let [left, right, lob, drop, middle] = LETTERS;
    keys.group([(Key::Left, stroke(Aim::Left)), (Key::Right, stroke(Aim::Right))], t::CORNERS)
        .or([left, right]);
    keys.bind(Key::Char(' '), t::MIDDLE, stroke(Aim::Middle)).or([middle]);
    keys.bind(Key::Up, t::LOB, stroke(Aim::Lob)).or([lob]);
    keys.bind(Key::Down, t::DROP_SHOT, stroke(Aim::Drop)).or([drop]);
}

pub fn bind_set<A: Copy>(keys: &mut Keys<A>, set: [Key; 5], label: Text, stroke: impl Fn(Aim) -> A) {
    keys.group(set.into_iter().zip(AIMS.map(stroke)), label);
}
