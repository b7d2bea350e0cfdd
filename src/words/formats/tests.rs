//! `tests/lists/term.*` are one term's list as LibreOffice saves it in each format.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::testing::seeded;
use crate::text::file::Unreadable;
use crate::words::{List, Reading, Refusal};

const FILES: [&str; 8] = [
    "term.xlsx",
    "term.xls",
    "term.ods",
    "term.docx",
    "term.odt",
    "term.doc",
    "deck.apkg",
    "deck-older.apkg",
];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lists").join(name)
}

/// As `part: word=clue, word=clue | part: …`.
pub(super) fn by_parts(path: &Path, reading: &Reading) -> String {
    let parts = List::open(path, reading).unwrap().parts;
    let told = parts.iter().map(|part| {
        let list = List::open(path, &Reading { part: Some(part.name.clone()), ..reading.clone() }).unwrap();
        let words: Vec<_> = list
            .words
            .iter()
            .map(|word| format!("{}={}", word.text, word.clue).trim_end_matches('=').to_owned())
            .collect();
        format!("{}: {}", part.name, words.join(", "))
    });
    told.collect::<Vec<_>>().join(" | ")
}

fn of_file(name: &str, content: &str, reading: &Reading) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    by_parts(&folder.path().join(name), reading)
}

#[test]
fn every_office_format_gives_the_same_weeks() {
    for name in &FILES[..5] {
        assert_eq!(
            by_parts(&fixture(name), &Reading::default()),
            "Week 1: knee=bends the leg, lamb=a young sheep | Week 2: rabbit=has long ears, 1984=a novel | \
             Week 3: niño=child, el queso=cheese, knee=again",
            "{name}"
        );
        assert_eq!(List::open(&fixture(name), &Reading::default()).unwrap().words.len(), 6);
    }
    assert_eq!(
        List::open(&fixture("term.doc"), &Reading::default()),
        Err(Refusal::File(Unreadable::Document))
    );
}

#[test]
fn a_deck_gives_its_notes_and_not_the_decoy() {
    for name in ["deck.apkg", "deck-older.apkg"] {
        let list = List::open(&fixture(name), &Reading::default()).unwrap();
        assert_eq!(list.words.iter().map(|word| &word.text).collect::<Vec<_>>(), ["perro", "gato", "tengo"]);
        assert!(list.words[2].clue.contains("___") && list.parts[0].count == 2);
    }
}

#[test]
fn parts_are_found_however_they_are_kept() {
    for (name, content) in [
        ("a.md", "# Term\n## Week 1\n- ant\n- bee\n\n## Week 2\n- cow"),
        ("a.csv", "Week 1,Week 2\nant,cow\nbee,"),
        ("a.csv", "Week 1,ant,bee\nWeek 2,cow"),
        ("a.csv", "Week,Word\nWeek 1,ant\nWeek 1,bee\nWeek 2,cow"),
        ("a.csv", "Unit,Word\nWeek 1,ant\n,bee\nWeek 2,cow"),
        (
            "a.json",
            r#"[{"kategorie": "Week 1", "it": "ant"}, {"kategorie": "Week 1", "it": "bee"}, {"kategorie": "Week 2", "it": "cow"}]"#,
        ),
        ("a.csv", "Week 1,,Week 2,\n1,ant,1,cow\n2,bee,,"),
        ("a.yaml", "Week 1:\n  - ant\n  - bee\nWeek 2: [cow]"),
        (
            "a.json",
            r#"[{"label": "Week 1", "words": [{"word": "ant"}, {"word": "bee"}]}, {"label": "Week 2", "words": ["cow",]}]"#,
        ),
    ] {
        assert_eq!(
            of_file(name, content, &Reading::default()),
            "Week 1: ant, bee | Week 2: cow",
            "{content}"
        );
    }
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in
        [("Week 10.txt", "cow"), ("week 2.csv", "ant\nbee"), ("broken.xlsx", "PK\x03\x04"), ("a.png", "no")]
    {
        fs::write(folder.path().join(name), content).unwrap();
    }
    assert_eq!(by_parts(folder.path(), &Reading::default()), "week 2: ant, bee | Week 10: cow");
    assert_eq!(List::open(folder.path(), &Reading::default()).unwrap().skipped[0].text, "broken.xlsx");
}

#[test]
fn parts_may_stand_side_by_side_with_their_clues() {
    for header in ["", "Word,Meaning,Word,Meaning\n"] {
        let content = format!("Week 1,,Week 2,\n{header}perro,dog,rojo,red\ngato,cat,,");
        assert_eq!(
            of_file("a.csv", &content, &Reading::default()),
            "Week 1: perro=dog, gato=cat | Week 2: rojo=red"
        );
    }
}

#[test]
fn the_clue_holds_the_meaning() {
    for (content, expected) in [
        (
            "id,German,Article,English\nw1,Fluss,der,river\nw2,Wolke,die,cloud",
            "Fluss=(der) river, Wolke=(die) cloud",
        ),
        ("河,hé,river\n桥,qiáo,bridge", "河=(hé) river, 桥=(qiáo) bridge"),
        ("der Hund\tdie Hunde\tdog\ndas Kind\tdie Kinder\tchild", "der Hund=dog, das Kind=child"),
        (
            "English,Romaji,Kana,Kanji\nmouth,kuchi,くち,口\neye,me,め,目\nyes,hai,はい,",
            "くち=(口) mouth, め=(目) eye, はい=yes",
        ),
        (
            "#html:false\nWhat do bees make?\thoney\nWhat falls in flakes?\tsnow",
            "honey=What do bees make?, snow=What falls in flakes?",
        ),
        ("단어,뜻,단어,뜻\nant,개미,bee,벌\n단어,뜻,단어,뜻\ncow,소,,", "ant=개미, bee=벌, cow=소"),
        ("word,clue\nant,\"small\nbusy\"\nbee,\"buzzes,\nstings\"", "ant=small; busy, bee=buzzes, stings"),
        ("ant\t- small\n- busy\nbee\tbuzzes\ncow\tmoos", "ant=small; busy, bee=buzzes, cow=moos"),
        ("- ant\n\n> small\n> busy\n- bee\n> buzzes", "ant=small; busy, bee=buzzes"),
        ("English,Spanish,,English,Spanish\ndog,perro,,red,rojo\ncat,gato", "dog=perro, red=rojo, cat=gato"),
        ("Country,Capital\nFrance,Paris\nPeru,Lima", "France=Paris, Peru=Lima"),
        ("Verb,Past simple,Past participle\ngo,went,gone\nsee,saw,seen", "go=went, see=saw"),
        ("Infinitiv,Präteritum,Englisch\ngehen,ging,go\nsehen,sah,see", "gehen=go, sehen=see"),
        ("der Hund, die Hunde - dog\ndas Kind, die Kinder - child", "der Hund=dog, das Kind=child"),
        (
            "inch,1\" long\nfoot,\"a ruler\nyard,3 feet\nmile,far",
            "inch=1\" long, foot=\"a ruler, yard=3 feet, mile=far",
        ),
        ("学校\u{3000}school\n水\u{3000}water", "学校=school, 水=water"),
        (
            "run 달리다, 운영하다\nbook 책, 예약하다\nsmall (크기가) 작은",
            "run=달리다, 운영하다, book=책, 예약하다, small=(크기가) 작은",
        ),
        ("ant /ænt/ 개미\nbee /biː/ 벌", "ant=/ænt/ 개미, bee=/biː/ 벌"),
        ("#1 ant\n#2 bee\n３．cow", "ant, bee, cow"),
        ("ant-蚂蚁\nbee 蜜蜂", "ant=蚂蚁, bee=蜜蜂"),
        ("ant\t\t\tsmall\nbutterfly\t\tpretty\nbee\t\t\tbusy", "ant=small, butterfly=pretty, bee=busy"),
        ("* **ant** `hormiga`\n* **bee** `abeja`", "ant=hormiga, bee=abeja"),
        ("francais;allemand\njour;Tag\nnuit;Nacht", "jour=Tag, nuit=Nacht"),
        ("ant : 개미\n- 금요일까지 외운다.\nbee : 벌\ncow : 소", "ant=개미, bee=벌, cow=소"),
    ] {
        assert_eq!(of_file("a.txt", content, &Reading::default()), format!("1: {expected}"));
    }
}

#[test]
fn a_reading_overrules_the_guess() {
    let read = |word: Option<&str>, clue: Option<&str>, flip| {
        let reading = Reading {
            word: word.map(String::from),
            clue: clue.map(String::from),
            flip,
            ..Reading::default()
        };
        of_file("a.csv", "Mine,Yours,Theirs\nant,Ameise,fourmi\nbee,Biene,abeille", &reading)
    };
    assert_eq!(read(Some("theirs"), Some("2"), false), "1: fourmi=Ameise, abeille=Biene");
    assert_eq!(read(Some("Yours"), Some("none"), false), "1: Ameise, Biene");
    assert_eq!(read(Some("Mine"), None, true), "1: Ameise=ant, Biene=bee");
    let refusal = List::open(&fixture("term.ods"), &Reading { word: Some("9".into()), ..Reading::default() })
        .unwrap_err();
    assert!(refusal.to_string().contains("2 Word, 3 Meaning"));
}

/// The same zip with `change` made to each member, so that the damage gets past the checksums.
fn rezipped(bytes: &[u8], mut change: impl FnMut(&str, &mut Vec<u8>)) -> Option<Vec<u8>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for place in 0..zip.len() {
        let mut member = zip.by_index(place).unwrap();
        let name = member.name().unwrap().into_owned();
        let mut content = Vec::new();
        member.read_to_end(&mut content).unwrap();
        change(&name, &mut content);
        copy.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        copy.write_all(&content).unwrap();
    }
    Some(copy.finish().unwrap().into_inner())
}

fn open_bytes(bytes: &[u8]) -> Result<List, Refusal> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    List::open(file.path(), &Reading::default())
}

#[test]
fn a_file_that_swells_is_refused() {
    let swollen = rezipped(&fs::read(fixture("term.xlsx")).unwrap(), |name, content| {
        if name == "xl/sharedStrings.xml" {
            content.resize(129 << 20, b' ');
        }
    });
    assert_eq!(open_bytes(&swollen.unwrap()), Err(Refusal::Swells));
}

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn no_damaged_copy_of_any_format_panics(
        name in prop::sample::select(&FILES[..]),
        hurts in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), b'0'..=b'9']), 1..6),
        member in any::<prop::sample::Index>(),
        is_inside in any::<bool>(),
        is_cut in prop::bool::weighted(0.1),
    ) {
        let hurt = |bytes: &mut Vec<u8>| {
            for (place, byte) in &hurts {
                let place = place.index(bytes.len().max(1));
                if is_cut {
                    bytes.truncate(place);
                } else if let Some(old) = bytes.get_mut(place) {
                    *old = *byte;
                }
            }
        };
        let mut bytes = fs::read(fixture(name)).unwrap();
        let members = ZipArchive::new(Cursor::new(&bytes)).map_or(0, |zip| zip.len());
        if is_inside && members > 0 {
            let mut places = 0..;
            bytes = rezipped(&bytes, |_, content| if places.next() == Some(member.index(members)) { hurt(content) }).unwrap();
        } else {
            hurt(&mut bytes);
        }
        for word in open_bytes(&bytes).unwrap_or_default().words {
            prop_assert!(!(word.text + &word.clue).contains(crate::text::is_unsafe));
        }
    }
}

#[test]
fn entries_are_found_in_documents_of_their_own_in_parallel_lists_and_in_tables_with_no_header() {
    let files = [
        ("a.yaml", "---\nSpanish: perro\nEnglish: dog\n---\nSpanish: gato\nEnglish: cat\n"),
        (
            "a.json",
            r#"{"spanishTerms": [{"id": 0, "phrase": "perro"}, {"id": 1, "phrase": "gato"}], "english": ["dog", "cat"]}"#,
        ),
        ("a.md", "| perro | dog |\n| gato | cat |\n"),
    ];
    for (name, content) in files {
        let read = of_file(name, content, &Reading::default());
        assert!(read.ends_with(": perro=dog, gato=cat"), "{name}: {read}");
    }
}

#[test]
fn a_dictionary_s_line_that_lacks_the_sounds_is_an_entry_like_the_rest() {
    let lines = "search [sɜːtʃ] vt.搜索\nseason [ˈsiːzn] n.季节\nseat [siːt] n.座位\nsecond [ˈsekənd] num.第二\n\
                 secondly ad.第二(点)；其次\nsecret [ˈsiːkrit] a.秘密的\n";
    assert!(of_file("a.txt", lines, &Reading::default()).contains(", secondly=ad.第二"));
}
