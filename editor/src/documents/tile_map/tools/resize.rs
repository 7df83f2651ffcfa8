use tanchiki_shared::{
    Cell,
    internal::{
        grid::Size,
        map::{Map, Tile},
    },
};

/// The part of a map that stays in place when it is resized, as a cell of [`Anchor::CHOICES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor(pub Cell);

impl Anchor {
    pub const CHOICES: Size = Size::new(3, 3);
    pub const CENTRE: Self = Self(Cell::new(1, 1));

    pub(crate) fn shift(self, from: Size, to: Size) -> Cell {
        let growth = to.last_cell() - from.last_cell();
        Cell::new(growth.column * self.0.column / 2, growth.row * self.0.row / 2)
    }
}

/// The map cut down, or padded with ground.
pub fn resized(map: &Map, size: Size, anchor: Anchor) -> Map {
    let shift = anchor.shift(map.size(), size);
    Map::from_fn(size, |cell| map.get(cell - shift).unwrap_or(Tile::Ground))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_anchor_stays_in_place() {
        let map = Map::from_rows(&["#%", "BF"]).unwrap();
        let rows =
            |width, height, anchor| resized(&map, Size::new(width, height), anchor).to_rows();
        assert_eq!(rows(3, 3, Anchor(Cell::new(0, 0))), ["#%.", "BF.", "..."]);
        assert_eq!(rows(4, 3, Anchor(Cell::new(1, 2))), ["....", ".#%.", ".BF."]);
        assert_eq!(rows(1, 1, Anchor(Cell::new(2, 2))), ["F"]);
    }

    #[test]
    fn growing_about_the_centre_and_shrinking_back_loses_nothing() {
        let map = Map::from_rows(&["#%", "BF"]).unwrap();
        let grown = resized(&map, Size::new(5, 4), Anchor::CENTRE);
        assert_eq!(resized(&grown, map.size(), Anchor::CENTRE), map);
    }
}
