//! The lines of a section that are unlike the rest, and whether they are enough to doubt its reading by.

/// So large a share of the entries may be odd without a word being said.
const TOLERATED: f32 = 1.0 / 60.0;
/// What a title or an example counts for, beside an odd entry.
const REMARK: f32 = 1.0 / 8.0;

#[derive(Default)]
pub struct Misfits {
    /// Played, though they may have been misread.
    played: Tally,
    /// Left out, though they look like entries.
    missed: Tally,
    /// Left out, and plainly no entries.
    remarks: Tally,
}

/// What a line that is left out may have been.
pub enum Loss {
    /// A link, or a line that says itself what it is, as `Example:` does.
    Nothing,
    Remark,
    Entry,
}

#[derive(Default)]
struct Tally {
    count: usize,
    first: Option<String>,
}

/// What is told of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub line: String,
    pub is_played: bool,
}

impl Tally {
    fn add(&mut self, line: &str) {
        self.count += 1;
        self.first.get_or_insert_with(|| line[..line.floor_char_boundary(200)].into());
    }
}

impl Misfits {
    pub fn played(&mut self, word: &str) {
        self.played.add(word);
    }

    pub fn left_out(&mut self, line: &str, loss: Loss) {
        match loss {
            Loss::Nothing => {}
            Loss::Remark => self.remarks.add(line),
            Loss::Entry => self.missed.add(line),
        }
    }

    pub fn example(&self) -> Option<Example> {
        let line =
            [&self.played, &self.missed, &self.remarks].into_iter().find_map(|tally| tally.first.clone())?;
        Some(Example { line, is_played: self.played.count > 0 })
    }

    /// Whether those of a document's sections are too many for a list of so many words.
    pub fn are_many<'a>(all: impl Iterator<Item = &'a Self>, words: usize) -> bool {
        let (odd, remarks) = all.fold((0, 0), |(odd, remarks), one| {
            (odd + one.played.count + one.missed.count, remarks + one.remarks.count)
        });
        // Any list may have a line of instructions.
        let misfits = odd as f32 + remarks.saturating_sub(1) as f32 * REMARK;
        misfits > TOLERATED * words as f32
    }
}
