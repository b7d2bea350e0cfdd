//! What must hold on every screen.

use std::collections::HashSet;
use std::time::Duration;

use ratatui::style::{Color, Modifier};

use crate::paint::Rgb;
use crate::store::Store;
use crate::testing::{self, Player};
use crate::text::locale::{Language, app as t};
use crate::ui::Footer;

pub const WORDS: &str = "[hangman.lists]\nmine = ['penguin = Wears a tuxedo and cannot fly']\n";

/// Keys from the menu to the middle of every mode and to every popup, each with words that are seen there.
const PLACES: &[(&str, &str)] = &[
    ("Down", "Work out the secret number"),
    ("r e", "Worth"),
    ("b 123 Enter", "15 pitches"),
    ("Down Down Down Down Down Down", "[hangman.lists]"),
    ("Up", "One try each"),
    ("Up Up", "one bag of"),
    ("Up Up Up", "A run on this list"),
    ("Down Down Down Down", "or play theirs"),
    ("Down Down Down Down Down", "one line of"),
    ("o path", "WORD LIST"),
    ("1 e n t", "No T."),
    ("1 Enter pen", "The whole word"),
    ("1 Enter penguin Enter", "You won!"),
    ("Left Left Left 1 e t", "· Evil"),
    ("Left Left 1 secret Enter clue Enter e", "Yes! E is there"),
    ("Left 1 5 Enter 2 Enter 1", "Is there any A?"),
    ("2 123 Enter Space 4", "[×]"),
    ("Down Right Right Enter 123 Enter 456 Enter", "I pitch 654"),
    ("Down Left Enter b Enter s", "still possible: 180"),
    ("3", "Press Space to begin"),
    ("3 Space Space", "Love-All"),
    ("Down Down Right Right Enter Enter d", "Player 2: ←→↑↓ Space"),
    ("4 1111221 w", "Thirty-Fifteen"),
    ("4 n Kim", "Serves first"),
    ("4 1 s Up Right Enter", "Player 1 retires"),
    ("5 Enter e", "HANGMAN  Daily"),
    ("1 Ctrl+N Esc 6", "Most missed"),
    ("Down Down Right Right Enter n Ann", "Who is playing?"),
    ("Down Down Right Enter", "One key for each stroke"),
    ("Down Down Left Enter Space", "Down the middle"),
    ("Right 1 e Tab", "Here is the clue"),
    ("Right 1 Enter penguin Enter Wait Wait", "The last boss is beaten"),
    ("Right 1 Enter penguin Enter Wait Wait Enter", "Run won"),
    ("Down Right Enter 123 Enter", "15 pitches"),
    ("Down Left Left Enter 123 Enter 456 Enter 789 Enter", "Player 2's notepad"),
    ("7 word Enter", "Sealed"),
    ("5 Enter Ctrl+N y Enter Enter 123 Enter Ctrl+N y Enter", "Done for today"),
    ("Right Right 1 Enter pen", "A new word"),
    ("Right Right 1 Down", "That is what is left today"),
    ("Right Right 1 Enter penguin Enter Enter", "due in 2 days"),
    ("Right Right Right 1", "Name two to six teams"),
    ("Right Right Right 1 Down Down A Down B Down C Down D Enter e z", "Your turn, Blue"),
    ("Right Right Right 1 Enter e Ctrl+N Enter", "Enter report"),
    ("Right Right Right 1 Enter z Ctrl+N Enter Enter", "The class found 0 of 1"),
    ("4 11112121212121a l", "Point 15 went to Player 2 (ace)"),
    ("4 1111 l Enter", "Mend the match?"),
    ("4 m r Kim", "A result from elsewhere"),
    ("4 m f", "Find matches"),
    ("4 m r Kim Down Down Lee Down Down 6-0 Space 6-0 Enter", "Not saved: Kim d. Lee"),
    ("4 m r Kim Down Down Lee Down Down 6-0 Space 6-0 Enter Tab Enter", "Kim against whom?"),
    ("4 m r Kim Down Down Lee Down Down 6-0 Space 6-0 Enter Enter x", "Withdraw this match?"),
    ("4 afd1 s Up Right Enter m Enter", "first serves in"),
    ("4 afd1 s Up Right Enter m Enter l", "Point 3 went to Player 1"),
    ("4 1 e", "Correct the names"),
    ("4 1 n Kim Enter Enter Esc 2 123 Enter Esc 9", "inning 2"),
    ("4 1 Esc Up Up Up Up Up Up Up", "Pick up an unfinished game"),
    ("4 1111 s Up Right Enter Esc 6", "Player 1 – Player 2"),
];

fn at(place: &str, ui: &str, language: Language) -> Player {
    let mut player = Player::of(testing::arcade(&format!("{WORDS}[ui]\n{ui}"), language, Store::default()));
    player.press(place).screen();
    player
}

/// Those places, and the opening screen of everything in the catalogue, in both languages.
pub fn everywhere(ui: &str) -> impl Iterator<Item = Player> {
    let places = || {
        PLACES
            .iter()
            .map(|(keys, _)| keys.to_string())
            .chain((1..=crate::games::CATALOGUE.len() + 3).map(|number| number.to_string()))
    };
    [Language::En, Language::Ko]
        .into_iter()
        .flat_map(move |language| places().map(move |place| at(&place, ui, language)))
}

#[test]
fn every_script_reaches_its_place() {
    for (keys, words) in PLACES {
        let screen = at(keys, "", Language::En).frame();
        assert!(screen.contains(words), "`{keys}` does not lead to {words:?}, but to\n{screen}");
    }
}

#[test]
fn every_screen_draws_at_every_size() {
    let small = (0..4).flat_map(|width| (0..4).map(move |height| (width, height)));
    let sizes: Vec<_> = small
        .chain((0..34).map(|step| (49 + step * 5, 15 + step)))
        .chain([(50, 16), (50, 90), (400, 16)])
        .collect();
    for mut player in everywhere("") {
        for &size in &sizes {
            player.size = size;
            let screen = player.frame();
            let fits = size.0 >= 50 && size.1 >= 16;
            assert_eq!(screen.contains("50×16"), !fits && size.0 > 40, "{screen}");
        }
    }
}

#[test]
fn no_words_are_cut_short_from_80_by_24_up_and_the_way_out_is_never_cut() {
    for mut player in everywhere("") {
        for size in [(50, 16), (64, 20), (80, 24), (110, 32), (120, 36), (120, 40), (160, 45), (240, 70)] {
            player.size = size;
            let screen = player.frame().replace(crate::text::locale::court::MEASURING.get(), "");
            assert!(size.0 < 80 || !screen.contains('…'), "{screen}");
            let hints = player.app.page_hints(&player.app.page_info());
            let last = hints.iter().rfind(|hint| hint.footer != Footer::Never).unwrap();
            assert!(screen.ends_with(last.label.get()), "{screen}");
        }
    }
}

#[test]
fn no_key_is_bound_twice_and_every_screen_has_help_and_comes_to_rest() {
    for mut player in everywhere("") {
        let mut bound = HashSet::new();
        for key in player
            .app
            .page_hints(&player.app.page_info())
            .iter()
            .flat_map(|hint| hint.keys.iter().chain(&hint.aliases))
        {
            assert!(bound.insert(key.to_string()), "{key} twice on\n{}", player.frame());
        }
        assert!(player.wake.is_none_or(|wake| wake > player.now + Duration::from_secs(1)));
        assert!(player.app.page_info().help.len() > 100);
        player.press("F1").sees(t::HELP_TITLE.get());
    }
}

#[test]
fn ascii_has_no_other_signs_and_mono_no_colours() {
    for mut player in everywhere("ascii = true\ntheme = 'mono'") {
        let screen = player.frame();
        assert!(screen.chars().all(|c| c.is_ascii() || crate::text::hangul::is_hangul(c)), "{screen}");
        assert!(
            player.buffer().content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{screen}"
        );
    }
}

#[test]
fn every_cell_is_painted_and_all_text_can_be_read() {
    for theme in ["dark", "light"] {
        for mut player in everywhere(&format!("theme = '{theme}'")) {
            let buffer = player.buffer();
            for cell in buffer.content.iter().filter(|cell| cell.modifier != Modifier::HIDDEN) {
                let contrast = Rgb::of(cell.fg).contrast(Rgb::of(cell.bg));
                let is_text = cell.symbol().chars().any(char::is_alphanumeric);
                let least = if cell.modifier.contains(Modifier::BOLD) { 4.5 } else { 3.0 };
                assert!(
                    cell.bg != Color::Reset && (!is_text || contrast >= least),
                    "{cell:?} in\n{}",
                    player.frame()
                );
            }
        }
    }
}

#[test]
fn the_screens_look_as_they_did() {
    for (name, keys) in [
        ("menu", "Down"),
        ("hangman", "1 e n t"),
        ("baseball", "2 123 Enter Space 4"),
        ("court", "Down Down Right Right Enter Enter d"),
        ("scoreboard", "4 1111221 w"),
    ] {
        insta::assert_snapshot!(name, at(keys, "theme = 'mono'", Language::En).frame());
    }
}
