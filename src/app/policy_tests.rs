//! What the host does with a round, tried on every mode of every game in the catalogue.

use std::collections::BTreeSet;
use std::path::Path;

use ratatui::buffer::Cell;
use tempfile::{TempDir, tempdir};

use crate::games::CATALOGUE;
use crate::store::Verdict;
use crate::testing::{self, Player, Reader, query};

const WORDS: &str = "[hangman.lists]\nmine = ['penguin = Wears a tuxedo', 'walrus', 'narwhal']\n";

struct Mode {
    call: &'static str,
    /// Keys that make a move and leave the round unfinished. `Wait` lets a point be played out.
    begin: &'static str,
    /// A flag that says what the round already is, and one that says otherwise, if there is one.
    same: &'static str,
    other: &'static str,
    /// Keys that give the round up, and what it is then filed as.
    give_up: (&'static str, Verdict),
}

const fn hangman(call: &'static str, begin: &'static str, verdict: Verdict) -> Mode {
    Mode { call, begin, same: "--misses 8", other: "--misses 7", give_up: ("Ctrl+N", verdict) }
}

const fn baseball(call: &'static str, begin: &'static str, verdict: Verdict) -> Mode {
    Mode { call, begin, same: "--digits 3", other: "--zero", give_up: ("Ctrl+N", verdict) }
}

const fn tennis(call: &'static str, begin: &'static str, give_up: (&'static str, Verdict)) -> Mode {
    Mode { call, begin, same: "--format GAME", other: "--format slam", give_up }
}

/// Practice has no round to keep, which the court's tests see to.
const MODES: [Mode; 16] = [
    hangman("hangman --mode classic", "n z", Verdict::Lost),
    hangman("hangman --mode evil", "z q", Verdict::Lost),
    hangman("hangman --mode friend", "secret Enter clue Enter e z", Verdict::Unranked),
    hangman("hangman --mode reverse", "5 Enter 2 Enter Enter", Verdict::Unfinished),
    baseball("baseball --mode solo", "123 Enter Space", Verdict::Lost),
    baseball("baseball --mode duel", "987 Enter 123 Enter", Verdict::Lost),
    baseball("baseball --mode reverse", "b Enter", Verdict::Unfinished),
    tennis("tennis --mode play", "Space Space Space Wait Space Space Wait", ("Ctrl+N y", Verdict::Lost)),
    tennis("tennis --mode versus", "Enter d d Wait d d Wait", ("Ctrl+N y", Verdict::Unfinished)),
    tennis("tennis --mode umpire", "1 2 1", ("Ctrl+N y", Verdict::Unfinished)),
    Mode {
        other: "",
        ..tennis("tennis --mode tour", "Space Space Space Wait Space Space Wait", ("Ctrl+N y", Verdict::Lost))
    },
    Mode {
        call: "hangman --mode run",
        begin: "q x",
        same: "--list mine",
        other: "--list food",
        give_up: ("Ctrl+N y", Verdict::Lost),
    },
    Mode {
        call: "baseball --mode run",
        begin: "123 Enter",
        same: "",
        other: "",
        give_up: ("Ctrl+N y", Verdict::Lost),
    },
    Mode {
        give_up: ("Ctrl+N y", Verdict::Unfinished),
        ..baseball("baseball --mode friend", "987 Enter 654 Enter 123 Enter", Verdict::Unfinished)
    },
    hangman("hangman --mode learn", "Enter Enter n z", Verdict::Lost),
    Mode {
        same: "--list mine",
        other: "--list food",
        ..hangman("hangman --mode class", "Enter n z", Verdict::Unranked)
    },
];

fn window(folder: &Path, call: &str) -> Player {
    Player::called(testing::arcade_in(folder, WORDS), call)
}

impl Mode {
    /// Plays a little and closes the window. Returns the folder, and the round as it was saved.
    fn begun(&self) -> (TempDir, String) {
        let folder = tempdir().unwrap();
        let mut player = window(folder.path(), &format!("{} {}", self.call, self.same));
        player.press(self.begin);
        player.app.close();
        let saved = saved_rounds(folder.path());
        assert!(
            saved.contains(r#""moves":[{"#)
                || saved.contains(r#""moves":[1"#)
                || saved.contains(r#""moves":[2"#)
        );
        (folder, saved)
    }

    /// Its game's results.
    fn filed(&self, folder: &Path) -> Vec<Verdict> {
        let game = self.call.split(' ').next().unwrap();
        let results = query(folder, &format!("SELECT json_quote(result) FROM rounds WHERE game = '{game}'"));
        results.iter().map(|result| serde_json::from_str(result).unwrap()).collect()
    }

    /// Whether it is a run, a lesson or a match.
    fn waits(&self) -> bool {
        self.call.starts_with("tennis") || self.call.ends_with("run") || self.call.ends_with("class")
    }
}

fn saved_rounds(folder: &Path) -> String {
    query(folder, "SELECT id, options, series, round FROM paused").concat()
}

#[test]
fn every_mode_in_the_catalogue_is_tried_here() {
    let calls = CATALOGUE
        .iter()
        .flat_map(|game| game.modes.iter().map(|mode| format!("{} --mode {}", game.group, mode.info.id)));
    let mut modes: BTreeSet<_> = calls.collect();
    assert!(modes.remove("tennis --mode practice"));
    assert_eq!(modes, MODES.iter().map(|mode| mode.call.to_owned()).collect());
}

#[test]
fn an_unfinished_round_comes_back_as_it_was() {
    for mode in &MODES {
        let folder = tempdir().unwrap();
        let mut first = window(folder.path(), &format!("{} {}", mode.call, mode.same));
        let dealt = first.screen();
        let before = first.press(mode.begin).screen();
        let board = first.buffer();
        first.app.close();

        let game = mode.call.split(' ').next().unwrap();
        let mut second = window(folder.path(), if mode.call.contains("umpire") { mode.call } else { game });
        let after = second.sees("Going on").screen();
        assert_ne!(dealt, before, "{}", mode.call);
        // Only what is said differs, and the court's players are on their marks again.
        let rows = |buffer: &ratatui::buffer::Buffer| {
            buffer.content.chunks(80).map(<[Cell]>::to_vec).collect::<Vec<_>>()
        };
        let changed: Vec<_> = (0..)
            .zip(rows(&board).iter().zip(rows(&second.buffer())))
            .filter(|(_, (was, is))| *was != is)
            .map(|(row, _)| row)
            .collect();
        let is_one_notice = changed.last().unwrap() - changed[0] < 4;
        assert!(is_one_notice, "{}: rows {changed:?}\n{before}\n{after}", mode.call);
    }
}

#[test]
fn flags_that_say_what_the_round_is_go_on_with_it() {
    for mode in &MODES {
        let (folder, saved) = mode.begun();
        let mut again = window(folder.path(), &format!("{} {}", mode.call, mode.same));
        again.sees("Going on");
        again.app.close();
        assert_eq!(
            (saved_rounds(folder.path()), mode.filed(folder.path())),
            (saved, vec![]),
            "{}",
            mode.call
        );
    }
}

#[test]
fn a_single_round_that_makes_way_is_filed_as_unfinished() {
    for mode in MODES.iter().filter(|mode| !mode.waits()) {
        let (folder, _) = mode.begun();
        let mut other = window(folder.path(), &format!("{} {}", mode.call, mode.other));
        assert!(!other.screen().contains("Going on"), "{}", mode.call);
        other.sees("kept as unfinished");
        other.app.close();
        assert_eq!(mode.filed(folder.path()), [Verdict::Unfinished], "{}", mode.call);
        assert_eq!(saved_rounds(folder.path()), "", "{}", mode.call);
    }
}

#[test]
fn a_run_a_lesson_or_a_match_waits_while_another_is_played() {
    for mode in MODES.iter().filter(|mode| mode.waits()) {
        let (folder, saved) = mode.begun();
        for flags in [mode.other, "--seed 1"].into_iter().filter(|flags| !flags.is_empty()) {
            let mut arcade = testing::arcade_in(folder.path(), WORDS);
            arcade.context.seeded = flags == "--seed 1";
            let mut other = Player::called(arcade, &format!("{} {flags}", mode.call));
            assert!(!other.screen().contains("Going on"), "{} {flags}", mode.call);
            other.app.close();
        }
        assert_eq!(
            (saved_rounds(folder.path()), mode.filed(folder.path())),
            (saved.clone(), vec![]),
            "{}",
            mode.call
        );

        window(folder.path(), "").sees("Paused").press("9 Enter").sees("Going on").close();
        if !mode.other.is_empty() {
            window(folder.path(), &format!("{} {}", mode.call, mode.other)).press(mode.begin).close();
        }
        window(folder.path(), &format!("{} {}", mode.call, mode.same)).sees("Going on").close();
        assert!(saved_rounds(folder.path()).ends_with(&saved), "{}", mode.call);
    }
}

#[test]
fn giving_up_files_the_round_once() {
    for mode in &MODES {
        let (folder, saved) = mode.begun();
        let (keys, verdict) = mode.give_up;
        window(folder.path(), mode.call).press(keys).close();
        window(folder.path(), mode.call).close();
        assert_eq!(mode.filed(folder.path()), [verdict], "{}", mode.call);
        assert!(!saved_rounds(folder.path()).contains(&saved), "{}", mode.call);
    }
}

#[test]
fn a_paused_round_that_makes_no_sense_is_reported_passed_over_and_kept() {
    let edits = [
        (r#""max_misses":8"#, r#""max_misses":0"#),
        (r#""max_guesses":0"#, r#""max_guesses":200"#),
        (r#""max_guesses":16"#, r#""max_guesses":200"#),
        (r#""games":1"#, r#""games":0"#),
        (r#""best_of":1"#, r#""best_of":0"#),
    ];
    for mode in &MODES {
        let (folder, _) = mode.begun();
        for (sound, unsound) in edits {
            let edit = "UPDATE paused SET round = replace(round, ?, ?)";
            testing::database(folder.path()).execute(edit, [sound, unsound]).unwrap();
        }
        let damaged = saved_rounds(folder.path());
        let mut player = window(folder.path(), &format!("{} {}", mode.call, mode.same));
        player.sees("cannot be read").wait(3000).press(mode.begin).close();
        let saved = saved_rounds(folder.path());
        assert!(saved.starts_with(&damaged) && saved.len() > damaged.len(), "{}", mode.call);
    }
}

#[test]
fn giving_up_a_match_asks_first() {
    let court = &MODES[7];
    let (folder, saved) = court.begun();
    let mut player = window(folder.path(), court.call);
    player.press("Ctrl+N").sees("Give up this match?").press("Space Esc").sees("Love-Fifteen");
    player.app.close();
    assert_eq!((saved_rounds(folder.path()), court.filed(folder.path())), (saved, vec![]));
}

#[test]
fn the_daily_has_one_try_however_many_windows_there_are() {
    for (before, first_move) in [("", "e"), ("Ctrl+N y Enter Enter", "123 Enter")] {
        let folder = tempdir().unwrap();
        let mut one = window(folder.path(), "daily");
        one.press(format!("Enter {before}").trim());
        let [mut two, mut three] = [(); 2].map(|()| window(folder.path(), "daily"));
        two.press("Enter");
        three.press("Enter");
        one.press(first_move);
        two.press(first_move).sees("being played");

        // Once the first window has closed, another goes on from where that was.
        one.app.close();
        two.press(first_move).sees("Going on");
        two.press("Ctrl+N y");
        three.press(first_move).sees("one try at this");
        three.app.close();
        let played = query(folder.path(), "SELECT id FROM rounds WHERE daily IS NOT NULL").len();
        assert_eq!(played, if before.is_empty() { 1 } else { 2 });
    }
}

fn given_up_word(reader: &mut Reader) -> String {
    let said = reader.say("/new");
    let after = said.split_once("gave up on \"").or(said.split_once("The word was ")).unwrap().1;
    after.split(['"', '.']).next().unwrap().to_owned()
}

#[test]
fn two_windows_on_one_list_deal_different_words() {
    let folder = tempdir().unwrap();
    let open = || Reader::of(testing::arcade_in(folder.path(), WORDS), "hangman --list animals");
    let mut windows = [open(), open()];
    let words: BTreeSet<_> = (0..40).map(|turn| given_up_word(&mut windows[turn % 2])).collect();
    assert_eq!(words.len(), 40);
}

#[test]
fn a_word_that_was_dealt_and_not_begun_comes_again() {
    let folder = tempdir().unwrap();
    let mut words = BTreeSet::new();
    for _ in 0..3 {
        window(folder.path(), "hangman").app.close();
        words.insert(given_up_word(&mut Reader::of(testing::arcade_in(folder.path(), WORDS), "hangman")));
    }
    assert_eq!(words.len(), 3);
}

#[test]
fn the_friends_tally_is_saved_between_rounds_until_it_is_started_again() {
    let folder = tempdir().unwrap();
    for (misses, keys) in [(8, "ab Enter Enter ab"), (7, "cd Enter Enter Ctrl+N")] {
        let mut player = window(folder.path(), &format!("hangman --mode friend --misses {misses}"));
        player.press(keys);
        player.app.close();
    }
    let mut player = window(folder.path(), "hangman");
    player.sees("Player 1  0 : 2  Player 2").sees("Player 1: hide").press("Ctrl+N").sees("0 : 0");
    player.app.close();
    assert_eq!(saved_rounds(folder.path()), "");
}

#[test]
fn the_next_match_keeps_its_players_and_can_be_gone_on_with_by_their_names() {
    let folder = tempdir().unwrap();
    let call = "tennis --mode umpire --format game --players Ann,Bob";
    for (call, keys) in [(call, "1"), ("tennis --mode umpire", "111 Enter 2")] {
        let mut player = window(folder.path(), call);
        player.press(keys);
        player.app.close();
    }
    window(folder.path(), &call.to_lowercase()).sees("Love-Fifteen").sees("Ann");
}

#[test]
fn a_hidden_word_or_number_is_kept_before_the_first_guess() {
    for (call, keys, seen) in
        [("baseball --mode duel", "987 Enter", "987"), ("hangman --mode friend", "ab Enter two Enter", "two")]
    {
        let folder = tempdir().unwrap();
        let mut player = window(folder.path(), call);
        player.press(keys);
        player.app.close();
        window(folder.path(), call).sees("Going on").sees(seen);
    }
}

#[test]
fn a_refused_guess_does_not_claim_the_daily() {
    let folder = tempdir().unwrap();
    let [mut one, mut two] = [(); 2].map(|()| window(folder.path(), "daily"));
    one.press("Enter 7");
    assert!(!two.press("Enter e").screen().contains("being played"));
    one.press("e").sees("being played");
}

#[test]
fn a_challenge_is_made_on_screen_played_from_a_paste_and_leaves_the_streak_alone() {
    let folder = tempdir().unwrap();
    let mut maker = window(folder.path(), "");
    maker
        .press("7 !! Enter")
        .sees("no letters")
        .press("Backspace Backspace otter Tab wet Enter")
        .sees("c copy");
    let invitation = maker.app.page_info().shareable.concat();
    assert_eq!(maker.app.close(), [invitation.as_str()]);

    let mut friend = window(folder.path(), "");
    friend.send(super::Event::Input(crate::ui::Input::Paste(invitation[..20].into())));
    friend.sees("has a slip").send(super::Event::Input(crate::ui::Input::Paste(invitation.clone())));
    friend.sees("wet").press("oz").close();
    let mut friend = window(folder.path(), invitation.trim_start_matches("arcade "));
    friend.sees("Going on").press("Enter otter Enter").sees("c copy");
    assert_eq!(friend.app.close()[1..], ["Hangman: solved", "🟩🟥⭐"]);
    assert_eq!(MODES[0].filed(folder.path()), [Verdict::Unranked]);
}
