use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::tempdir;

use super::*;
use crate::testing::seeded;

fn slot() -> Slot {
    Slot::new("race", "solo")
}

fn id(number: u8) -> RoundId {
    RoundId::named(&number.to_string())
}

fn saved(number: u8, moves: &[u8]) -> Saved<Vec<u8>, ()> {
    let mut options = SavedOptions::default();
    options.set("number", &number);
    Saved { id: id(number), options, daily: None, series: None, round: moves.into() }
}

fn summary(result: Verdict) -> Summary {
    Summary { game: "race".into(), result, ..Summary::default() }
}

fn open(folder: &Path) -> Store {
    Store::open(Some(folder.into()))
}

fn resumed(store: &mut Store) -> Option<Vec<u8>> {
    Some(store.resume::<_, ()>(&slot(), &SavedOptions::default())?.saved.round)
}

fn played(folder: &Path) -> u32 {
    open(folder).whole_history().tally("race").played
}

fn count_up(store: &mut Store) {
    let count = store.read_shared("count").unwrap_or(0);
    store.set_note("count", &(count + 1));
}

fn finish(store: &mut Store, number: u8, result: Verdict) {
    store.file(id(number), summary(result), &());
    store.discard(id(number));
}

#[test]
fn two_windows_keep_their_own_rounds_and_notes() {
    let folder = tempdir().unwrap();
    let mut windows = [open(folder.path()), open(folder.path())];
    for (number, store) in (1..).zip(&mut windows) {
        store.save(&slot(), &saved(number, &[number]));
        store.set_note(&format!("note {number}"), &number);
        store.flush();
    }
    assert_eq!(resumed(&mut open(folder.path())), None);
    drop(windows);

    let mut windows = [open(folder.path()), open(folder.path()), open(folder.path())];
    let mut found = windows.each_mut().map(resumed);
    found.sort();
    assert_eq!(found, [None, Some(vec![1]), Some(vec![2])]);
    assert_eq!(["note 1", "note 2"].map(|key| windows[0].note(key)), [Some(1), Some(2)]);
}

#[test]
fn of_several_rounds_the_one_with_the_wanted_options_is_resumed() {
    let folder = tempdir().unwrap();
    let mut store = open(folder.path());
    for number in 1..=3 {
        store.save(&slot(), &saved(number, &[number]));
    }
    store.flush();
    drop(store);
    for number in 1..=3 {
        let resumed = open(folder.path()).resume::<Vec<u8>, ()>(&slot(), &saved(number, &[]).options);
        assert_eq!(resumed.unwrap().saved.round, [number]);
    }
}

#[test]
fn a_shared_note_loses_no_window_s_change() {
    let folder = tempdir().unwrap();
    let mut windows = [open(folder.path()), open(folder.path())];
    for turn in 0..10 {
        for _ in 0..2 {
            count_up(&mut windows[turn % 2]);
        }
        windows[turn % 2].flush();
    }
    assert_eq!(open(folder.path()).note("count"), Some(20));
}

#[test]
fn filing_twice_is_filing_once_and_two_equal_results_are_two() {
    let folder = tempdir().unwrap();
    for number in [1, 1, 2] {
        let mut store = open(folder.path());
        finish(&mut store, number, Verdict::Won);
        store.flush();
    }
    assert_eq!(played(folder.path()), 2);
}

#[test]
fn a_round_that_is_in_its_file_and_in_the_history_is_known_as_filed() {
    let folder = tempdir().unwrap();
    for withdrawn in [false, true] {
        let mut store = open(folder.path());
        store.save(&slot(), &saved(1, &[1]));
        store.file(id(1), summary(Verdict::Won), &());
        if withdrawn {
            store.withdraw(id(1), summary(Verdict::Won));
        }
        store.flush();
        drop(store);
        let resumed = open(folder.path()).resume::<Vec<u8>, ()>(&slot(), &SavedOptions::default());
        assert_eq!(resumed.unwrap().is_filed, !withdrawn);
    }
}

#[test]
fn a_result_that_cannot_be_written_keeps_its_file_and_is_filed_later() {
    let folder = tempdir().unwrap();
    let history = folder.path().join("history.jsonl");
    let mut store = open(folder.path());
    fs::create_dir(&history).unwrap();
    store.save(&slot(), &saved(1, &[1]));
    finish(&mut store, 1, Verdict::Won);
    store.save(&slot(), &saved(2, &[2]));
    assert!(matches!(store.close()[..], [Trouble::CannotSave { .. }, Trouble::NotFiled { .. }]));
    let files = || (1..=2).filter(|&number| slot().file(folder.path(), number).exists()).count();
    assert_eq!(files(), 2);

    fs::remove_dir(&history).unwrap();
    assert_eq!(store.close(), []);
    assert_eq!((files(), played(folder.path())), (1, 1));
}

#[test]
#[cfg_attr(windows, ignore = "Windows may refuse to delete a folder with open locks in it")]
fn a_deleted_folder_is_made_again() {
    let home = tempdir().unwrap();
    let folder = home.path().join("arcade");
    let mut store = open(&folder);
    store.save(&slot(), &saved(1, &[1]));
    store.flush();
    fs::remove_dir_all(&folder).unwrap();
    store.save(&slot(), &saved(1, &[1, 2]));
    finish(&mut store, 2, Verdict::Won);
    assert_eq!(store.close(), []);
    assert_eq!(resumed(&mut open(&folder)), None, "the round is locked again");
    drop(store);
    assert_eq!((resumed(&mut open(&folder)), played(&folder)), (Some(vec![1, 2]), 1));
}

#[test]
#[cfg_attr(windows, ignore = "Windows may refuse to delete a folder with open locks in it")]
fn two_windows_keep_their_own_rounds_after_the_folder_is_deleted() {
    let home = tempdir().unwrap();
    let folder = home.path().join("arcade");
    let mut windows = [open(&folder), open(&folder)];
    windows[0].save(&slot(), &saved(1, &[1]));
    windows[0].flush();
    fs::remove_dir_all(&folder).unwrap();
    for number in [2, 1] {
        let store = &mut windows[usize::from(number) - 1];
        store.save(&slot(), &saved(number, &[number]));
        store.flush();
    }
    drop(windows);
    let mut windows = [open(&folder), open(&folder)];
    let mut found = windows.each_mut().map(resumed);
    found.sort();
    assert_eq!(found, [Some(vec![1]), Some(vec![2])]);
}

#[test]
fn a_torn_line_costs_no_round() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("history.jsonl");
    fs::write(&path, "{\"half a li").unwrap();
    let mut store = open(folder.path());
    finish(&mut store, 1, Verdict::Won);
    store.flush();
    let mut store = open(folder.path());
    assert_eq!(store.whole_history().tally("race").played, 1);
    assert_eq!(store.news(), [Trouble::BadLines { path, count: 1 }]);
}

#[test]
fn damaged_and_newer_files_are_kept_and_reported() {
    for content in ["\0 not json", r#"{"version":99}"#, r#"{"version":1,"round":7}"#, r#"{"version":2}"#] {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("rounds")).unwrap();
        for file in ["rounds/race.solo.1.json", "notes.json"] {
            fs::write(folder.path().join(file), content).unwrap();
        }
        let mut store = open(folder.path());
        assert_eq!(resumed(&mut store), None);
        store.save(&slot(), &saved(1, &[1]));
        store.set_note("key", &1);
        let troubles = store.close();
        assert_eq!(troubles.len(), 2, "{troubles:?}");
        for trouble in troubles {
            assert_eq!(fs::read_to_string(trouble.file().unwrap()).unwrap(), content);
        }
    }
}

#[test]
fn with_nowhere_to_save_it_plays_on_and_says_so_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = open(&file.path().join("arcade"));
    let told = [1, 2].map(|step| {
        store.save(&slot(), &saved(1, &[step]));
        count_up(&mut store);
        store.flush();
        store.news().len()
    });
    assert_eq!(told, [1, 0]);
    assert_eq!((resumed(&mut store), store.note("count")), (Some(vec![2]), Some(2)));
    assert_eq!(store.close(), [Trouble::NotSaved]);
}

proptest! {
    #![proptest_config(seeded(40))]
    /// Each step files a round in one of two windows, takes that window's last one back, or opens a third.
    #[test]
    fn every_window_comes_to_the_same_history(steps in prop::collection::vec((0..2usize, 0..4u8), 1..16)) {
        let folder = tempdir().unwrap();
        let mut windows = [open(folder.path()), open(folder.path())];
        let mut onlookers = vec![open(folder.path())];
        let mut standing: Vec<(usize, u8, Verdict)> = Vec::new();
        for (number, (window, step)) in (0..).zip(steps) {
            if step < 2 {
                let result = [Verdict::Won, Verdict::Lost][usize::from(step)];
                finish(&mut windows[window], number, result);
                standing.push((window, number, result));
            } else if step == 2 && let Some(place) = standing.iter().rposition(|round| round.0 == window) {
                let (_, number, result) = standing.remove(place);
                windows[window].withdraw(id(number), summary(result));
            } else {
                let mut onlooker = open(folder.path());
                onlooker.whole_history();
                onlookers.push(onlooker);
            }
            windows[window].flush();
        }
        let mut expected = History::default();
        for (_, _, result) in standing {
            expected.add(summary(result));
        }
        onlookers.push(open(folder.path()));
        for onlooker in &mut onlookers {
            prop_assert_eq!(onlooker.whole_history().tally("race"), expected.tally("race"));
        }
        for window in &mut windows {
            prop_assert_eq!(window.whole_history().tally("race").won, expected.tally("race").won);
        }
    }
}
