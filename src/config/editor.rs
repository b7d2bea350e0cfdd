//! Opens a file in the user's editor. The command is split into words here, and never given to a shell.

use std::env;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, ExitStatus};

use crate::text;
use crate::text::locale::{config as t, tr};

/// Waits until the editor ends.
pub fn open(path: &Path) -> Result<(), String> {
    // Absolute, so that no name can be read as one of the editor's flags.
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let mut failure = String::new();
    for words in commands() {
        let Some((editor, flags)) = words.split_first() else { continue };
        match run(editor, flags, &path) {
            Ok(status) if status.success() => return Ok(()),
            Ok(status) => return Err(tr!(t::EDITOR_FAILED, editor, status)),
            Err(error) => failure = tr!(t::NO_EDITOR, editor, error, path = text::path(&path)),
        }
    }
    Err(failure)
}

fn run(editor: &str, flags: &[String], path: &Path) -> io::Result<ExitStatus> {
    match Command::new(editor).args(flags).arg(path).status() {
        // `Command` looks only for `.exe`, and VS Code is `code.cmd`.
        Err(error) if cfg!(windows) && error.kind() == ErrorKind::NotFound => {
            Command::new(format!("{editor}.cmd")).args(flags).arg(path).status()
        }
        ran => ran,
    }
}

/// Those to try, in order.
fn commands() -> Vec<Vec<String>> {
    let set = |name| env::var(name).ok().filter(|command| !command.trim().is_empty());
    match ["VISUAL", "EDITOR"].into_iter().find_map(set) {
        Some(command) if Path::new(&command).is_file() => vec![vec![command]],
        Some(command) if cfg!(windows) => vec![split_as_windows(&command)],
        Some(command) => vec![shlex::split(&command).unwrap_or(vec![command])],
        None if cfg!(windows) => vec![vec!["notepad".into()]],
        None => vec![vec!["nano".into()], vec!["vi".into()]],
    }
}

/// There a backslash parts folders, and escapes nothing.
fn split_as_windows(command: &str) -> Vec<String> {
    shlex::split(&command.replace('\\', r"\\")).unwrap_or(vec![command.into()])
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_windows_command_keeps_its_backslashes() {
        assert_eq!(super::split_as_windows(r"C:\tools\vim.exe -f"), [r"C:\tools\vim.exe", "-f"]);
        assert_eq!(super::split_as_windows(r#""C:\My Apps\code" --wait"#), [r"C:\My Apps\code", "--wait"]);
    }
}
