//! The Smart Game Format, FF\[4\].

mod index;
mod layout;
mod lexer;
mod patch;
mod quest;
mod read;
mod root;
mod skim;
mod values;
mod write;

pub(super) use index::{first_game, index};
pub(super) use patch::{Original, Place};
pub(super) use read::{read, root_properties};
pub(super) use root::{RULE, RULES_PROPERTIES, state_rule};
pub(super) use values::{area, colour_name, corners, parse_colour, set_up_stones};
pub(super) use write::write;

pub use skim::{Skimmed, skim};
pub use values::{parse_point, point_name};
