//! A zip, of which no more than the limit is ever unpacked.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};

use zip::ZipArchive;

use crate::text::locale::words as t;
use crate::words::entry::{MOST_UNPACKED, Refusal};

pub struct Zip {
    zip: ZipArchive<BufReader<File>>,
    unpacked: u64,
}

/// Copies up to the limit. Bytes are counted as they come, since a declared size may be a lie.
pub fn unpack(packed: impl Read, into: &mut impl Write, so_far: u64) -> Result<u64, Refusal> {
    let room = MOST_UNPACKED as u64 - so_far;
    let size = io::copy(&mut packed.take(room + 1), into).map_err(Refusal::broken)?;
    if size > room { Err(Refusal::Swells) } else { Ok(so_far + size) }
}

impl Zip {
    pub fn open(file: File) -> Result<Self, Refusal> {
        Ok(Self {
            zip: ZipArchive::new(BufReader::new(file)).map_err(|_| Refusal::broken(t::NO_END))?,
            unpacked: 0,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    pub fn bytes(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        let member = self.zip.by_name(name).map_err(Refusal::broken)?;
        if member.size() > MOST_UNPACKED as u64 {
            return Err(Refusal::Swells);
        }
        let mut bytes = Vec::new();
        self.unpacked = unpack(member, &mut bytes, self.unpacked)?;
        Ok(bytes)
    }

    pub fn text(&mut self, name: &str) -> Result<String, Refusal> {
        String::from_utf8(self.bytes(name)?).map_err(Refusal::broken)
    }

    /// For a reader that unpacks by itself, once all but the pictures are known to be within the limit.
    pub fn into_checked_file(mut self) -> Result<BufReader<File>, Refusal> {
        for place in 0..self.zip.len() {
            let member = self.zip.by_index(place).map_err(Refusal::broken)?;
            if !member.name().map_err(Refusal::broken)?.starts_with("xl/media/") {
                self.unpacked = unpack(member, &mut io::sink(), self.unpacked)?;
            }
        }
        Ok(self.zip.into_inner())
    }
}
