//! A room with its door open: lets guests in and out, and keeps them up to date.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use russh::keys::HashAlg;

use super::code::Code;
use super::gate::{Pass, SharedGate};
use super::guest::{Guest, Terminal};
use super::host_key;
use super::link::{Arrival, Doorbell, Link, LinkId, News, Post};
use super::server::Server;
use crate::engine::{Context, Failure, Options};
use crate::room::{ContestInfo, Door, HOST, Room, SeatId, Terms};
use crate::text::locale::{Language, Text, room as t, tr};
use crate::{config, paint, text};

const USUAL_PORT: u16 = 2222;
/// Guests' pictures are drawn for no longer than this at a time, so that the host's own keys do not wait.
const TURN: Duration = Duration::from_millis(8);
/// A guest with more bytes than this still to be sent loses frames, and is looked at again a little later.
const BEHIND: usize = 16 * 1024;
const LATER: Duration = Duration::from_millis(50);
/// A guest without a terminal who leaves this many bytes unread is taken to have gone.
const MOST_UNREAD: usize = 256 * 1024;

/// What the host has asked for.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    /// `None` is every address that this machine has.
    pub listen: Option<IpAddr>,
    /// `None` is the usual one or, if that is taken, any.
    pub port: Option<u16>,
    pub guests: Option<usize>,
    pub only_watches: bool,
    pub terms: Terms,
}

pub struct Hosting {
    pub room: Room,
    pub door: Door,
    guests: Vec<Guest>,
    gate: SharedGate,
    news: mpsc::Receiver<(LinkId, News)>,
    _server: Server,
}

fn listen(plan: Plan) -> Result<TcpListener, Failure> {
    let address = plan.listen.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
    let wanted = SocketAddr::new(address, plan.port.unwrap_or(USUAL_PORT));
    match TcpListener::bind(wanted) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && plan.port.is_none() => {
            TcpListener::bind((address, 0))
        }
        bound => bound,
    }
    .map_err(|error| Failure::Data(tr!(t::CANNOT_LISTEN, address = wanted, error)))
}

/// The address by which others are likeliest to reach this machine: that of its busiest network.
fn own_address() -> IpAddr {
    let networks = sysinfo::Networks::new_with_refreshed_list();
    let addresses = networks
        .iter()
        .flat_map(|networks| networks.values())
        .flat_map(|network| network.ip_networks().iter().map(|range| (network.total_received(), range.addr)));
    let outward = addresses.filter(
        |(_, address)| matches!(address, IpAddr::V4(four) if !four.is_loopback() && !four.is_link_local()),
    );
    outward.max().map_or(Ipv4Addr::LOCALHOST.into(), |(_, address)| address)
}

impl Hosting {
    pub fn open(
        info: &'static ContestInfo,
        options: &dyn Options,
        plan: Plan,
        has_screen: bool,
        doorbell: Doorbell,
    ) -> Result<Self, Failure> {
        let mut room = Room::new(info, (info.open)(options, plan.terms)?, has_screen);
        (room.awaited, room.seats[0].only_watches) = (plan.guests, plan.only_watches);
        let path = config::data_folder().ok_or_else(|| Failure::Data(tr!(t::NO_FOLDER)))?.join("host-key");
        let key = host_key::open(&path)
            .map_err(|error| Failure::Data(tr!(t::BAD_KEY, path = text::path(&path), error)))?;
        let listener = listen(plan)?;
        let bound = listener.local_addr()?;
        let address = if bound.ip().is_unspecified() { own_address() } else { bound.ip() };
        let gate = SharedGate::new();
        let door = Door {
            command: format!("ssh -p {} YOURNAME@{address}", bound.port()),
            code: gate.lock().code.to_string(),
            fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
            is_open: true,
        };
        let (sender, news) = mpsc::channel();
        let server = Server::start(listener, key, gate.clone(), Post { news: sender, doorbell })?;
        Ok(Self { room, door, guests: Vec::new(), gate, news, _server: server })
    }

    /// The lines that tell how to join.
    pub fn invitation(&self) -> Vec<String> {
        let Door { command, code, fingerprint, .. } = &self.door;
        vec![tr!(t::JOIN_LINE, command), tr!(t::CODE_LINE, code), tr!(t::FINGERPRINT_LINE, fingerprint)]
    }

    pub fn own_code(&self, seat: SeatId) -> Option<String> {
        self.gate.lock().own_codes.get(&seat).map(Code::to_string)
    }

    fn language(&self, seat: SeatId) -> Language {
        self.room.seat(seat).map_or(Language::current(), |seat| seat.language)
    }

    /// Takes what guests have sent, and answers it. Returns when to call again, if no news comes before.
    pub fn serve(&mut self, context: &mut Context) -> Option<Duration> {
        let began = Instant::now();
        self.room.seats[0].language = Language::current();
        loop {
            self.room.settle(context);
            self.send_mail();
            // Someone who waits for the answer to a key comes before any picture that only moves.
            let can_take = |&(place, _): &(usize, Duration)| self.guests[place].link.unsent_bytes() <= BEHIND;
            let ready = self
                .dues()
                .filter(can_take)
                .min_by_key(|&(_, due)| due)
                .filter(|&(_, due)| due <= context.now);
            if began.elapsed() >= TURN {
                return Some(context.now);
            } else if let Some((place, Duration::ZERO)) = ready {
                self.draw(place, context);
            } else if let Ok((from, news)) = self.news.try_recv() {
                self.take(from, news, context);
            } else if let Some((place, _)) = ready {
                self.draw(place, context);
            } else {
                return self
                    .dues()
                    .map(|(_, due)| if due <= context.now { context.now + LATER } else { due })
                    .min();
            }
        }
    }

    /// When each guest with a terminal is next to be drawn, by their place.
    fn dues(&self) -> impl Iterator<Item = (usize, Duration)> {
        self.guests
            .iter()
            .enumerate()
            .filter_map(|(place, guest)| Some((place, guest.terminal.as_ref()?.due(&self.room)?)))
    }

    fn draw(&mut self, place: usize, context: &mut Context) {
        self.language(self.guests[place].seat).speaking(|| self.guests[place].draw(&mut self.room, context));
    }

    fn send_mail(&mut self) {
        for guest in &self.guests {
            if let Some(seat) = self.room.seat_mut(guest.seat).filter(|seat| !seat.mail.is_empty()) {
                guest.say(&std::mem::take(&mut seat.mail));
            }
        }
        while let Some(place) = self
            .guests
            .iter()
            .position(|guest| guest.terminal.is_none() && guest.link.unsent_bytes() > MOST_UNREAD)
        {
            self.step_out(place);
        }
    }

    fn take(&mut self, from: LinkId, news: News, context: &mut Context) {
        match (news, self.guests.iter().position(|guest| guest.id == from)) {
            (News::Arrived(arrival), _) => self.let_in(from, arrival),
            (News::Typed { bytes, at }, Some(place)) => {
                let language = self.language(self.guests[place].seat);
                if !language.speaking(|| self.guests[place].take(&bytes, at, &mut self.room, context)) {
                    self.step_out(place);
                }
            }
            (News::Resized(size), Some(place)) => {
                self.guests[place].terminal.iter_mut().for_each(|terminal| terminal.resize(size))
            }
            (News::Left, Some(place)) => self.step_out(place),
            (_, None) => {}
        }
    }

    fn let_in(&mut self, id: LinkId, Arrival { name, pass, size, variables, link }: Arrival) {
        let locale = ["LC_ALL", "LANG"].into_iter().find_map(|name| variables.get(name));
        let language = locale.and_then(|locale| Language::of_locale(locale)).unwrap_or(Language::current());
        let turn_away = |link: Link, reason: Text| link.send(format!("{}\r\n", reason.in_language(language)));
        let seat = match pass {
            Pass::OwnSeat(seat) if self.room.seat(seat).is_some() => {
                // The line that has dropped may not have been noticed yet.
                self.dismiss(seat, t::TAKEN_OVER);
                self.room.come_back(seat, size.is_some());
                seat
            }
            _ if !self.door.is_open => return turn_away(link, t::DOOR_IS_CLOSED),
            _ => match self.room.admit(&name, size.is_some(), language) {
                Some(seat) => seat,
                None => return turn_away(link, t::IS_FULL),
            },
        };
        let code = self.gate.lock().own_codes.entry(seat).or_insert_with(Code::random).to_string();
        let terminal =
            size.map(|size| Terminal::new(size, paint::medium_from(|name| variables.get(name).cloned())));
        let guest = Guest::new(id, seat, link, code.clone(), terminal);
        if size.is_none() {
            self.language(seat).speaking(|| {
                let name = self.room.seat(seat).map_or("", |seat| &seat.name);
                guest.say(&[tr!(t::WELCOME, name, about = self.room.info.about), tr!(t::WAY_BACK, code)]);
                guest.say(&self.room.greeting(seat));
            });
        }
        self.guests.push(guest);
    }

    fn step_out(&mut self, place: usize) {
        let guest = self.guests.remove(place);
        let (seat, language) = (guest.seat, self.language(guest.seat));
        self.room.step_out(seat);
        let is_kept = self.room.seat(seat).is_some();
        let way_back = language.speaking(|| tr!(t::WAY_BACK, code = guest.own_code));
        guest.part(&Vec::from_iter(is_kept.then_some(way_back)));
        if !is_kept {
            self.gate.lock().own_codes.remove(&seat);
        }
    }

    /// Ends a seat's connection, if it has one, with a reason.
    fn dismiss(&mut self, seat: SeatId, reason: Text) {
        if let Some(place) = self.guests.iter().position(|guest| guest.seat == seat) {
            let reason = reason.in_language(self.language(seat));
            self.guests.remove(place).part(&[reason.into()]);
        }
    }

    pub fn remove(&mut self, seat: SeatId) {
        if seat != HOST {
            self.dismiss(seat, t::REMOVED);
            self.gate.lock().own_codes.remove(&seat);
            self.room.remove(seat);
        }
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        while let Some(guest) = self.guests.last() {
            self.dismiss(guest.seat, t::CLOSED);
        }
    }
}
