//! Who may come in: the codes, and the counts that hold each address to its limits.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::code::Code;
use crate::room::SeatId;

const MOST_CONNECTIONS: usize = 100;
/// A whole class may share one address.
const MOST_FROM_AN_ADDRESS: usize = 40;
/// After so many wrong codes an address is refused the room's own, for `COOLING`.
const MOST_WRONG: u32 = 30;
const COOLING: Duration = Duration::from_secs(300);
/// While so many addresses are being remembered for wrong codes, no other is let in by the room's own.
const MOST_REMEMBERED: usize = 10_000;

/// What a right code is good for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pass {
    NewSeat,
    OwnSeat(SeatId),
}

pub struct Gate {
    pub code: Code,
    /// Each guest has one, so that nobody else can take their place.
    pub own_codes: HashMap<SeatId, Code>,
    connections: Vec<IpAddr>,
    /// How many, and when the last was.
    wrong_tries: HashMap<IpAddr, (u32, Instant)>,
}

/// The gate as both threads hold it.
#[derive(Clone)]
pub struct SharedGate(Arc<Mutex<Gate>>);

impl SharedGate {
    pub fn new() -> Self {
        let gate = Gate {
            code: Code::random(),
            own_codes: HashMap::new(),
            connections: Vec::new(),
            wrong_tries: HashMap::new(),
        };
        Self(Arc::new(Mutex::new(gate)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Gate> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Gate {
    /// Counts a connection, unless it is one too many.
    pub fn connect(&mut self, address: IpAddr) -> bool {
        let from_there = self.connections.iter().filter(|&&known| known == address).count();
        let has_room = self.connections.len() < MOST_CONNECTIONS && from_there < MOST_FROM_AN_ADDRESS;
        self.connections.extend(has_room.then_some(address));
        has_room
    }

    pub fn disconnect(&mut self, address: IpAddr) {
        if let Some(place) = self.connections.iter().position(|&known| known == address) {
            self.connections.swap_remove(place);
        }
    }

    pub fn has_connections(&self) -> bool {
        !self.connections.is_empty()
    }

    /// A guest's own code is taken even when a neighbour has used up the address's tries.
    pub fn check(&mut self, typed: &str, address: IpAddr, now: Instant) -> Option<Pass> {
        if let Some((&seat, _)) = self.own_codes.iter().find(|(_, code)| code.is(typed)) {
            return Some(Pass::OwnSeat(seat));
        }
        self.wrong_tries.retain(|_, (_, last)| now < *last + COOLING);
        let wrong = self.wrong_tries.get(&address).map_or(0, |&(count, _)| count);
        if wrong >= MOST_WRONG || self.wrong_tries.len() >= MOST_REMEMBERED {
            None
        } else if self.code.is(typed) {
            Some(Pass::NewSeat)
        } else {
            self.wrong_tries.insert(address, (wrong + 1, now));
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
    const THERE: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 2));

    #[test]
    fn wrong_tries_shut_out_one_address_for_a_while_and_nobody_who_has_a_seat() {
        let (shared, now, own) = (SharedGate::new(), Instant::now(), Code::random());
        let mut gate = shared.lock();
        let code = gate.code.to_string();
        gate.own_codes.insert(7, own);
        assert!((0..MOST_WRONG).all(|_| gate.check("wrong", HERE, now).is_none()));
        assert_eq!([HERE, THERE].map(|address| gate.check(&code, address, now)), [None, Some(Pass::NewSeat)]);
        assert_eq!(gate.check(&own.to_string(), HERE, now), Some(Pass::OwnSeat(7)));
        assert_eq!(gate.check(&code, HERE, now + COOLING), Some(Pass::NewSeat));
    }

    #[test]
    fn one_address_cannot_take_every_connection() {
        let shared = SharedGate::new();
        let mut gate = shared.lock();
        assert_eq!((0..200).filter(|_| gate.connect(HERE)).count(), MOST_FROM_AN_ADDRESS);
        gate.disconnect(HERE);
        assert!(gate.connect(THERE) && gate.connect(HERE) && !gate.connect(HERE));
    }
}
