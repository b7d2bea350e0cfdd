use std::fs;
use std::path::Path;

use super::*;
use crate::engine::round::Verdict;
use crate::engine::round::tests::Race;

fn lane() -> Lane {
    Lane::new("race", "solo")
}

fn race(steps: &[u8]) -> Round<Race> {
    let mut round = Round::new(9, ());
    steps.iter().for_each(|&step| assert!(round.play(step).is_ok()));
    round
}

fn summary(result: Verdict) -> Summary {
    Summary { game: "race".into(), result, ..Summary::default() }
}

fn open(folder: &Path) -> Store {
    Store::open(Some(folder.into()))
}

fn resumed(store: &mut Store) -> Option<Vec<u8>> {
    store.resume::<Race>(&lane()).map(|round| round.moves().to_vec())
}

#[test]
fn two_windows_keep_their_own_rounds_and_notes() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [open(folder.path()), open(folder.path())];
    for (step, store) in (1..).zip(&mut windows) {
        store.keep(&lane(), &race(&[step]));
        store.set_note(&format!("note {step}"), step);
        store.flush();
    }
    drop(windows);

    let mut windows = [open(folder.path()), open(folder.path()), open(folder.path())];
    let mut found = windows.each_mut().map(resumed);
    found.sort();
    assert_eq!(found, [None, Some(vec![1]), Some(vec![2])]);
    assert_eq!(["note 1", "note 2"].map(|key| windows[0].note(key)), [Some(1), Some(2)]);
}

#[test]
fn a_filed_round_leaves_its_lane_and_can_be_withdrawn() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    store.keep(&lane(), &race(&[1]));
    store.flush();
    for result in [Verdict::Won, Verdict::Unranked, Verdict::Won, Verdict::Lost] {
        store.file(&lane(), &race(&[1, 8]), summary(result));
    }
    store.withdraw(summary(Verdict::Lost));
    store.flush();
    drop(store);

    let mut store = open(folder.path());
    assert_eq!(resumed(&mut store), None);
    let expected = Tally { played: 3, won: 2, streak: 2, best_streak: 2, ..Tally::default() };
    assert_eq!(store.refresh().tally("race"), expected);
}

#[test]
fn a_round_filed_during_a_reading_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    store.file(&lane(), &race(&[9]), summary(Verdict::Won));
    store.read_history();
    store.file(&lane(), &race(&[9]), summary(Verdict::Won));
    store.flush();
    assert_eq!(store.history().tally("race").played, 2);
}

#[test]
fn a_torn_line_costs_no_round() {
    let folder = tempfile::tempdir().unwrap();
    let history = folder.path().join("history.jsonl");
    fs::write(&history, "{\"half a li").unwrap();
    let mut store = open(folder.path());
    store.file(&lane(), &race(&[9]), summary(Verdict::Won));
    assert_eq!(store.refresh().tally("race").played, 1);
    assert_eq!(store.troubles(), [Trouble::BadLines(history, 1)]);
}

#[test]
fn damaged_and_newer_files_are_kept_and_reported() {
    for content in
        ["\0 not json", r#"{"version":2}"#, r#"{"version":1,"round":{"setup":1,"moves":[5],"notes":null}}"#]
    {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("rounds")).unwrap();
        for file in ["rounds/race.solo.1.json", "notes.json"] {
            fs::write(folder.path().join(file), content).unwrap();
        }
        let mut store = open(folder.path());
        assert_eq!(resumed(&mut store), None);
        store.keep(&lane(), &race(&[1]));
        store.set_note("key", 1);
        store.flush();
        let troubles = store.troubles();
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
        store.keep(&lane(), &race(&[step]));
        store.set_note("key", step);
        store.flush();
        store.troubles().len()
    });
    assert_eq!(told, [1, 0]);
    assert_eq!(resumed(&mut store), Some(vec![2]));
}
