//! Seeded random keys, pastes, clicks and resizes, which must break nothing.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Event;
use super::tests::{WORDS, everywhere};
use crate::engine::Dice;
use crate::store::Store;
use crate::testing::{self, Player};
use crate::text::locale::Language;
use crate::ui::{Input, Key};

/// One thing that a monkey might do.
fn mischief(player: &mut Player, dice: &mut Dice) {
    use Key::*;
    let named = [
        Enter,
        Enter,
        Enter,
        Tab,
        BackTab,
        Backspace,
        Delete,
        Up,
        Down,
        Left,
        Right,
        Home,
        End,
        PageUp,
        PageDown,
        Ctrl('u'),
        Ctrl('w'),
        Ctrl('e'),
    ];
    let typed: Vec<_> =
        "112233445566789012abcdefghijklmnopqrstuvwxyz   _-/(éß닭왜ㅂж\u{301}😀".chars().map(Char).collect();
    let pastes = ["", "6-4 6-6", "_ _ _", "\x1b[31mred\n\u{202e}", "한글 문장입니다", &"long ".repeat(400)];
    let event = match dice.random_range(0..200) {
        0 => Event::Input(Input::Paste(pastes.choose(dice).unwrap().to_string())),
        1..4 => Event::Input(Input::Key(*[Esc, F1, Ctrl('n'), Ctrl('n')].choose(dice).unwrap())),
        4 => {
            player.size =
                *[(0, 0), (50, 16), (51, 17), (61, 19), (80, 24), (80, 24), (133, 41)].choose(dice).unwrap();
            Event::Frame(player.size.into())
        }
        5..20 => Event::Click((dice.random_range(0..82), dice.random_range(0..25)).into()),
        20..90 => Event::Input(Input::Key(*named.choose(dice).unwrap())),
        _ => Event::Input(Input::Key(*typed.choose(dice).unwrap())),
    };
    player.wait(dice.random_range(0..400)).send(event);
    if dice.random_ratio(1, 4) {
        player.buffer();
    }
}

fn escape(player: &mut Player) {
    player.size = (80, 24);
    player.press("Esc Esc Esc Esc Esc Esc Esc").sees(crate::text::locale::menu::CHOOSE.get());
    assert!(player.app.on_menu());
}

#[test]
fn a_monkey_that_starts_on_any_screen_breaks_nothing() {
    let mut dice = Dice::seed_from_u64(3);
    for mut player in everywhere("") {
        for _ in 0..250 {
            mischief(&mut player, &mut dice);
        }
        escape(&mut player);
    }
}

#[test]
fn a_monkey_breaks_nothing_in_a_long_stay_and_esc_leads_home() {
    for (seed, language) in [(1, Language::En), (2, Language::Ko)] {
        let config = format!("{WORDS}odd = ['닭 볶음', 'Straße-2', '{}', 'й']", "많이 ".repeat(20));
        let mut dice = Dice::seed_from_u64(seed);
        let mut player = Player::of(testing::arcade(&config, language, Store::default()));
        for _ in 0..200 {
            for _ in 0..200 {
                mischief(&mut player, &mut dice);
            }
            escape(&mut player);
        }
        let store = &player.app.arcade.context.store;
        assert!(["hangman", "baseball", "tennis"].iter().all(|game| store.totals(game).played > 5));
    }
}
