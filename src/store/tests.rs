use std::fs;
use std::path::Path;

use jiff::civil::{Date, date};
use proptest::prelude::*;
use serde_json::json;
use tempfile::tempdir;

use super::*;
use crate::calendar::today;
use crate::testing::{copy_folder, copy_of_saves, database, query, seeded};

fn id(number: u8) -> RoundId {
    RoundId::named(&number.to_string())
}

fn open(folder: &Path) -> Store {
    let mut store = Store::open(Some(folder.into()));
    store.wait(Duration::MAX);
    store
}

fn finish(store: &mut Store, number: u8, result: Verdict) {
    let summary = Summary { game: "race".into(), result, label: number.to_string(), ..Summary::default() };
    store.change(Change::File(Filed::new(id(number), summary, &"long ".repeat(400))));
    store.flush(Duration::MAX);
}

/// Opens a window, wins some rounds in it, and closes it. Returns what it was told.
fn play(folder: &Path, rounds: impl IntoIterator<Item = u8>) -> Vec<Problem> {
    let mut store = open(folder);
    for number in rounds {
        finish(&mut store, number, Verdict::Won);
    }
    store.close()
}

fn labels(store: &Store) -> Vec<String> {
    let mut labels = Vec::new();
    store.archive().each_round(None, |filed| {
        labels.push(filed.summary.label);
        true
    });
    labels
}

fn backup_dates(folder: &Path) -> Vec<Date> {
    maintenance::backups(folder).into_iter().map(|(date, _)| date).collect()
}

#[test]
fn nothing_is_made_until_there_is_something_to_save() {
    let home = tempdir().unwrap();
    assert_eq!(play(&home.path().join("arcade"), []), []);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_window_keeps_its_own_choices_and_sees_the_others_progress() {
    let folder = tempdir().unwrap();
    let mut windows = [open(folder.path()), open(folder.path())];
    for turn in 0..10 {
        let store = &mut windows[turn % 2];
        store.flush(Duration::MAX);
        store.set_progress("count", &(store.progress("count").unwrap_or(0) + 1));
        store.set_choice("turn", &turn);
        store.flush(Duration::MAX);
    }
    windows[0].flush(Duration::MAX);
    assert_eq!((windows[0].progress("count"), windows[0].choice("turn")), (Some(10), Some(8)));
    assert_eq!(open(folder.path()).choice("turn"), Some(9));
}

#[test]
fn a_value_that_cannot_be_read_is_reported_and_never_overwritten() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1]);
    database(folder.path())
        .execute_batch("INSERT INTO progress VALUES ('count', '{7'), ('other', '2')")
        .unwrap();
    let mut store = open(folder.path());
    assert_eq!(["count", "other"].map(|name| store.progress(name)), [None, Some(2)]);
    store.set_progress("count", &1);
    assert_eq!(store.close(), [Problem::BadRows(vec![BadRow { table: "progress", key: "count".into() }])]);
    assert_eq!(query(folder.path(), "SELECT * FROM unreadable"), ["count|{7"]);
    assert_eq!(open(folder.path()).progress("count"), Some(1));
}

#[test]
fn a_round_that_cannot_be_read_is_reported_and_the_others_are_read() {
    let folder = tempdir().unwrap();
    play(folder.path(), 1..=3);
    database(folder.path()).execute("UPDATE rounds SET result = 'eaten' WHERE label = '2'", []).unwrap();
    let mut store = open(folder.path());
    let bad = vec![BadRow::with_id("rounds", id(2))];
    assert_eq!((labels(&store), store.totals("race").played), (vec!["1".into(), "3".into()], 2));
    assert_eq!(maintenance::bad_rows(folder.path()), Ok(bad.clone()));
    assert_eq!(store.close(), [Problem::BadRows(bad)]);
}

#[test]
fn a_long_history_is_read_whole_and_in_order() {
    let mut store = Store::default();
    let all: Vec<_> = (0..2000).map(|number| number.to_string()).collect();
    for label in all.clone() {
        store.change(Change::File(Filed::new(
            RoundId::random(),
            Summary { label, ..Summary::default() },
            &(),
        )));
    }
    store.commit();
    assert_eq!(labels(&store), all);
}

#[test]
fn the_older_dailies_follow_the_first_snapshot() {
    let folder = tempdir().unwrap();
    let mut store = open(folder.path());
    for day in 0..100 {
        let daily = Some(Daily { edition: day.to_string(), trail: String::new() });
        store.change(Change::File(Filed::new(id(day), Summary { daily, ..Summary::default() }, &())));
    }
    store.close();
    let mut store = open(folder.path());
    assert!(store.daily("99", "").is_some());
    store.commit();
    store.wait(Duration::MAX);
    assert_eq!(store.dailies_played(), 100);
}

#[test]
#[cfg_attr(windows, ignore = "Windows refuses to delete a database that is open")]
fn a_deleted_folder_is_made_again() {
    let home = tempdir().unwrap();
    let folder = home.path().join("arcade");
    let mut store = open(&folder);
    finish(&mut store, 1, Verdict::Won);
    fs::remove_dir_all(&folder).unwrap();
    finish(&mut store, 2, Verdict::Won);
    assert_eq!(store.close(), []);
    assert_eq!(labels(&open(&folder)), ["2"]);
}

#[test]
fn with_nowhere_to_save_it_plays_on_and_says_so_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = open(&file.path().join("arcade"));
    let told = [1, 2].map(|number| {
        finish(&mut store, number, Verdict::Won);
        store.news().len()
    });
    assert_eq!((told, labels(&store).len(), store.totals("race").streak), ([1, 0], 2, 2));
    assert_eq!(store.close(), ["1", "2"].map(|label| Problem::ResultNotSaved { label: label.into() }));
}

#[test]
fn a_damaged_database_is_set_aside_and_the_newest_good_backup_takes_its_place() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.fill(0),
        |bytes| bytes[4096..8192].fill(0xff),
        |bytes| *bytes = b"not a database, though it is long enough to have a header".repeat(9),
    ];
    for damage in damages {
        let folder = tempdir().unwrap();
        let path = folder.path().join("arcade.db");
        play(folder.path(), 1..=9);
        let (_, good) = maintenance::backups(folder.path()).remove(0);
        fs::rename(&good, folder.path().join("backups/arcade-2020-01-02.db")).unwrap();
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        for damaged in [&path, &good] {
            fs::write(damaged, &bytes).unwrap();
        }
        let aside = folder.path().join("damaged-1.db");
        let told = [Problem::SetAside { path: aside.clone() }, Problem::Restored { date: date(2020, 1, 2) }];
        assert_eq!(play(folder.path(), [10]), told);
        assert_eq!((labels(&open(folder.path())).len(), fs::read(aside).unwrap()), (10, bytes));
    }
}

#[test]
fn a_database_that_is_empty_or_gone_comes_back_from_its_backup() {
    for lose in [|path| fs::write(path, ""), fs::remove_file] {
        let folder = tempdir().unwrap();
        play(folder.path(), [1]);
        lose(folder.path().join("arcade.db")).unwrap();
        assert_eq!(play(folder.path(), [2]), [Problem::Restored { date: today() }]);
        assert_eq!(labels(&open(folder.path())), ["1", "2"]);
    }
}

#[test]
fn a_database_without_one_of_its_tables_is_damaged() {
    let made = tempdir().unwrap();
    play(made.path(), [1]);
    for table in query(made.path(), "SELECT name FROM sqlite_schema WHERE type = 'table'") {
        let folder = tempdir().unwrap();
        copy_folder(made.path(), folder.path());
        database(folder.path()).execute_batch(&format!("DROP TABLE {table}")).unwrap();
        assert!(play(folder.path(), [2]).contains(&Problem::Restored { date: today() }), "{table}");
        assert_eq!(labels(&open(folder.path())), ["1", "2"]);
    }
}

#[test]
fn a_damaged_backup_that_is_all_there_is_left_is_reported_and_kept() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1]);
    fs::remove_file(folder.path().join("arcade.db")).unwrap();
    fs::write(&maintenance::backups(folder.path())[0].1, "what is left").unwrap();
    assert_eq!(play(folder.path(), [2]), [Problem::NoGoodBackup { path: folder.path().join("backups") }]);
    assert_eq!(fs::read(folder.path().join("damaged-1.db")).unwrap(), b"what is left");
}

#[test]
fn a_backup_is_due_once_a_change_has_waited_long_enough() {
    let folder = tempdir().unwrap();
    let mut database = Database::new(Some(folder.path().into()));
    database.write(&[Change::Unpause(id(1))]).unwrap();
    database.back_up(Duration::MAX);
    assert_eq!(backup_dates(folder.path()), []);
    database.back_up(Duration::ZERO);
    assert_eq!(backup_dates(folder.path()), [today()]);
}

#[test]
fn a_newer_release_s_database_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1]);
    database(folder.path()).pragma_update(None, "user_version", 99).unwrap();
    let path = folder.path().join("arcade.db");
    let before = fs::read(&path).unwrap();
    let told = play(folder.path(), [2]);
    assert_eq!(told[0], Problem::CannotRead { path: path.clone(), error: Error::Newer });
    assert_eq!(
        (told.last(), fs::read(path).unwrap()),
        (Some(&Problem::ResultNotSaved { label: "2".into() }), before)
    );
}

#[test]
fn a_change_renews_today_s_backup_and_seven_days_are_kept() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1]);
    let backup = |date: Date| folder.path().join(format!("backups/arcade-{date}.db"));
    let old: Vec<_> = (1..=8).rev().map(|day| date(2020, 1, day)).collect();
    for &date in old.iter().chain([&date(9000, 1, 1)]) {
        fs::copy(backup(today()), backup(date)).unwrap();
    }
    play(folder.path(), []);
    assert_eq!(backup_dates(folder.path()).len(), 10);
    play(folder.path(), [2]);
    assert_eq!(backup_dates(folder.path()), [&[today()], &old[..6]].concat());

    let replaced = maintenance::restore(folder.path(), &backup(old[0])).unwrap().unwrap();
    assert_eq!(labels(&open(folder.path())), ["1"]);
    for whole in [replaced, backup(today())] {
        maintenance::restore(folder.path(), &whole).unwrap();
        assert_eq!(labels(&open(folder.path())), ["1", "2"]);
    }
}

#[test]
fn a_window_that_is_open_follows_a_restore() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1]);
    let mut store = open(folder.path());
    finish(&mut store, 2, Verdict::Won);
    maintenance::restore(folder.path(), &maintenance::backups(folder.path())[0].1).unwrap();
    finish(&mut store, 3, Verdict::Won);
    assert_eq!((labels(&store), store.totals("race").played), (vec!["1".into(), "3".into()], 2));
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().map(|file| file.unwrap().path()) {
        files.extend(files_under(&path));
        files.push(path);
    }
    files.sort();
    files
}

#[cfg(unix)]
#[test]
fn every_file_is_the_owner_s_alone() {
    use std::os::unix::fs::PermissionsExt;

    let saves = copy_of_saves("2-every-mode");
    let folder = saves.path().join("arcade");
    play(&folder, [1]);
    for path in files_under(&folder).into_iter().chain([folder]) {
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

fn row_counts(folder: &Path) -> Vec<String> {
    let count = |table| query(folder, &format!("SELECT count(*) FROM {table}")).concat();
    ["rounds", "paused", "cards", "scores", "choices", "progress"].map(count).into()
}

#[test]
fn the_old_files_are_moved_aside_unchanged_and_imported_once_wherever_a_kill_comes() {
    let contents = |folder: &Path| -> Vec<_> {
        let files = files_under(folder).into_iter();
        files.map(|path| (path.strip_prefix(folder).unwrap().to_owned(), fs::read(&path).ok())).collect()
    };
    for name in ["1", "2", "2-every-mode/arcade"] {
        let original = copy_of_saves(name);
        let folder = copy_of_saves(name);
        let aside = folder.path().join("old-files");
        assert_eq!(open(folder.path()).close(), []);
        assert_eq!(contents(&aside), contents(original.path()));
        // The player goes on, and finishes the paused games.
        database(folder.path()).execute("DELETE FROM paused", []).unwrap();
        let imported = row_counts(folder.path());

        // A kill has come before the last one, two or three were moved.
        for left in 1..=3 {
            for name in &["history.jsonl", "notes.json", "rounds"][..left] {
                fs::rename(aside.join(name), folder.path().join(name)).unwrap();
            }
            assert_eq!(open(folder.path()).close(), []);
            assert_eq!(
                (row_counts(folder.path()), contents(&aside)),
                (imported.clone(), contents(original.path()))
            );
        }
    }
}

#[test]
fn an_import_is_backed_up_though_nothing_is_played() {
    let saves = copy_of_saves("2-every-mode");
    let folder = saves.path().join("arcade");
    play(&folder, []);
    assert_eq!(backup_dates(&folder), [today()]);
}

#[test]
fn what_an_older_release_saves_afterwards_is_added_and_overwrites_nothing() {
    let folder = copy_of_saves("2-every-mode/arcade");
    open(folder.path());
    let count = |folder: &Path| query(folder, "SELECT id FROM rounds WHERE NOT withdrawn").len();
    let (rounds, mode) =
        (count(folder.path()), "SELECT value FROM choices WHERE name = 'hangman.choice.mode'");
    copy_folder(copy_of_saves("1").path(), folder.path());
    assert_eq!(open(folder.path()).close(), []);
    assert_eq!(
        (count(folder.path()), query(folder.path(), mode)),
        (rounds + 7, vec![r#"["class","classic"]"#.into()])
    );
    assert!(folder.path().join("old-files-2/notes.json").exists());
}

#[test]
fn one_bad_value_in_an_old_file_costs_only_itself() {
    let folder = copy_of_saves("2-every-mode/arcade");
    let edit = |name: &str, from: &str, to: &str| {
        let path = folder.path().join(name);
        fs::write(&path, fs::read_to_string(&path).unwrap().replacen(from, to, 1)).unwrap();
        Problem::NotImported { path: folder.path().join("old-files").join(name), count: 1 }
    };
    let told =
        [edit("history.jsonl", "{", "{{"), edit("notes.json", r#""stability":"#, r#""stability":"x","y":"#)];
    assert_eq!(open(folder.path()).close(), told);
    let words = query(folder.path(), "SELECT word, flipped, due FROM cards ORDER BY turn");
    let due = [
        "nube|0|2026-12-22",
        "dog|1|2026-12-22",
        "house|1|2026-12-22",
        "cloud|1|2026-12-22",
        "perro|0|2027-01-02",
    ];
    assert_eq!(words, due);
}

#[test]
fn equal_rounds_of_format_1_stay_apart_and_are_withdrawn_one_by_one() {
    let line = |withdrawn| {
        let summary =
            json!({"game": "race", "mode": "solo", "result": "won", "count": 0, "label": "a", "at": 5});
        format!("{}\n", json!({"version": 1, "summary": summary, "withdrawn": withdrawn}))
    };
    let folder = tempdir().unwrap();
    let lines = [false, false, false, true, true, false].map(line);
    fs::write(folder.path().join("history.jsonl"), lines.concat()).unwrap();
    assert_eq!(open(folder.path()).totals("race").played, 2);
}

proptest! {
    #![proptest_config(seeded(20))]
    /// Each step files a round in one of two windows, or withdraws that window's last unranked one.
    #[test]
    fn every_window_comes_to_the_same_totals(steps in prop::collection::vec((0..2usize, 0..4usize), 1..16)) {
        let folder = tempdir().unwrap();
        let mut windows = [open(folder.path()), open(folder.path())];
        let mut standing: Vec<(u8, Verdict)> = Vec::new();
        for (number, (window, step)) in (0..).zip(steps) {
            let store = &mut windows[window];
            if let Some(&result) = [Verdict::Won, Verdict::Lost, Verdict::Unranked].get(step) {
                finish(store, number, result);
                standing.push((number, result));
            } else if let Some(place) = standing.iter().rposition(|round| round.1 == Verdict::Unranked) {
                store.change(Change::Withdraw { id: id(standing.remove(place).0), game: "race".into() });
                store.flush(Duration::MAX);
            }
        }
        let ranked: Vec<_> = standing.iter().filter(|round| round.1 != Verdict::Unranked).map(|round| round.1).collect();
        let expected = Totals {
            played: standing.len() as u32,
            won: ranked.iter().filter(|&&result| result == Verdict::Won).count() as u32,
            ranked: ranked.len() as u32,
            streak: ranked.iter().rev().take_while(|&&result| result == Verdict::Won).count() as u32,
        };
        for mut store in windows.into_iter().chain([open(folder.path())]) {
            store.flush(Duration::MAX);
            prop_assert_eq!(store.totals("race"), expected);
        }
    }
}
