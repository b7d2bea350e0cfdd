use std::collections::HashSet;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::engine::{Dice, JOBS_ARE_SLOW};
use crate::paint::{Medium, Rgb};
use crate::store::Store;
use crate::testing::{self, Player};
use crate::text::locale::Language;
use crate::text::locale::app as t;
use crate::ui::{Footer, Input, Key};

const WORDS: &str = "[hangman.lists]\nmine = ['penguin = Wears a tuxedo and cannot fly']\n";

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
fn everywhere(ui: &str) -> impl Iterator<Item = Player> {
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
        let word = player.press("5 Enter Ctrl+N").sees("Give up your one try?").press("y").screen();
        let number = player.press("Enter Enter Ctrl+N y").screen();
        player.press("Enter Enter").sees("Done for today");
        (word, number, player.app.close())
    };
    let (word, number, share) = play("");
    assert_eq!(
        play("[hangman]\nmax_misses = 2\nlists.everyday = ['x']\n[baseball]\ndigits = 4"),
        (word.clone(), number.clone(), share.clone())
    );
    assert!(word.contains("You lost") && number.contains("You lost"));
    assert!(share[0].starts_with("Arcade daily #") && share[0].ends_with(": 11 over par, daily streak 0"));
    assert_eq!(share[1..], ["Hangman: 🟥 not solved", "Number Baseball: not solved"]);
}

#[test]
fn the_daily_s_clue_counts_as_two_misses_against_par() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::called(testing::arcade_in(folder.path(), ""), "");
    player.press("5 Enter").sees("Tab clue").press("Tab").screen();
    let word = testing::query(folder.path(), "SELECT round ->> '$.notes.word' FROM paused").concat();
    player.press(&format!("Enter {word} Enter Enter")).sees("1 under par");
    assert_eq!(player.app.close()[1], "Hangman: 💡⭐ 1 under par");
}

#[test]
fn a_challenge_of_digits_is_a_number_unless_it_has_a_clue() {
    for (keys, game) in [("7 482 Enter", "NUMBER BASEBALL"), ("7 1984 Down novel Enter", "HANGMAN")] {
        let mut player = Player::new("");
        player.press(keys);
        let invitation = player.app.close().concat();
        let code = invitation.split(' ').next_back().unwrap();
        Player::new("").press(&format!("7 {code} Enter")).sees(game);
    }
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
    assert!(player.app.is_paste("planet"));
    assert!(!player.app.is_paste("strnlh") && !player.app.is_paste("\npenguin\n\nwalrus\n\nseal\n"));
}

#[test]
fn a_second_click_before_the_next_frame_does_not_land_on_the_next_page() {
    let mut player = Player::new("");
    let screen = player.press("4").screen();
    let row = screen.lines().position(|line| line.contains("Esc menu")).unwrap();
    let line = screen.lines().nth(row).unwrap();
    let click =
        |words| Event::Click((crate::text::width(&line[..line.find(words).unwrap()]), row as u16).into());
    // The first click leaves the scoreboard. The second is where its footer was, and must not open the menu's help.
    player.send(click("Esc menu"));
    player.send(click("? help"));
    assert!(player.app.on_menu() && !player.screen().contains(t::HELP_TITLE.get()));
}

#[test]
fn one_letter_in_the_whole_word_s_box_is_a_letter() {
    Player::new(WORDS).press("1 Enter n Enter").sees("N is there in more than one place").sees("8 left");
}

#[test]
fn a_list_that_is_slow_to_read_shows_as_loading_until_it_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("long.txt");
    std::fs::write(&list, "otter = Holds hands\n").unwrap();
    JOBS_ARE_SLOW.set(true);
    let arcade = testing::arcade("", Language::En, Store::default());
    let start = testing::start(&format!("hangman --list {}", list.display()));
    let mut app = App::new(arcade, start, Medium::default()).unwrap();
    let screen = |app: &App| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        app.draw(&mut buffer);
        testing::text_of(&buffer)
    };
    assert!(screen(&app).contains(t::LOADING.get()));
    // Each frame looks whether the list has come.
    while screen(&app).contains(t::LOADING.get()) {
        app.update(Event::Frame((80, 24).into()), Duration::ZERO, 0);
    }
    assert!(screen(&app).contains("Holds hands"));
}
