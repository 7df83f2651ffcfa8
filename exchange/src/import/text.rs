//! Grids of characters, or of numbers and words with something between them.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use tanchiki_shared::{
    Cell, Message,
    internal::{
        grid::Size,
        map::{SIDES, level_size},
        text::excerpt,
    },
    message,
};

use super::{
    drawing::{Drawing, Origin},
    listed,
    marks::{Mark, Shape},
    symbol::Symbol,
};

pub(super) const STAGE_SIZE: Size = Size::new(26, 26);
/// A stage has only terrain.
const STAGE_NAMES: [(char, &str); 7] = [
    ('.', "ground"),
    (' ', "ground"),
    ('#', "brick"),
    ('@', "steel"),
    ('%', "bush"),
    ('~', "water"),
    ('-', "ice"),
];
/// Its game always has these in the same places.
const STAGE_MARKS: [(&str, i32, i32); 6] = [
    ("flag", 12, 24),
    ("player", 8, 24),
    ("player", 16, 24),
    ("enemy", 0, 0),
    ("enemy", 12, 0),
    ("enemy", 24, 0),
];

const LEAST_SIDE: usize = 3;
/// Room for a header or for waves beside the largest grid.
const MOST_LINES: usize = 8 * *SIDES.end() as usize;

/// A line's number, and its symbols as they are typed.
type Row<'a> = (usize, Vec<&'a str>);

/// Gives none if the text is no grid.
pub(super) fn read(text: &str, name: &str) -> Result<Option<Drawing>, Message> {
    let lines: Vec<&str> = text
        .lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .take(MOST_LINES + 1)
        .collect();
    if lines.len() > MOST_LINES {
        return Err(message!("too-many-lines", most = MOST_LINES));
    }
    let by_fields =
        [',', ';', '\t', ' ', '|', '-'].into_iter().map(|separator| fields(&lines, separator));
    let mut readings = by_fields.chain(std::iter::once_with(|| characters(&lines)));
    let Some(rows) = readings.find(|rows| is_a_map(rows)) else { return Ok(None) };
    let is_spaced = rows.iter().flat_map(|row| &row.1).any(|symbol| *symbol == " ");
    let width = if is_spaced {
        rows.iter().map(|row| row.1.len()).max().unwrap_or(0)
    } else {
        usual_length(&rows)
    };
    level_size(width.max(*SIDES.start() as usize), rows.len().max(*SIDES.start() as usize))?;

    let size = Size::new(width as i32, rows.len() as i32);
    let origin = if is_a_stage(&rows, size, is_spaced) { Origin::Stage } else { Origin::Text };
    let is_stage = matches!(origin, Origin::Stage);
    let mut drawing = Drawing::new(name, if is_stage { STAGE_SIZE } else { size }, origin);
    let symbol = |cell: Cell| {
        let typed = rows.get(cell.row as usize)?.1.get(cell.column as usize);
        typed.copied().or(is_spaced.then_some(" ")).map(|typed| (cell, Symbol::of(&excerpt(typed))))
    };
    drawing.add_layer("", drawing.size().cells().filter_map(symbol))?;

    let used = rows[0].0..=rows[rows.len() - 1].0;
    let others: Vec<_> = (1..)
        .zip(&lines)
        .filter(|(number, line)| !used.contains(number) && !line.trim().is_empty())
        .map(|it| it.0)
        .collect();
    drawing
        .notes
        .extend((!others.is_empty()).then(|| message!("left-out-lines", lines = listed(others))));
    let ragged: Vec<_> =
        rows.iter().filter(|row| !is_spaced && row.1.len() != width).map(|row| row.0).collect();
    drawing.notes.extend(
        (!ragged.is_empty())
            .then(|| message!("ragged-lines", lines = listed(ragged), width = width)),
    );
    if is_stage {
        furnish_stage(&mut drawing)?;
    }
    Ok(Some(drawing))
}

/// The rows of fields, as a spreadsheet or an array in a program has them.
fn fields<'a>(lines: &[&'a str], separator: char) -> Vec<Row<'a>> {
    let row = |line: &'a str| -> Vec<&'a str> {
        let line =
            line.trim_matches(' ').trim_start_matches(['[', '{', '(']).trim_end_matches([',', ';']);
        let line = line.trim_end_matches([']', '}', ')', ',', ';']);
        if separator == ' ' {
            return line.split_whitespace().collect();
        }
        line.split(separator).map(|field| field.trim().trim_matches(['"', '\''])).collect()
    };
    let rows = longest_run(
        (1..)
            .zip(lines)
            .filter(|it| !it.1.trim().is_empty())
            .map(|(number, line)| (number, row(line)))
            .collect(),
    );
    let symbols = || rows.iter().flat_map(|row| &row.1);
    let is_number = |field: &&str| field.parse::<i64>().is_ok();
    let usual = usual_length(&rows);
    let is_even = 10 * rows.iter().filter(|row| row.1.len() == usual).count() >= 7 * rows.len();
    // Between characters a separator may itself be one of the map's.
    let has_one_gap = |row: &Row<'_>| !lines[row.0 - 1].trim().contains("  ");
    let are_fields = symbols().all(is_number)
        || match separator {
            ' ' => {
                rows.iter().all(has_one_gap)
                    && symbols().all(|it| {
                        it.chars().count() == 1
                            || is_number(it)
                            || it.chars().all(char::is_alphanumeric)
                    })
            }
            '-' | '|' => symbols().all(|it| it.chars().count() == 1),
            _ => true,
        };
    if is_even && are_fields { rows } else { Vec::new() }
}

fn characters<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let split = |line: &'a str| line.split_inclusive(|_| true).collect::<Vec<_>>();
    let filled: Vec<(usize, &str)> = (1..)
        .zip(lines)
        .map(|(number, line)| (number, line.trim()))
        .filter(|it| !it.1.is_empty())
        .collect();
    if 4 * filled.iter().filter(|it| it.1.contains(' ')).count() <= filled.len() {
        return without_captions(longest_run(
            filled.into_iter().map(|(number, line)| (number, split(line))).collect(),
        ));
    }
    // Spaces are cells, and an editor may have trimmed them from the lines' ends.
    without_captions((1..).zip(lines).map(|(number, line)| (number, split(line))).collect())
}

/// If most rows have one length, drops those at either end that have another, and are blank or have other symbols.
fn without_captions(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let usual = usual_length(&rows);
    let plain = || rows.iter().filter(|row| row.1.len() == usual);
    if usual == 0 || 3 * plain().count() < 2 * rows.len() {
        return rows;
    }
    let symbols: BTreeSet<&str> = plain().flat_map(|row| row.1.iter().copied()).collect();
    let belongs =
        |row: &Row<'_>| !row.1.is_empty() && row.1.iter().all(|symbol| symbols.contains(symbol));
    let (first, last) =
        (rows.iter().position(belongs).unwrap_or(0), rows.iter().rposition(belongs).unwrap_or(0));
    rows.drain(first..=last).collect()
}

/// The largest block of rows that are about as long as its first.
fn longest_run(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let (mut best, mut first): (Range<usize>, usize) = (0..0, 0);
    let area = |run: &Range<usize>| {
        if run.len() < LEAST_SIDE { 0 } else { run.len() * rows[run.start].1.len() }
    };
    for (nth, row) in rows.iter().enumerate() {
        if 4 * row.1.len().abs_diff(rows[first].1.len()) >= rows[first].1.len() {
            first = nth;
        }
        if area(&(first..nth + 1)) > area(&best) {
            best = first..nth + 1;
        }
    }
    rows.drain(best).collect()
}

fn usual_length(rows: &[Row<'_>]) -> usize {
    let counts = counted(rows.iter().map(|row| row.1.len()));
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(length, _)| length)
}

fn counted<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// Unlike prose or a program, a map is numbers, or a few symbols over and over.
fn is_a_map(rows: &[Row<'_>]) -> bool {
    const MOST_SYMBOLS: usize = 32;
    let counts = counted(rows.iter().flat_map(|row| row.1.iter().copied()));
    let mut shares: Vec<usize> = counts.values().copied().collect();
    shares.sort_unstable();
    let (cells, commonest) =
        (shares.iter().sum::<usize>(), shares.iter().rev().take(3).sum::<usize>());
    let is_repetitive =
        counts.len() <= MOST_SYMBOLS && 2 * commonest >= cells && cells >= 3 * counts.len();
    rows.len() >= LEAST_SIDE
        && rows.iter().any(|row| row.1.len() >= LEAST_SIDE)
        && (is_repetitive || counts.keys().all(|typed| typed.parse::<i64>().is_ok()))
}

/// One that has spaces for ground may have been trimmed a little.
fn is_a_stage(rows: &[Row<'_>], size: Size, is_spaced: bool) -> bool {
    let sides = if is_spaced { STAGE_SIZE.width - 4 } else { STAGE_SIZE.width }..=STAGE_SIZE.width;
    let strays = rows
        .iter()
        .flat_map(|row| &row.1)
        .filter(|typed| !STAGE_NAMES.iter().any(|it| typed.parse() == Ok(it.0)));
    sides.contains(&size.width) && sides.contains(&size.height) && strays.count() <= 4
}

fn furnish_stage(drawing: &mut Drawing) -> Result<(), Message> {
    for usage in &mut drawing.usages {
        let known = STAGE_NAMES.iter().find(|it| Symbol::Character(it.0) == usage.symbol);
        usage.names.extend(known.map(|it| it.1.to_owned()));
    }
    drawing.notes.push(message!("stage-marks"));
    STAGE_MARKS.into_iter().try_for_each(|(name, column, row)| {
        let shape = Shape::Point(Cell::new(column, row), None);
        drawing.add_mark(Symbol::of(name), vec![name.to_owned()], |place| Mark { place, shape })
    })
}
