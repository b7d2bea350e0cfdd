//! A guest who is connected: their own terminal's state, or the line that they are typing.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::widgets::Widget;

use super::keys::{Heard, KeyReader, MOST_BYTES, QUESTION};
use super::link::{Link, LinkId};
use crate::engine::{Context, PageInfo};
use crate::paint::{self, Animation, Backdrops, Clock, Medium};
use crate::room::{Room, SeatId, lines, screen};
use crate::text;
use crate::text::locale::{app, room as t, tr};
use crate::ui::{Help, Input, Key, KeyBar, Keys, SMALLEST, Theme, Themed, TooSmall, Ui};

/// The other screen, with pastes marked and no wrapping; and all of that undone.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h\x1b[?7l";
const LEAVE: &str = "\x1b[m\x1b[?7h\x1b[?2004l\x1b[?25h\x1b[?1049l";
/// A guest's moving picture has 30 frames a second at most.
const FRAME: Duration = Duration::from_millis(33);
/// How often a live game measures a guest's delay, and the most that it makes up for.
const ASK_EVERY: Duration = Duration::from_secs(1);
const MOST_DELAY: i32 = 300;

pub struct Guest {
    pub id: LinkId,
    pub seat: SeatId,
    pub link: Link,
    /// The code that brings them back to their seat.
    pub own_code: String,
    pub terminal: Option<Terminal>,
    /// Without a terminal, the line so far.
    line: Vec<u8>,
}

pub struct Terminal {
    size: Size,
    medium: Medium,
    keys: KeyReader,
    /// As it was last sent.
    shown: Buffer,
    backdrops: Backdrops,
    /// How far the help is scrolled, while it is open.
    help: Option<u16>,
    /// The room's version in the last frame, and when that was.
    version: u64,
    drawn_at: Duration,
    /// When the picture next changes by itself.
    wake: Option<Duration>,
    /// Whether a key or a new size is still to be answered.
    pub awaits_answer: bool,
    /// When its delay was last asked for, and whether that has been answered.
    asked: Option<(Instant, bool)>,
}

#[derive(Clone, Copy)]
enum Press {
    Leave,
    Help,
    Scroll(i16),
    Redraw,
}

impl Terminal {
    pub fn new(size: Size, medium: Medium) -> Self {
        Self {
            size,
            medium,
            keys: KeyReader::default(),
            shown: Buffer::default(),
            backdrops: Backdrops::default(),
            help: None,
            version: 0,
            drawn_at: Duration::ZERO,
            wake: None,
            awaits_answer: true,
            asked: None,
        }
    }

    pub fn resize(&mut self, size: Size) {
        (self.size, self.shown, self.backdrops, self.awaits_answer) =
            (size, Buffer::default(), Backdrops::default(), true);
    }

    /// When it should next be drawn.
    pub fn due(&self, room: &Room) -> Option<Duration> {
        let wake = if self.version == room.version { self.wake } else { Some(Duration::ZERO) };
        if self.awaits_answer {
            Some(Duration::ZERO)
        } else {
            wake.map(|wake| wake.max(self.drawn_at + FRAME))
        }
    }

    /// All the keys that a guest has besides the room's.
    fn keys(&self, page: &PageInfo) -> Keys<Press> {
        let mut keys = Keys::new();
        if self.help.is_some() {
            keys.group([(Key::Up, Press::Scroll(-1)), (Key::Down, Press::Scroll(1))], app::SCROLL);
            keys.bind(Key::Esc, app::CLOSE, Press::Help).or([Key::Char('?'), Key::F1, Key::Enter]);
        } else if page.is_typing {
            keys.bind(Key::F1, app::HELP, Press::Help);
        } else {
            keys.bind(Key::Char('?'), app::HELP, Press::Help).or([Key::F1]);
        }
        keys.bind(Key::Ctrl('c'), t::LEAVE, Press::Leave);
        keys.bind(Key::Ctrl('l'), app::REDRAW, Press::Redraw).help_only();
        keys
    }

    fn draw_page(
        &self,
        mut page: PageInfo,
        body: impl FnOnce(Rect, &mut Buffer),
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        if self.size.width < SMALLEST.width || self.size.height < SMALLEST.height {
            return Themed(&TooSmall, ui).render(buffer.area, buffer);
        }
        let [top, middle, bottom] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
                .areas(buffer.area);
        body(middle, buffer);
        Themed(&page.heading, ui).render(top, buffer);
        let own = self.keys(&page).hints();
        if let Some(scroll) = self.help {
            Themed(&Help { paragraphs: page.help, hints: std::mem::take(&mut page.hints), scroll }, ui)
                .render(middle, buffer);
        }
        Themed(&KeyBar([page.hints, own].concat()), ui).render(bottom, buffer);
    }

    /// The codes that turn what is shown into `next`.
    fn show(&mut self, next: Buffer, cursor: Option<Position>) -> Vec<u8> {
        let mut codes = b"\x1b[?2026h\x1b[?25l".to_vec();
        if self.shown.area != next.area {
            codes.extend(b"\x1b[2J");
            self.shown = Buffer::empty(next.area);
        }
        paint::write_cells(&mut codes, self.shown.diff(&next).into_iter());
        codes.extend(
            cursor.map_or(String::new(), |at| format!("\x1b[{};{}H\x1b[?25h", at.y + 1, at.x + 1)).bytes(),
        );
        codes.extend(b"\x1b[?2026l");
        self.shown = next;
        codes
    }
}

/// Each method is called in the guest's language.
impl Guest {
    pub fn new(id: LinkId, seat: SeatId, link: Link, own_code: String, terminal: Option<Terminal>) -> Self {
        if terminal.is_some() {
            link.send(ENTER);
        }
        Self { id, seat, link, own_code, terminal, line: Vec::new() }
    }

    pub fn say(&self, lines: &[String]) {
        self.link.send(
            lines
                .iter()
                .flat_map(|said| said.lines())
                .map(|line| format!("{}\n", text::clean(line)))
                .collect::<String>(),
        );
    }

    /// Gives the terminal back, and ends the connection.
    pub fn part(self, last_words: &[String]) {
        match self.terminal {
            Some(_) => self.link.send(
                last_words.iter().fold(LEAVE.to_owned(), |all, line| all + &text::clean(line) + "\r\n"),
            ),
            None => self.say(last_words),
        }
    }

    /// Says whether they stay.
    pub fn take(&mut self, bytes: &[u8], at: Instant, room: &mut Room, context: &mut Context) -> bool {
        let Some(terminal) = &mut self.terminal else { return self.take_lines(bytes, room, context) };
        for heard in terminal.keys.read(bytes) {
            let Heard::Input(input) = heard else {
                if let (Some((asked, is_answered @ false)), Some(seat)) =
                    (&mut terminal.asked, room.seat_mut(self.seat))
                {
                    let measured =
                        (at.saturating_duration_since(*asked).as_millis().min(MOST_DELAY as u128)) as i32;
                    // One slow answer moves it only a little.
                    seat.delay = if seat.delay == 0 { measured } else { (3 * seat.delay + measured) / 4 };
                    *is_answered = true;
                }
                continue;
            };
            terminal.awaits_answer = true;
            match terminal.keys(&screen::info(room, self.seat, context.now)).action(&input) {
                Some(Press::Leave) => return false,
                Some(Press::Help) => terminal.help = terminal.help.is_none().then_some(0),
                Some(Press::Scroll(by)) => {
                    terminal.help = terminal.help.map(|line| line.saturating_add_signed(by))
                }
                Some(Press::Redraw) => terminal.shown = Buffer::default(),
                None if terminal.help.is_some() => {}
                None => screen::input(room, self.seat, &input, context.moment()),
            }
        }
        true
    }

    fn take_lines(&mut self, bytes: &[u8], room: &mut Room, context: &mut Context) -> bool {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(piece.iter().take((MOST_BYTES + 1).saturating_sub(self.line.len())));
            if !piece.ends_with(b"\n") {
                break;
            }
            let line = std::mem::take(&mut self.line);
            match text::clean(&String::from_utf8_lossy(&line)) {
                _ if line.len() > MOST_BYTES => self.say(&[tr!(t::TOO_LONG)]),
                typed if typed.eq_ignore_ascii_case("/quit") => return false,
                typed => self.say(&lines::read(room, self.seat, &typed, context.moment())),
            }
        }
        true
    }

    pub fn draw(&mut self, room: &mut Room, context: &mut Context) {
        let Some(terminal) = &mut self.terminal else { return };
        screen::input(room, self.seat, &Input::Frame, context.moment());
        let mut page = screen::info(room, self.seat, context.now);
        // It is still on the screen if the line drops.
        page.heading.status = tr!(t::OWN_CODE, code = self.own_code);
        page.help += &format!("\n{}", tr!(t::WAY_BACK, code = self.own_code));
        let mut buffer = Buffer::empty(terminal.size.into());
        let ui = Ui::new(
            Theme::Auto,
            terminal.medium,
            Clock::new(context.now, Animation::default()),
            &terminal.backdrops,
        );
        terminal.draw_page(
            page,
            |area, buffer| screen::draw(room, self.seat, area, buffer, &ui),
            &mut buffer,
            &ui,
        );
        let drawn = ui.finish(&mut buffer);
        terminal.help = terminal.help.map(|line| line.min(drawn.lines_out_of_view));
        (terminal.version, terminal.drawn_at, terminal.wake, terminal.awaits_answer) =
            (room.version, context.now, drawn.wake, false);
        let mut codes = terminal.show(buffer, drawn.cursor);
        if room.info.is_live
            && terminal.asked.is_none_or(|(at, is_answered)| is_answered && at.elapsed() >= ASK_EVERY)
        {
            codes.extend(QUESTION);
            terminal.asked = Some((Instant::now(), false));
        }
        self.link.send(codes);
    }
}
