//! The full-screen front end, and the only code that touches the terminal.
//!
//! The loop sleeps until a message comes or a frame is due. There is no tick.

mod backend;
mod guard;
mod inbox;
mod keyboard;
mod message;
mod output;
mod system;
mod watcher;

use std::env;
use std::io;
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use jiff::Timestamp;
use ratatui::Terminal;

use self::backend::PaintedBackend;
use self::guard::Guard;
use self::inbox::Inbox;
use self::message::{Arrival, Message};
use self::output::Output;
pub use self::system::Unechoed;
use self::watcher::Watcher;
use crate::app::{App, Arcade, Effect, Event, Start};
use crate::engine::Failure;
use crate::paint::{Colours, Medium};
use crate::text;
use crate::ui::Drawn;

const FRAME: Duration = Duration::from_micros(16_500);

pub fn run(arcade: Arcade, start: Start) -> Result<(), Failure> {
    let mut app = App::new(arcade, start, medium())?;
    let output = Output::start();
    let played = Front::enter(&mut app, output.clone()).and_then(Front::run);
    let parting_words = app.close();
    // A terminal that has stopped reading would never take them.
    if !output.is_behind() {
        let _ = text::stdio::print(parting_words);
    }
    match played {
        // The window was closed: there is nobody left to tell.
        Err(_) if !io::IsTerminal::is_terminal(&io::stdout()) => Ok(()),
        other => Ok(other?),
    }
}

/// What the environment says that the terminal can show.
fn medium() -> Medium {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let term = set("TERM").unwrap_or_default();
    let colorterm = set("COLORTERM");
    let has_24_bits = matches!(colorterm.as_deref(), Some("truecolor" | "24bit"))
        || ["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"].iter().any(|sign| term.contains(sign))
        // Windows sets no TERM, and its console has had them since Windows 10.
        || (cfg!(windows) && term.is_empty());
    let colours = if set("NO_COLOR").is_some() || (term.starts_with("vt") && !term.starts_with("vte")) {
        Colours::None
    } else if has_24_bits {
        Colours::True
    } else if colorterm.is_some() || term.is_empty() || term.contains("256") {
        Colours::Indexed
    } else {
        Colours::Sixteen
    };
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    Medium {
        colours,
        ascii: locale.is_some_and(|locale| !locale.to_lowercase().replace('-', "").contains("utf8")),
    }
}

struct Front<'a> {
    app: &'a mut App,
    guard: Guard,
    /// Never dropped: that would show the cursor, which is the guard's work.
    terminal: ManuallyDrop<Terminal<PaintedBackend>>,
    output: Output,
    inbox: Inbox,
    started: Instant,
    /// Whether what has to be watched may have changed.
    config_is_new: bool,
    /// When the next frame is due, if anything is moving.
    due: Option<Instant>,
}

impl<'a> Front<'a> {
    fn enter(app: &'a mut App, output: Output) -> io::Result<Self> {
        // Signals are caught from before the terminal is changed, so that none can leave it so.
        let inbox = Inbox::new()?;
        let terminal = Terminal::new(PaintedBackend::new(output.clone()))?;
        let guard = Guard::enter(output.clone(), app.arcade.ui.mouse)?;
        Ok(Self {
            app,
            guard,
            terminal: ManuallyDrop::new(terminal),
            output,
            inbox,
            started: Instant::now(),
            config_is_new: true,
            due: None,
        })
    }

    fn run(mut self) -> io::Result<()> {
        self.update(Event::Frame(self.terminal.size()?), Instant::now());
        self.draw()?;
        // The other threads and watchers wait until the first frame is out.
        self.inbox.listen();
        self.app.arcade.context.store.wake_with(self.inbox.waker());
        let mut watcher = Watcher::new(self.inbox.sender());
        loop {
            self.app.arcade.context.store.commit();
            if std::mem::take(&mut self.config_is_new) | std::mem::take(&mut self.app.has_new_files) {
                watcher.watch(&self.app.arcade.watched());
            }
            // Everything that has queued up is taken before one frame is drawn.
            for Arrival { at, message } in self.inbox.wait(self.due) {
                let effect = match message {
                    Message::Event(event) => self.update(event, at),
                    Message::Effect(effect) => Some(effect),
                    Message::Wake => None,
                    Message::Continued => {
                        self.come_back()?;
                        None
                    }
                };
                match effect {
                    Some(Effect::Quit) => return Ok(()),
                    Some(Effect::Edit) => self.edit()?,
                    Some(Effect::Suspend) => self.suspend()?,
                    Some(Effect::Copy) => execute!(
                        self.output,
                        CopyToClipboard::to_clipboard_from(self.app.keepsake().join("\n"))
                    )?,
                    Some(Effect::Redraw) => self.forget_screen()?,
                    None => {}
                }
            }
            self.update(Event::Frame(self.terminal.size()?), Instant::now());
            if self.output.is_behind() {
                // A slow terminal loses frames, and never falls behind the game.
                self.due = Some(Instant::now() + FRAME / 2);
            } else {
                self.guard.set_mouse(self.app.arcade.ui.mouse)?;
                self.draw()?;
            }
        }
    }

    fn update(&mut self, event: Event, arrived: Instant) -> Option<Effect> {
        self.config_is_new |= matches!(event, Event::ConfigSaved);
        self.app.update(event, arrived.saturating_duration_since(self.started), Timestamp::now().as_second())
    }

    fn draw(&mut self) -> io::Result<()> {
        let now = Instant::now();
        let mut drawn = Drawn::default();
        self.terminal.draw(|frame| {
            drawn = self.app.draw(frame.buffer_mut());
            if let Some(place) = drawn.cursor {
                frame.set_cursor_position(place);
            }
        })?;
        let wake = drawn.wake;
        self.app.has_shown(drawn);
        // Counting from when this frame was due, not from when it was drawn, keeps the rate steady.
        let beat = self.due.filter(|&due| due <= now && now < due + FRAME).unwrap_or(now) + FRAME;
        self.due = wake.map(|wake| (self.started + wake).max(beat));
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.app.pause();
        self.app.arcade.context.store.flush();
        self.guard.leave();
        system::stop();
        self.come_back()
    }

    fn edit(&mut self) -> io::Result<()> {
        let edited = self.inbox.without_keyboard(|| {
            self.guard.leave();
            self.app.arcade.lookup.edit()
        });
        self.come_back()?;
        self.update(Event::ConfigSaved, Instant::now());
        if let Err(failure) = edited {
            self.app.announce(failure);
        }
        Ok(())
    }

    fn come_back(&mut self) -> io::Result<()> {
        self.app.pause();
        self.guard.enter_again()?;
        self.forget_screen()
    }

    /// Makes the next frame draw every cell. `Terminal::clear` would wait for the terminal to answer.
    fn forget_screen(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}
