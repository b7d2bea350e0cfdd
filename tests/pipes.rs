//! The program as scripts see it: plain mode, the commands that print, and exit statuses.

mod common;

use std::path::Path;

use common::Home;
use serde_json::{Value, json};

#[test]
fn hangman_keeps_to_its_lines_and_saves_nothing() {
    let home = Home::with_word("R2-D2 unit");
    let said = home.run("hangman --misses 2", "2\n2\nz\nr2d2 UNIT\n1\n");
    assert!(said.out.contains("Word: _ 2 - _ 2 / _ _ _ _\nMisses: 1/2\n"), "{said:?}");
    assert!(said.out.contains("You won! The word is R2-D2 unit.\n") && said.out.contains("\nPlay again?"));
    assert!(said.out.ends_with("Word: _ _ - _ _ / _ _ _ _\nMisses: 0/2\n") && said.status == Some(0));
    assert!(!home.path("data").exists());
}

#[test]
fn help_and_mistyped_commands_are_no_moves() {
    let typed = format!("/help\n/hnit\n?\n{}\np\n", "z".repeat(70_000));
    let said = Home::with_word("apple").run("hangman", &typed).out;
    let count = |words| said.matches(words).count();
    assert_eq!(
        [count("A word is hidden"), count("Commands: /help"), count("longer than 64 KB")],
        [2, 3, 1],
        "{said}"
    );
    assert!(said.ends_with("Word: _ P P _ _\nMisses: 0/8\n"), "{said}");
}

#[test]
fn a_seed_repeats_a_game_and_korean_has_its_own_calls() {
    let home = Home::new();
    let lost = home.run("baseball --seed 7 --guesses 1", "112\n123\n").out;
    let secret = &lost.split("The number was ").nth(1).unwrap()[..3];
    let turned = format!("{}{}{}", &secret[..1], &secret[2..], &secret[1..2]);
    let won = home.run("--lang ko baseball --seed 7", &format!("{turned}\n{secret}\n")).out;
    assert!(
        won.contains("\n2볼 1스트라이크\n3스트라이크\n3개의 숫자를 모두 맞히셨습니다! 게임 종료\n"),
        "{won}"
    );
}

#[test]
fn score_reports_bad_lines_and_scores_the_rest() {
    let said = Home::new()
        .run("score --format game --json", &format!("SS;R\n\n1x\n11111\n{}\n2222", " ".repeat(70_000)));
    let lines: Vec<Value> = said.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let chance = lines[0]["win_chance"].as_f64().unwrap();
    let first = json!({"score": "0-0", "points": ["30", "15"], "call": "Thirty-Fifteen", "server": 1, "change_ends": false, "winner": null, "win_chance": chance});
    assert!(lines[0] == first && (chance - 0.8474).abs() < 1e-4, "{}", lines[0]);
    assert!(
        lines[1..4].iter().all(|line| line["error"].is_string())
            && lines[4]["winner"] == 2
            && said.status == Some(1)
    );
    assert!(
        ["line 3, column 2", "line 4, column 5", "line 5, column 65537"]
            .iter()
            .all(|place| said.err.contains(place)),
        "{}",
        said.err
    );
}

#[test]
fn words_shows_what_was_understood() {
    let home = Home::new();
    home.write("class.csv", b"Wort;Bedeutung\r\nK\xe4se;\x1b[31mcheese\r\nT\xfcr;\r\n");
    let said = home.run("words class.csv", "");
    assert_eq!((said.out.as_str(), said.status), ("Käse\tcheese\nTür\n", Some(0)));
    assert!(!said.err.contains("skipped"), "{said:?}");
    assert!(home.run("words", "").out.contains("\nanimals\t"));
}

#[test]
fn errors_name_the_way_out_and_have_the_right_status() {
    let home = Home::new();
    home.write("empty.txt", "");
    home.write("gone.toml", "[hangman]\nlist = 'animals'\n[hangman.lists]\nmine = { file = 'gone.txt' }");
    for (call, status, words) in [
        ("hangman --list animls", 2, "Did you mean `animals`?"),
        ("hangman --list empty.txt", 1, "one word on each line"),
        ("hangman --misses 27", 2, "26"),
        ("tennis --format fast5", 2, "Did you mean `fast4`?"),
        ("tennis --players Kim", 2, "A/B,C/D"),
        ("score --serve 2,0.5", 2, "between 0 and 1"),
        ("score nowhere.txt", 1, "nowhere.txt"),
        ("baseball --config nowhere.toml", 2, "no such file"),
        ("config check --config gone.toml", 2, "gone.toml:4"),
        ("hangman --config gone.toml --list mine", 2, "gone.toml:4"),
        ("hangman --config gone.toml", 0, "gone.toml:4"),
    ] {
        let said = home.run(call, "");
        assert!(said.status == Some(status) && said.err.contains(words), "{call}: {said:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    for call in ["words dictionary", "completions zsh", "hangman", "stats"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let done = home.command(call).stdout(writer).output().unwrap();
        assert!(done.status.success() && done.stderr.is_empty(), "{call}: {done:?}");
    }
}

/// The folders in `tests/saves/` were written by releases, and every later one must open them whole.
#[test]
fn every_save_format_opens() {
    for format in ["1", "2", "3"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(format);
        let home = Home::with_word("apple");
        home.copy_in(&folder, "data/arcade");
        let stats = home.stats();
        let figures = ["hangman", "baseball", "tennis"]
            .map(|game| [&stats[game]["played"], &stats[game]["won"]].map(Value::as_u64));
        assert_eq!(figures, [[3, 1], [2, 1], [2, 0]].map(|pair| pair.map(Some)));
        assert_eq!(home.run("stats", "").err, "");

        #[cfg(unix)]
        for (call, typed, words) in [
            ("", "", "Snowman"),
            ("hangman --list mine --misses 8 --plain", "", "Word: _ P P _ E\nMisses: 3/8"),
            ("hangman --mode evil --plain", "", "Misses: 1/8"),
            ("hangman --mode friend --plain", "", "Word: ㄷㅏ__"),
            ("hangman --mode reverse --plain", "", "Word: _ _ _ _ _\nMisses: 1/8"),
            ("baseball --mode solo --digits 3 --plain", "", "Inning 1: 123"),
            ("baseball --mode duel --plain", "", "Inning 1: 456"),
            ("baseball --mode reverse --plain", "", ", 1 ball."),
            ("tennis --mode play", "", "Love-Fifteen"),
            ("tennis --mode umpire --players Kim/Lee,Ana/Bo --plain", "", "6-4 0-0"),
            ("hangman --mode friend --plain", "닭\r", "Player 1  0 : 1  Player 2"),
            ("hangman --mode classic --plain", "apple\r", "found 1 of 1"),
        ] {
            common::window::Window::open(&home, call).press(typed).sees(words);
        }
    }
}

/// `printed/` has what the release that wrote the folder printed of it.
#[test]
fn format_2_with_every_mode_in_it_prints_as_it_did() {
    let mut home = Home::new();
    home.env.push(("TZ", "UTC".into()));
    let saves = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/2-every-mode");
    home.copy_in(&saves.join("arcade"), "data/arcade");
    for command in ["history", "stats", "standings"] {
        let said = home.run(&format!("{command} --json"), "");
        let printed = std::fs::read_to_string(saves.join(format!("printed/{command}.json"))).unwrap();
        assert_eq!(said.out.lines().count(), printed.lines().count());
        // Fields may have been added since.
        for (now, then) in said.out.lines().zip(printed.lines()) {
            let [now, then]: [Value; 2] = [now, then].map(|line| serde_json::from_str(line).unwrap());
            assert!(
                then.as_object().unwrap().iter().all(|(name, value)| now[name] == *value),
                "{now}\n{then}"
            );
        }
    }
    home.write("config.toml", std::fs::read(saves.join("config.toml")).unwrap());
    let cards = home.run("cards spanish --json", "").out;
    let cards: Vec<Value> = cards.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cards[0], json!({"word": "perro", "clue": "dog", "state": "known", "due": "2027-01-02"}));
    assert_eq!((&cards[2]["state"], &cards[3]["due"]), (&json!("learning"), &Value::Null));

    let reset = home.run("cards spanish --reset", "").out;
    assert_eq!(home.run("cards spanish --json", "").out.matches(r#""state":"new""#).count(), cards.len());
    home.run(&format!("data {}", reset.split_once("arcade data ").unwrap().1.trim()), "");
    assert!(home.run("cards spanish --json", "").out.contains("known"), "{reset}");
}

#[test]
fn a_script_files_a_result_and_a_pipe_says_that_it_has_not() {
    let home = Home::new();
    assert!(home.run("tennis --mode umpire", "result Kim,Lee 6-4 6-4\n").out.contains("Not saved"));
    assert_eq!(home.run("result Kim,Lee 6-5 6-4", "").status, Some(1));
    assert_eq!(home.run("result Kim,Lee 6-4 6-4 --format nothing", "").status, Some(2));
    assert_eq!(home.run("result Kim,1E5 6-4 2-1 ret --date 2020-09-03 --court 2", "").status, Some(0));
    let table = home.run("history tennis --csv", "").out;
    let [_, row] = table.lines().collect::<Vec<_>>()[..] else { panic!("{table}") };
    assert!(
        row.contains(",2020-09-03,Kim – 1E5,Kim,'1E5,1,") && row.ends_with(",retired,'2,6,4,2,1,,,,,,"),
        "{row}"
    );
}

#[test]
fn data_is_checked_backed_up_and_restored_by_hand() {
    let home = Home::with_word("apple");
    let says = |call: &str, status, words: &str| {
        let said = home.run(call, "");
        assert!(
            said.status == Some(status) && (said.out.clone() + &said.err).contains(words),
            "{call}: {said:?}"
        );
    };
    says("data check", 0, "Nothing has been saved");
    says("data path", 0, "arcade.db");
    home.copy_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/2"), "data/arcade");
    says("data backup copy.db", 0, "copy.db");
    says("data backup copy.db", 0, "copy.db");
    says("data backup config.toml", 2, "is there already");
    says("data backup data/arcade/arcade.db", 2, "is there already");
    says("data restore config.toml", 1, "Nothing has been changed");
    says("data check", 0, "is sound");
    home.sql("UPDATE paused SET round = '{}' WHERE mode = 'evil'");
    says("data check", 1, "1 saved row cannot be read");
    says("data restore copy.db", 0, "before-restore");
    says("data check", 0, "is sound");
    home.write("data/arcade/arcade.db", "overwritten by something else");
    says("data check", 1, "it is damaged");
    says("data restore copy.db", 0, "damaged-1.db");
    assert_eq!(home.stats()["hangman"]["played"], 3);
}

#[test]
fn the_history_of_the_first_release_is_printed_and_narrowed() {
    let home = Home::new();
    home.copy_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1"), "data/arcade");
    let rounds = |call: &str| -> Vec<Value> {
        home.run(call, "").out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let stats = home.stats();
    for game in ["hangman", "baseball", "tennis"] {
        assert_eq!(json!(rounds(&format!("history {game} --json")).len()), stats[game]["played"]);
    }
    assert_eq!(rounds("history --json --list MINE").len(), 2);
    assert_eq!(rounds("history --json --since 2026-12-27"), [] as [Value; 0]);
    assert_eq!(rounds("stats --json --list mine")[0]["hangman"]["played"], 2);

    let table = home.run("history hangman --csv", "").out;
    let lines: Vec<_> = table.split("\r\n").collect();
    assert_eq!(
        lines[0],
        "\u{feff}game,mode,result,at,date,word,list,misses,hinted,found,wrong_letters,found_by,points,wrong_words,grade,player"
    );
    assert!(lines[1].starts_with("hangman,classic,won,2026-12-2"), "{table}");
    assert!(lines[1].ends_with(",apple,mine,0,false,true,,,,,,"), "{table}");
    assert!(
        home.run("history", "").out.contains("\thangman classic, won\tapple, found with 0 misses · mine\n")
    );
    for call in ["history --since May", "history --csv --json", "stats --list other"] {
        assert_eq!(home.run(call, "").status, Some(2), "{call}");
    }
}

#[test]
fn a_workbook_that_makes_its_parser_panic_is_only_refused() {
    let mut damaged = include_bytes!("lists/term.xls").to_vec();
    for (place, byte) in [(6574, 127), (3380, 26), (1048, 1)] {
        damaged[place] = byte;
    }
    let home = Home::new();
    home.write("term.xls", damaged);
    let said = home.run("words term.xls", "");
    assert!(said.err.contains("damaged (parser)") && !said.err.contains("panicked"), "{said:?}");
    assert_eq!(said.status, Some(1));
}

#[test]
fn what_a_command_prints_can_go_to_a_file_but_never_over_its_input() {
    let home = Home::with_word("apple");
    home.run("result Kim,Lee 6-4 6-4", "");
    home.write("points.txt", "SSSS");
    let written = || std::fs::read_to_string(home.path("out")).unwrap();
    for call in [
        "history --csv",
        "history --json",
        "standings --csv",
        "stats --json",
        "cards --json",
        "score points.txt --json",
    ] {
        let to_file = home.run(&format!("{call} --output out"), "");
        assert_eq!((to_file.out.as_str(), to_file.status), ("", Some(0)), "{call}");
        assert_eq!(written(), home.run(call, "").out, "{call}");
    }
    assert!(home.run("standings --csv --separator ;", "").out.contains("\r\nKim;1;1;0;"));

    let before = written();
    for call in [
        "score out --output out",
        "history --csv --separator ab --output out",
        "stats --list nothing --output out",
        "history --list nothing --csv --output out",
    ] {
        assert_eq!(home.run(call, "").status, Some(2), "{call}");
        assert_eq!(written(), before, "{call}");
    }
    assert_eq!(home.run("cards points.txt --output points.txt", "").status, Some(2));
    home.run("data backup copy", "");
    for name in ["copy", "data/arcade/arcade.db", "new.xlsx", "table.csv", "table.json"] {
        let before = std::fs::read(home.path(name)).ok();
        assert_eq!(home.run(&format!("standings --output {name}"), "").status, Some(2), "{name}");
        assert_eq!(std::fs::read(home.path(name)).ok(), before, "{name}");
    }
    assert!(home.run("history --output nowhere/out", "").err.contains("nowhere"));
}
