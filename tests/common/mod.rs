//! Runs the built program from outside, in a home of its own: through pipes, or on a pseudo-terminal.

// Each test file, and the benchmark, uses a different part.
#![allow(dead_code)]

#[cfg(unix)]
pub mod guest;
#[cfg(unix)]
pub mod window;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

pub struct Home {
    folder: tempfile::TempDir,
    pub env: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Said {
    pub out: String,
    pub err: String,
    pub status: Option<i32>,
}

impl Home {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let inside = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
        let mut env = vec![
            ("HOME", inside("")),
            ("XDG_CONFIG_HOME", inside("config")),
            ("XDG_DATA_HOME", inside("data")),
        ];
        env.extend([
            ("LANG", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
            ("COLORTERM", "truecolor".into()),
            ("PATH", std::env::var("PATH").unwrap()),
            ("EDITOR", "false".into()),
        ]);
        Self { folder, env }
    }

    /// A home whose one list holds one word.
    pub fn with_word(word: &str) -> Self {
        let home = Self::new();
        home.write("config.toml", format!("[hangman.lists]\nmine = ['{word}']\n"));
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn copy_in(&self, from: &Path, to: &str) {
        for file in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let name = format!("{to}/{}", file.file_name().to_string_lossy());
            if file.path().is_dir() {
                self.copy_in(&file.path(), &name)
            } else {
                self.write(&name, fs::read(file.path()).unwrap())
            }
        }
    }

    pub fn command(&self, call: &str) -> Command {
        let mut command = Command::new(ARCADE);
        command.args(call.split_whitespace()).env_clear().envs(self.env.clone()).current_dir(self.path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, call: &str, typed: &str) -> Said {
        let mut child = self.command(call).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let typed = typed.to_owned();
        // The program may leave before it has read everything.
        std::thread::spawn(move || input.write_all(typed.as_bytes()));
        let done = child.wait_with_output().unwrap();
        Said {
            out: String::from_utf8(done.stdout).unwrap(),
            err: String::from_utf8(done.stderr).unwrap(),
            status: done.status.code(),
        }
    }

    /// Runs a statement on the saved data, and returns the text that it finds, if there is any yet.
    pub fn sql(&self, sql: &str) -> Option<String> {
        let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_WRITE;
        let database =
            rusqlite::Connection::open_with_flags(self.path("data/arcade/arcade.db"), flags).ok()?;
        database.query_row(sql, [], |row| row.get(0)).ok()
    }

    pub fn stats(&self) -> serde_json::Value {
        serde_json::from_str(&self.run("stats --json", "").out).unwrap()
    }
}
