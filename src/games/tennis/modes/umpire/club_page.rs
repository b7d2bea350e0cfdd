//! The club's page: past matches and the standings, and the keys that work them. `club_tables` draws it.

use super::corrections;
use super::log_page::{LogPage, Logging};
use crate::calendar::TypedDay;
use crate::engine::{Filing, Status};
use crate::games::tennis::club::matches::{Filter, Kind, PastMatch};
use crate::games::tennis::club::mending;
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
    /// The matches from before a result was typed in. That is to be the chosen one when it comes.
    before_result: Option<Vec<Filing>>,
    /// When the last input came, in Unix seconds.
    pub now: i64,
}

/// What the page cannot do by itself.
#[derive(Clone, Copy)]
pub enum Wish {
    Nothing,
    Close,
    Wall,
    Find,
    TypeResult,
    Merge,
    Unmerge,
    /// These are about the chosen match.
    Rename,
    Correct,
    Withdraw,
    Restore,
    Resume,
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
    Kind,
    Withdrawn,
    Back,
    Wish(Wish),
}

impl ClubPage {
    pub fn new(now: i64) -> Self {
        Self { now, ..Self::default() }
    }

    /// The latest first.
    pub fn shown<'a>(&self, all: &'a [PastMatch]) -> Vec<&'a PastMatch> {
        all.iter().rev().filter(|past| self.filter.admits(past, self.now)).collect()
    }

    pub fn chosen<'a>(&self, all: &'a [PastMatch]) -> Option<&'a PastMatch> {
        self.shown(all).get(self.cursor).copied().filter(|_| self.tab == Tab::Matches)
    }

    pub fn table(&self, all: &[PastMatch]) -> Vec<Standing> {
        standings::table(all, &self.filter, self.now)
    }

    pub fn narrow(&mut self, filter: Filter) {
        let tab = if filter.player.is_some() { Tab::Matches } else { self.tab };
        *self = Self { tab, filter, ..Self::new(self.now) };
    }

    /// The period, and singles or doubles, stay as they are.
    fn show_everyone(&mut self) {
        self.narrow(Filter { since: self.filter.since, kind: self.filter.kind, ..Filter::default() });
    }

    pub fn await_result(&mut self, all: &[PastMatch]) {
        let before_result = Some(all.iter().rev().map(|past| past.filing.clone()).collect());
        *self = Self { before_result, ..Self::new(self.now) };
    }

    /// The matches have changed. The cursor stays on the one that it `was_on`, if that is still there.
    pub fn settle(&mut self, all: &[PastMatch], was_on: Option<Filing>) {
        if let Some(before) = self.before_result.take() {
            let is_new =
                |past: &&PastMatch| !before.iter().any(|filing| filing.is_of_the_same_round(&past.filing));
            self.cursor = self.shown(all).iter().position(is_new).unwrap_or(0);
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
                keys.bind(Key::Char('y'), t::WITHDRAW, Press::Wish(Wish::Withdraw));
                keys.bind(Key::Esc, ui_words::CANCEL, Press::Back).or([Key::Char('n')]);
                return keys;
            }
            Opened::Figures(_) | Opened::Log(_) if let Some(past) = self.chosen(all) => {
                bind_for_match(&mut keys, past)
            }
            Opened::Figures(_) | Opened::Log(_) => {}
            Opened::Nothing => self.bind_for_lists(&mut keys, all),
        }
        keys.bind(Key::Esc, app::BACK, Press::Back);
        keys
    }

    fn bind_for_lists(&self, keys: &mut Keys<Press>, all: &[PastMatch]) {
        keys.group([(Key::Up, Press::Move(-1)), (Key::Down, Press::Move(1))], t::CHOOSE).help_only();
        keys.group([(Key::PageUp, Press::Move(-10)), (Key::PageDown, Press::Move(10))], app::SCROLL)
            .help_only();
        if self.tab == Tab::Standings {
            keys.bind(Key::Enter, t::PICK, Press::Pick).bind(
                Key::Char('m'),
                t::MERGE,
                Press::Wish(Wish::Merge),
            );
            if mending::can_unmerge(all) {
                keys.bind(Key::Char('u'), t::UNMERGE, Press::Wish(Wish::Unmerge));
            }
        } else if self.chosen(all).is_some() {
            keys.bind(Key::Enter, t::OPEN, Press::Open);
        }
        let other = if self.tab == Tab::Matches { t::TO_STANDINGS } else { t::MATCHES };
        keys.bind(Key::Tab, other, Press::OtherTab).or([Key::Left, Key::Right]).help_only();
        keys.bind(Key::Char('r'), t::RESULT, Press::Wish(Wish::TypeResult));
        if self.tab == Tab::Standings {
            keys.if_room();
        } else if self.filter.are_withdrawn || all.iter().any(|past| past.filing.status == Status::Withdrawn)
        {
            keys.bind(
                Key::Char('w'),
                if self.filter.are_withdrawn { t::MATCHES } else { t::THE_WITHDRAWN },
                Press::Withdrawn,
            );
        }
        let next_kind = match self.filter.kind {
            Kind::Any => t::SINGLES,
            Kind::Singles => t::DOUBLES,
            Kind::Doubles => t::BOTH_KINDS,
        };
        keys.bind(
            Key::Char('t'),
            if self.filter.since.is_none() { t::TONIGHT } else { t::EVER },
            Press::Tonight,
        )
        .if_room();
        keys.bind(Key::Char('s'), next_kind, Press::Kind).if_room();
        keys.bind(Key::Char('f'), t::FIND, Press::Wish(Wish::Find)).or([Key::Char('/')]).if_room();
        keys.bind(Key::Char('v'), t::ALL_COURTS, Press::Wish(Wish::Wall)).if_room();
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
                self.narrow(Filter { player: Some(first), against, ..self.filter.clone() });
            }
        }
    }

    fn go_back(&mut self) -> Wish {
        if !matches!(self.opened, Opened::Nothing) {
            self.opened = Opened::Nothing;
        } else if self.picked.is_some() || self.filter.player.is_some() || self.filter.are_withdrawn {
            self.show_everyone();
        } else {
            return Wish::Close;
        }
        Wish::Nothing
    }

    pub fn input(&mut self, input: &Input, all: &[PastMatch]) -> Wish {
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
                let since = if self.filter.since.is_none() { Some(TypedDay::Today) } else { None };
                self.narrow(Filter { since, ..self.filter.clone() });
            }
            Some(Press::Kind) => {
                let kind = match self.filter.kind {
                    Kind::Any => Kind::Singles,
                    Kind::Singles => Kind::Doubles,
                    Kind::Doubles => Kind::Any,
                };
                self.narrow(Filter { kind, ..self.filter.clone() });
            }
            Some(Press::Withdrawn) => {
                self.narrow(Filter { are_withdrawn: !self.filter.are_withdrawn, ..Filter::default() })
            }
            Some(Press::Log) if let Some(past) = chosen => {
                self.opened = Opened::Log(Box::new(LogPage::to_read(&past.round)))
            }
            Some(Press::AskToWithdraw) => self.opened = Opened::Question,
            Some(Press::Back) => return self.go_back(),
            Some(Press::Wish(wish)) => return wish,
            Some(Press::Log) | None => {}
        }
        Wish::Nothing
    }
}

fn bind_for_match(keys: &mut Keys<Press>, past: &PastMatch) {
    if past.filing.status == Status::Withdrawn {
        keys.bind(Key::Char('b'), t::RESTORE, Press::Wish(Wish::Restore)).bind(
            Key::Char('l'),
            t::LOG,
            Press::Log,
        );
        return;
    } else if corrections::can_resume(past) {
        keys.bind(Key::Char('g'), t::RESUME, Press::Wish(Wish::Resume));
    }
    keys.bind(Key::Char('s'), t::SCORE_AND_DATE, Press::Wish(Wish::Correct));
    keys.bind(Key::Char('e'), t::NAMES, Press::Wish(Wish::Rename));
    keys.bind(Key::Char('x'), t::WITHDRAW, Press::AskToWithdraw).or([Key::Delete]);
    keys.bind(Key::Char('l'), t::LOG, Press::Log).if_room();
}
