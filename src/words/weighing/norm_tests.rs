//! Lists as people really keep them, with lines that the reading of the whole does not suit.

use super::tests::{each, parse, told};
use crate::words::{Doubt, List, OddLines, Reading};

const SPANISH: &str =
    "apple - manzana\nbread - pan\ncheese - queso\nhoney - miel\nonion - cebolla\nrice - arroz\n";
const KOREAN: &str =
    "apple 사과\nbread 빵\ncheese 치즈\nhoney 꿀\nonion 양파\nrice 쌀\nsalt 소금\nsugar 설탕\nwater 물\n";

fn read(text: &str) -> List {
    parse(text, &Reading::default()).unwrap()
}

fn of_files(files: &[(&str, &str)]) -> List {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    List::open(folder.path(), &Reading::default()).unwrap()
}

#[test]
fn no_mark_or_ornament_is_left_on_an_entry() {
    for pattern in [
        "W/////C\n",
        "W <> C\n",
        "W*C\n",
        "- `W` C\n",
        "Boats--------\nW - C\n",
        "W. C\n",
        "W/C/0/0\n",
        "1. [W](#W).\n\nW - C\n",
        "W == C;\n",
        "W\t\t: C\n",
        "W -C\n",
        "-W - C\n",
        "✅ [1]. W – C\n",
        "- 12 `W`: C\n",
        "W • = C\n",
        "Translate: W@C\n",
        "W **C**\n",
        "_W_ - *C*\n",
        "> W : C\n\n",
        "# W : C\n\n",
        "```\nW - C\n```\n\n",
        "==W== - C\n",
        "W – noun\n  C\n\n",
        "- [[notes/W|W]] - C\n![[W.png|600]]\n",
        "W\n\n:\tC ![](img/W.png){width=90%}\n\n",
        "W:\nC\n\n--\n\n",
        "- W - C\n  - one more thing that is said of it\n",
        "W = C\nExample: we saw one today, and it was C\n",
        "### W\n**Meaning:**\nC\n**Example:**\n1. One went by.\n",
        "## W → C\n- first form\n- second form\n",
        "<table><tr><td>W</td><td>C</td></tr></table>\n",
        "- [W](#W)\n\n[W]: https://example.org\n\nW - C\n",
    ] {
        assert_eq!(told(&read(&each(pattern))), each("W=C|").trim_end_matches('|'), "{pattern}");
    }
}

#[test]
fn a_line_without_its_list_s_mark_is_cut_at_another() {
    let odd_ones = "salt=sal\nsugar:azúcar\nwater   agua\nTisch-mesa\n";
    let list = read(&format!("{SPANISH}{}{odd_ones}", each("W - C\n")));
    assert!(told(&list).ends_with("|salt=sal|sugar=azúcar|water=agua|Tisch=mesa"), "{list:?}");
    assert_eq!(told(&read("표-킵푸\n돈-오카네\n짐-니모츠")), "표=킵푸|돈=오카네|짐=니모츠");
    let compounds = "well-known|part-time|self-made|long-term|check-list";
    assert_eq!(told(&read(&compounds.replace('|', "\n"))), compounds);
}

#[test]
fn what_is_unlike_the_entries_in_two_ways_is_left_out() {
    for stray in
        ["Fruit and grain", "여기까지 외우기", "12", "www.example.org", "주의: 이 단어들은 시험에 꼭 나온다."]
    {
        let list = read(&format!("{KOREAN}{stray}\nwheat 밀\n"));
        assert_eq!((list.words.len(), list.skipped_count), (10, 1), "{list:?}");
    }
    let titled = "Tourism\nauthentic\nbackdrop\nwhereby\nrugby\n\nBeing bored\napathy\nprone\nwander\nfester\n\n\
                  Trade\nmourner\npeel\ncurl\nlucrative\n\nWhales\ncalf\nhaunt\ncaptive\nporpoise";
    assert_eq!((read(titled).words.len(), read(titled).parts.len()), (16, 4));
}

#[test]
fn an_odd_entry_is_played_and_owned_up_to_and_a_flag_settles_it() {
    let text = format!("{KOREAN}wheat\nSee page 2\n");
    let with = |odd| parse(&text, &Reading { odd, ..Reading::default() }).unwrap();

    let guessed = with(None);
    assert_eq!((guessed.words.len(), Vec::from_iter(guessed.odd_words.clone())), (10, vec!["wheat".into()]));
    assert!(guessed.doubts().any(|warning| warning.contains("\"wheat\"; --odd skip")), "{guessed:?}");
    for (odd, count) in [(OddLines::Skip, 9), (OddLines::Play, 11)] {
        assert_eq!((with(Some(odd)).words.len(), with(Some(odd)).doubts().count()), (count, 0));
    }
}

#[test]
fn a_line_that_is_left_out_and_may_be_an_entry_is_owned_up_to() {
    let list = read(&format!("{SPANISH}Old Paris\nsalt - sal\n"));
    assert!(list.doubts().any(|warning| warning.contains("\"Old Paris\"; --odd play")), "{list:?}");
}

#[test]
fn a_glossary_s_letters_and_topics_are_headings() {
    let pairs = SPANISH.replace("bread", "B\nbread").replace("cheese", "C\ncheese");
    assert_eq!(told(&read(&pairs)), told(&read(SPANISH)));
    assert_eq!(told(&read("* 10/07/2018\ndent\nmeek\nwary\n2018-06-22\nponder")), "dent|meek|wary|ponder");
    let spaced = format!("{}\n\nOther things\n\nsalt - sal", SPANISH.replace('\n', "\n\n"));
    assert_eq!((read(&spaced).parts[1].name.as_str(), read(&spaced).doubts().count()), ("Other things", 0));
}

#[test]
fn a_clue_may_follow_in_the_line_after_its_dash() {
    let list = read(
        "• mast –\nIt holds up the sail.\n• keel –\nIt runs along the bottom.\n• helm –\n• bow – the front",
    );
    assert_eq!(told(&list), "mast=It holds up the sail.|keel=It runs along the bottom.|helm|bow=the front");
}

#[test]
fn a_table_with_its_languages_swapped_is_put_right_or_doubted() {
    let rows = SPANISH.replace(" - ", "|");
    let with_header = |header: &str| {
        read(&format!(
            "English|Spanish\n-|-\n{rows}\n# More\n{header}\n-|-\nleche|milk\nagua|water\nhuevos|eggs\nlimón|lemon"
        ))
    };
    assert!(told(&with_header("Castellano|English")).ends_with("|lemon=limón"));
    assert_eq!(with_header("Uno|Dos").in_doubt[0].doubt, Some(Doubt::Reversed));
}

#[test]
fn what_is_no_list_is_doubted_where_it_shares_a_heading_with_one() {
    let list = read(&format!(
        "# Food\n|word|meaning|\n|-|-|\n{}\n|a|\n|-|\n|점수|\n|평균|\n|합계|",
        KOREAN.replace(' ', "|")
    ));
    assert_eq!(list.in_doubt[0].doubt, Some(Doubt::Unlike));
}

#[test]
fn sentences_among_single_words_are_marked_however_many_they_are() {
    let examples = "we had it for our lunch - lo comimos\nthey sell it by the kilo - se vende\n";
    assert_eq!(read(&format!("{SPANISH}{examples}")).odd_words.len(), 2);
}

#[test]
fn a_sign_between_words_and_their_meanings_puts_none_out_of_step() {
    let (words, meanings): (Vec<_>, Vec<_>) = KOREAN.lines().filter_map(|line| line.split_once(' ')).unzip();
    assert_eq!(
        told(&read(&format!("{}\n$\n{}", words.join("\n"), meanings.join("\n")))),
        told(&read(KOREAN))
    );
}

#[test]
fn markdown_is_read_as_it_is_shown() {
    for (text, expected) in [
        ("|Wort|Meaning|\n|-|-|\n|ab\\|heben|to withdraw|\n|als|than|", "abheben=to withdraw|als=than"),
        ("* &aring;ka - to go\n* &auml;ta - to eat\n* bo - to live", "åka=to go|äta=to eat|bo=to live"),
        (
            "greet,\"say &quot;hi&quot;, then wave\"\nrun,go fast\neat,have food\nsee,use the eyes",
            "greet=say &quot;hi&quot;, then wave|run=go fast|eat=have food|see=use the eyes",
        ),
        ("- Yo (I)\n- soy (I am)\n- tú (you)\n- ella (she)", "Yo=I|soy=I am|tú=you|ella=she"),
        (
            "+ ally\n  + n. 同盟\n  + 盟友\n+ scan\n  + 检查\n+ peel\n  + 剥",
            "ally=n. 同盟; 盟友|scan=检查|peel=剥",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
    let without_header = format!("wheat|밀\n-|-\n{}", KOREAN.replace(' ', "|"));
    assert!(told(&read(&without_header)).starts_with("wheat=밀|apple="));
    let topics = "- Heat:\n  - warm: tibio\n  - cold: frío\n- Sky:\n  - windy: ventoso\n  - sunny: soleado";
    assert_eq!(told(&read(topics)), "warm=tibio|cold=frío|windy=ventoso|sunny=soleado");
    let under_a_topic = format!("- Food\n{}", each("  - W: C\n"));
    assert!(told(&read(&under_a_topic)).ends_with(each("W=C|").trim_end_matches('|')));
}

#[test]
fn an_example_with_a_dash_is_an_entry_only_where_there_are_no_other_examples() {
    let last = "salt - sal\nPass the salt - if you would be so kind";
    assert!(told(&read(&(each("W - C\nWe saw the W today.\n") + last))).ends_with("|salt=sal"));
    assert!(told(&read(&(each("W - C\n") + last))).ends_with("|Pass the salt=if you would be so kind"));
}

#[test]
fn what_is_indented_under_a_topic_is_its_entries_and_under_a_word_its_clue() {
    for (text, expected) in [
        (
            "- cat: gato\n  - it sleeps all day long\n- dog: perro\n  - puppy: cachorro\n- cow: vaca\n  - it gives us our milk",
            "cat=gato|dog=perro|puppy=cachorro|cow=vaca",
        ),
        ("Week 1\n  사과\n  포도\nWeek 2\n  학교\n  학생", "사과|포도|학교|학생"),
        (
            "Week 1\n  perro - dog\n  gato - cat\nWeek 2\n  pan - bread\n  leche - milk",
            "perro=dog|gato=cat|pan=bread|leche=milk",
        ),
        (
            "- Pets:\n  - perro - dog\n  - gato - cat\n- Food:\n  - pan - bread\n  - leche - milk",
            "perro=dog|gato=cat|pan=bread|leche=milk",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
}

#[test]
fn ordinary_entries_are_not_taken_for_something_else() {
    for (text, expected) in [
        (
            "go, went, gone - aller\neat, ate, eaten - manger\nsee, saw, seen - voir",
            "go=aller|eat=manger|see=voir",
        ),
        ("cat - gato\ndog - perro\nI\nyou - tú\nhe - él", "cat=gato|dog=perro|I|you=tú|he=él"),
        (
            "14/07/1789 - Bastille Day\n04/07/1776 - Independence\n20/07/1969 - Moon landing",
            "Bastille Day=14/07/1789|Independence=04/07/1776|Moon landing=20/07/1969",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
}

#[test]
fn a_gap_makes_no_title_of_a_bulleted_word() {
    let list = read(&format!("{}\n- mast\n- keel - it runs along the bottom", each("- W - C\n")));
    assert!(told(&list).contains("|mast|keel="), "{list:?}");
}

#[test]
fn a_teacher_s_extras_and_unusual_words_are_played() {
    for (text, expected) in [
        ("1. cat\n2. dog\n3. pig\nBonus: rhythm", "cat|dog|pig|rhythm"),
        ("cat\ndog\nChallenge words: rhythm, rhyme", "cat|dog|rhythm|rhyme"),
        ("Week 1: cat, dog\nWeek 2: ship, shop\nBonus: elephant", "cat|dog|ship|shop|elephant"),
        ("Monday: cat, dog, pig\nTuesday: ship, shop, fish", "cat|dog|pig|ship|shop|fish"),
        ("|Word|\n|-|\n|cat|\n|dog|\n\nBonus words\nrhythm\nrhyme", "cat|dog|rhythm|rhyme"),
        ("cat: gato\nbonus: premio\ndog: perro\npig: cerdo", "cat=gato|bonus=premio|dog=perro|pig=cerdo"),
        ("H2O - water\nCO2 - carbon dioxide\nCH4 - methane", "water=H2O|carbon dioxide=CO2|methane=CH4"),
        ("apple 사과\ndecade 10년\nMarch 3월\nbook 책", "apple=사과|decade=10년|March=3월|book=책"),
        (
            "1066 - Hastings\n1215 - Magna Carta\n1492 - Columbus",
            "Hastings=1066|Magna Carta=1215|Columbus=1492",
        ),
        ("take - tomar\ntake it easy\nsee - ver\ngo - ir", "take=tomar|take it easy|see=ver|go=ir"),
        (
            "<table><tr><td>ice\ncream</td><td>helado<tr><td>cheese<td>el queso</table> \n- [cat](cat.md) - gato (m)",
            "ice cream=helado|cheese=el queso|cat=gato (m)",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
    let senses =
        read(&format!("{SPANISH}note - nota\nnote - billete\nnote - notar\nnote - apunte\nsalt - sal"));
    assert!(told(&senses).contains("|note=nota; billete; notar; apunte|"), "{senses:?}");
}

#[test]
fn what_may_be_a_title_among_bare_words_is_marked() {
    let list = read("rain\ntrain\nplay\nday\ncake\nmake\npaint\nStudy hard");
    assert_eq!(Vec::from_iter(list.odd_words), ["Study hard"]);
}

#[test]
fn several_names_without_clues_are_no_titles() {
    let list = read(&format!("{KOREAN}February\nWednesday\n"));
    assert!(told(&list).ends_with("|February|Wednesday"), "{list:?}");
}

#[test]
fn a_flipped_list_has_the_same_strays() {
    let text = format!("{KOREAN}주의: 이 단어들은 시험에 꼭 나온다.\n");
    assert_eq!(parse(&text, &Reading { flip: true, ..Reading::default() }).unwrap().words.len(), 9);
}

#[test]
fn a_word_that_lacks_its_clue_takes_what_is_indented_under_it_or_goes_without() {
    let list = read(&format!("{SPANISH}salt\n  - sal\nwater - agua\n"));
    assert!(told(&list).ends_with("|salt=sal|water=agua"), "{list:?}");
    let list = read(&format!("Food:\n{}salt:\nwater: agua\n", SPANISH.replace(" -", ":")));
    assert!(told(&list).starts_with("apple=") && told(&list).ends_with("|salt|water=agua"), "{list:?}");
}

#[test]
fn a_row_is_mended_by_what_the_others_are_like() {
    let rows = KOREAN.replace(' ', ",");
    assert!(told(&read(&format!("{rows}밀,wheat"))).ends_with("|wheat=밀"));
    assert!(told(&read(&format!("{rows}wheat-пшеница,밀"))).ends_with("|wheat=(пшеница) 밀"));
}

#[test]
fn a_clue_is_found_in_whichever_column_has_it() {
    for (text, expected) in [
        (
            "Word,Meaning,,\nbat,방망이,,\nspew,,뱉다,\nastute,,,영리한\nhound,사냥개,쫓다,\nbloat,,붓다,\nmeek,,,순한",
            "bat=방망이|spew=뱉다|astute=영리한|hound=사냥개; 쫓다|bloat=붓다|meek=순한",
        ),
        (
            "sing,sang,sung\nring,rang,rung\nfly,flew,flown\ngo,gave,gone\ndrive,drove,driven\nwrite,wrote,written",
            "sing=sang; sung|ring=rang; rung|fly=flew; flown|go=gave; gone|drive=drove; driven|write=wrote; written",
        ),
        (
            "単語,読み,中文\n会う,あう,遇见\nデータ,data,数据\n家,いえ,房子\n顔,かお,脸\n声,こえ,声音\n酒,さけ,酒水",
            "あう=(会う) 遇见|データ=数据|いえ=(家) 房子|かお=(顔) 脸|こえ=(声) 声音|さけ=(酒) 酒水",
        ),
        (
            r#"[{"id": "sapu", "en": "broom"}, {"id": "ember", "en": "bucket"}, {"id": "sikat", "en": "brush"}]"#,
            "broom=sapu|bucket=ember|brush=sikat",
        ),
        (
            "English,Turkish,wound,yara\nTurkish,English,yük,burden\nEnglish,Turkish,itch,kaşıntı",
            "wound=yara|burden=yük|itch=kaşıntı",
        ),
        (
            "上,うえ,ue,haut\n下,した,shita,bas\n左,ひだり,hidari,gauche\n右,みぎ,migi,droite\n前,まえ,mae,devant",
            "うえ=(上) haut|した=(下) bas|ひだり=(左) gauche|みぎ=(右) droite|まえ=(前) devant",
        ),
        (
            "mill [mɪl]，磨坊\ntail /teɪl/，尾巴\nhill [hɪl] 小山",
            "mill=(mɪl) 磨坊|tail=(teɪl) 尾巴|hill=(hɪl) 小山",
        ),
        (
            "주말,jumal,weekend\n영화,yeonghwa,movie\n보통,botong,usual\n회사원,hoesawon,employee",
            "주말=weekend|영화=movie|보통=usual|회사원=employee",
        ),
        (
            "Food,,Travel,\n밥,rice,역,station\n물,water,기차,train\n빵,bread,지도,map",
            "밥=rice|물=water|빵=bread|역=station|기차=train|지도=map",
        ),
        (
            "1\t나\t\tna\t\tmyself\n1\t회사원\thoesawon\temployee\n2\t주말\t\tjumal\tweekend\n2\t영화\tyeonghwa\tmovie",
            "나=myself|회사원=employee|주말=weekend|영화=movie",
        ),
        ("Number,Korean,Reading\n3,삼,sam\n4,사,sa\n5,오,oh", "삼=3|사=4|오=5"),
        ("Number,Spanish\n1,perro\n2,gato\n3,casa", "perro|gato|casa"),
        ("rain\ntrain\nplay\neager – keen\nday\ncake\nmake", "rain|train|play|eager=keen|day|cake|make"),
        ("1 eins\n2 zwei\n10 zehn\n20 zwanzig\n100 hundert", "eins=1|zwei=2|zehn=10|zwanzig=20|hundert=100"),
        (
            r#"{"columns": ["a", "b"], "rows": [["fiːl", "feel", "érez"], ["ɡuːs", "goose", "lúd"], ["ˈpəʊni", "pony", "póni"]]}"#,
            "feel=érez|goose=lúd|pony=póni",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
}

#[test]
fn a_part_that_is_no_list_is_set_aside_and_one_that_may_be_is_doubted() {
    let table = format!("# Food\n|word|meaning|\n|-|-|\n{}", KOREAN.replace(' ', "|"));
    let with_part = |rows: &str| {
        read(&format!("{table}\n# More\n|a|\n|-|\n{rows}\n\n# Last\n|word|meaning|\n|-|-|\nrye|호밀\n"))
    };

    let scores = with_part("|점수|\n|평균|\n|합계|");
    assert_eq!((scores.words.len(), scores.skipped[0].text.as_str()), (10, "More"));
    let untranslated = with_part("|Pepper|\n|Garlic|\n|Butter|");
    assert_eq!((untranslated.words.len(), &untranslated.in_doubt[0].doubt), (13, &Some(Doubt::Unlike)));
    // A folder's files owe nothing to each other.
    let folder = of_files(&[("a.txt", KOREAN), ("b.txt", "Monday\nTuesday\nFriday")]);
    assert_eq!((folder.words.len(), folder.doubts().count()), (12, 0));
}

#[test]
fn a_second_entry_on_a_line_is_an_entry_too() {
    let list = read(&format!(
        "{KOREAN}request 요청 require 요구하다 follow 따르다\ndisc 원반 (a flat thing 납작한 것)"
    ));
    assert!(
        told(&list)
            .ends_with("request=요청|require=요구하다|follow=따르다|disc=원반 (a flat thing 납작한 것)")
    );
}

#[test]
fn a_clue_may_name_another_word_or_hold_the_list_s_own_mark() {
    assert!(told(&read(&format!("{KOREAN}mice 쥐들 mouse 의 복수"))).ends_with("|mice=쥐들 mouse 의 복수"));
    assert_eq!(
        told(&read("half past two: 2:30\nquarter to five: 4:45\nnoon: 12:00")),
        "half past two=2:30|quarter to five=4:45|noon=12:00"
    );
}

#[test]
fn pairs_that_one_space_parts_are_read_so_or_doubted() {
    let text = "cosa thing\nanno year\nuomo person\ngiorno daytime\nvolta time\ncasa house\nparte portion\nvita life\ndonna woman\nmano hand\nandare to walk\nocchio an eyeball";
    assert!(told(&read(text)).ends_with("mano=hand|andare=to walk|occhio=an eyeball"));
    let neither_is_english = "can cane\ngat gatto\nrat ratto\nsira sera\nnocc notte\nbon buono\npan pane\nvin vino\nman mano\nfioeu figlio\nbon dì buon giorno\nbona sira buona sera\nbona nocc buona notte\nme la va come va";
    assert_eq!(read(neither_is_english).choices.doubt, Some(Doubt::Close));
    let phrases = "give up\nlook after\ntake off\nturn down\nbreak away\nbring back\ncarry over\ncome along\nfall apart\nhold back\nmove forward";
    assert_eq!((read(phrases).words.len(), read(phrases).choices.doubt), (11, None));
}

#[test]
fn of_synonyms_the_first_is_played_and_a_phrase_stays_whole() {
    for (line, expected) in [
        ("ac, atque = and", "ac=and"),
        ("Merci, madame = Thanks", "Merci, madame=Thanks"),
        ("oppure / o = oder", "oppure=oder"),
        ("yes, please = ja bitte", "yes, please=ja bitte"),
        ("sí, claro = yes, sure", "sí, claro=yes, sure"),
        ("north, south = directions", "north, south=directions"),
        ("rock, paper, scissors = 가위바위보", "rock, paper, scissors=가위바위보"),
    ] {
        let text = format!("{}{line}", SPANISH.replace(" - ", " = "));
        assert_eq!(told(&read(&text)).rsplit('|').next(), Some(expected));
    }
}

#[test]
fn what_stands_round_the_entries_is_told_from_them() {
    let expected = each("W=C|");
    for text in [
        each("boats -- W -- C\n"),
        each("W, \"C\", \"one, two\"\n"),
        each("1, \"W\", \"C\"\n").replacen('1', "0", 1),
        each("- W: C\nThey all went down to look, and there it was.\n") + "That is all for this week.\n",
        each("W\tC\n\"they all looked at the W for a while\"\t\"an example\"\n"),
    ] {
        assert_eq!(told(&read(&text)), expected.trim_end_matches('|'), "{text}");
    }
    let senses = read(&format!("{}- bank: 1. a shore  2. a lender", each("- W: C\n")));
    assert!(told(&senses).ends_with("|bank=1. a shore 2. a lender"));
    let topics =
        read(&format!("1. Food - comida\n{SPANISH}2. More - más\n{SPANISH}3. Again - otra vez\n{SPANISH}"));
    assert_eq!((topics.parts.len(), topics.words.len()), (3, 6));
}

#[test]
fn a_column_that_only_respells_the_word_is_not_its_clue() {
    let text = "acsi;aksi;oko\nagnil;agnil;koło\nalta;alta;wszystko\ncasa;kasa;dom\nvoce;voke;głos\nluca;luka;światło";
    assert!(told(&read(text)).starts_with("acsi=oko|agnil=koło"));
}

#[test]
fn an_entry_with_more_fields_than_most_is_one_entry() {
    let plain = each(r#""W": {"meaning": "C"},"#);
    let list = read(&format!(
        r#"{{{plain} "sail": {{"meaning": "to go by boat", "a": 1, "b": 2, "forms": {{"past": ["sailed"]}}}}}}"#
    ));
    assert_eq!(told(&list), each("W=C|") + "sail=to go by boat");
}

#[test]
fn columns_are_found_however_they_are_stored() {
    for (text, expected) in [
        (
            r#"{"nl": {"0": "huis", "1": "fiets"}, "en": {"0": "house", "1": "bicycle"}}"#,
            "huis=house|fiets=bicycle",
        ),
        (
            "EN,NL,,DE,NL\nbicycle,fiets,,Kirche,kerk\nhouse,huis,,Baum,boom",
            "bicycle=fiets|Kirche=kerk|house=huis|Baum=boom",
        ),
        (
            "|Term|Type|Meaning|\n|-|-|-|\n|vote|legal|a choice that is counted|\n\n<table><tr><td>poll</td><td>legal</td><td>a count of votes</td></tr></table>",
            "vote=a choice that is counted|poll=a count of votes",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
}

#[test]
fn a_dash_at_the_end_of_a_clue_takes_no_line_with_it() {
    let list = read("1 | perro | dog\n2 | ex | former -\n3 | gato | cat\n4 | casa | house");
    assert!(told(&list).ends_with("|gato=cat|casa=house"), "{}", told(&list));
}

#[test]
fn numbers_that_count_up_before_their_words_are_no_numbering() {
    let list = read(
        "hallo = hello\ndanke = thanks\nbitte = please\nja = yes\nnein = no\n1 = one\n2 = two\n3 = three\n4 = four",
    );
    assert_eq!((list.words.len(), list.skipped_count), (9, 0));
}

#[test]
fn a_second_list_beside_the_first_is_not_passed_over_in_silence() {
    let beside = ["May,Mai", "June,Juni", "July,Juli", "", "", ""];
    let rows =
        SPANISH.lines().zip(beside).map(|(pair, more)| format!("{},,{more}\n", pair.replace(" - ", ",")));
    let list = read(&format!("word,meaning,,,\n{}", rows.collect::<String>()));
    assert_eq!((list.words.len(), list.choices.doubt), (6, Some(Doubt::Close)));
}
