//! Which window has a game. A window is known by its process, so one that is killed lets go of its games at once.

use std::process;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};

use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};
use serde::{Deserialize, Serialize};
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// The program has one window, and a test may have several.
static OPENED_HERE: AtomicU32 = AtomicU32::new(0);
static CLOSED_HERE: Mutex<Vec<Window>> = Mutex::new(Vec::new());

/// The low half is the id of its process, and the high half counts the windows that the process opened before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Window(i64);

impl Window {
    pub(super) fn open() -> Self {
        Self(i64::from(OPENED_HERE.fetch_add(1, Ordering::Relaxed)) << 32 | i64::from(process::id()))
    }

    pub(super) fn close(self) {
        CLOSED_HERE.lock().unwrap_or_else(PoisonError::into_inner).push(self);
    }

    pub fn is_open(self) -> bool {
        let [its, ours] = [self.0 as u32, process::id()].map(Pid::from_u32);
        if its == ours {
            return !CLOSED_HERE.lock().unwrap_or_else(PoisonError::into_inner).contains(&self);
        }
        let Ok(mut system) = System::new() else { return false };
        let little = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[its, ours]), true, little);
        match (system.process(its), system.process(ours)) {
            // The id may have gone to another program since, which has another name.
            (Some(its), Some(ours)) => its.name() == ours.name() && its.status() != ProcessStatus::Zombie,
            _ => false,
        }
    }
}

impl ToSql for Window {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(to)
    }
}

impl FromSql for Window {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}
