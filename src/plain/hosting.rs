//! Hosting a room in lines. It cannot wait for a line as other plain games do, since guests act meanwhile.

use std::io;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::app::{Arcade, Invitation};
use crate::engine::{Context, Failure};
use crate::room::{HOST, Phase, lines};
use crate::ssh::Hosting;
use crate::text;
use crate::text::locale::{room as t, tr};
use crate::text::stdio::{print, read_line};

/// How long a live game may go without being brought up to the present.
const LIVE: Duration = Duration::from_millis(30);

enum Message {
    Line(String),
    NoMoreLines,
    Wake,
}

fn read_lines(messages: mpsc::Sender<Message>) {
    thread::spawn(move || {
        while let Ok(Some(line)) = read_line(&mut io::stdin().lock(), false) {
            let _ = messages.send(Message::Line(text::clean(&String::from_utf8_lossy(&line))));
        }
        let _ = messages.send(Message::NoMoreLines);
    });
}

/// Until `/quit`. Once the input has ended, a game that needs no word from the host is still played to its results.
pub fn run(invitation: &Invitation, arcade: &mut Arcade) -> Result<(), Failure> {
    let mut hosting = invitation.open(false, arcade)?;
    print(hosting.invitation())?;
    print(hosting.room.greeting(HOST).into_iter().filter(|_| hosting.room.awaited.is_none()))?;
    let (sender, messages) = mpsc::channel();
    read_lines(sender.clone());
    arcade.doorbell.rings(Arc::new(move || drop(sender.send(Message::Wake))));
    let (context, started) = (&mut arcade.context, Instant::now());
    let (mut due, mut has_lines) = (None, true);
    loop {
        let is_live = hosting.room.info.is_live && hosting.room.phase == Phase::Playing;
        let wait = due.map_or(Duration::MAX, |due: Duration| due.saturating_sub(started.elapsed()));
        let message = messages.recv_timeout(if is_live { wait.min(LIVE) } else { wait });
        (context.now, context.clock) = (started.elapsed(), jiff::Timestamp::now().as_second());
        match message {
            Ok(Message::Line(typed)) if typed.eq_ignore_ascii_case("/quit") => return Ok(()),
            Ok(Message::Line(typed)) => print(obey(&typed, &mut hosting, context))?,
            Ok(Message::NoMoreLines) => has_lines = false,
            Ok(Message::Wake) | Err(_) => {}
        }
        due = hosting.serve(context);
        context.store.commit();
        context.store.wait(Duration::ZERO);
        print(context.store.news())?;
        let room = &mut hosting.room;
        print(std::mem::take(&mut room.seats[0].mail))?;
        let goes_on_by_itself = room.awaited.is_some() || room.phase == Phase::Playing;
        if !(has_lines || (goes_on_by_itself && room.seats[0].only_watches)) {
            return Ok(());
        }
    }
}

fn obey(typed: &str, hosting: &mut Hosting, context: &mut Context) -> Vec<String> {
    let (command, name) = typed.split_once(' ').unwrap_or((typed, ""));
    match command.to_lowercase().as_str() {
        "/start" => Vec::from_iter(hosting.room.begin(context.moment()).err()),
        "/end" => {
            hosting.room.end(context.now);
            Vec::new()
        }
        "/remove" => {
            match hosting.room.guests().iter().find(|seat| seat.name.to_lowercase() == name.to_lowercase()) {
                Some(seat) => {
                    hosting.remove(seat.id);
                    Vec::new()
                }
                None => vec![tr!(t::NO_SUCH_GUEST)],
            }
        }
        door @ ("/open" | "/close") => {
            hosting.door.is_open = door == "/open";
            vec![tr!(if hosting.door.is_open { t::DOOR_IS_OPEN } else { t::DOOR_IS_CLOSED })]
        }
        "/code" => {
            let away = hosting.room.guests().iter().filter(|seat| !seat.is_here);
            let own_codes = away.filter_map(|seat| {
                Some(tr!(t::THEIR_CODE, name = seat.name, code = hosting.own_code(seat.id)?))
            });
            hosting.invitation().into_iter().chain(own_codes).collect()
        }
        _ => {
            let mut said = lines::read(&mut hosting.room, HOST, typed, context.moment());
            said.extend(said.contains(&tr!(t::COMMANDS)).then(|| tr!(t::HOST_COMMANDS)));
            said
        }
    }
}
