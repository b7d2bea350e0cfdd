//! The words by which people name their columns and their parts, and the articles of their languages.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::text::script::is_han;

// A label that ends in `*` stands for any word that begins so.
const WORD: &str = "word words term terms vocab* vokab* phrase answer headword spelling spellings expression singul* \
    infinit* verbo verbos verbes verben country element lemma kanji hanzi character simplified idiom wort wörter begriff mot mots terme palabra* \
    término parola parole palavra* woord woorden слово слова λέξη 단어 낱말 어휘 영단어 정답 単語 語彙 語句 漢字 单词 词语 汉字 生词 词汇 \
    單字 單詞 słowo słówko slovo slovíčko szó cuvânt kelime* sözcük kata ord sana từ كلمة الكلمة";
const CLUE: &str = "clue clues hint hints definiti* definici* definiç* definiz* definic* défini* def meaning meanings transla* trans tradu* signif* descri* \
    explanation question gloss capital author symbol bedeutung übersetzung erklärung indice sens pista значение перевод переклад \
    뜻 의미 힌트 설명 뜻풀이 문제 해석 意味 訳 释义 釋義 意思 词义 含义 翻译 翻譯 解释 znaczenie tłumaczenie překlad význam jelentés anlam \
    anlamı anlamlar* çeviri arti terjemahan betekenis vertaling betydelse översättning käännös nghĩa معنى المعنى معنی";
const SIDE: &str =
    "front back name title text q target native 앞면 뒷면 vorderseite rückseite recto verso anverso reverso";
const READING: &str =
    "pinyin reading readings kana hiragana furigana romaji romanji 拼音 読み 読み方 よみ ふりがな 假名 병음";
const FORM: &str = "past participle preterite präteritum partizip perfekt";
const PART: &str = "catego* catégo* katego* topic theme level unit week day lesson chapter deck group section kapitel \
    lektion thema tema unidad nivel niveau thème leçon lección lezione capítulo capitulo lecke lekce ders 단원 주차 분류 单元";
const OTHER: &str = "no # id guid cid nr num number stt index rank pos type tag tags status info page exampl* exempl* ejempl* \
    esempi* beispiel* sample sentence* satz örnek przykład пример contoh pron pronun* pronon* aussprache romaniz* romanis* \
    translit* transcri* transkri* транскр* phonet* fonet* ipa note notes notas comment* remark* freq* count score points \
    difficulty date unnamed url link source usage context plural* pluriel gender genre género genus article artikel \
    wortart nature audio sound image picture emoji traditional synonym* antonym* sinónim* sinonim* anlamlısı 유의어 반의어 mnemo* etymolog* 번호 품사 예문 발음 비고 番号 \
    品詞 例文 复数 序号 词性 詞性 音标 音標 声调 例句 备注";
const LANGUAGE: &str = "spanish french german italian portuguese dutch russian greek korean japanese chinese latin polish \
    turkish swedish arabic hebrew hindi thai vietnamese norwegian danish finnish czech hungarian romanian ukrainian \
    indonesian persian welsh irish catalan mandarin esperanto español espanol français francais française deutsch italiano \
    português portugues русский українська 한국어 일본어 중국어 日本語 中文 汉语 日语 norsk svenska dansk suomi nederlands polski türkçe* \
    turkce magyar čeština česky română allemand espagnol italien russe néerlandais spanisch französisch italienisch \
    latein russisch alemán aleman francés frances ruso chino tedesco francese spagnolo niemiecki almanca duits frans \
    es fr de ko ja zh ru it pt nl pl vi sv tr uk cs hu fi da el ar he deu ger fra fre spa esp ita rus jpn kor";
const ENGLISH: &str = "english inglés ingles anglais anglaise englisch 영어 英語 英语 英文 en eng inglês inglese engels engelsk \
    engelska englanti angielski anglicky angol ingilizce* inggris английский";
const ARTICLES: &str = "the a an to el la los las un una le les une der die das ein eine il lo gli i uno o os as um uma de het \
    ο η το οι τα";
/// `Week 3`
const NUMBERED: &str = "week unit list lesson chapter level grade year day part set group term stage module session woche lektion \
    kapitel semana unidad lección tema semaine unité leçon unidade lição capítulo chapitre lezione unità lekce lekcja \
    rozdział урок bab ünite hoofdstuk page section topic test vocabulary vocabulario vocabulaire vocab";
const COVER: &str = "overview cover instructions instruction readme about info information intro introduction contents \
    index summary notes help guide legend key settings license licence credits start welcome how stats statistics progress log results config anleitung hinweise deckblatt \
    übersicht liesmich lisez léeme leeme instrucciones portada consignes sommaire présentation istruzioni 표지 안내 설명 목차 사용법 表紙 目次 説明 使い方 封面 说明 目录";
const FORM_FIELD: &str = "name class subject teacher date term year school author title version level test course room email \
    created updated source language 이름 학년 과목";
const EXTRAS: &str = "bonus challenge extra review 보너스 도전 심화 복습";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday 월요일 화요일 수요일 목요일 금요일";
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Word,
    Clue,
    /// Of a card, which may have the word on either.
    Side,
    Reading,
    /// Of a verb.
    Form,
    Part,
    Other,
    Language,
    English,
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Each label with its kind. Where a cell has labels of several kinds, the kind that comes first here counts.
static LABELS: LazyLock<HashMap<&str, (usize, Label)>> = LazyLock::new(|| {
    let kinds = [
        (OTHER, Label::Other),
        (READING, Label::Reading),
        (FORM, Label::Form),
        (CLUE, Label::Clue),
        (PART, Label::Part),
        (WORD, Label::Word),
        (ENGLISH, Label::English),
        (LANGUAGE, Label::Language),
        (SIDE, Label::Side),
    ];
    let ranked = kinds.into_iter().enumerate().rev();
    ranked.flat_map(|(rank, (words, kind))| words.split(' ').map(move |word| (word, (rank, kind)))).collect()
});

/// Chinese and Japanese have no spaces, so there a label of two characters may be part of a short word.
fn possible_labels(word: &str) -> impl Iterator<Item = &str> {
    let may_hold = word.starts_with(is_han) && word.chars().count() <= 4;
    let pairs = word.char_indices().filter(move |_| may_hold).filter_map(|(at, _)| word.get(at..at + 6));
    [word].into_iter().chain(pairs)
}

/// The entry for a word, or for how it begins.
fn look_up(word: &str) -> Option<(usize, Label)> {
    let starts = word.char_indices().map(|(at, letter)| &word[..at + letter.len_utf8()]).take(9);
    let by_start = || starts.skip(3).find_map(|start| LABELS.get(format!("{start}*").as_str()));
    LABELS.get(word).or_else(by_start).copied()
}

/// `example Sentence` for `exampleSentence`.
fn spaced(name: &str) -> String {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced
}

/// What a header's cell names. `Key term` and `Part of speech` count, a sentence does not.
pub fn label(cell: &str) -> Option<Label> {
    // In `Meaning (ID)` and `Word (example)` the brackets say less than the rest.
    if let Some(kind) = cell.split_once('(').and_then(|(before, _)| label(before)) {
        return Some(kind);
    }
    let cell = spaced(&cell[..cell.floor_char_boundary(60)]).to_lowercase().replace('\u{307}', "");
    let words: Vec<_> =
        cell.split(|c: char| !c.is_alphanumeric() && c != '#').filter(|word| !word.is_empty()).collect();
    if words == ["part", "of", "speech"] || words == ["word", "class"] {
        return Some(Label::Other);
    } else if words.len() > 3 {
        return None;
    }
    // Beside another word, `de` or `no` is just a word.
    let counts = |word: &&&str| words.len() == 1 || word.len() > 2 || **word == "id";
    let found = words.iter().filter(counts).flat_map(|word| possible_labels(word)).filter_map(look_up);
    found.min_by_key(|&(rank, _)| rank).map(|(_, kind)| kind)
}

/// The one label that is seldom anything else.
pub fn is_plainly_word(cell: &str) -> bool {
    is_among(&cell.to_lowercase(), "word words term terms vocabulary vocab 단어")
}

fn has_any_word(text: &str, known: &str) -> bool {
    text.to_lowercase().split(|c: char| !c.is_alphanumeric()).take(3).any(|word| is_among(word, known))
}

/// What a sheet is called that tells of the others.
pub fn names_a_cover(name: &str) -> bool {
    has_any_word(name, COVER) || name.eq_ignore_ascii_case("read me")
}

/// `Bonus` or `Challenge words`.
pub fn names_extras(heading: &str) -> bool {
    let heading = heading[..heading.floor_char_boundary(30)].to_lowercase();
    let name = [" words", " word", " 단어", " 낱말"].iter().find_map(|end| heading.strip_suffix(end));
    is_among(name.unwrap_or(&heading), EXTRAS)
}

pub fn is_weekday(word: &str) -> bool {
    is_among(&word.to_lowercase(), WEEKDAYS)
}

/// What such a sheet tells.
pub fn is_form_field(cell: &str) -> bool {
    has_any_word(cell, FORM_FIELD)
}

/// `Week 3`, `List B`, `3주차` or `第3课`, and whatever follows that.
pub fn is_numbered_part(line: &str) -> bool {
    let line = line.trim_start_matches(['%', '-', '*', ' ']);
    if let Some((name, letter)) = line.split_once(' ')
        && matches!(letter.as_bytes(), [b'A'..=b'H'])
    {
        return is_among(&name.to_lowercase(), NUMBERED);
    }
    // `第十章`
    let after_numerals =
        line.strip_prefix('第').map(|rest| rest.trim_start_matches(|c| "一二三四五六七八九十".contains(c)));
    if after_numerals.is_some_and(|rest| ["章", "课", "課", "单元"].iter().any(|unit| rest.starts_with(unit)))
    {
        return true;
    }
    let Some(digit) = line[..line.floor_char_boundary(14)].find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    let (name, rest) = line.split_at(digit);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let ends = after.is_empty() || after.starts_with([':', ' ', '.']);
    (is_among(&name.trim_end().to_lowercase(), NUMBERED) && ends)
        || (matches!(name, "" | "第" | "제")
            && ["주차", "일차", "과", "단원", "课", "課"]
                .iter()
                .any(|unit| after.split(' ').next() == Some(unit)))
}

/// That, a date or `Red group`: what stands over a column of words.
pub fn is_part(cell: &str) -> bool {
    if !cell.contains(|c: char| c == ' ' || c.is_ascii_digit()) {
        return false;
    }
    let lower = cell[..cell.floor_char_boundary(40)].to_lowercase();
    let words: Vec<_> = lower.split(' ').collect();
    let has_digit = lower.contains(|c: char| c.is_ascii_digit());
    let names_a_month = words.iter().any(|word| word.get(..3).is_some_and(|start| is_among(start, MONTHS)));
    let is_date = lower.contains(['/', '-', '.']) && !lower.contains(char::is_alphabetic);
    let is_group = words.len() == 2 && words.iter().any(|word| is_among(word, "group set team list"));
    is_numbered_part(cell) || is_group || (has_digit && words.len() <= 4 && (names_a_month || is_date))
}

/// `10/07/2018` or `17/8 – session 1`. A phrase such as `24/7 service` names no part after its numbers.
pub fn is_dated_part(cell: &str) -> bool {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit() || "/.-– ".contains(c));
    let is_date = rest.is_empty() && cell.len() <= 10 && cell.matches(['/', '.', '-']).count() == 2;
    cell.starts_with(|c: char| c.is_ascii_digit()) && (is_date || is_numbered_part(rest))
}

pub fn is_article(cell: &str) -> bool {
    (cell.len() <= 4 && cell != "I" && is_among(&cell.to_lowercase(), ARTICLES)) || cell == "l'"
}

/// `queso` for `el queso`, and `eau` for `l'eau`.
pub fn without_article(word: &str) -> Option<&str> {
    let elided = word.strip_prefix(['l', 'L']).and_then(|rest| rest.strip_prefix(['\'', '’']));
    elided.or_else(|| word.split_once(' ').filter(|(first, _)| is_article(first)).map(|(_, rest)| rest))
}
