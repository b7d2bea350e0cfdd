//! The menu's state: which item is chosen, its options, and opening it.

use std::collections::BTreeMap;
use std::path::Path;

use super::destination::{self, Destination, Group, RUN, Shortcut};
use crate::app::arcade::{Arcade, GameId};
use crate::app::flow::Flow;
use crate::app::items::Item;
use crate::app::launch::Launch;
use crate::engine::options::{self, Row};
use crate::engine::{Challenge, Flags, MODE, OptionsChange, PageInfo, Resume};
use crate::store::Paused;
use crate::text::dropped;
use crate::text::locale::{menu as t, tr};
use crate::ui::{Input, Key, Keys, Notice, Target};
use crate::{text, ui};

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Choose(Destination),
    Play(Destination),
    Focus(isize),
    Change { option: usize, by: isize },
}

/// What decides how a game next starts, besides its remembered options.
#[derive(Clone, Default)]
struct NextStart {
    /// From the command line. Each holds until its option is changed here.
    flags: Flags,
    /// The options that have been changed since the game was last open, as they were shown then.
    changed: BTreeMap<&'static str, String>,
    afresh: bool,
}

const FIRST_CHOSEN: Destination = Destination::Item(Item::Game(GameId(0)));

pub struct Menu {
    pub groups: Vec<Group>,
    pub chosen: Destination,
    /// The option that `←→` changes.
    pub focus: usize,
    /// One for each game.
    starts: Vec<NextStart>,
    pub notice: Notice,
}

impl Menu {
    pub fn new(arcade: &Arcade) -> Self {
        let start = NextStart { afresh: arcade.context.seeded, ..NextStart::default() };
        Self {
            groups: destination::groups(arcade),
            chosen: FIRST_CHOSEN,
            focus: 0,
            starts: vec![start; GameId::all().count()],
            notice: Notice::default(),
        }
    }

    /// The game that was named on the command line is the chosen one, and keeps its flags.
    pub fn note_called(&mut self, called: &Launch) {
        self.choose_game(called.game);
        self.starts[called.game.0] =
            NextStart { flags: called.request.flags.clone(), ..NextStart::default() };
    }

    /// From the top down.
    pub fn shortcuts(&self) -> impl Iterator<Item = &Shortcut> {
        self.groups.iter().flat_map(|group| &group.shortcuts)
    }

    /// The game whose own line is chosen, and whose options are shown.
    fn game(&self) -> Option<GameId> {
        if let Destination::Item(Item::Game(game)) = self.chosen { Some(game) } else { None }
    }

    pub fn flags(&self, game: GameId) -> &Flags {
        &self.starts[game.0].flags
    }

    /// The chosen item's options that matter in its present mode.
    pub fn rows(&self, arcade: &Arcade) -> Vec<Row> {
        self.game().map_or_else(Vec::new, |game| arcade.rows(game, self.flags(game)))
    }

    /// How a line's game would start now. `None` for a line that is no game.
    pub fn launch_of(&self, destination: Destination, arcade: &Arcade) -> Option<Launch> {
        match destination {
            Destination::Item(Item::Game(game)) => Some(self.launch(game, arcade)),
            Destination::Run(game) => {
                let resume = if arcade.context.seeded { Resume::Never } else { Resume::Latest };
                Some(Launch::in_mode(game, RUN, Flags::default(), resume, arcade))
            }
            Destination::Item(_) | Destination::OwnWords => None,
        }
    }

    /// The paused game that opening a line now would go on with.
    pub fn goes_on_with<'a>(&self, destination: Destination, arcade: &'a Arcade) -> Option<&'a Paused> {
        let store = &arcade.context.store;
        if store.paused().is_empty() {
            return None;
        }
        self.launch_of(destination, arcade)?.paused_game(store)
    }

    fn launch(&self, game: GameId, arcade: &Arcade) -> Launch {
        let resume = match (self.makes_way(game, arcade), arcade.context.seeded) {
            (false, _) => Resume::Latest,
            (true, false) => Resume::OnlyIfNamed,
            (true, true) => Resume::Never,
        };
        Launch::new(game, self.flags(game).clone(), resume, arcade)
    }

    /// An option that was changed for another mode ends no round in this one.
    fn makes_way(&self, game: GameId, arcade: &Arcade) -> bool {
        let start = &self.starts[game.0];
        if start.afresh || start.changed.is_empty() {
            return start.afresh;
        }
        let rows = arcade.rows(game, &start.flags);
        rows.iter().any(|row| start.changed.contains_key(row.name))
    }

    fn keys(&self) -> Keys<Action> {
        let mut keys = Keys::new();
        keys.group([(Key::Up, Action::Move(-1)), (Key::Down, Action::Move(1))], t::CHOOSE);
        keys.or([Key::Char('k'), Key::Char('j')]);
        keys.bind(Key::Enter, t::PLAY, Action::Play(self.chosen)).or([Key::Char(' ')]);
        if self.game().is_some() {
            let change = |by| Action::Change { option: self.focus, by };
            keys.group([(Key::Left, change(-1)), (Key::Right, change(1))], t::CHANGE).if_room();
            keys.bind(Key::Tab, t::NEXT_OPTION, Action::Focus(1)).help_only();
            keys.bind(Key::BackTab, t::PREVIOUS_OPTION, Action::Focus(-1)).help_only();
        }
        let shortcuts =
            self.shortcuts().map(|shortcut| (Key::Char(shortcut.key), Action::Play(shortcut.destination)));
        keys.group(shortcuts, t::AT_ONCE).named("1-9 r b o").help_only();
        keys
    }

    pub fn info(&self) -> PageInfo {
        PageInfo { help: t::HELP.to_string(), hints: self.keys().hints(), ..PageInfo::default() }
    }

    /// Whether a quick hand, and not a paste, may have sent these keys: they move about, or open a game.
    pub fn could_be_typed(keys: &str) -> bool {
        let is_code = Challenge::looks_like_code(keys) && keys.contains(char::is_uppercase);
        if is_code || Challenge::read(keys).is_some() {
            return false;
        }
        let mut rest = keys.trim_start_matches(['j', 'k', '\t']).chars();
        match rest.next() {
            // Unless it numbers a list, as in `1. apple`.
            Some('1'..='9') => !matches!(rest.next(), Some('.' | ')' | ',' | '\t')),
            Some('\n' | ' ') | None => true,
            Some(_) => false,
        }
    }

    pub fn input(&mut self, input: &Input, arcade: &mut Arcade) -> Flow {
        self.groups = destination::groups(arcade);
        if !self.shortcuts().any(|shortcut| shortcut.destination == self.chosen) {
            self.choose(FIRST_CHOSEN);
        }
        let action = match *input {
            Input::Paste(ref pasted)
                if Challenge::looks_like_code(pasted) && !Path::new(pasted.trim()).exists() =>
            {
                match Launch::of_code(pasted, arcade) {
                    Ok(launch) => return Flow::Play(Box::new(launch)),
                    Err(reason) => self.notice = Notice::refusal(reason),
                }
                None
            }
            Input::Paste(ref pasted) => {
                if dropped::looks_like_path(pasted)
                    && let path = dropped::path(pasted)
                    && !path.exists()
                {
                    self.notice = Notice::refusal(tr!(t::NO_SUCH_FILE, path = text::path(&path)));
                    return Flow::Stay;
                }
                return open_file(Some(pasted), arcade);
            }
            Input::Click(Target::Item(place)) => {
                self.shortcuts().nth(place).map(|&Shortcut { destination, .. }| {
                    if destination == self.chosen {
                        Action::Play(destination)
                    } else {
                        Action::Choose(destination)
                    }
                })
            }
            Input::Click(Target::Previous(option)) => Some(Action::Change { option, by: -1 }),
            Input::Click(Target::Next(option)) => Some(Action::Change { option, by: 1 }),
            _ => self.keys().action(input),
        };
        action.map_or(Flow::Stay, |action| self.act(action, arcade))
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) -> Flow {
        self.notice = Notice::default();
        match action {
            Action::Move(by) => {
                let all: Vec<_> = self.shortcuts().map(|shortcut| shortcut.destination).collect();
                let place = all.iter().position(|&one| one == self.chosen).unwrap_or(0);
                self.choose(all[ui::step(place, by, all.len())]);
            }
            Action::Choose(destination) => self.choose(destination),
            Action::Focus(by) => self.focus = ui::step(self.focus, by, self.rows(arcade).len()),
            Action::Change { option, by } => self.change(option, by, arcade),
            Action::Play(destination) => {
                if destination != self.chosen {
                    self.choose(destination);
                }
                return self.play(arcade);
            }
        }
        Flow::Stay
    }

    fn choose(&mut self, destination: Destination) {
        self.chosen = destination;
        self.focus = 0;
    }

    fn choose_game(&mut self, game: GameId) {
        self.choose(Destination::Item(Item::Game(game)));
    }

    fn change(&mut self, option: usize, by: isize, arcade: &mut Arcade) {
        let Some(game) = self.game() else { return };
        let Some(row) = self.rows(arcade).into_iter().nth(option) else { return };
        self.focus = option;
        let flags = &mut self.starts[game.0].flags;
        arcade.change_mode(game, flags, |mode| options::step(mode, &row, by));
        arcade.change_options(game, flags, |chosen| {
            options::step(chosen, &row, by);
            chosen.follow_changes() && row.name != MODE
        });
        if row.name != MODE && !row.is_look {
            let rows = self.rows(arcade);
            let changed = &mut self.starts[game.0].changed;
            let first_shown = changed.entry(row.name).or_insert(row.shown);
            if rows.get(option).is_some_and(|now| now.shown == *first_shown) {
                changed.remove(row.name);
            }
        }
        let unchanged = Launch::new(game, self.flags(game).clone(), Resume::Latest, arcade);
        if self.goes_on_with(self.chosen, arcade).is_none()
            && let Some(left) = unchanged.paused_game(&arcade.context.store)
        {
            self.notice = Notice::refusal(if left.waits { t::OTHERS_WAIT } else { t::STARTS_AFRESH });
        }
    }

    fn play(&self, arcade: &Arcade) -> Flow {
        match self.chosen {
            Destination::Item(Item::Game(_)) | Destination::Run(_) => {
                self.launch_of(self.chosen, arcade).map_or(Flow::Stay, |launch| Flow::Play(Box::new(launch)))
            }
            Destination::Item(Item::Paused) => Flow::Paused,
            Destination::Item(Item::Daily) => Flow::Daily,
            Destination::Item(Item::Stats) => Flow::Stats,
            Destination::Item(Item::Challenge) => Flow::Challenge,
            Destination::Item(Item::Host) => Flow::ChooseRoom,
            Destination::OwnWords => open_file(None, arcade),
        }
    }

    /// The chosen game has opened, and its round is now the one to go on with.
    pub fn forget_changes(&mut self) {
        if let Some(game) = self.game() {
            let start = &mut self.starts[game.0];
            start.afresh = false;
            start.changed.clear();
        }
    }

    /// Remembers the list that has been picked, and starts its game afresh.
    pub fn choose_list(&mut self, game: GameId, change: OptionsChange, arcade: &mut Arcade) -> Launch {
        arcade.change_options(game, &mut Flags::default(), |options| {
            change(options);
            true
        });
        self.choose_game(game);
        self.starts[game.0] = NextStart { afresh: true, ..NextStart::default() };
        self.launch(game, arcade)
    }
}

/// In the first game that takes files.
fn open_file(pasted: Option<&str>, arcade: &Arcade) -> Flow {
    for game in GameId::all() {
        if let Some(picker) = game.info().list_picker {
            return Flow::PickList(game, picker(arcade.options(game, &Flags::default()).as_ref(), pasted));
        }
    }
    Flow::Stay
}
