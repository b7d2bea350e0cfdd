use std::collections::HashSet;

use proptest::prelude::*;

use super::entry::Reason;
use super::*;
use crate::testing::seeded;
use crate::text;
use crate::text::file;

fn parse(text: &str) -> Result<List, Refusal> {
    List::gather(&formats::of_text(text)?, &Reading::default())
}

fn read(text: &str) -> String {
    let words = parse(text).map(|list| list.words).unwrap_or_default();
    words
        .iter()
        .map(|word| format!("{}={}", word.text, word.clue).trim_end_matches('=').to_owned())
        .collect::<Vec<_>>()
        .join(" | ")
}

#[test]
fn a_clue_is_found_whichever_mark_its_line_has() {
    for text in [
        "ant - small\nbee: buzzes\ncow = moos\nelk – antlers",
        "ant - small\nbee - buzzes\ncow - moos\nelk: antlers",
        "1. ant: small\n2. bee: buzzes\n3. cow: moos\n4. elk - antlers",
    ] {
        assert_eq!(read(text), "ant=small | bee=buzzes | cow=moos | elk=antlers", "{text}");
    }
    assert_eq!(
        read("apple - 사과\ngrape: 포도\nlemon : 레몬\nmelon 멜론\npeach, 복숭아"),
        "apple=사과 | grape=포도 | lemon=레몬 | melon=멜론 | peach=복숭아"
    );
    assert_eq!(read("Alien\nRocky: Two\nJaws\nUp"), "Alien | Rocky: Two | Jaws | Up");
}

#[test]
fn a_first_word_without_a_clue_is_no_title() {
    let rest = "ant = small\nbee = buzzes\ncow = moos";
    assert_eq!(read(&format!("because\n{rest}")), "because | ant=small | bee=buzzes | cow=moos");
    for title in ["Animals\n", "animals\n\n"] {
        assert_eq!(read(&format!("{title}{rest}")), "ant=small | bee=buzzes | cow=moos");
    }
}

#[test]
fn reads_lists_of_words() {
    for text in [
        "ant\n\n  bee \t\ncow",
        "ant, bee,cow,",
        "ant; bee; cow",
        "ant,\nbee,\ncow,",
        "ant,,\nbee,,\ncow,,",
        "Word\nant\nbee\ncow",
        "\"ant\"\n\"bee\"\n\"cow\"",
        "\"ant\", \"bee\", \"cow\"",
        "ant\tbee\tcow",
        "My spelling words\nant, bee, cow",
        "Spelling words: ant, bee, cow",
        "Week 1,Week 2\nant,cow\nbee,",
        "1. ant 2. bee 3. cow",
        "['ant', 'bee', 'cow']",
        "# Week 1\nShort words\n1. ant\n2. **bee**\n\n## Week 2\n1) cow",
        "Animals:\n- ant\n- bee\n* cow",
        "1,ant\n2,bee\n3,cow",
        "ant\t120\nbee\t80\ncow\t3",
        "ant 120\nbee 80\ncow 3",
        "ant\nANT\nbee\n---\ncow",
        "[\"ant\", \"bee\", \"cow\"]",
        "{\"title\": \"Animals\", \"words\": [\"ant\", \"bee\", \"cow\"]}",
    ] {
        assert_eq!(read(text), "ant | bee | cow", "{text}");
    }
    for grid in [
        "ant, bee, cow,\ndog, elk, fox, gnu, hen\nyak",
        "Week 1: ant, bee, cow, dog\nWeek 2: elk, fox, gnu, hen, yak",
        "ant,bee,cow,dog,elk\nfox,gnu,hen,yak",
        "ant\tbee\tcow\tdog\telk\nfox\tgnu\then\tyak",
        "ant  bee  cow  dog\nelk  fox  gnu  hen  yak",
    ] {
        assert_eq!(read(grid), "ant | bee | cow | dog | elk | fox | gnu | hen | yak", "{grid}");
    }
}

#[test]
fn reads_words_with_clues() {
    for text in [
        "ant\tsmall, busy\nbee\tbuzzes",
        "ant = small, busy\nbee=buzzes",
        "ant: small, busy\nbee : buzzes",
        "• ant – small, busy\n• bee - buzzes",
        "1. **ant** — small, busy\n2. **bee** — buzzes",
        "1. ant \t\tsmall, busy\n2. bee    buzzes",
        "ant,\"small, busy\"\nbee,buzzes",
        "ant, small, busy\nbee, buzzes",
        "ant (small, busy)\nbee (buzzes)",
        "ant / small, busy\nbee / buzzes",
        "Key Term,Student-Friendly Definition\nant,\"small, busy\"\nbee,buzzes",
        "Insect Vocabulary,\nant,\"small, busy\"\nbee,buzzes",
        "Day 1\tant\tsmall, busy\nDay 1\tbee\tbuzzes",
        "[{\"es\": \"ant\", \"en\": \"small, busy\"}, {\"es\": \"bee\", \"en\": \"buzzes\"}]",
        "Our bugs\n\nant\tsmall, busy\nbee\tbuzzes",
        "```json\n{\"ant\": \"small, busy\", \"bee\": \"buzzes\"}\n```",
        "sep=;\nWort;Bedeutung\nant;small, busy\nbee;buzzes\n;",
        "Insects,,\n,,\nNo.,DEFINITION,Word\n1,\"small,\nbusy\",ant\n2,buzzes,bee",
        "Term\tPart of speech\tDefinition\nant\tnoun\tsmall, busy\nbee\tnoun\tbuzzes",
        "ant\tn.\tsmall, busy\nbee\tn.\tbuzzes",
        "| Word | Clue |\n|---|---|\n| ant | small, busy |\n| bee | buzzes |",
        "ant\tsmall, busy;bee\tbuzzes;",
        "#separator:tab\n#html:true\n#guid column:1\n\"a#1;x\"\t<b>ant</b>\tsmall,&nbsp;busy\nb7\tbee[sound:b.mp3]\tbuzzes",
        "[{\"word\": \"ant\", \"hint\": \"small, busy\"}, [\"bee\", \"buzzes\"]]",
        "{\"ant\": \"small, busy\", \"bee\": \"buzzes\"}",
        "<kvtml><e><o>ant</o><t>small, busy</t></e><entry><translation><text>bee</text><comment>buzzes</comment></translation></entry></kvtml>",
    ] {
        assert_eq!(read(text), "ant=small, busy | bee=buzzes", "{text}");
    }
    assert_eq!(
        read("Pulls all things down,gravity\nSlows a sliding box,friction"),
        "gravity=Pulls all things down | friction=Slows a sliding box"
    );
    assert_eq!(
        read("1. ant\n   Definition: small and busy\n   Example: See it run\n2. bee\n   - it buzzes about"),
        "ant=small and busy | bee=it buzzes about"
    );
    assert_eq!(
        read("A pet that purrs - cat\nA pet that barks - dog"),
        "cat=A pet that purrs | dog=A pet that barks"
    );
    assert_eq!(
        read("simile\t\"as brave as\nidiom\ta saying\nruler\tit is 12\" long").matches('|').count(),
        2
    );
    assert_eq!(
        read("inch\t\"a small length\nfoot\ttwelve of them\nyard\tthree feet").matches('|').count(),
        2
    );
}

#[test]
fn a_few_commas_do_not_make_columns() {
    let phrases =
        ["Look before you leap", "Easy come, easy go", "Warning: wet paint", "Catch-22", "No pain, no gain"];
    assert_eq!(read(&phrases.join("\n")), phrases.join(" | "));
}

#[test]
fn reports_what_it_skips_with_its_line() {
    let list = parse(&format!("word,clue\n\nant,a\n,lost\n\nant,a\n{},c\n", "x".repeat(61))).unwrap();
    let skipped: Vec<_> = list.skipped.iter().map(|skipped| (skipped.line, skipped.reason)).collect();

    assert_eq!(skipped, [(4, Reason::NoWord), (6, Reason::Repeat), (7, Reason::TooLong)]);
}

#[test]
fn refuses_what_is_no_list() {
    assert_eq!(parse(" \n"), Err(Refusal::Empty));
    assert!(parse("\n?!").unwrap_err().to_string().contains("line 2"));
    assert_eq!(parse("<!DOCTYPE html><html>Sign in"), Err(Refusal::WebPage));
    assert!(matches!(parse("[\"ant\", \"be"), Err(Refusal::Broken(_))));
    assert!(matches!(parse(&format!("<kvtml>{}", "<a>".repeat(100_000))), Err(Refusal::Broken(_))));
    assert_eq!(
        parse("<!DOCTYPE kvtml [<!ENTITY a 'b'>]><kvtml><e><o>&a;</o></e></kvtml>"),
        Err(Refusal::Swells)
    );
}

#[test]
fn the_built_in_lists_are_clean_and_keep_their_answers_to_themselves() {
    for (built_in, least) in builtin::ALL.iter().zip([600, 500, 80, 80, 80, 80, 80, 80, 80, 100, 100, 20_000])
    {
        let words = built_in.words();
        let distinct: HashSet<_> = words.iter().map(|word| &word.text).collect();
        assert!(distinct.len() == built_in.count && built_in.count >= least, "{}", built_in.name);
        for word in &words {
            assert_eq!(clean_entry(&word.text, &word.clue).as_ref(), Ok(word));
            assert_eq!(word.clue.is_empty(), built_in.name == "dictionary");
            assert!(!word.clue.to_lowercase().contains(word.text.to_lowercase().as_str()), "{word:?}");
        }
    }
}

#[test]
fn no_list_gives_a_word_of_the_day_away() {
    let lists = builtin::ALL.iter().filter(|list| list.name != "dictionary");
    let mut known: HashSet<_> =
        lists.flat_map(|list| list.words()).map(|word| word.text.to_lowercase()).collect();
    for &language in crate::text::locale::Language::all() {
        let words = builtin::daily(language);
        assert!(words.len() >= 400);
        for word in words {
            assert_eq!(clean_entry(&word.text, &word.clue).as_ref(), Ok(&word));
            assert!(
                !word.clue.is_empty() && !word.clue.to_lowercase().contains(word.text.as_str()),
                "{word:?}"
            );
            assert!(known.insert(word.text.clone()), "{word:?}");
        }
    }
}

fn survives(bytes: &[u8]) -> Result<(), TestCaseError> {
    let text = file::decode(bytes, None).map(|decoded| decoded.text).unwrap_or_default();
    for word in parse(&text).unwrap_or_default().words {
        prop_assert!(word.text.contains(is_letter) && word.text.chars().count() <= MAX_WORD_CHARS);
        prop_assert!(!(word.text + &word.clue).contains(text::is_unsafe));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3000))]
    #[test]
    fn no_bytes_make_it_panic(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        survives(&bytes)?;
    }

    #[test]
    fn no_text_that_looks_like_a_list_makes_it_panic(
        text in r#"(sep=|#separator:|#guid column:|<kvtml>|<entry>|</|word|clue|1\. |[-–•①,;:=|"\[\]{}<>#*\t\n\n \x1b]|é|닭|a|7|\(v\)){0,24}"#
    ) {
        survives(text.as_bytes())?;
    }
}
