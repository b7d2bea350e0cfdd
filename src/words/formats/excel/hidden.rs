//! The rows and columns that a sheet hides.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use crate::words::entry::Refusal;
use crate::words::formats::xml;
use crate::words::formats::zip_file::Zip;

/// Numbered from 1.
#[derive(Default)]
pub struct Hidden {
    pub rows: HashSet<usize>,
    pub columns: Vec<RangeInclusive<usize>>,
}

/// What is hidden in each sheet, by its name. calamine does not tell.
pub fn in_xlsx(zip_file: &mut Zip, workbook: &str) -> Result<HashMap<String, Hidden>, Refusal> {
    let mut names = HashMap::new();
    xml::elements(&zip_file.text(workbook)?, |element, attributes| {
        if element == "sheet" {
            names.extend(attributes.get("id").zip(attributes.get("name")));
        }
    })?;
    let mut all = HashMap::new();
    for relation in zip_file.relations(workbook)? {
        let Some(name) = names.remove(&relation.id).filter(|_| zip_file.has(&relation.target)) else {
            continue;
        };
        let mut hidden = Hidden::default();
        let mut row = 0usize;
        xml::elements(&zip_file.text(&relation.target)?, |element, attributes| {
            if element == "row" {
                row = attributes.number("r").unwrap_or(row.saturating_add(1));
            }
            match element {
                "row" if attributes.flag("hidden") == Some(true) => drop(hidden.rows.insert(row)),
                "col" if attributes.flag("hidden") == Some(true) => {
                    hidden.columns.extend(
                        attributes.number("min").zip(attributes.number("max")).map(|(min, max)| min..=max),
                    );
                }
                _ => {}
            }
        })?;
        all.insert(name, hidden);
    }
    Ok(all)
}
