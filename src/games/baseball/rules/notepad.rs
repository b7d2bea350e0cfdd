//! The pencil marks: for each place and digit, crossed out, circled or open.

use serde::{Deserialize, Serialize};

use super::number::{LONGEST, Number};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    #[default]
    Open,
    Crossed,
    Circled,
}

impl Mark {
    pub fn next(self) -> Self {
        match self {
            Self::Open => Self::Crossed,
            Self::Crossed => Self::Circled,
            Self::Circled => Self::Open,
        }
    }
}

/// A square of the grid. With no place it is the digit's heading, which stands for all its places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub place: Option<usize>,
    pub digit: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notepad {
    digits: [Mark; 10],
    /// One that is lacking has no marks.
    places: Vec<[Mark; 10]>,
}

impl Notepad {
    /// A digit that is crossed out is out in every place.
    pub fn get(&self, square: Square) -> Mark {
        let digit = usize::from(square.digit);
        match square.place {
            Some(place) if self.digits[digit] != Mark::Crossed => {
                self.places.get(place).map_or(Mark::Open, |marks| marks[digit])
            }
            _ => self.digits[digit],
        }
    }

    pub fn set(&mut self, square: Square, mark: Mark) {
        let digit = usize::from(square.digit);
        match square.place {
            None => self.digits[digit] = mark,
            Some(place) => {
                self.places.resize(LONGEST, Default::default());
                if self.digits[digit] == Mark::Crossed {
                    self.digits[digit] = Mark::Open;
                    for marks in &mut self.places {
                        marks[digit] = Mark::Crossed;
                    }
                }
                self.places[place][digit] = mark;
            }
        }
    }

    /// These marks, overruled by all that the `possible` numbers have in common.
    pub fn assisted(&self, possible: &[Number]) -> Self {
        let mut having = [[0; 10]; LONGEST];
        for number in possible {
            for (place, &digit) in number.digits().iter().enumerate() {
                having[place][usize::from(digit)] += 1;
            }
        }
        let settle = |mark: &mut Mark, having: usize| {
            if having == 0 {
                *mark = Mark::Crossed;
            } else if having == possible.len() {
                *mark = Mark::Circled;
            }
        };
        let mut filled = self.clone();
        filled.places.resize(LONGEST, Default::default());
        for digit in 0..10 {
            settle(&mut filled.digits[digit], having.iter().map(|counts| counts[digit]).sum());
            for (marks, counts) in filled.places.iter_mut().zip(&having) {
                settle(&mut marks[digit], counts[digit]);
            }
        }
        filled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::rules::number::{Call, Variant};
    use crate::games::baseball::rules::{Board, Pitch};

    #[test]
    fn assist_fills_in_what_follows() {
        let variant = Variant::new(3, false);
        let mut board = Board::new(variant);
        board
            .add(Pitch { guess: variant.read("123").unwrap(), call: Call { balls: 3, strikes: 0 } })
            .unwrap();
        let filled = Notepad::default().assisted(&board.possible);
        let marks = [(None, 1), (Some(0), 1), (Some(1), 1), (Some(1), 4)]
            .map(|(place, digit)| filled.get(Square { place, digit }));
        assert_eq!(marks, [Mark::Circled, Mark::Crossed, Mark::Open, Mark::Crossed]);
    }
}
