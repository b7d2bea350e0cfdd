//! Hangman's options.

use std::path::PathBuf;

use super::lists::choice::ListChoice;
use super::lists::deck::Deck;
use super::rules::alphabet::Letters;
use super::rules::{Clues, MOST_MISSES, Setup, teams};
use super::view::figure::Figure;
use super::view::look::Look;
use crate::config::Source;
use crate::config::fields::{self, Field, Fields};
use crate::engine;
use crate::engine::{CheckDepth, Choice, Failure, Job, SavedOptions, Setting, Settings};
use crate::text::locale::{config, hangman as t, tr};

#[derive(Clone)]
pub struct Options {
    pub list: ListChoice,
    pub look: Look,
    /// A class has its own, so that children see no hanging unless someone has chosen it.
    pub class_figure: Figure,
    pub clues: Clues,
    pub misses: u8,
    pub wrong_word_costs: u8,
    pub strict_accents: bool,
    pub new_per_day: u8,
    /// As a flag names them. A lesson remembers its own.
    pub teams: Option<Vec<String>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            list: ListChoice::default(),
            look: Look { figure: Figure::Gallows, letters: Letters::Capitals },
            class_figure: Figure::Snowman,
            clues: Clues::Shown,
            misses: 8,
            wrong_word_costs: 1,
            strict_accents: false,
            new_per_day: 10,
            teams: None,
        }
    }
}

impl Options {
    /// For a daily or a challenge: the usual limits. Someone who wants no hanging gets none there either.
    pub fn as_for_everyone(&self, list: &str) -> Self {
        Self { list: ListChoice::named(list), look: self.look, ..Self::default() }
    }

    pub fn class_look(&self) -> Look {
        Look { figure: self.class_figure, ..self.look }
    }

    /// The limits of a round, whose word is still to be dealt.
    pub fn setup(&self) -> Setup {
        Setup::new(0, self.misses, self.wrong_word_costs)
    }

    pub fn open_deck(&self) -> Result<Deck, Failure> {
        Ok(Deck::new(self.list.load()?, &self.list, self.strict_accents))
    }

    /// Reads the deck again if it has changed, and says whether it did. One that can no longer be read stays.
    pub fn refresh_deck(&self, deck: &mut Deck) -> bool {
        if deck.is_current(&self.list, self.strict_accents) {
            return false;
        }
        let Ok(changed) = self.open_deck() else { return false };
        *deck = changed;
        true
    }
}

impl engine::Options for Options {
    fn id(&self) -> &'static str {
        "hangman"
    }

    fn declare(&mut self) -> Settings<'_> {
        let has_teams = self.teams.is_some();
        let mut all = self.list.declare();
        all.add(Setting::choice("clues", &mut self.clues).config("clues").menu(t::CLUES_LABEL));
        all.add(
            Setting::new("teams", &mut self.teams)
                .parsed("A,B,…", |typed: &str| teams::read(typed.split(',')).map(Some))
                .flag(t::TEAMS_FLAG)
                .identifying(has_teams),
        );
        all.add(
            Setting::number("new_per_day", &mut self.new_per_day, 0..=200)
                .offering(
                    [0, 3, 5, 10, 15, 20, 30, 50, 100].into_iter().map(|count| Choice::new(count, count)),
                )
                .config("new_per_day")
                .menu(t::NEW_PER_DAY),
        );
        all.add(
            Setting::switch("strict_accents", &mut self.strict_accents)
                .offering([Choice::new(false, t::ACCENTS_LENIENT), Choice::new(true, t::ACCENTS_STRICT)])
                .config("strict_accents")
                .menu(t::ACCENTS),
        );
        all.add(Setting::choice("figure", &mut self.look.figure).config("figure").menu(t::FIGURE).look());
        all.add(
            Setting::choice("class_figure", &mut self.class_figure).config("figure").menu(t::FIGURE).look(),
        );
        all.add(
            Setting::number("misses", &mut self.misses, 1..=MOST_MISSES)
                .flag(t::MISSES_FLAG)
                .config("max_misses")
                .menu(t::MISSES),
        );
        all.add(
            Setting::number("wrong_word_costs", &mut self.wrong_word_costs, 0..=MOST_MISSES)
                .config("wrong_word_costs"),
        );
        all.add(Setting::variant("letters", &mut self.look.letters).config("letters"));
        all
    }

    fn read(&mut self, fields: &mut Fields, source: &Source) -> fields::Result {
        if let Some(lists) = fields.get("lists") {
            // A setting that was added at the end of the file would otherwise be played as a word.
            let keys = engine::options::config_keys(self);
            let is_setting = |field: &Field| {
                keys.contains(&field.key) && field.text().is_ok_and(|text| !text.contains('\n'))
            };
            if let Some(field) = lists.entries()?.find(is_setting) {
                return Err(field.mistake(tr!(config::MISPLACED, key = field.key, table = self.id())));
            }
        }
        self.list.read(fields, source)?;
        engine::options::read_declared(self, fields)
    }

    fn keep_to(&mut self, dealt_under: &SavedOptions) {
        self.list.keep_to(dealt_under);
        self.misses = dealt_under
            .get("misses")
            .filter(|misses| (1..=MOST_MISSES).contains(misses))
            .unwrap_or(self.misses);
    }

    fn follow_changes(&mut self) -> bool {
        self.list.follow_changes()
    }

    fn preload_list(&self) -> Option<Job<()>> {
        self.list.preload_list()
    }

    fn warnings(&self, depth: CheckDepth) -> Vec<String> {
        self.list.warnings(depth)
    }

    fn remarks(&self) -> Vec<String> {
        self.list.remarks()
    }

    fn watched(&self) -> Vec<PathBuf> {
        self.list.watched()
    }
}
