//! The ways in which grids are written, told apart by their content.

use super::cells::Cell;
use crate::base::language::{Message, message};
use crate::engine::track::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Bonet,
    MdpLib,
    Unh,
    Zmdp,
    University,
    SuttonBarto,
    Karopapier,
}

impl Dialect {
    /// What a character stands for, if anything.
    pub fn cell(self, character: char) -> Option<Cell> {
        let [walls, roads, start, finish] = match self {
            Self::Bonet => ["xX", ".", "sS", "gG"],
            Self::MdpLib => ["XPxp", " .oO", "Ss", "Gg"],
            Self::Unh => ["#", "_", "@", "*"],
            Self::Zmdp => ["@", "", "s", "f"],
            Self::University => ["#", ".", "Ss", "Ff"],
            Self::SuttonBarto => ["0", "1", "2", "3"],
            Self::Karopapier => ["XYZWVLNGTP.", "O", "S", "F"],
        };
        let listed = [
            (walls, Cell::Wall),
            (roads, Cell::Road),
            (start, Cell::Start),
            (finish, Cell::Finish),
        ];
        let known = listed.into_iter().find(|(characters, _)| characters.contains(character));
        known.map(|(_, cell)| cell).or(match (self, character) {
            (Self::Zmdp, _) => Some(Cell::Road),
            (Self::Karopapier, '1'..='9') => Some(Cell::Checkpoint(character as u8 - b'0')),
            _ => None,
        })
    }

    /// Where spaces are road, a row keeps those around it.
    fn has_spaces(self) -> bool {
        self.cell(' ').is_some()
    }
}

/// In bytes. What is cut off a longer one was past the limit anyway.
const LONGEST_LINE: usize = 16 * limits::SHEET_SIDE as usize;

/// Columns and rows.
type Size = (usize, usize);

/// A grid's rows, parted from its header.
pub struct Text<'a> {
    pub dialect: Dialect,
    /// As the header has it.
    pub declared: Option<Size>,
    pub rows: Vec<Line<'a>>,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// In the file, from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Text<'a> {
    pub fn recognise(text: &'a str) -> Result<Self, Message> {
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        let lines: Vec<Line> = (text.split(ending).zip(1..))
            .map(|(text, number)| Line {
                number,
                text: text[..text.floor_char_boundary(LONGEST_LINE)].trim_end_matches('\r'),
            })
            .skip_while(|line| line.text.trim().is_empty())
            // Any more are past the limit, and it takes no more than this to tell.
            .take(8 * limits::SHEET_SIDE as usize)
            .collect();
        let (dialect, declared, header_lines) =
            header(&lines).ok_or(message!("file-unknown-kind"))?;
        let trimmed = |line: &Line<'a>| Line {
            text: if dialect.has_spaces() { line.text } else { line.text.trim() },
            ..*line
        };
        let body = lines[header_lines..].iter().map(trimmed);
        let mut rows: Vec<Line> = body.skip_while(|row| row.text.is_empty()).collect();
        if dialect == Dialect::SuttonBarto {
            rows.retain(|row| fields(row.text).next().is_some());
        }
        while rows.last().is_some_and(|row| row.text.is_empty()) {
            rows.pop();
        }
        Ok(Self { dialect, declared, rows })
    }

    /// A row's characters, a cell each. A field of a spreadsheet that is not one character is `?`.
    pub fn characters(&self, row: Line) -> Vec<char> {
        if self.dialect != Dialect::SuttonBarto {
            return row.text.chars().take(limits::SHEET_SIDE as usize).collect();
        }
        fields(row.text)
            .map(|field| field.parse().unwrap_or('?'))
            .take(limits::SHEET_SIDE as usize)
            .collect()
    }
}

/// The dialect, the declared size, and how many lines the header takes.
fn header(lines: &[Line]) -> Option<(Dialect, Option<Size>, usize)> {
    let line = |index: usize| lines.get(index).map_or("", |line| line.text.trim());
    let body = |from: usize| lines.iter().skip(from).flat_map(|line| line.text.chars());
    let rows_then_columns = |pair: Option<(&str, &str)>| {
        let (rows, columns) = pair?;
        Some((columns.trim().parse().ok()?, rows.trim().parse().ok()?))
    };
    if let Some(size) = line(0).to_ascii_lowercase().strip_prefix("dim:") {
        return Some((Dialect::Bonet, rows_then_columns(size.trim().split_once([' ', '\t'])), 1));
    }
    if let Some(rule) = lines.iter().position(|line| line.text.starts_with("---")) {
        return body(rule).any(|c| c == '@').then_some((Dialect::Zmdp, None, rule + 1));
    }
    if let (Ok(columns), Ok(rows)) = (line(0).parse(), line(1).parse()) {
        let is_unh = body(2).any(|c| "#_@*".contains(c));
        return Some((
            if is_unh { Dialect::Unh } else { Dialect::MdpLib },
            Some((columns, rows)),
            2,
        ));
    }
    // A spreadsheet is mostly single digits. Lines above the first with any are its title.
    let is_cell = |field: &&str| matches!(*field, "0" | "1" | "2" | "3");
    let first_row = lines.iter().position(|line| fields(line.text).filter(is_cell).count() > 1);
    if let Some(first_row) = first_row {
        let all = || lines[first_row..].iter().flat_map(|line| fields(line.text));
        if all().filter(is_cell).count() * 4 > all().count() * 3 {
            return Some((Dialect::SuttonBarto, None, first_row));
        }
    }
    if let Some(size) = rows_then_columns(line(0).split_once(',')) {
        return body(1).any(|c| "#SFsf".contains(c)).then_some((
            Dialect::University,
            Some(size),
            1,
        ));
    }
    // With no header to go by, it must look like a map all over.
    let marks = || body(0).filter(|c| !c.is_whitespace());
    if "#.S".chars().all(|mark| marks().any(|c| c == mark))
        && marks().all(|c| Dialect::University.cell(c).is_some())
    {
        return Some((Dialect::University, None, 0));
    }
    let plausible = marks().filter(|&c| c == '0' || Dialect::Karopapier.cell(c).is_some()).count();
    let is_map = marks().any(|c| c == 'O') && plausible * 10 >= marks().count() * 9;
    is_map.then_some((Dialect::Karopapier, None, 0))
}

/// The values in a spreadsheet's row, as any spreadsheet writes whole numbers.
fn fields(row: &str) -> impl Iterator<Item = &str> {
    let separator = [';', '\t', ',', ' '].into_iter().find(|&it| row.contains(it)).unwrap_or(',');
    row.trim_end_matches(separator).split_terminator(separator).map(|field| {
        let field = field.trim().trim_matches('"');
        let is_nothing = |rest: &&str| rest.chars().all(|c| "0e+".contains(c));
        let digit = field.split_once(['.', ',']).filter(|(_, rest)| is_nothing(rest));
        digit.map_or(field, |(digit, _)| digit)
    })
}
