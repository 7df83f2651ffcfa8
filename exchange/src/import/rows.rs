//! Finding the grid among a text's lines.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use tanchiki_shared::internal::map::SIDES;

use super::symbol::whole_number;

const LEAST_SIDE: usize = 3;
/// Room for a header or for waves beside the largest grid.
pub(super) const MOST_LINES: usize = 8 * *SIDES.end() as usize;
const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

/// A line's number, and its symbols as they are typed.
pub(super) type Row<'a> = (usize, Vec<&'a str>);

pub(super) fn grid_in<'a>(lines: &[&'a str]) -> Option<Vec<Row<'a>>> {
    let by_fields =
        [',', ';', '\t', ' ', '|', '-'].into_iter().map(|separator| fields(lines, separator));
    by_fields.chain(std::iter::once_with(|| characters(lines))).find(|rows| is_a_map(rows))
}

/// The rows of fields, as a spreadsheet or an array in a program has them.
fn fields<'a>(lines: &[&'a str], separator: char) -> Vec<Row<'a>> {
    let split = |row: &'a str| -> Vec<&'a str> {
        let is_trim = |it: char| it != separator && (it.is_whitespace() || ",;".contains(it));
        let row = row.trim_matches(is_trim).trim_start_matches(OPENING).trim_end_matches(CLOSING);
        if separator == ' ' {
            return row.split_whitespace().collect();
        }
        row.split(separator).map(|field| field.trim().trim_matches(QUOTES)).collect()
    };
    let all = (1..)
        .zip(lines)
        .flat_map(|(number, line)| bracketed(line).into_iter().map(move |row| (number, row)));
    let all = all.take(MOST_LINES).map(|(number, row)| (number, split(row)));
    let mut rows =
        longest_run(without_last_separators(all.filter(|row| row.1.len() > 1).collect()));
    drop_titles(&mut rows);
    let symbols = || rows.iter().flat_map(|row| &row.1);
    let is_number = |field: &&str| whole_number(field).is_some();
    let usual = usual_length(&rows);
    let is_even = 10 * rows.iter().filter(|row| row.1.len() == usual).count() >= 7 * rows.len();
    // Between characters a separator may itself be one of the map's.
    let has_one_gap = |row: &Row<'_>| !lines[row.0 - 1].trim().contains("  ");
    let is_plain = |it: &&str| {
        it.chars().count() == 1 || is_number(it) || it.chars().all(char::is_alphanumeric)
    };
    let are_fields = symbols().all(is_number)
        || match separator {
            ' ' => rows.iter().all(has_one_gap) && symbols().all(is_plain),
            '-' | '|' => symbols().all(|it| it.chars().count() == 1),
            _ => true,
        };
    if is_even && are_fields { rows } else { Vec::new() }
}

/// What a line's innermost brackets hold, or else all of it.
fn bracketed(line: &str) -> Vec<&str> {
    let inner: Vec<_> =
        line.split(OPENING).skip(1).filter_map(|it| Some(it.split_once(CLOSING)?.0)).collect();
    if inner.iter().all(|it| it.len() < 2 * LEAST_SIDE - 1) { vec![line] } else { inner }
}

/// Tiled ends each row but the last with a comma. In a spreadsheet, an empty last field is a cell.
fn without_last_separators(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let usual = usual_length(&rows);
    if rows.iter().filter(|row| row.1.len() == usual).all(|row| row.1.last() == Some(&"")) {
        for row in &mut rows {
            row.1.pop_if(|last| last.is_empty());
        }
    }
    rows
}

fn characters<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let split =
        |(number, line): (usize, &'a str)| (number, line.split_inclusive(|_| true).collect());
    let quoted: Vec<_> =
        (1..).zip(lines).filter_map(|(number, line)| Some((number, unquoted(line)?))).collect();
    let filled: Vec<_> =
        (1..).zip(lines.iter().map(|line| line.trim())).filter(|it| !it.1.is_empty()).collect();
    let mut rows = if 2 * quoted.len() > filled.len() {
        longest_run(quoted.into_iter().map(split).collect())
    } else if 4 * filled.iter().filter(|it| it.1.contains(' ')).count() <= filled.len() {
        longest_run(filled.into_iter().map(split).collect())
    } else {
        // Spaces are cells, and an editor may have trimmed them from the lines' ends.
        (1..).zip(lines.iter().copied()).map(split).collect()
    };
    drop_titles(&mut rows);
    without_captions(rows)
}

/// A row that a program has as a string.
fn unquoted(line: &str) -> Option<&str> {
    let line = line.trim_matches(|it: char| it.is_whitespace() || ",;+[]{}()".contains(it));
    QUOTES.into_iter().find_map(|quote| {
        line.strip_prefix(quote)?.strip_suffix(quote).filter(|it| !it.contains(quote))
    })
}

/// Drops the first and the last row that have anything, if they spell something in letters that no other row has.
fn drop_titles(rows: &mut Vec<Row<'_>>) {
    let counts =
        counted(rows.iter().flat_map(|row| row.1.iter().copied().collect::<BTreeSet<_>>()));
    let is_own = |typed: &&str| counts[typed] == 1 && typed.starts_with(char::is_alphabetic);
    let is_title = |row: &Row<'_>| {
        row.1.array_windows().any(|three @ [a, b, c]| three.iter().all(is_own) && a != b && b != c)
    };
    let is_filled = |row: &Row<'_>| !row.1.is_empty();
    if let Some(last) = rows.iter().rposition(is_filled).filter(|&nth| is_title(&rows[nth])) {
        rows.truncate(last);
    }
    if let Some(first) = rows.iter().position(is_filled).filter(|&nth| is_title(&rows[nth])) {
        rows.drain(..=first);
    }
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

/// The largest block of rows that are about as long as its first. One odd row does not end it, but a blank line does,
/// unless every row has one after it.
fn longest_run(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let (mut best, mut first): (Range<usize>, usize) = (0..0, 0);
    let area = |run: &Range<usize>| {
        if run.len() < LEAST_SIDE { 0 } else { run.len() * rows[run.start].1.len() }
    };
    let gaps = counted(rows.array_windows().map(|[one, next]| next.0 - one.0));
    let usual_gap =
        gaps.into_iter().max_by_key(|&(_, count)| count).map_or(1, |(gap, _)| gap.max(1));
    for (nth, row) in rows.iter().enumerate() {
        let length = rows[first].1.len();
        let is_like = |row: &Row<'_>| 4 * row.1.len().abs_diff(length) < length;
        let is_apart = nth > 0 && row.0 - rows[nth - 1].0 > usual_gap;
        let is_a_slip =
            nth > first + 1 && 2 * row.1.len() > length && rows.get(nth + 1).is_some_and(is_like);
        if is_apart || !(is_like(row) || is_a_slip) {
            first = nth;
        }
        if area(&(first..nth + 1)) > area(&best) {
            best = first..nth + 1;
        }
    }
    rows.drain(best).collect()
}

pub(super) fn usual_length(rows: &[Row<'_>]) -> usize {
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
        && (is_repetitive || counts.keys().all(|typed| whole_number(typed).is_some()))
}
