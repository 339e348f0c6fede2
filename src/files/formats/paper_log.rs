//! A log of moves, as it is saved from a spreadsheet, pasted or typed.
//!
//! A table has a header, which says what it holds: two columns such as `x` and `y`, or one such as
//! `Position` with a pair in each cell. Titles above it, other columns and empty rows are passed
//! over. Without a header, the text is just pairs. Whatever else it holds is refused by its line.

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::base::language::{Language, Message, in_ascii_digits, is_direction_mark, message};
use crate::classroom::referee::{Log, MAX_ENTRIES, Quantity};
use crate::engine::track::Pair;

/// In bytes. It leaves room for many other columns.
const MAX_LENGTH: usize = 1 << 20;

/// What a header may call the two numbers of each quantity.
const COLUMN_NAMES: [(Quantity, &[[&str; 2]]); 3] = [
    (Quantity::Positions, &[["x", "y"], ["east", "north"], ["شرق", "شمال"], ["طول", "عرض"]]),
    (Quantity::Velocities, &[["vx", "vy"], ["velocityx", "velocityy"]]),
    (Quantity::Changes, &[["ax", "ay"], ["changex", "changey"]]),
];

struct Columns {
    quantity: Quantity,
    x: usize,
    /// There is none if `x` holds whole pairs.
    y: Option<usize>,
    move_number: Option<usize>,
    count: usize,
}

/// A text without a header holds the `usual` quantity.
pub fn read_log(text: &str, usual: Quantity) -> Result<Log, Message> {
    if text.len() > MAX_LENGTH {
        return Err(message!("limit-file", limit = MAX_LENGTH >> 20));
    }
    let log = match read_table(text)? {
        Some(log) => log,
        None => Log { quantity: usual, entries: read_pairs(text)? },
    };
    if log.entries.len() > MAX_ENTRIES {
        return Err(message!("limit-log", limit = MAX_ENTRIES));
    }
    Ok(log)
}

/// One entry on each line, in a form that [`read_log`] reads.
pub fn write_log(entries: &[Pair], language: Language) -> String {
    let number = |number: i32| language.say(&number.into());
    let lines =
        entries.iter().map(|pair| ["(", &number(pair.x), ", ", &number(pair.y), ")\n"].concat());
    lines.collect()
}

fn read_pairs(text: &str) -> Result<Vec<Pair>, Message> {
    let mut pairs = Vec::new();
    for (index, line) in text.lines().enumerate() {
        // A line may hold several pairs if each is in brackets.
        for piece in line.split_inclusive(')') {
            let piece = piece.trim_matches(|it: char| {
                it.is_whitespace() || "\",;،؛".contains(it) || is_direction_mark(it)
            });
            if !piece.is_empty() {
                let pair = piece.parse();
                pairs.push(pair.map_err(|cause: Message| {
                    message!("log-no-header", line = index + 1, cause = cause)
                })?);
            }
        }
    }
    Ok(pairs)
}

/// There is none if no row is a header.
fn read_table(text: &str) -> Result<Option<Log>, Message> {
    // A header of one cell could be so under any separator, and a comma would cut its pairs in two.
    for separator in [b'\t', b';', b',', b'|', b' '] {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
        let mut rows = builder.from_reader(text.as_bytes()).into_records().flatten();
        while let Some(header) = rows.next() {
            if let Some(columns) = Columns::named(&header)? {
                return columns.read(rows.filter(|row| *row != header)).map(Some);
            }
        }
    }
    Ok(None)
}

impl Columns {
    /// Positions are taken if there are any, and else velocities.
    fn named(header: &StringRecord) -> Result<Option<Self>, Message> {
        let names: Vec<String> = header.iter().map(bare_name).collect();
        let find = |wanted: &str| names.iter().position(|name| name == wanted);
        let find_said =
            |word: Message| Language::all().find_map(|it| find(&bare_name(&it.say(&word))));
        for (quantity, pairs_of_names) in COLUMN_NAMES {
            let apart = pairs_of_names.iter().find_map(|[x, y]| find(x).zip(find(y)));
            let (x, y) = match (apart, find_said(quantity.heading())) {
                (Some((x, y)), _) => (x, Some(y)),
                (None, Some(together)) => (together, None),
                (None, None) => continue,
            };
            if names.iter().filter(|&name| *name == names[x]).count() > 1 {
                return Err(at_line(
                    header,
                    message!("log-two-columns", name = Message::name(&header[x])),
                ));
            }
            let move_number = find_said(message!("log-move"));
            return Ok(Some(Self { quantity, x, y, move_number, count: header.len() }));
        }
        Ok(None)
    }

    fn read(&self, rows: impl Iterator<Item = StringRecord>) -> Result<Log, Message> {
        let mut entries = Vec::new();
        let mut last_number = None;
        for row in rows.filter(|row| !is_remark(row)) {
            let number = self.move_number_in(&row);
            let is_start = number == Some(0) && self.quantity != Quantity::Positions;
            let Some(entry) = self.entry(&row).map_err(|cause| at_line(&row, cause))? else {
                continue;
            };
            if let (Some(last), Some(number)) = (last_number, number)
                && number != last + 1
            {
                return Err(at_line(
                    &row,
                    message!("log-out-of-order", number = number, other = last),
                ));
            }
            last_number = number;
            if !is_start {
                entries.push(entry);
            }
        }
        Ok(Log { quantity: self.quantity, entries })
    }

    fn move_number_in(&self, row: &StringRecord) -> Option<i32> {
        let cell = row.get(self.move_number?)?;
        Some(Pair::read(cell, "0").ok()?.x)
    }

    fn entry(&self, row: &StringRecord) -> Result<Option<Pair>, Message> {
        if row.iter().skip(self.count).any(|cell| !cell.is_empty()) {
            return Err(message!("log-too-many-cells"));
        }
        let cell = |column| row.get(column).unwrap_or_default();
        match (cell(self.x), self.y.map(cell)) {
            ("", None | Some("")) => Ok(None),
            (x, Some(y)) => Pair::read(x, y).map(Some),
            // A printed log has a word after the position of a crash.
            (pair, None) => pair.split_inclusive(')').next().unwrap_or(pair).parse().map(Some),
        }
    }
}

/// A spreadsheet's errors, such as `#REF!`, begin like one but have no space.
fn is_remark(row: &StringRecord) -> bool {
    row.get(0).is_some_and(|cell| cell == "#" || cell.starts_with("# "))
}

/// A column's name without its capitals, its spaces and any unit in brackets.
fn bare_name(cell: &str) -> String {
    let name = cell.split(['(', '[']).next().unwrap_or_default();
    let is_plain = name
        .chars()
        .all(|it| it.is_alphanumeric() || " _-#\u{200c}".contains(it) || is_direction_mark(it));
    let letters = name.chars().filter(|it| is_plain && it.is_alphanumeric());
    in_ascii_digits(&letters.collect::<String>()).to_lowercase()
}

fn at_line(row: &StringRecord, cause: Message) -> Message {
    let line = row.position().map_or(0, csv::Position::line);
    message!("file-at-line", line = line as usize, cause = cause)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    fn read(text: &str) -> Result<Log, String> {
        read_log(text, Quantity::Positions).map_err(|cause| english(&cause))
    }

    #[test]
    fn a_log_gives_the_same_positions_however_it_is_saved() {
        let entries = vec![Pair::new(2, 5), Pair::new(3, 5), Pair::new(5, -1)];
        let wanted = Ok(Log { quantity: Quantity::Positions, entries: entries.clone() });
        let written = Language::all().map(|language| write_log(&entries, language));
        let saved = [
            "x,y\n2,5\n3,5\n5,-1",
            "Sara's race, 7b\r\n\r\nMove;Y (north);X (east);Note\r\n0;5,0;2,0;\r\n1;5;3;\"a;b\"\r\n2;−1;5\r\n3;;\r\n",
            "sep=,\n\"x\",\"y\",,\n۲,۵,,\n,,,\n# a remark\n۳,۵\nx,y,,\n۵,-۱\n",
            "حرکت\tتغییر\tمکان\n۰\t\t(۲, ۵)\n۱\t(۱, ۰)\t(۳, ۵) برخورد\n۲\t(۱, ۰)\t(۵, -۱)\n",
            "Position\n(2, 5)\n\"(3, 5)\"\n5 -1\n",
            "Move,x,y\n#REF!,2,5\n1,3,5\n2,5,-1\n",
            "x y\n2 5\n3 5\n5 -1\n",
            "(2,5), (3,5)\n5\t-1\n",
        ];
        for text in written.chain(saved.map(String::from)) {
            assert_eq!(read(&text), wanted, "{text}");
        }
    }

    #[test]
    fn the_header_says_what_a_log_holds() {
        let entries = vec![Pair::new(1, 0)];
        let velocities = Log { quantity: Quantity::Velocities, entries: entries.clone() };
        assert_eq!(read("move,v_x,v_y\n0,0,0\n1,1,0\n"), Ok(velocities));
        assert_eq!(read("Change\n(1, 0)\n"), Ok(Log { quantity: Quantity::Changes, entries }));
    }

    #[test]
    fn what_could_be_misread_is_refused_by_its_line() {
        for (text, cause) in [
            ("x,y\n2,5\n3.5,5\n", "line 3: “3.5” is not a whole number"),
            ("x,y\n2,5\n3,\n", "line 3"),
            ("x,y\n2,5\n#N/A,5\n", "line 3: “#N/A”"),
            ("x,y\n2,0,5,0\n", "line 2: the row has more cells"),
            ("x,y,x,y\n2,5,2,6\n", "line 1: two columns"),
            ("move,x,y\n0,2,5\n1,,\n2,5,5\n", "line 4: move 2 follows move 0"),
            ("a,b\n2,5\n", "name the columns x and y"),
            (&"2,5\n".repeat(MAX_ENTRIES + 1), "2000"),
        ] {
            let refusal = read(text).unwrap_err();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
