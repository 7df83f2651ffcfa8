//! The cells of a way as text: a cell, such as `3x19`, and then a letter for each step to a neighbour.

use crate::{
    grid::{Cell, Direction, Size},
    message,
    text::{Message, excerpt},
};

const LETTERS: [(char, Direction); 4] =
    [('u', Direction::Up), ('r', Direction::Right), ('d', Direction::Down), ('l', Direction::Left)];

pub(super) fn write(way: &[Cell]) -> String {
    let (mut words, mut last) = (Vec::<String>::new(), None::<Cell>);
    for &cell in way {
        let leads_here =
            |&(_, way): &(char, Direction)| last.is_some_and(|it| it.step(way) == cell);
        match words.last_mut().zip(LETTERS.into_iter().find(leads_here)) {
            Some((word, (letter, _))) => word.push(letter),
            None => words.push(format!("{}x{}", cell.column, cell.row)),
        }
        last = Some(cell);
    }
    words.join(" ")
}

pub(super) fn read(text: &str, extent: Size) -> Result<Vec<Cell>, Message> {
    let mut way = Vec::new();
    for word in text.split_whitespace() {
        read_word(word, extent, &mut way)
            .ok_or_else(|| message!("bad-way", found = excerpt(word)))?;
    }
    Ok(way)
}

fn read_word(word: &str, extent: Size, way: &mut Vec<Cell>) -> Option<()> {
    let start = word.trim_end_matches(|symbol: char| symbol.is_ascii_lowercase());
    let (column, row) = start.split_once('x')?;
    let mut cell = Cell::new(column.parse().ok()?, row.parse().ok()?);
    let mut letters = word[start.len()..].chars();
    while extent.contains(cell) {
        way.push(cell);
        let Some(letter) = letters.next() else { return Some(()) };
        cell = cell.step(LETTERS.into_iter().find(|&(known, _)| known == letter)?.1);
    }
    None
}
