//! The line-by-line front end, for screen readers, pipes and scripts.

use std::io::{self, IsTerminal, Write};

use crate::app::items::{Item, items};
use crate::app::{Arcade, Start, daily, stats};
use crate::engine::failure::Failure;
use crate::games::{Entry, Line, Lines, Request};
use crate::terminal::Unechoed;
use crate::text::locale::{plain as t, tr};
use crate::text::stdio::{complain, read_line};
use crate::text::{self, MAX_LINE_BYTES};

pub fn run(arcade: Arcade, start: Start) -> Result<(), Failure> {
    let mut talk = Talk { arcade, prompts: io::stdin().is_terminal() };
    let talked = match start {
        Start::Menu => talk.menu(),
        Start::Daily => talk.daily(),
        Start::Game(launch) => {
            let request = Request::with_flags(launch.entry, launch.flags, &talk.arcade.cabinet);
            talk.play(launch.entry, &request).map(drop)
        }
    };
    talk.arcade.cabinet.store.flush();
    talked
}

struct Talk {
    arcade: Arcade,
    prompts: bool,
}

impl Talk {
    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        let reply: String = lines.into_iter().map(|line| line + "\n").collect();
        io::stdout().write_all(text::printable(&reply).as_bytes())
    }

    /// Saves, then waits for a line. `None` is the end of input, or the wish to stop.
    fn listen(&mut self, secret: bool) -> io::Result<Option<String>> {
        let store = &mut self.arcade.cabinet.store;
        store.flush();
        let troubles = store.news();
        self.say(troubles.iter().map(ToString::to_string))?;
        loop {
            let hidden = secret.then(Unechoed::begin).flatten();
            if self.prompts {
                write!(io::stdout(), "> ").and_then(|()| io::stdout().flush())?;
            }
            let Some(bytes) = read_line(&mut io::stdin().lock(), hidden.is_some())? else { return Ok(None) };
            self.say(hidden.map(|_| String::new()))?;
            self.arcade.cabinet.clock = jiff::Timestamp::now().as_second();
            if bytes.len() <= MAX_LINE_BYTES {
                return Ok(Some(text::clean(&String::from_utf8_lossy(&bytes)))
                    .filter(|line| !line.eq_ignore_ascii_case("/quit")));
            }
            self.say([tr!(t::TOO_LONG, limit = MAX_LINE_BYTES / 1024)])?;
        }
    }

    fn menu(&mut self) -> Result<(), Failure> {
        self.say((1..).zip(items()).map(|(number, item)| format!("{number}. {}", item.title())))?;
        loop {
            self.say([tr!(t::CHOOSE, last = items().len())])?;
            let Some(line) = self.listen(false)?.filter(|line| line != "q") else { return Ok(()) };
            match line.parse::<usize>().ok().and_then(|number| items().get(number.checked_sub(1)?).copied()) {
                Some(Item::Game(entry)) => {
                    let request = Request::with_flags(entry, serde_json::Map::new(), &self.arcade.cabinet);
                    return self.play(entry, &request).map(drop);
                }
                Some(Item::Daily) => return self.daily(),
                Some(Item::Stats) => {
                    self.arcade.cabinet.store.whole_history();
                    self.say(stats::as_lines(&self.arcade.cabinet))?;
                }
                None => {}
            }
        }
    }

    fn daily(&mut self) -> Result<(), Failure> {
        let edition = self.arcade.cabinet.today();
        self.say([tr!(t::DAILY, date = edition.date)])?;
        self.arcade.cabinet.store.whole_history();
        while let Some(entry) = daily::next(edition, self.arcade.cabinet.store.history()) {
            if !self.play(entry, &Request::daily(entry, edition))? {
                break;
            }
        }
        Ok(self.say(daily::share(edition, self.arcade.cabinet.store.history()))?)
    }

    /// Plays until the player leaves, or a daily round ends. Says whether it was the latter.
    fn play(&mut self, entry: &dyn Entry, request: &Request) -> Result<bool, Failure> {
        let mut game = entry
            .lines(request, &mut self.arcade.cabinet)
            .map_err(|unopened| self.arcade.explain(unopened))?;
        self.arcade.warnings(false).iter().for_each(complain);
        self.say(self.prompts.then(|| t::COMMANDS.to_string()).into_iter().chain(game.greet()))?;
        loop {
            self.say(game.state())?;
            if game.is_over() && request.daily.is_some() {
                return Ok(true);
            }
            let Some(reply) = self.take_turn(game.as_mut())? else { return Ok(false) };
            self.say(reply)?;
        }
    }

    /// Reads a line for the game, and returns the reply. `None` if the player leaves.
    fn take_turn(&mut self, game: &mut dyn Lines) -> io::Result<Option<Vec<String>>> {
        let (over, offer) = (game.is_over(), game.offer());
        loop {
            let third = offer.as_ref().map(|offer| format!(", 3 {offer}")).unwrap_or_default();
            self.say(over.then(|| format!("{}{third}", t::PLAY_AGAIN)))?;
            let Some(typed) = self.listen(game.wants_secret())? else { return Ok(None) };
            let line = match typed.to_lowercase().as_str() {
                "/help" | "?" => return Ok(Some(vec![game.help(), t::COMMANDS.to_string()])),
                command if let Some(line) = Line::command(command) => line,
                "1" | "y" | "yes" if over => Line::Again,
                "2" | "n" | "no" | "q" if over => return Ok(None),
                "3" if over && offer.is_some() => Line::Offer,
                "undo" if over => Line::Undo,
                _ if over => continue,
                // A mistyped command is no guess.
                _ if typed.starts_with('/') => return Ok(Some(vec![t::COMMANDS.to_string()])),
                _ => Line::Text(&typed),
            };
            return Ok(Some(game.reply(line, &mut self.arcade.cabinet)));
        }
    }
}
