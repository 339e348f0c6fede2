//! Numbers as spreadsheets write them.
//!
//! A comma or a point always marks the decimals. A spreadsheet that groups thousands writes `1,250`
//! or `1.250` for a whole number, and one such field cannot be told from one and a quarter. A whole
//! table can, well enough for a warning.

use crate::base::language::{Message, message};

pub fn number(field: &str) -> Option<f64> {
    let number: f64 = field.replace(',', ".").replace('−', "-").parse().ok()?;
    number.is_finite().then_some(number)
}

/// Watches for a table in which every number is written like `980` or like `1,250`, and both occur.
#[derive(Default)]
pub struct ThousandsWatch {
    has_hundreds: bool,
    /// The first number with three digits after its mark.
    doubtful: Option<String>,
    /// Whether some number could not have been written with its thousands grouped.
    is_ruled_out: bool,
}

impl ThousandsWatch {
    pub fn see(&mut self, field: &str) {
        let digits = field.trim_start_matches(['-', '−', '+']);
        match digits.split_once([',', '.']) {
            None if digits.len() < 3 => {}
            None if digits.len() == 3 => self.has_hundreds = true,
            Some((before, after)) if before != "0" && before.len() <= 3 && after.len() == 3 => {
                self.doubtful.get_or_insert_with(|| field.to_owned());
            }
            _ => self.is_ruled_out = true,
        }
    }

    pub fn warning(self) -> Option<Message> {
        if self.is_ruled_out || !self.has_hundreds {
            return None;
        }
        Some(message!("import-perhaps-thousands", number = self.doubtful?))
    }
}
