//! Lines in and complaints out, for plain mode and the commands that only print.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use super::safe::{MAX_LINE_BYTES, printable};

const CTRL_C: u8 = 3;

/// Writes to standard error, which may be closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "arcade: {}", printable(&message.to_string()));
}

/// Writes lines to standard output, with nothing in them that could steer a terminal.
pub fn print(lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    write_lines(io::BufWriter::new(io::stdout().lock()), lines)
}

pub fn write_lines(mut out: impl Write, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    for line in lines {
        writeln!(out, "{}", printable(&line.to_string()))?;
    }
    out.flush()
}

/// A line without its end. One over the limit is cut just past it, and the rest is passed over.
pub fn read_line(input: &mut impl BufRead, stop_at_ctrl_c: bool) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    loop {
        let chunk = match input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            other => other?,
        };
        if chunk.is_empty() || (stop_at_ctrl_c && chunk.contains(&CTRL_C)) {
            let is_last_line = chunk.is_empty() && !line.is_empty();
            return Ok(if is_last_line { Some(line) } else { None });
        }
        let end = chunk.iter().position(|&byte| byte == b'\n');
        let part = &chunk[..end.unwrap_or(chunk.len())];
        line.extend(part.iter().take(MAX_LINE_BYTES + 1 - line.len()));
        let used = part.len() + usize::from(end.is_some());
        input.consume(used);
        if end.is_some() {
            return Ok(Some(line));
        }
    }
}
