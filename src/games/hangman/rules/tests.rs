//! Answers as people type them, and clues and keyboards that give nothing away.

use proptest::prelude::*;

use super::alphabet::{Alphabet, upper};
use super::details::Details;
use super::guessing::{self, Guess};
use super::judgement::{Judgement, Marking, judge};
use super::{Board, Setup, clue, dealing};
use crate::engine::Round;
use crate::testing::seeded;
use crate::words::{Document, List, Reading, Word, builtin};

fn words(entries: &[&str], flip: bool) -> Vec<Word> {
    List::gather(&Document::of_items(entries.iter().copied(), '='), &Reading { flip, ..Reading::default() })
        .unwrap()
        .words
}

fn round(word: &Word, strict: bool) -> Round<Board> {
    let alphabet = Alphabet::used_in([word.text.as_str()], strict);
    dealing::round_of(word, Setup::new(0, 8, 1), Details { alphabet, ..Details::default() })
}

fn told(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Right => "right",
        Judgement::Slip(places) if places.is_empty() => "a slip with no place",
        Judgement::Slip(_) => "slip",
        Judgement::NoAttempt(_) => "free",
        Judgement::Wrong => "wrong",
    }
}

#[test]
fn a_whole_word_is_judged_as_a_teacher_would() {
    for (entry, guesses) in [
        ("きんようび", "kinyoubi=right kin'youbi=right kinnyoubi=right kinyōbi=right kinyoupi=wrong"),
        ("こんにちは", "konnichiwa=right konnnitiha=right"),
        ("コーヒー", "koohii=right ko-hi-=right kōhī=right こーひー=right"),
        ("まっちゃ", "matcha=right maccha=right mattya=right"),
        ("しんぶん", "shimbun=right sinbunn=right"),
        ("パーティー", "paatii=right"),
        ("はな", "hana=right wana=wrong"),
        ("かぎ", "kagi=right kaki=slip kak=free"),
        ("学校(がっこう)", "gakkou=right 学校=right 学生=wrong"),
        ("nǐhǎo", "ni3hao3=right ni2hao3=slip nihao=slip NǏHǍO=right"),
        ("lǜsè", "lv4se4=right lu4se4=slip lvse=slip"),
        ("がっこう", "gakkoo=right"),
        ("よん／し", "yon=right shi=right"),
        ("don't", "don’t=right dont=slip do'nt=slip"),
        ("its", "it's=slip"),
        ("молоко́", "молоко=right"),
        ("ο δρόμος", "δρόμος=free η_δρόμος=wrong"),
        ("der Lehrer/die Lehrerin", "die_Lehrerin=right Lehrerin=free"),
        ("colour/color = a hue", "color=right colour=right colors=wrong"),
        ("el/la guía", "el_guía=right la_guia=slip"),
        ("el queso", "queso=free el=free la_queso=wrong"),
        ("Tür", "tür=right Tuer=slip tur=slip tor=wrong"),
        ("Straße", "Strasse=slip STRAßE=right"),
        ("cœur", "coeur=slip"),
        ("rock 'n' roll", "RocknRoll!=right"),
        ("کتاب", "كتاب=right"),
        ("ﻗﻠﻢ", "قلم=right ﻗﻠﻢ=right"),
        ("جميـــل", "جميل=right"),
        ("كَتَبَ", "كتب=right كُتُب=slip"),
        ("काम", "काम=right कम=slip"),
        ("사과", "tkrhk=right ㅅㅏㄱㅗㅏ=right 사고=free"),
        ("window", "windows=free widows=wrong окошко=free ｗｉｎｄｏｗ=right"),
    ] {
        let round = round(&words(&[entry], false)[0], false);
        for (typed, expected) in guesses.split(' ').filter_map(|guess| guess.split_once('=')) {
            assert_eq!(
                told(judge(&typed.replace('_', " "), round.details(), Marking::Game)),
                expected,
                "{typed} for {entry}"
            );
        }
    }
}

#[test]
fn any_meaning_of_a_flipped_word_is_right() {
    for meanings in ["begin; start", "begin / start", "begin, start", "begin\nstart"] {
        let word = &words(&[&format!("empezar = {meanings}")], true)[0];
        assert_eq!(word.text, "begin");
        assert_eq!(judge("start", round(word, false).details(), Marking::Game), Judgement::Right);
    }
    for (meanings, typed) in [
        ("to run, walk", "to walk"),
        ("(to) go", "to go"),
        ("to go up/down", "to go down"),
        ("he/she eats", "she eats"),
    ] {
        let word = &words(&[&format!("x = {meanings}")], true)[0];
        assert_eq!(judge(typed, round(word, false).details(), Marking::Game), Judgement::Right, "{word:?}");
    }
    assert_eq!(words(&["Hola, amigo = Hello, friend"], true)[0].text, "Hello, friend");
}

#[test]
fn one_letter_off_is_a_slip_only_when_learning() {
    let list = words(
        &["effect = result", "affect = change", "outcome = result", "cat = pet", "la table = desk"],
        false,
    );
    let marks = |place: usize, typed: &str| {
        let round = round(&list[place], false);
        [Marking::Game, Marking::Class, Marking::Learn(&list)]
            .map(|marking| told(judge(typed, round.details(), marking)))
    };
    for typed in ["efect", "effects"] {
        assert_eq!(marks(0, typed), ["free", "wrong", "slip"]);
    }
    for typed in ["effetc", "effekt"] {
        assert_eq!(marks(0, typed), ["wrong", "wrong", "slip"]);
    }
    assert_eq!(marks(0, "outcome"), ["free", "wrong", "free"]);
    for (place, typed) in [(0, "affect"), (3, "cot"), (4, "le table")] {
        assert_eq!(marks(place, typed), ["wrong"; 3], "{typed}");
    }
    let twins = words(&["schön = pretty", "schon = already"], false);
    assert_eq!(judge("schon", round(&twins[0], false).details(), Marking::Learn(&twins)), Judgement::Wrong);
    assert_eq!(judge("ano", round(&Word::new("año", ""), true).details(), Marking::Game), Judgement::Wrong);
}

#[test]
fn a_korean_vowel_that_sounds_like_a_missed_one_costs_no_second_heart() {
    for (word, misses) in [("사과", 1), ("기린", 1), ("구름", 1), ("그네", 1), ("새게", 0)] {
        let mut round = round(&Word::new(word, ""), false);
        for key in ['ㅐ', 'ㅔ'] {
            guessing::answer(&mut round, Guess::Key(key)).unwrap();
        }
        assert_eq!(round.state().misses, misses, "{word}");
    }
}

#[test]
fn a_clue_loses_its_answer_and_nothing_else() {
    for (entry, expected) in [
        ("beau = beautiful", "beautiful"),
        ("chocolat = chocolate", "chocolate"),
        ("cat = Cats need no education, a cat catches mice", "____ need no education, a ___ catches mice"),
        ("study = She studies, and studied", "She _______, and _______"),
        ("stop = He stopped", "He _______"),
        ("bake = for baking", "for ______"),
        ("café = Meet at the CAFE", "Meet at the ____"),
        ("to run = She is running", "She is _______"),
        ("ice cream = Two ice creams, no ice", "Two ___ ______, no ice"),
        ("colour/color = the color red", "the _____ red"),
        ("苹果 = 我吃苹果", "我吃__"),
        ("사과 = 풋사과는 시다", "풋__는 시다"),
        ("물 = 동물이 물을 마신다", "동물이 _을 마신다"),
        ("hat = She hates a hat.", "She hates a ___."),
        ("leaf = Leaves fall", "______ fall"),
        ("parler = Je parle bien.", "Je _____ bien."),
        ("кни́га = Я читаю книгу.", "Я читаю _____."),
        ("كِتَاب = هذا الكتاب جديد", "هذا ______ جديد"),
        ("공부하다 = 한국어를 공부해요", "한국어를 __해요"),
        ("das Hotel = the hotel (n.)", "It is the same in both languages, and begins with H."),
        ("a = an apple", "an apple"),
        ("hôtel = Hotel.", "It is the same in both languages but for its accents, and begins with H."),
    ] {
        assert_eq!(clue::shown(&words(&[entry], false)[0]), expected);
    }
}

#[test]
fn the_keys_are_the_same_for_any_word_of_an_alphabet_or_are_mostly_decoys() {
    let keys = |word: &str| round(&Word::new(word, ""), false).details().alphabet.rows().concat();
    for [one, other] in [
        ["שלום", "בית"],
        ["كتاب", "مدرسة"],
        ["پدر", "گربه"],
        ["さくら", "ねこ"],
        ["नमस्ते", "पानी"],
        ["น้ำ", "บ้าน"],
        ["ծառ", "տուն"],
    ] {
        assert!(keys(one) == keys(other) && keys(one).len() >= 22, "{one}");
    }
    for (word, of_another_kind) in
        [("图书馆", "車電話語讀読東門"), ("圖書館", "车电话语读东门円駅"), ("図書館", "车电话语读东门")]
    {
        assert!(keys(word).iter().all(|&key| !of_another_kind.contains(key)), "{word}");
    }
    assert!(keys("图书馆").len() >= 30 && "图书馆".chars().all(|sign| keys("图书馆").contains(&sign)));
}

proptest! {
    #![proptest_config(seeded(1))]
    /// Every entry is tried. The dice choose only the case of its letters.
    #[test]
    fn every_built_in_word_is_right_when_typed_as_it_is_shown(capitals: u64) {
        for word in builtin::ALL.iter().flat_map(|list| list.words()) {
            let round = round(&word, false);
            let in_any_case = word.text.chars().enumerate().map(|(place, c)| if capitals >> (place % 64) & 1 == 1 { upper(c) } else { c });
            for typed in [word.text.to_string(), in_any_case.collect()] {
                prop_assert_eq!(judge(&typed, round.details(), Marking::Game), Judgement::Right, "{}", typed);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn any_word_is_right_as_it_is_shown_and_no_guess_panics(
        word in "[a-cÉßœİǎ1 ,/'ぁっんーはゃカ学닭ㅐשםكیَकािน้]{1,8}",
        guess in "[a-cnoÉßœ13 \\-'ぁっんー学닭ㅐשكक]{0,8}",
        strict: bool,
    ) {
        prop_assume!(crate::words::check_playable(&word).is_ok());
        let word = crate::words::clean_entry(&word, "").unwrap();
        let mut round = round(&word, strict);
        prop_assert_eq!(judge(&word.text, round.details(), Marking::Class), Judgement::Right);
        let _ = guessing::answer(&mut round, Guess::Word(guess));
    }
}
