use tanchiki_shared::{Cell, internal::map::Map};

/// Whether a tank could ever drive off one edge and in at the other. If not, the edges are not worth a word.
pub(in crate::play) fn has_a_crossing(map: &Map) -> bool {
    let last = map.size().last_cell();
    let across = (0..=last.row).map(|row| [Cell::new(0, row), Cell { row, ..last }]);
    let down = (0..=last.column).map(|column| [Cell::new(column, 0), Cell { column, ..last }]);
    across.chain(down).any(|ends| ends.iter().all(|&end| !map[end].is_permanent()))
}
