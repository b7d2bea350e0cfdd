use std::collections::HashSet;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::style::{Color, Modifier};

use super::*;
use crate::engine::Dice;
use crate::paint::Rgb;
use crate::store::Store;
use crate::testing::{self, Player};
use crate::text::locale::Language;
use crate::text::locale::app as t;
use crate::ui::{Input, Key};

const WORDS: &str = "[hangman.lists]\nmine = ['penguin = Wears a tuxedo and cannot fly']\n";

/// Keys from the menu to the middle of every mode, and to every popup.
const PLACES: &[&str] = &[
    "Down",
    "o path",
    "1 e n t",
    "1 Enter pen",
    "1 Enter penguin Enter",
    "Left Left Left 1 e t",
    "Left Left 1 secret Enter clue Enter e",
    "Left 1 5 Enter 2 Enter 1",
    "2 123 Enter Space 4",
    "Down Right Right Enter 123 Enter 456 Enter",
    "Down Left Enter b Enter s",
    "3",
    "3 Space Space",
    "Down Down Right Right Enter Enter d",
    "4 1111221 w",
    "4 n Kim",
    "4 1 s Up Right Enter",
    "5 Enter e",
    "1 Ctrl+N Esc 6",
    "Down Down Right Right Enter n Ann",
    "Down Down Right Enter",
    "Down Down Left Enter Space",
    "Right 1 e Tab",
    "Right 1 Enter penguin Enter Enter",
    "Down Right Enter 123 Enter",
    "Down Left Left Enter 123 Enter 456 Enter 789 Enter",
    "7 word Enter",
    "5 Enter Ctrl+N Enter Enter 123 Enter Ctrl+N Enter",
    "Right Right 1 pen",
    "Right Right 1 Ctrl+N Down",
    "Right Right 1 penguin Enter Enter",
    "Right Right Right 1",
    "Right Right Right 1 Down Down A Down B Down C Down D Enter e z",
    "Right Right Right 1 Enter e Ctrl+N Enter",
    "Right Right Right 1 Enter z Ctrl+N Enter Enter",
    "4 11112121212121a l",
    "4 1111 l Enter",
    "4 m r Kim",
    "4 m f",
    "4 m r Kim Down Down Lee Down Down 6-0 Space 6-0 Enter",
    "4 m r Kim Down Down Lee Down Down 6-0 Space 6-0 Enter Tab Enter",
    "4 m r Kim Down Down Lee Down Down 6-0 Space 6-0 Enter Enter x",
    "4 afd1 s Up Right Enter m Enter",
    "4 afd1 s Up Right Enter m Enter l",
    "4 1 e",
    "4 1 n Kim Enter Esc 2 123 Enter Esc 8",
    "4 1 Esc Up Up Up Up",
    "4 1111 s Up Right Enter Esc 6 Right",
];

fn at(place: &str, ui: &str, language: Language) -> Player {
    let mut player = Player::of(testing::arcade(&format!("{WORDS}[ui]\n{ui}"), language, Store::default()));
    player.press(place).screen();
    player
}

/// Those places, and the opening screen of everything in the catalogue, in both languages.
fn everywhere(ui: &str) -> impl Iterator<Item = Player> {
    let places = || {
        PLACES
            .iter()
            .map(ToString::to_string)
            .chain((1..=crate::games::CATALOGUE.len() + 3).map(|number| number.to_string()))
    };
    [Language::En, Language::Ko]
        .into_iter()
        .flat_map(move |language| places().map(move |place| at(&place, ui, language)))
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
    for (name, place) in [
        ("menu", PLACES[0]),
        ("hangman", PLACES[2]),
        ("baseball", PLACES[8]),
        ("court", PLACES[13]),
        ("scoreboard", PLACES[14]),
    ] {
        insta::assert_snapshot!(name, at(place, "theme = 'mono'", Language::En).frame());
    }
}

#[test]
fn the_menu_remembers_until_the_config_changes() {
    let folder = tempfile::tempdir().unwrap();
    let run = |config: &str, keys: &str| {
        let mut player = Player::of(testing::arcade_in(folder.path(), config));
        let screen = player.press(keys).screen();
        player.app.close();
        screen
    };
    assert!(run("", "BackTab Right").contains("‹ 9 ›"));
    assert!(run("", "Tab").contains("‹ 9 ›"));
    assert!(run("[hangman]\nmax_misses = 5", "Tab").contains("‹ 5 ›"));
    assert!(run("", "Tab").contains("‹ 8 ›"));
    let lists =
        |second| format!("[hangman]\nlist = 'everyday'\nlists.first = ['ant']\nlists.second = [{second}]");
    assert!(run(&lists("'bee'"), "Tab").contains("first · 1"));
    assert!(run(&lists("'bee', 'cow'"), "Tab").contains("second · 2"));
}

#[test]
fn an_option_changed_back_keeps_the_round() {
    let mut player = Player::new("");
    player
        .press("4 1 Esc")
        .sees("continue")
        .press("Right")
        .sees("starts another")
        .press("Left Enter")
        .sees("Fifteen-Love");
}

#[test]
fn the_stats_can_be_narrowed_to_one_list() {
    let mut player = Player::new("[hangman.lists]\na = ['ant']\nb = ['bee']");
    player.press("1 Ctrl+N Esc Tab Right Right 1 Ctrl+N Esc 6").sees("ant").sees("bee");
    assert!(!player.press("Down").sees("a alone").sees("ant").screen().contains("bee"));
    assert!(!player.press("Down").sees("bee").screen().contains("ant"));
    player.press("Down").sees("ant").sees("bee");
}

#[test]
fn the_mouse_works_the_menu() {
    let mut player = Player::new("");
    player
        .click("Number Baseball")
        .click("Solo")
        .click("Run")
        .sees("Duel")
        .click("? help")
        .sees("How to play")
        .click("Esc close");
    player.click("2  Number").sees("First type 3");
}

#[test]
fn the_daily_ignores_the_config_and_gives_one_try() {
    let play = |config| {
        let mut player = Player::new(config);
        let word = player.press("5 Enter Ctrl+N").screen();
        let number = player.press("Enter Enter Ctrl+N").screen();
        player.press("Enter Enter").sees("Done for today");
        (word, number, player.app.close())
    };
    let (word, number, share) = play("");
    assert_eq!(
        play("[hangman]\nmax_misses = 2\nlists.everyday = ['x']\n[baseball]\ndigits = 4"),
        (word.clone(), number.clone(), share.clone())
    );
    assert!(word.contains("You lost") && number.contains("You lost"));
    assert_eq!(share[1..], ["Hangman: not solved", "🟥", "Number Baseball: not solved", "daily streak 0"]);
}

#[test]
fn the_daily_streak_counts_days_on_which_both_were_solved() {
    use crate::store::{Change, Daily, Filed, RoundId, Summary, Verdict};

    let streak = |days: &[(u8, Verdict)]| {
        let mut store = Store::default();
        for &(day, result) in days {
            for (game, result) in [("hangman", Verdict::Won), ("baseball", result)] {
                let daily = Some(Daily { edition: format!("2026-03-{day:02} en"), trail: String::new() });
                let summary = Summary { game: game.into(), result, daily, ..Summary::default() };
                store.change(Change::File(Filed::new(RoundId::random(), summary, &())));
            }
        }
        let arcade = testing::arcade("", Language::En, store);
        daily::streak(arcade.context.today(), &arcade)
    };
    assert_eq!(streak(&[(10, Verdict::Won), (12, Verdict::Won), (13, Verdict::Won)]), 2);
    assert_eq!(streak(&[(12, Verdict::Lost), (13, Verdict::Won), (14, Verdict::Won)]), 2);
    assert_eq!(streak(&[(13, Verdict::Won), (14, Verdict::Lost)]), 0);
    assert_eq!(streak(&[(12, Verdict::Won)]), 0);
}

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

#[test]
fn keys_that_come_at_once_are_a_paste_only_if_they_look_like_one() {
    let mut player = Player::new("");
    for pasted in
        ["/home/kim/a.txt", "lemon\nlime", "1. apple\n2. pear", "cat, dog", "QTQXWKKE138DG", "사과\n배나무"]
    {
        assert!(player.app.is_paste(pasted), "{pasted}");
    }
    for typed in ["jjjj", "jj\neaiou", "1etaoin", "41u1u1u22"] {
        assert!(!player.app.is_paste(typed), "{typed}");
    }
    player.press("1");
    assert!(player.app.is_paste(r"C:\words.txt") && player.app.is_paste("because\nfriend\nquiet\n"));
    assert!(!player.app.is_paste("etaoin") && !player.app.is_paste("\npenguin\n\nwalrus\n\nseal\n"));
}

#[test]
fn a_second_click_before_the_next_frame_does_not_land_on_the_next_page() {
    let mut player = Player::new("");
    let screen = player.press("Up Up").screen();
    let row = screen.lines().position(|line| line.contains("6  Stats")).unwrap() as u16;
    for _ in 0..2 {
        player.send(Event::Click((10, row).into()));
    }
    assert_eq!(player.screen(), Player::new("").press("6").screen());
}

#[test]
fn one_letter_in_the_whole_word_s_box_is_a_letter() {
    Player::new(WORDS).press("1 Enter n Enter").sees("8 left");
}
