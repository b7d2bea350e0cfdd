//! An entry on its way to being a word. `notes` makes one, and `forms` chooses among the forms that it gives.

pub struct Entry {
    pub word: String,
    pub clue: String,
    /// What is right besides the word.
    pub other_answers: Vec<String>,
}

impl Entry {
    pub fn add_note(&mut self, note: &str) {
        if !note.trim().is_empty() {
            self.clue = format!("({}) {}", note.trim(), self.clue).trim_end().into();
        }
    }
}
