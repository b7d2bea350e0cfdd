//! Crossterm's backend, with frames written in fewer bytes, synchronized, and in the codes that 16 colours need.

use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use super::output::Output;
use super::system;
use crate::paint::write_cells;

const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

pub struct PaintedBackend {
    frame: Vec<u8>,
    output: Output,
}

impl PaintedBackend {
    pub fn new(output: Output) -> Self {
        Self { frame: Vec::new(), output }
    }

    /// For all but the cells themselves. It writes into the frame, which goes out in one piece.
    fn crossterm(&mut self) -> CrosstermBackend<&mut Vec<u8>> {
        CrosstermBackend::new(&mut self.frame)
    }
}

impl Backend for PaintedBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        write_cells(&mut self.frame, cells);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        for part in [BEGIN_FRAME, &self.frame, END_FRAME] {
            self.output.write_all(part)?;
        }
        self.frame.clear();
        self.output.flush()
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.crossterm().hide_cursor()
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.crossterm().show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.crossterm().get_cursor_position()
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.crossterm().set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.crossterm().clear()
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.crossterm().clear_region(region)
    }

    fn size(&self) -> io::Result<Size> {
        system::window_size()
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.crossterm().window_size()
    }
}
