//! Battle City's stages.

use tanchiki_shared::{Cell, Message, internal::grid::Size, message};

use super::{
    drawing::Drawing,
    marks::{Mark, Shape},
    rows::Row,
    sense::Sense,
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

/// Gives a stage's 26 rows, if that is what they are. One that has spaces for ground may have been trimmed a little.
pub(super) fn rows_of<'a>(rows: &[Row<'a>], width: usize, is_spaced: bool) -> Option<Vec<Row<'a>>> {
    const MOST_STRAYS: usize = 4;
    let (side, mut rows) = (STAGE_SIZE.width as usize, rows.to_vec());
    while rows.len() > side && rows.pop_if(|row| row.1.is_empty()).is_some() {}
    let blank = rows.iter().take_while(|row| row.1.is_empty()).count();
    rows.drain(..blank.min(rows.len().saturating_sub(side)));

    let sides = if is_spaced { side - 4 } else { side }..=side;
    let is_stray = |typed: &&&str| !STAGE_NAMES.iter().any(|it| typed.parse() == Ok(it.0));
    let strays: Vec<_> = rows.iter().flat_map(|row| &row.1).filter(is_stray).collect();
    // A maze of this size has a frame, a start or a goal. A stage has its entries in the top row.
    let is_an_end = |typed: &&&str| {
        matches!(Sense::of_symbol(&Symbol::of(typed), 1), Some(Sense::Start | Sense::Goal))
    };
    let top = &rows.first()?.1;
    let is_a_maze = strays.iter().any(is_an_end)
        || (top.len() == width && top.iter().all(|&typed| typed == "#"));
    if !sides.contains(&width)
        || !sides.contains(&rows.len())
        || strays.len() > MOST_STRAYS
        || is_a_maze
    {
        return None;
    }
    // The flag's wall is in the bottom row, so the rows that are missing were above.
    rows.splice(..0, vec![(rows[0].0, Vec::new()); side - rows.len()]);
    Some(rows)
}

pub(super) fn furnish(drawing: &mut Drawing) -> Result<(), Message> {
    for usage in &mut drawing.usages {
        let known = STAGE_NAMES.iter().find(|it| Symbol::Character(it.0) == usage.symbol);
        usage.names.extend(known.map(|it| it.1.to_owned()));
    }
    drawing.notes.push(message!("stage-marks"));
    STAGE_MARKS.into_iter().try_for_each(|(name, column, row)| {
        let shape = Shape::Point(Cell::new(column, row), None);
        drawing
            .add_mark(Symbol::of(name), vec![name.to_owned()], |place| Mark::new(place, 0, shape))
    })
}
