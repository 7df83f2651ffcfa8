//! A wave's entry goes where its tile goes.

use tanchiki_shared::{Cell, Level, grid::Size, map::Tile};

use super::studio::Studio;
use crate::{
    document::{Anchor, Document},
    tools::{EditSession, Tool, ToolSettings, Turn},
};

/// Two waves, one from each entry.
fn two_entries() -> Studio {
    let level: Level = r#"Level(version: 1, name: "", game: Towers(
        map: ["E+....", "......", "...E..", ".....F"],
        waves: [[(kind: Walker, count: 1, entry: (0, 0))], [(kind: Giant, count: 1, entry: (3, 2))]],
    ))"#
    .parse()
    .unwrap();
    Studio { session: EditSession::new(Document::new(level)), tool_settings: ToolSettings::new(1) }
}

fn named(studio: &Studio) -> Vec<(i32, i32)> {
    let design = studio.session.shown_level().design;
    design.named_cells().into_iter().map(|Cell { column, row }| (column, row)).collect()
}

#[test]
fn an_entry_that_is_dragged_over_another_and_on_takes_only_its_own_waves() {
    let mut studio = two_entries();
    studio.with(Tool::SELECT_RECTANGLE).drag(&[(0, 0), (1, 0)]).drag(&[(0, 0), (3, 2)]);
    assert_eq!(named(&studio), [(3, 2), (3, 2)]);
    assert_eq!(named(studio.hold(super::studio::PLAIN, &[(3, 2), (2, 1)])), [(2, 1), (3, 2)]);
    studio.session.finish(&mut studio.tool_settings);
    studio.session.turn_selected(Turn::FlipAcross).unwrap();
    assert_eq!(named(&studio), [(3, 1), (3, 2)]);
    studio.session.go_to(0);
    assert_eq!(named(&studio), [(0, 0), (3, 2)]);
}

#[test]
fn entries_follow_any_turn_of_the_map_or_of_a_part_and_any_resize() {
    let assert_followed = |studio: &Studio| {
        let design = &studio.session.document.level().design;
        let cells = design.named_cells();
        assert!(
            cells[0] != cells[1]
                && cells.iter().all(|&cell| design.map().get(cell) == Some(Tile::Entry))
        );
    };
    for (turn, corner) in Turn::ALL.into_iter().flat_map(|turn| [(turn, (3, 2)), (turn, (5, 3))]) {
        let mut studio = two_entries();
        studio
            .with(Tool::SELECT_RECTANGLE)
            .drag(&[(0, 0), corner])
            .session
            .turn_selected(turn)
            .unwrap();
        assert_followed(&studio);
    }
    for anchor in Anchor::CHOICES.cells().map(Anchor) {
        let mut studio = two_entries();
        studio.session.document.resize(Size::new(9, 8), anchor);
        assert_followed(&studio);
    }
}

#[test]
fn an_entry_that_is_cut_off_is_a_problem_and_still_saves() {
    let mut document = two_entries().session.document;
    document.resize(Size::new(4, 4), Anchor(Cell::new(2, 2)));
    assert!(document.level().problems().iter().any(|problem| problem.code() == "entry-gone"));
    assert!(document.level().to_ron().unwrap().contains("entry: (-2, 0)"));
}
