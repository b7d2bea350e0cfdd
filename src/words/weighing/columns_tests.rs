//! Which of a table's columns are played.

use super::tests::{SPANISH, each, read, told};
use crate::words::Doubt;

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
fn a_second_list_beside_the_first_is_not_passed_over_in_silence() {
    let beside = ["May,Mai", "June,Juni", "July,Juli", "", "", ""];
    let rows =
        SPANISH.lines().zip(beside).map(|(pair, more)| format!("{},,{more}\n", pair.replace(" - ", ",")));
    let list = read(&format!("word,meaning,,,\n{}", rows.collect::<String>()));
    assert_eq!((list.words.len(), list.choices.doubt), (6, Some(Doubt::Close)));
}
