//! The line-by-line front end, for screen readers, pipes and scripts.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::app::{Arcade, EntryId, Item, Launch, Start, daily, items, paused, share, stats};
use crate::engine::{Failure, Flags, FrontEnd, InLines, Line, Scrutiny};
use crate::terminal::Unechoed;
use crate::text::locale::{self, challenge, plain as t, tr};
use crate::text::stdio::{complain, print, read_line};
use crate::text::{self, MAX_LINE_BYTES};

/// How long a line waits for the disk, so that a failure to save is told before the next prompt.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn run(arcade: Arcade, start: Start) -> Result<(), Failure> {
    let mut talk = Talk { arcade, prompts: io::stdin().is_terminal() };
    let talked = match start {
        Start::Menu => talk.menu(),
        Start::Daily => talk.daily(),
        Start::Challenge(code) => talk.challenge(&code),
        Start::Game { entry, flags } => talk.game(entry, flags),
    };
    for problem in talk.arcade.context.store.close() {
        complain(problem);
    }
    talked
}

struct Talk {
    arcade: Arcade,
    prompts: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Echo {
    Shown,
    Hidden,
}

/// Why play has stopped.
#[derive(PartialEq)]
enum Stop {
    PlayerLeft,
    RoundOver,
}

impl Talk {
    /// Saves first, since a reader that has stopped reading would hold up whatever came after.
    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.arcade.context.store.commit();
        print(lines)
    }

    /// Waits for a line. `None` is the end of input, or the wish to stop.
    fn listen(&mut self, echo: Echo) -> io::Result<Option<String>> {
        let store = &mut self.arcade.context.store;
        let was_behind = store.is_behind();
        store.commit();
        store.wait(if was_behind { Duration::ZERO } else { PATIENCE });
        print(store.news())?;
        if was_behind && !store.is_behind() {
            print([locale::store::SAVED_AGAIN])?;
        }
        loop {
            let hidden = if echo == Echo::Hidden { Unechoed::begin() } else { None };
            if self.prompts {
                write!(io::stdout(), "> ")?;
                io::stdout().flush()?;
            }
            let Some(bytes) = read_line(&mut io::stdin().lock(), hidden.is_some())? else { return Ok(None) };
            if hidden.is_some() {
                print([""])?;
            }
            self.arcade.context.clock = jiff::Timestamp::now().as_second();
            let store = &mut self.arcade.context.store;
            if store.is_on_disk() && !store.is_behind() {
                store.flush(PATIENCE);
            }
            if bytes.len() <= MAX_LINE_BYTES {
                let line = text::clean(&String::from_utf8_lossy(&bytes));
                return Ok(if line.eq_ignore_ascii_case("/quit") { None } else { Some(line) });
            }
            print([tr!(t::TOO_LONG, limit = MAX_LINE_BYTES / 1024)])?;
        }
    }

    fn menu(&mut self) -> Result<(), Failure> {
        let items = items(&self.arcade);
        print((1..).zip(&items).map(|(number, item)| format!("{number}. {}", item.title(&self.arcade))))?;
        loop {
            print([tr!(t::CHOOSE, last = items.len())])?;
            let Some(line) = self.listen(Echo::Shown)?.filter(|line| line != "q") else { return Ok(()) };
            match text::numbered(&line, &items) {
                Some(&Item::Game(entry)) => return self.game(entry, Flags::default()),
                Some(Item::Daily) => return self.daily(),
                Some(Item::Challenge) => {
                    print([challenge::ASK_CODE])?;
                    if let Some(code) = self.listen(Echo::Shown)?.filter(|code| !code.is_empty()) {
                        return self.challenge(&code);
                    }
                }
                Some(Item::Stats) => {
                    let history = stats::History::read(&self.arcade.context.store.archive());
                    print(stats::as_lines(&self.arcade, &history, None))?;
                }
                Some(Item::Paused) => return self.paused(),
                None => {}
            }
        }
    }

    fn paused(&mut self) -> Result<(), Failure> {
        let mut games = paused::all(&self.arcade);
        print((1..).zip(&games).map(|(number, game)| format!("{number}. {}: {}", game.title, game.state)))?;
        let places: Vec<_> = (0..games.len()).collect();
        while !games.is_empty() {
            print([tr!(t::CHOOSE, last = games.len())])?;
            let Some(line) = self.listen(Echo::Shown)?.filter(|line| line != "q") else { break };
            if let Some(&place) = text::numbered(&line, &places) {
                self.play(games.swap_remove(place).launch)?;
                break;
            }
        }
        Ok(())
    }

    fn game(&mut self, entry: EntryId, flags: Flags) -> Result<(), Failure> {
        let launch = self.arcade.launch_as_called(entry, flags, FrontEnd::Plain);
        self.play(launch)?;
        Ok(())
    }

    fn challenge(&mut self, code: &str) -> Result<(), Failure> {
        self.play(self.arcade.launch_code(code).map_err(Failure::Data)?)?;
        Ok(())
    }

    fn daily(&mut self) -> Result<(), Failure> {
        let edition = self.arcade.context.today();
        print([tr!(t::DAILY, date = edition.date)])?;
        loop {
            let Some(launch) = daily::next(edition, &self.arcade) else { break };
            if self.play(launch)? == Stop::PlayerLeft {
                break;
            }
        }
        Ok(self.say(daily::share_in_signs(edition, &self.arcade))?)
    }

    fn play(&mut self, launch: Launch) -> Result<Stop, Failure> {
        let entry = launch.entry;
        let request = launch.request.clone();
        let mut game = launch.in_lines(&mut self.arcade.context)?;
        for warning in self.arcade.warnings(Scrutiny::Quick) {
            complain(warning);
        }
        if self.prompts {
            print([t::COMMANDS])?;
        }
        let mut reply = game.greet(&self.arcade.context);
        loop {
            self.say(reply)?;
            print(game.state(&self.arcade.context))?;
            if let (Some(challenge), Some(ending)) = (&request.challenge, game.ending()) {
                print(share::challenge(self.arcade.entry(entry), challenge, &ending))?;
            }
            if request.stands_alone() && game.is_over(&self.arcade.context) {
                return Ok(Stop::RoundOver);
            }
            match self.take_turn(game.as_mut())? {
                Some(said) => reply = said,
                None => return Ok(Stop::PlayerLeft),
            }
        }
    }

    /// Reads a line for the game, and returns the reply. `None` if the player leaves.
    fn take_turn(&mut self, game: &mut dyn InLines) -> io::Result<Option<Vec<String>>> {
        let context = &self.arcade.context;
        let over = game.is_over(context);
        let offer = game.offer(context);
        let echo = if game.wants_secret(context) { Echo::Hidden } else { Echo::Shown };
        loop {
            match &offer {
                Some(offer) if over => print([format!("{}, 3 {offer}", t::PLAY_AGAIN)])?,
                None if over => print([t::PLAY_AGAIN])?,
                _ => {}
            }
            let Some(typed) = self.listen(echo)? else { return Ok(None) };
            let lower = typed.to_lowercase();
            let line = match lower.as_str() {
                "/help" | "?" => {
                    return Ok(Some(vec![game.help(&self.arcade.context), t::COMMANDS.to_string()]));
                }
                command if let Some(line) = Line::command(command) => line,
                "1" | "y" | "yes" if over => Line::Next,
                "2" | "n" | "no" | "q" if over => return Ok(None),
                "3" if over && offer.is_some() => Line::Offer,
                "undo" if over => Line::Undo,
                _ if over && !game.reads_afterwards(&typed) => continue,
                _ => Line::Text(&typed),
            };
            return Ok(Some(game.reply(line, &mut self.arcade.context)));
        }
    }
}
