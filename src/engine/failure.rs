//! Why a command stops, and the exit status that goes with it.

use std::{fmt, io};

#[derive(Debug)]
pub enum Failure {
    /// A file or a line that cannot be used.
    Data(String),
    /// A bad call or config.
    Usage(String),
    Io(io::Error),
}

impl Failure {
    pub fn status(&self) -> u8 {
        match self {
            Self::Usage(_) => 2,
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Self::Data(_) | Self::Io(_) => 1,
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Data(message) | Self::Usage(message) => message.fmt(formatter),
            Self::Io(error) => error.fmt(formatter),
        }
    }
}
