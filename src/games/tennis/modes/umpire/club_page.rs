//! The club's page: past matches and the standings, and the keys that work them. `club_tables` draws it.

use super::log_page::{LogPage, Logging};
use crate::engine::Filing;
use crate::games::tennis::club::matches::{Filter, PastMatch, Period};
use crate::games::tennis::club::standings::{self, Standing};
use crate::games::tennis::rules::story::Story;
use crate::text::locale::{app, club as t, ui as ui_words};
use crate::ui::{Hint, Input, Key, Keys, Target};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Matches,
    Standings,
}

/// What is shown of the chosen match.
#[derive(Default)]
pub enum Opened {
    #[default]
    Nothing,
    Figures(Box<Story>),
    Log(Box<LogPage>),
    /// The question whether to withdraw it.
    Question,
}

#[derive(Default)]
pub struct ClubPage {
    pub tab: Tab,
    pub filter: Filter,
    pub cursor: usize,
    pub opened: Opened,
    /// In the standings: the first of two players for a head to head.
    pub picked: Option<String>,
    /// A result has been typed in, and is to be the chosen match when it comes.
    awaits_result: bool,
}

/// What the page cannot do by itself.
pub enum Wish {
    Nothing,
    Close,
    Find,
    TypeResult,
    Rename,
    Withdraw,
}

#[derive(Clone, Copy)]
enum Press {
    Move(isize),
    OtherTab,
    Open,
    Pick,
    Tonight,
    Log,
    AskToWithdraw,
    Back,
    Find,
    TypeResult,
    Rename,
    Withdraw,
}

impl ClubPage {
    /// The latest first.
    pub fn shown<'a>(&self, all: &'a [PastMatch]) -> Vec<&'a PastMatch> {
        all.iter().rev().filter(|past| self.filter.admits(past)).collect()
    }

    pub fn chosen<'a>(&self, all: &'a [PastMatch]) -> Option<&'a PastMatch> {
        self.shown(all).get(self.cursor).copied().filter(|_| self.tab == Tab::Matches)
    }

    pub fn table(&self, all: &[PastMatch]) -> Vec<Standing> {
        standings::table(all, self.filter.period)
    }

    pub fn narrow(&mut self, filter: Filter) {
        let tab = if filter.player.is_some() { Tab::Matches } else { self.tab };
        *self = Self { tab, filter, ..Self::default() };
    }

    /// The period stays as it is.
    fn show_everyone(&mut self) {
        self.narrow(Filter { period: self.filter.period, ..Filter::default() });
    }

    pub fn await_result(&mut self) {
        self.show_everyone();
        self.awaits_result = true;
    }

    /// The matches have changed. The cursor stays on the one that it `was_on`, if that is still there.
    pub fn settle(&mut self, all: &[PastMatch], was_on: Option<Filing>) {
        if std::mem::take(&mut self.awaits_result) {
            return;
        }
        let is_it = |past: &&PastMatch| {
            was_on.as_ref().is_some_and(|filing| filing.is_of_the_same_round(&past.filing))
        };
        match self.shown(all).iter().position(is_it) {
            Some(place) => self.cursor = place,
            None => self.opened = Opened::Nothing,
        }
        self.move_by(0, all);
    }

    fn move_by(&mut self, by: isize, all: &[PastMatch]) {
        let count = if self.tab == Tab::Matches { self.shown(all).len() } else { self.table(all).len() };
        self.cursor = self.cursor.saturating_add_signed(by).min(count.saturating_sub(1));
    }

    fn keys(&self, all: &[PastMatch]) -> Keys<Press> {
        let mut keys = Keys::new();
        match self.opened {
            Opened::Question => {
                keys.bind(Key::Char('y'), t::WITHDRAW, Press::Withdraw);
                keys.bind(Key::Esc, ui_words::CANCEL, Press::Back).or([Key::Char('n')]);
                return keys;
            }
            Opened::Figures(_) | Opened::Log(_) => {
                keys.bind(Key::Char('l'), t::LOG, Press::Log).bind(Key::Char('e'), t::NAMES, Press::Rename);
                keys.bind(Key::Char('x'), t::WITHDRAW, Press::AskToWithdraw).or([Key::Delete]);
            }
            Opened::Nothing => {
                keys.group([(Key::Up, Press::Move(-1)), (Key::Down, Press::Move(1))], t::CHOOSE).help_only();
                keys.group([(Key::PageUp, Press::Move(-10)), (Key::PageDown, Press::Move(10))], app::SCROLL)
                    .help_only();
                if self.tab == Tab::Standings {
                    keys.bind(Key::Enter, t::PICK, Press::Pick);
                } else if self.chosen(all).is_some() {
                    keys.bind(Key::Enter, t::OPEN, Press::Open);
                }
                let other = if self.tab == Tab::Matches { t::TO_STANDINGS } else { t::MATCHES };
                keys.bind(Key::Tab, other, Press::OtherTab).or([Key::Left, Key::Right]).if_room();
                keys.bind(Key::Char('r'), t::RESULT, Press::TypeResult);
                keys.bind(
                    Key::Char('t'),
                    if self.filter.period == Period::Ever { t::TONIGHT } else { t::EVER },
                    Press::Tonight,
                );
                keys.bind(Key::Char('f'), t::FIND, Press::Find).or([Key::Char('/')]);
            }
        }
        keys.bind(Key::Esc, app::BACK, Press::Back);
        keys
    }

    pub fn hints(&self, all: &[PastMatch]) -> Vec<Hint> {
        if let Opened::Log(log) = &self.opened { log.hints() } else { self.keys(all).hints() }
    }

    fn open(&mut self, all: &[PastMatch]) {
        if let Some(past) = self.chosen(all) {
            self.opened = Opened::Figures(Box::new(Story::of(&past.round)));
        }
    }

    /// The same player twice shows that player's matches.
    fn pick(&mut self, all: &[PastMatch]) {
        let Some(Standing { player, .. }) = self.table(all).into_iter().nth(self.cursor) else { return };
        match self.picked.take() {
            None => self.picked = Some(player),
            Some(first) => {
                let against = Some(player).filter(|second| *second != first);
                self.narrow(Filter { period: self.filter.period, player: Some(first), against });
            }
        }
    }

    fn go_back(&mut self) -> Wish {
        if !matches!(self.opened, Opened::Nothing) {
            self.opened = Opened::Nothing;
        } else if self.picked.is_some() || self.filter.player.is_some() {
            self.show_everyone();
        } else {
            return Wish::Close;
        }
        Wish::Nothing
    }

    pub fn input(&mut self, input: &Input, all: &[PastMatch], clock: i64) -> Wish {
        let chosen = self.chosen(all);
        if let (Opened::Log(log), Some(past)) = (&mut self.opened, chosen) {
            if matches!(log.input(input, &past.round), Logging::Close) {
                self.open(all);
            }
            return Wish::Nothing;
        }
        let press = match (input, &self.opened) {
            (&Input::Click(Target::Item(row)), Opened::Nothing) => {
                self.cursor = row;
                Some(if self.tab == Tab::Matches { Press::Open } else { Press::Pick })
            }
            _ => self.keys(all).action(input),
        };
        match press {
            Some(Press::Move(by)) => self.move_by(by, all),
            Some(Press::OtherTab) => {
                self.tab = if self.tab == Tab::Matches { Tab::Standings } else { Tab::Matches };
                self.show_everyone();
            }
            Some(Press::Open) => self.open(all),
            Some(Press::Pick) => self.pick(all),
            Some(Press::Tonight) => {
                let period =
                    if self.filter.period == Period::Ever { Period::tonight(clock) } else { Period::Ever };
                self.narrow(Filter { period, ..self.filter.clone() });
            }
            Some(Press::Log) if let Some(past) = chosen => {
                self.opened = Opened::Log(Box::new(LogPage::to_read(&past.round)))
            }
            Some(Press::AskToWithdraw) => self.opened = Opened::Question,
            Some(Press::Back) => return self.go_back(),
            Some(Press::Find) => return Wish::Find,
            Some(Press::TypeResult) => return Wish::TypeResult,
            Some(Press::Rename) => return Wish::Rename,
            Some(Press::Withdraw) => {
                self.opened = Opened::Nothing;
                return Wish::Withdraw;
            }
            Some(Press::Log) | None => {}
        }
        Wish::Nothing
    }
}
