//! The tour: its opponents, who are data, and the player's place among them.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::games::tennis::rules::rally::{Style, Surface};
use crate::games::tennis::view::pictures::Look;
use crate::paint::Sprite;
use crate::text::locale::{Wording, court as t, tr};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opponent {
    /// Saved matches know them by it.
    pub id: String,
    pub surface: Surface,
    pub name: Wording,
    pub introduction: Wording,
    /// Told after a loss.
    pub weakness: Wording,
    pub says: Sayings,
    pub face: Sprite,
    pub look: Look,
    pub style: Style,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sayings {
    pub before: Wording,
    pub winning: Wording,
    pub losing: Wording,
}

pub fn all() -> &'static [Opponent] {
    #[derive(Deserialize)]
    struct File {
        opponents: Vec<Opponent>,
    }

    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../../../../assets/tour.toml")).expect("the tests read this file")
    });
    &FILE.opponents
}

pub fn place_of(id: &str) -> Option<usize> {
    all().iter().position(|opponent| opponent.id == id)
}

/// The player's place on the tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    beaten: usize,
    /// To the next opponent.
    pub losses: u32,
    pub trophies: u32,
}

impl Standing {
    /// Of the next opponent.
    pub fn place(self) -> usize {
        self.beaten % all().len()
    }

    pub fn next(self) -> &'static Opponent {
        &all()[self.place()]
    }

    /// A match against anyone but the next opponent, as another window may have had, changes nothing.
    pub fn finish(&mut self, against: &str, has_won: bool) {
        if against != self.next().id {
            return;
        } else if !has_won {
            self.losses = self.losses.saturating_add(1);
            return;
        }
        self.losses = 0;
        self.beaten = (self.place() + 1) % all().len();
        if self.beaten == 0 {
            self.trophies = self.trophies.saturating_add(1);
        }
    }
}

/// For the menu.
impl fmt::Display for Standing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = self.next().name.get();
        formatter.write_str(&tr!(t::NEXT_UP, name, number = self.place() + 1, count = all().len()))?;
        if self.trophies > 0 {
            write!(formatter, " · {}", tr!(t::TROPHIES, count = self.trophies))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_opponents_speak_every_language_on_three_surfaces() {
        assert_eq!(all().len(), 8);
        for opponent in all() {
            for wording in [
                &opponent.name,
                &opponent.introduction,
                &opponent.weakness,
                &opponent.says.before,
                &opponent.says.winning,
                &opponent.says.losing,
            ] {
                assert!(wording.is_in_every_language());
            }
        }
        for surface in [Surface::Hard, Surface::Clay, Surface::Grass] {
            assert!(all().iter().any(|opponent| opponent.surface == surface));
        }
    }

    #[test]
    fn a_loss_is_a_rematch_and_the_last_win_a_trophy() {
        let mut tour = Standing::default();
        tour.finish("pip", false);
        tour.finish("moss", true);
        assert_eq!(tour, Standing { beaten: 0, losses: 1, trophies: 0 });
        for opponent in all() {
            tour.finish(&opponent.id, true);
        }
        assert_eq!(tour, Standing { beaten: 0, losses: 0, trophies: 1 });
    }
}
