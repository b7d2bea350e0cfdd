//! XML as a stream of elements and text. Nothing in it is expanded, and no depth is too deep.

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::words::entry::Refusal;

/// Names are without their prefixes.
pub enum Piece<'a> {
    Open(&'a str, Attributes<'a>),
    Text(&'a str),
    Close(&'a str),
}

pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub fn get(&self, name: &str) -> Option<String> {
        let found = self
            .0
            .attributes()
            .flatten()
            .find(|attribute| attribute.key.local_name().into_inner() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    /// Whether it has one of XML's ways to say yes, or `None` if it is not there.
    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name).map(|value| matches!(value.as_str(), "1" | "true" | "on"))
    }
}

/// Visits the start of each element.
pub fn elements(xml: &str, mut visit: impl FnMut(&str, &Attributes)) -> Result<(), Refusal> {
    walk(xml, |piece| {
        if let Piece::Open(name, attributes) = piece {
            visit(name, &attributes);
        }
        Ok(())
    })
}

pub fn walk(xml: &str, mut visit: impl FnMut(Piece) -> Result<(), Refusal>) -> Result<(), Refusal> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0usize;
    loop {
        match reader.read_event().map_err(Refusal::broken)? {
            Event::Start(element) => {
                depth += 1;
                visit(Piece::Open(element.local_name().into_inner(), Attributes(&element)))?;
            }
            Event::End(element) => {
                depth = depth.saturating_sub(1);
                visit(Piece::Close(element.local_name().into_inner()))?;
            }
            Event::Text(text) => visit(Piece::Text(&text.xml10_content()))?,
            Event::CData(text) => visit(Piece::Text(&text.xml10_content()))?,
            Event::GeneralRef(reference) => match reference.resolve_char_ref().map_err(Refusal::broken)? {
                Some(letter) => visit(Piece::Text(&letter.to_string()))?,
                None => visit(Piece::Text(
                    resolve_predefined_entity(&reference.xml10_content()).ok_or(Refusal::Swells)?,
                ))?,
            },
            Event::Eof if depth > 0 => return Err(Refusal::broken("XML")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
