//! Practice: a ball machine that teaches each shot in turn, and measures the player's timing. It has no rounds and
//! saves nothing, so it is a page with no host.

mod lessons;
mod machine;
mod page;

use self::machine::Practice;
use self::page::PracticePage;
use crate::engine::{ModeDescriptor, ModeInfo};
use crate::games::tennis::options::PRACTICE;
use crate::text::locale::tennis as t;

const INFO: ModeInfo = ModeInfo {
    options: &["surface", "offset"],
    ..ModeInfo::new(PRACTICE, t::modes::PRACTICE, t::explanations::PRACTICE)
};

pub const MODE: ModeDescriptor = ModeDescriptor::page(INFO, |options, _, context| {
    Ok(Box::new(PracticePage(Practice::new(options.typed(), &mut context.dice))))
});
