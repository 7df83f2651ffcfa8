//! Grids of characters, or of numbers and words with something between them.

use tanchiki_shared::{Cell, Message, internal::text::excerpt, message};

use super::{
    drawing::{Drawing, Origin},
    listed,
    rows::{MOST_LINES, grid_in, usual_length},
    stage::{self, STAGE_SIZE},
    symbol::Symbol,
};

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
    let Some(mut rows) = grid_in(&lines) else { return Ok(None) };
    let is_spaced = rows.iter().flat_map(|row| &row.1).any(|symbol| *symbol == " ");
    let width = if is_spaced {
        rows.iter().map(|row| row.1.len()).max().unwrap_or(0)
    } else {
        usual_length(&rows)
    };

    let mut drawing = if let Some(whole) = stage::rows_of(&rows, width, is_spaced) {
        let (mut drawing, added) =
            (Drawing::new(name, STAGE_SIZE, Origin::Stage), whole.len().saturating_sub(rows.len()));
        drawing.notes.extend((added > 0).then(|| message!("stage-padded", count = added)));
        rows = whole;
        drawing
    } else {
        while rows.pop_if(|row| row.1.is_empty()).is_some() {}
        rows.drain(..rows.iter().take_while(|row| row.1.is_empty()).count());
        Drawing::new(name, Drawing::checked_size(width, rows.len())?, Origin::Text)
    };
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
    if matches!(drawing.origin, Origin::Stage) {
        stage::furnish(&mut drawing)?;
    }
    Ok(Some(drawing))
}
