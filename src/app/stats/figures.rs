//! Each game's figures, and their lines and JSON.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Map, Value, json};

use super::history::{History, Record, Tally};
use crate::app::arcade::Arcade;
use crate::app::daily;
use crate::calendar::local_date;
use crate::engine::{GameInfo, HighScores, Listing, RecordsInfo};
use crate::games::CATALOGUE;
use crate::store::{Summary, Totals, Verdict};
use crate::text;
use crate::text::locale::{Text, games, scores, stats as t, tr};

/// How many of a game's list are printed.
const IN_LINES: usize = 5;

pub struct Figures {
    pub info: &'static GameInfo,
    pub layout: RecordsInfo,
    pub tally: Tally,
    /// How many rounds were won with each count of misses or guesses.
    pub counts: BTreeMap<u32, u64>,
    pub list: Vec<Listed>,
    /// The newest first.
    pub latest: Vec<Summary>,
    pub high_scores: HighScores,
    /// The titles of the lists that it can be narrowed to, and the one that it is.
    pub word_lists: Vec<String>,
    pub narrowed_to: Option<String>,
}

pub struct Listed {
    pub label: String,
    /// How often it was missed, or when it was played.
    pub note: String,
}

/// Whether what was typed names the list with this title. A file may be given by its path, and a part by itself.
pub fn means(asked: &str, title: &str) -> bool {
    let file = Path::new(asked).file_name().unwrap_or_default().to_string_lossy();
    let title = title.to_lowercase();
    let part = title.split_once(" · ").map(|(_, part)| part);
    [asked, &file]
        .map(|name| text::clean(name).to_lowercase())
        .iter()
        .any(|name| *name == title || part == Some(name))
}

/// The title of a list that has been played, or what to say if there is none such.
pub fn find_list(arcade: &Arcade, history: &History, asked: &str) -> Result<String, String> {
    let titles: Vec<_> =
        of_every_game(arcade, history, None).into_iter().flat_map(|game| game.word_lists).collect();
    match titles.iter().find(|title| means(asked, title)) {
        Some(title) => Ok(title.clone()),
        None if titles.is_empty() => Err(tr!(t::NO_LISTS)),
        None => Err(tr!(t::NO_SUCH_LIST, asked, known = titles.join(", "))),
    }
}

/// A game that has played the list `only` has that list's rounds alone.
pub fn of_every_game(arcade: &Arcade, history: &History, only: Option<&str>) -> Vec<Figures> {
    let empty = Record::default();
    let mut all = Vec::new();
    for info in CATALOGUE {
        let Some(layout) = info.records else { continue };
        let whole = history.record(info.group).unwrap_or(&empty);
        let narrowed_to = only.filter(|&title| whole.lists.contains_key(title));
        let record = narrowed_to.map_or(whole, |title| &whole.lists[title]);
        let list = match layout.listing {
            Listing::MostLost => {
                let lost = record.most_lost().into_iter();
                lost.map(|lost| Listed { label: text::clean(lost.label), note: format!("×{}", lost.count) })
                    .collect()
            }
            Listing::Latest => record.latest.iter().map(dated).collect(),
        };
        all.push(Figures {
            info,
            layout,
            tally: record.tally,
            counts: if layout.chart.is_some() { record.wins_by_count.clone() } else { BTreeMap::new() },
            list,
            latest: record.latest.iter().cloned().collect(),
            high_scores: arcade.context.saved().high_scores(info.group),
            word_lists: whole.lists.keys().cloned().collect(),
            narrowed_to: narrowed_to.map(text::clean),
        });
    }
    all
}

pub fn verdict(result: Verdict) -> Option<Text> {
    match result {
        Verdict::Unranked | Verdict::Hosted => None,
        Verdict::Won => Some(t::verdicts::WON),
        Verdict::Lost => Some(t::verdicts::LOST),
        Verdict::Drawn => Some(t::verdicts::DRAWN),
        Verdict::Unfinished => Some(t::verdicts::UNFINISHED),
    }
}

fn dated(round: &Summary) -> Listed {
    let mut label = text::clean(&round.label);
    if let Some(verdict) = verdict(round.result) {
        label += &format!(" · {verdict}");
    }
    Listed { label, note: local_date(round.at).to_string() }
}

/// A game's record in a line, or nothing before its first round.
pub fn record(tally: Totals) -> String {
    match (tally.played, tally.ranked) {
        (0, _) => String::new(),
        (count, 0) => tr!(t::PLAYED_ONLY, count),
        (_, ranked) if tally.streak < 2 => tr!(t::RECORD, won = tally.won, ranked),
        (_, ranked) => {
            format!(
                "{} · {}",
                tr!(t::RECORD, won = tally.won, ranked),
                tr!(games::STREAK, count = tally.streak)
            )
        }
    }
}

pub fn as_json(arcade: &Arcade, history: &History, only: Option<&str>) -> Value {
    let mut games = Map::new();
    for game in of_every_game(arcade, history, only) {
        let mut figures = json!(game.tally);
        figures["wins_by_count"] = json!(game.counts);
        figures["latest"] = json!(game.latest);
        let high_scores = game.high_scores.best.iter();
        figures["high_scores"] = high_scores
            .map(|entry| json!({"name": entry.name, "score": entry.points, "solved": entry.solved, "at": entry.at}))
            .collect();
        if game.layout.listing == Listing::MostLost {
            figures["most_missed"] = game.list.into_iter().map(|listed| listed.label).collect();
        }
        games.insert(game.info.group.into(), figures);
    }
    let played = arcade.context.store.dailies_played();
    games.insert(
        "daily".into(),
        json!({"played": played, "streak": daily::streak(arcade.context.today(), arcade)}),
    );
    games.into()
}

pub fn as_lines(arcade: &Arcade, history: &History, only: Option<&str>) -> Vec<String> {
    let mut lines = Vec::new();
    for Figures { info, layout, tally, counts, list, high_scores, narrowed_to, .. } in
        of_every_game(arcade, history, only)
    {
        let title = match narrowed_to {
            Some(list) => format!("{} · {list}", info.title),
            None if only.is_some() => continue,
            None => info.title.to_string(),
        };
        let Tally { played, won, streak, best_streak, .. } = tally;
        lines.push(tr!(t::LINE, title, played, won, streak, best_streak));
        if let Some(title) = layout.chart
            && !counts.is_empty()
        {
            let counts: Vec<_> = counts.iter().map(|(count, rounds)| tr!(t::BAR, count, rounds)).collect();
            lines.push(format!("  {title}: {}", counts.join(", ")));
        }
        if only.is_none() && !high_scores.best.is_empty() {
            lines.push(format!("  {}:", scores::TITLE));
            lines.extend(high_scores.lines().iter().map(|line| format!("    {line}")));
        }
        if !list.is_empty() {
            lines.push(format!("  {}:", layout.list_title));
        }
        for Listed { label, note } in list.iter().take(IN_LINES) {
            lines.push(format!("    {label} ({note})"));
        }
        if layout.listing == Listing::Latest && played as usize > IN_LINES {
            lines
                .push(format!("    {}", tr!(t::MORE, count = played as usize - IN_LINES, game = info.group)));
        }
    }
    if only.is_none() {
        lines.push(tr!(t::DAILY_LINE, count = daily::streak(arcade.context.today(), arcade)));
    }
    lines
}
