//! A zip, of which no more than the limit is ever unpacked.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};

use zip::ZipArchive;

use super::xml;
use crate::text::locale::words as t;
use crate::words::entry::{MOST_UNPACKED, Refusal};

pub struct Zip {
    zip: ZipArchive<BufReader<File>>,
    unpacked: u64,
}

pub struct Relation {
    pub id: String,
    pub kind: String,
    /// The part's name in the zip.
    pub target: String,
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

    /// The document or the workbook in a file of Word's or Excel's.
    pub fn main_part(&mut self) -> Result<Option<String>, Refusal> {
        let named = self.relations("")?.into_iter().find(|relation| relation.kind == "officeDocument");
        let usual = ["word/document.xml", "xl/workbook.xml"].into_iter().find(|name| self.has(name));
        Ok(named.map(|relation| relation.target).or(usual.map(String::from)))
    }

    /// The other parts that a part of such a file refers to. Those of the whole file are under the empty name.
    pub fn relations(&mut self, part: &str) -> Result<Vec<Relation>, Refusal> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let listing = format!("{folder}_rels/{name}.rels");
        let mut relations = Vec::new();
        if self.has(&listing) {
            xml::elements(&self.text(&listing)?, |_, attributes| {
                if let [Some(id), Some(kind), Some(target)] =
                    ["Id", "Type", "Target"].map(|name| attributes.get(name))
                {
                    let target =
                        target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from);
                    relations.push(Relation {
                        id,
                        kind: kind.rsplit('/').next().unwrap_or_default().into(),
                        target,
                    });
                }
            })?;
        }
        Ok(relations)
    }

    /// For a reader that unpacks by itself, once all but the pictures are known to be within the limit.
    pub fn into_checked_file(mut self) -> Result<BufReader<File>, Refusal> {
        self.unpacked = 0;
        for place in 0..self.zip.len() {
            let member = self.zip.by_index(place).map_err(Refusal::broken)?;
            if !member.name().map_err(Refusal::broken)?.starts_with("xl/media/") {
                self.unpacked = unpack(member, &mut io::sink(), self.unpacked)?;
            }
        }
        Ok(self.zip.into_inner())
    }
}
