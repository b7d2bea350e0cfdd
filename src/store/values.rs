//! The choices and the progress: values that are saved by name.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Store;
use super::change::{Change, ValueTable};
use super::problem::{BadRow, Problem};

impl Store {
    pub fn choice<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.read(ValueTable::Choices, name, self.choices.get(name)?)
    }

    pub fn set_choice(&mut self, name: &str, value: &impl Serialize) {
        self.choices.insert(name.into(), json!(value));
        self.set(ValueTable::Choices, name, json!(value));
    }

    pub fn forget_choice(&mut self, name: &str) {
        self.choices.remove(name);
        self.change(Change::Forget(ValueTable::Choices, name.into()));
    }

    /// Takes on a choice as the last window left it. That is for a collection, which this window may then add to.
    pub fn share_choice(&mut self, name: &str) {
        if let Some(latest) = self.snapshot.choices.get(name) {
            self.choices.insert(name.into(), latest.clone());
        }
    }

    pub fn progress<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.read(ValueTable::Progress, name, self.snapshot.progress.get(name)?)
    }

    pub fn set_progress(&mut self, name: &str, value: &impl Serialize) {
        let value = json!(value);
        if self.snapshot.progress.get(name) != Some(&value) {
            self.set(ValueTable::Progress, name, value);
        }
    }

    fn read<T: DeserializeOwned>(&self, table: ValueTable, name: &str, value: &Value) -> Option<T> {
        let value = T::deserialize(value).ok();
        if value.is_none() {
            self.pass_over(BadRow { table: table.name(), key: name.into() });
        }
        value
    }

    fn set(&mut self, table: ValueTable, name: &str, value: Value) {
        let row = BadRow { table: table.name(), key: name.into() };
        if self.bad_rows.get_mut().remove(&row) {
            if !self.bad_rows_told.remove(&row) {
                self.problems.push(Problem::BadRows(vec![row]));
            }
            self.change(Change::SetAside(table, name.into()));
        }
        self.change(Change::Set(table, name.into(), value));
    }

    /// Notes that a row cannot be read, which is then reported.
    pub fn pass_over(&self, row: BadRow) {
        self.bad_rows.borrow_mut().insert(row);
    }
}
