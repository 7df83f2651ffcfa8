//! A wave's entry goes where its tile goes.

use tanchiki_shared::{
    Cell,
    internal::{games::TileDesign, grid::Size, level::Level, map::Tile},
};

use super::designer::Designer;
use crate::documents::tile_map::tools::{Anchor, Tool, Turn};

/// Two waves, one from each entry.
fn two_entries() -> Designer {
    let level: Level = r#"Level(version: 1, name: "", game: Towers(
        map: ["E+....", "......", "...E..", ".....F"],
        waves: [[(kind: Walker, count: 1, entry: (0, 0))], [(kind: Giant, count: 1, entry: (3, 2))]],
    ))"#
    .parse()
    .unwrap();
    Designer::of(TileDesign::Towers(level.towers().unwrap().clone()))
}

fn named(designer: &Designer) -> Vec<(i32, i32)> {
    let design = designer.session.shown_design();
    design.named_cells().into_iter().map(|Cell { column, row }| (column, row)).collect()
}

#[test]
fn an_entry_that_is_dragged_over_another_and_on_takes_only_its_own_waves() {
    let mut designer = two_entries();
    designer.with(Tool::SELECT_RECTANGLE).drag(&[(0, 0), (1, 0)]).drag(&[(0, 0), (3, 2)]);
    assert_eq!(named(&designer), [(3, 2), (3, 2)]);
    assert_eq!(named(designer.hold(super::designer::PLAIN, &[(3, 2), (2, 1)])), [(2, 1), (3, 2)]);
    designer.session.finish(&mut designer.tool_settings);
    designer.session.turn_selected(Turn::FlipAcross).unwrap();
    assert_eq!(named(&designer), [(3, 1), (3, 2)]);
    designer.session.go_to(0);
    assert_eq!(named(&designer), [(0, 0), (3, 2)]);
}

#[test]
fn entries_follow_any_turn_of_the_map_or_of_a_part_and_any_resize() {
    let assert_followed = |designer: &Designer| {
        let design = designer.session.shown_design();
        let cells = design.named_cells();
        assert!(
            cells[0] != cells[1]
                && cells.iter().all(|&cell| design.map().get(cell) == Some(Tile::Entry))
        );
    };
    for (turn, corner) in Turn::ALL.into_iter().flat_map(|turn| [(turn, (3, 2)), (turn, (5, 3))]) {
        let mut designer = two_entries();
        designer
            .with(Tool::SELECT_RECTANGLE)
            .drag(&[(0, 0), corner])
            .session
            .turn_selected(turn)
            .unwrap();
        assert_followed(&designer);
    }
    for anchor in Anchor::CHOICES.cells().map(Anchor) {
        let mut designer = two_entries();
        designer.session.resize(Size::new(9, 8), anchor);
        assert_followed(&designer);
    }
}

#[test]
fn an_entry_that_is_cut_off_is_a_problem_and_still_saves() {
    let mut session = two_entries().session;
    session.resize(Size::new(4, 4), Anchor(Cell::new(2, 2)));
    assert!(
        session.level.current().problems().iter().any(|problem| problem.code() == "entry-gone")
    );
    assert!(session.level.current().to_ron().unwrap().contains("entry: (-2, 0)"));
}
