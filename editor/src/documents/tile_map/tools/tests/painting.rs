use tanchiki_shared::{
    Cell,
    internal::{
        grid::{Size, Symmetry},
        map::{Map, Tile},
    },
};

use super::designer::{Designer, PLAIN, SHIFT, designer};
use crate::documents::tile_map::tools::{Figure, Press, Role, Tool};

fn blank(width: i32, height: i32) -> Designer {
    Designer::new(Map::filled(Size::new(width, height), Tile::Ground))
}

#[test]
fn a_fast_drag_leaves_no_gaps_and_is_one_step() {
    let mut designer = blank(6, 3);
    assert_eq!(
        designer.drag(&[(0, 0), (5, 0), (3, 2), (-90, 2)]).rows(),
        ["%%%%%%", "....%.", "%%%%.."]
    );
    assert_eq!(designer.session.level.document.history.position(), 1);
}

#[test]
fn the_brush_has_sizes() {
    let mut designer = blank(6, 4);
    designer.tool_settings.grow(1);
    designer.drag(&[(0, 0)]).tool_settings.grow(1);
    assert_eq!(designer.drag(&[(4, 3)]).rows(), ["%%....", "%%....", "...%%%", "...%%%"]);
}

#[test]
fn shift_draws_a_line_from_the_press_or_on_a_click_from_the_last_stroke() {
    let mut designer = blank(4, 3);
    assert_eq!(
        designer.drag_with(SHIFT, &[(0, 0), (1, 2), (3, 0)]).rows(),
        ["%%%%", "....", "...."]
    );
    assert_eq!(designer.drag_with(SHIFT, &[(3, 2)]).rows(), ["%%%%", "...%", "...%"]);
}

#[test]
fn the_right_button_erases_in_any_tool() {
    for tool in Tool::ALL {
        let erased = designer(["%#W%"])
            .with(tool)
            .drag_with(Press { is_right_button: true, ..PLAIN }, &[(1, 0), (2, 0)])
            .rows();
        assert_eq!(erased, ["%..%"], "{tool:?}");
    }
    assert_eq!(designer(["%#W%"]).with(Tool::ERASER).drag(&[(0, 0), (1, 0)]).rows(), ["..W%"]);
}

#[test]
fn fill_stops_at_other_tiles_and_does_not_leak_through_corners() {
    assert_eq!(
        designer(["..#.", ".#..", "#..."]).with(Tool::FILL).drag(&[(0, 0)]).rows(),
        ["%%#.", "%#..", "#..."]
    );
}

#[test]
fn a_line_goes_straight_whatever_the_pointer_did() {
    assert_eq!(
        blank(3, 3).with(Tool::LINE).drag(&[(2, 2), (2, 0), (0, 0)]).rows(),
        ["%..", ".%.", "..%"]
    );
}

#[test]
fn shapes_are_outlined_or_filled() {
    let draw = |figure| {
        let mut designer = blank(7, 5);
        designer.tool_settings.figure = figure;
        designer.with(Tool::SHAPE).drag(&[(6, 4), (0, 0)]).rows()
    };
    assert_eq!(draw(Figure::Rectangle), ["%%%%%%%", "%.....%", "%.....%", "%.....%", "%%%%%%%"]);
    assert_eq!(draw(Figure::FilledRectangle), ["%%%%%%%"; 5]);
    assert_eq!(draw(Figure::Ellipse), ["..%%%..", "%%...%%", "%.....%", "%%...%%", "..%%%.."]);
    assert_eq!(
        draw(Figure::FilledEllipse),
        ["..%%%..", "%%%%%%%", "%%%%%%%", "%%%%%%%", "..%%%.."]
    );
}

#[test]
fn the_spray_paints_at_its_density_however_long_it_lingers_and_anew_each_stroke() {
    let mut designer = blank(64, 16);
    (
        designer.tool_settings.spray_size,
        designer.tool_settings.density,
        designer.tool_settings.symmetry,
    ) = (16, 30, Symmetry::LeftRight);
    let mut spray = || {
        designer.with(Tool::SPRAY).drag(&[(0, 7), (63, 7), (0, 7)]);
        designer.session.map().census().of(Tile::Concrete) * 100 / 1024
    };
    assert!((25..=35).contains(&spray()));
    assert!((45..=57).contains(&spray()));
}

#[test]
fn picking_takes_the_tile_and_goes_on_painting() {
    let mut designer = designer(["#&.."]);
    assert_eq!(designer.with(Tool::PICK).drag(&[(0, 0)]).drag(&[(2, 0)]).rows(), ["#&#."]);
    assert_eq!(
        designer.drag_with(Press { alt: true, ..PLAIN }, &[(1, 0)]).drag(&[(3, 0)]).rows(),
        ["#&#&"]
    );
}

#[test]
fn painting_the_finish_moves_it_with_any_tool_and_symmetry() {
    for tool in Tool::ALL.into_iter().filter(|tool| tool.role == Role::Paints) {
        let mut designer = designer(["F....", "....."]);
        (designer.tool_settings.tile, designer.tool_settings.symmetry) =
            (Tile::Finish, Symmetry::Both);
        assert_eq!(
            designer.with(tool).drag(&[(1, 0), (3, 1)]).rows(),
            [".....", "...F."],
            "{tool:?}"
        );
        assert_eq!(designer.drag(&[(9, 9)]).rows(), [".....", "...F."]);
    }
}

#[test]
fn shift_adds_a_second_base_and_a_third_moves_the_nearer_of_the_two() {
    let mut designer = designer(["B....."]);
    designer.tool_settings.tile = Tile::Base;
    assert_eq!(designer.drag(&[(1, 0)]).rows(), [".B...."]);
    assert_eq!(designer.drag_with(SHIFT, &[(5, 0)]).rows(), [".B...B"]);
    assert_eq!(designer.drag_with(SHIFT, &[(4, 0)]).rows(), [".B..B."]);
    assert_eq!(designer.drag(&[(0, 0)]).rows(), ["B...B."]);
}

#[test]
fn symmetry_is_exact_on_odd_and_even_sides() {
    let dot = |symmetry| {
        let mut designer = blank(5, 4);
        designer.tool_settings.symmetry = symmetry;
        designer.drag(&[(1, 0)]).rows()
    };
    assert_eq!(dot(Symmetry::LeftRight), [".%.%.", ".....", ".....", "....."]);
    assert_eq!(dot(Symmetry::TopBottom), [".%...", ".....", ".....", ".%..."]);
    assert_eq!(dot(Symmetry::Both), [".%.%.", ".....", ".....", ".%.%."]);
    assert_eq!(dot(Symmetry::HalfTurn), [".%...", ".....", ".....", "...%."]);
}

#[test]
fn a_preview_is_what_the_click_does() {
    for tool in Tool::ALL.into_iter().filter(|tool| tool.role == Role::Paints) {
        let mut designer = blank(9, 9);
        (designer.tool_settings.size, designer.tool_settings.symmetry) = (4, Symmetry::HalfTurn);
        designer.with(tool);
        let preview = designer
            .session
            .effect_of(Press { cell: Cell::new(2, 3), ..PLAIN }, &designer.tool_settings);
        assert_eq!(
            designer.drag(&[(2, 3)]).rows(),
            preview.sheet().unwrap().map.to_rows(),
            "{tool:?}"
        );
        assert!(designer.session.level.is_changed());
    }
}

#[test]
fn a_cancelled_gesture_leaves_nothing() {
    let mut designer = blank(4, 1);
    assert_eq!(designer.hold(PLAIN, &[(0, 0), (2, 0)]).session.shown_map().to_rows(), ["%%%."]);
    designer.session.cancel();
    designer.session.finish(&mut designer.tool_settings);
    assert_eq!(
        (designer.rows(), designer.session.level.document.history.labels().len()),
        (vec!["....".to_owned()], 0)
    );
}
