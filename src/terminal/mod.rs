//! The full-screen front end, and the only code that touches the terminal.
//!
//! The loop sleeps until a message comes or a frame is due. There is no tick.

mod audio;
mod backend;
mod guard;
mod inbox;
mod keyboard;
mod message;
mod output;
mod system;
mod watcher;

use std::io;
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use jiff::Timestamp;
use ratatui::Terminal;

use self::audio::AudioOutput;
use self::backend::PaintedBackend;
use self::guard::Guard;
pub use self::guard::give_back;
use self::inbox::Inbox;
use self::message::{Arrival, Burst, Message};
use self::output::Output;
pub use self::system::Unechoed;
use self::watcher::Watcher;
use crate::app::{App, Arcade, Effect, Event, Start};
use crate::engine::Failure;
use crate::ui::{Drawn, Input};
use crate::{paint, text};

const FRAME: Duration = Duration::from_micros(16_500);

/// How long after an editor has ended its Ctrl+C may still be on its way here.
const STRAY_SIGNALS: Duration = Duration::from_millis(100);

/// How long a write is waited for. A program that is stopped in the middle of one would hold up other windows.
const BEFORE_SUSPENDING: Duration = Duration::from_secs(2);

pub fn run(arcade: Arcade, start: Start) -> Result<(), Failure> {
    let medium = paint::medium_from(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    let mut app = App::new(arcade, start, medium)?;
    let output = Output::start();
    let played = Front::enter(&mut app, output.clone()).and_then(Front::run);
    let failure = app.failure.take();
    let parting_words = app.close();
    // A terminal that has stopped reading would never take them.
    if !output.is_behind() {
        let _ = text::stdio::print(parting_words);
    }
    if let Some(failure) = failure {
        return Err(failure);
    }
    match played {
        // The window was closed: there is nobody left to tell.
        Err(_) if !io::IsTerminal::is_terminal(&io::stdout()) => Ok(()),
        other => Ok(other?),
    }
}

struct Front<'a> {
    app: &'a mut App,
    guard: Guard,
    /// Never dropped: that would show the cursor, which is the guard's work.
    terminal: ManuallyDrop<Terminal<PaintedBackend>>,
    output: Output,
    /// `None` while sound is off.
    audio: Option<AudioOutput>,
    inbox: Inbox,
    started: Instant,
    watcher: Watcher,
    data_watcher: Watcher,
    /// An interrupt before this time was meant for the editor.
    editor_until: Instant,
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
            watcher: Watcher::new(inbox.sender(), || Message::Saved),
            data_watcher: Watcher::new(inbox.sender(), || Message::Wake),
            audio: None,
            inbox,
            started: Instant::now(),
            editor_until: Instant::now(),
            due: None,
        })
    }

    fn run(mut self) -> io::Result<()> {
        self.update(Event::Frame(self.terminal.size()?), Instant::now());
        self.draw()?;
        // The other threads and watchers wait until the first frame is out.
        self.output.drain();
        self.app.arcade.context.store.wake_with(self.inbox.waker());
        self.app.arcade.doorbell.rings(self.inbox.waker());
        self.inbox.listen();
        self.watcher.watch(&self.app.arcade.watched());
        loop {
            self.app.arcade.context.store.commit();
            if std::mem::take(&mut self.app.has_new_files) {
                self.watcher.watch(&self.app.arcade.watched());
            }
            self.data_watcher.watch(self.app.data_to_watch().as_slice());
            // Everything that has queued up is taken before one frame is drawn.
            for burst in self.inbox.wait(self.due) {
                for arrival in self.unpack(burst) {
                    if self.take(arrival)?.is_break() {
                        return Ok(());
                    }
                }
            }
            self.update(Event::Frame(self.terminal.size()?), Instant::now());
            if self.app.failure.is_some() {
                return Ok(());
            } else if self.output.is_behind() {
                // A slow terminal loses frames, and never falls behind the game.
                self.due = Some(Instant::now() + FRAME / 2);
            } else {
                self.guard.set_mouse(self.app.arcade.ui.mouse)?;
                self.draw()?;
            }
        }
    }

    fn unpack(&self, mut burst: Burst) -> Vec<Arrival> {
        if let Some(text) = burst.text()
            && self.app.is_paste(&text)
        {
            burst.arrivals.drain(..text.chars().count());
            burst.arrivals.insert(0, Arrival::now(Message::Event(Event::Input(Input::Paste(text)))));
        }
        burst.arrivals
    }

    fn take(&mut self, Arrival { at, message }: Arrival) -> io::Result<ControlFlow<()>> {
        let mut effect = None;
        match message {
            Message::Event(event) => effect = self.update(event, at),
            Message::Effect(asked) => effect = Some(asked),
            Message::Interrupted if at > self.editor_until => effect = Some(Effect::Quit),
            Message::Interrupted | Message::Wake => {}
            Message::Saved => self.reload(),
            Message::Continued => self.come_back()?,
        }
        match effect {
            Some(Effect::Quit) => return Ok(ControlFlow::Break(())),
            Some(Effect::Edit) => self.edit()?,
            Some(Effect::Suspend) => self.suspend()?,
            Some(Effect::Copy) => {
                // An old Windows console cannot, and there it is only printed on leaving.
                let _ = execute!(
                    self.output,
                    CopyToClipboard::to_clipboard_from(self.app.page_info().shareable.join("\n"))
                );
            }
            Some(Effect::Redraw) => self.forget_screen()?,
            None => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The watch is renewed before the files are read, so that no save falls between the two.
    fn reload(&mut self) {
        self.watcher.renew();
        self.update(Event::ConfigSaved, Instant::now());
        self.watcher.watch(&self.app.arcade.watched());
    }

    fn update(&mut self, event: Event, arrived: Instant) -> Option<Effect> {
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
        self.play_audio();
        // Counting from when this frame was due, not from when it was drawn, keeps the rate steady.
        let beat = self.due.filter(|&due| due <= now && now < due + FRAME).unwrap_or(now) + FRAME;
        self.due = wake.map(|wake| (self.started + wake).max(beat));
        Ok(())
    }

    fn play_audio(&mut self) {
        if !self.app.arcade.ui.sound {
            self.audio = None;
        }
        for audible in self.app.audio.take() {
            self.audio.get_or_insert_with(|| AudioOutput::start(self.inbox.sender())).play(audible);
        }
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.app.pause();
        self.app.arcade.context.store.flush(BEFORE_SUSPENDING);
        self.guard.leave();
        system::stop();
        self.come_back()
    }

    fn edit(&mut self) -> io::Result<()> {
        let edited = self.inbox.without_keyboard(|| {
            self.guard.leave();
            self.app.arcade.lookup.edit()
        });
        self.editor_until = Instant::now() + STRAY_SIGNALS;
        self.come_back()?;
        self.reload();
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
