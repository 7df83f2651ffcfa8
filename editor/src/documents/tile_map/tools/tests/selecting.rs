use tanchiki_shared::{
    internal::{games::tanchiki::Setup, grid::Symmetry, map::Tile},
    message,
};

use super::designer::{CTRL, Designer, SHIFT, designer};
use crate::documents::{
    level::GeneratorSettings,
    tile_map::tools::{Stamp, Tool, Turn},
};

#[test]
fn a_rectangle_a_region_and_all_of_one_tile_are_selected() {
    let select = |tool| designer(["%%.%", ".%.."]).with(tool).drag(&[(0, 1), (1, 0)]).selected();
    assert_eq!(select(Tool::SELECT_RECTANGLE), ["xx..", "xx.."]);
    assert_eq!(select(Tool::SELECT_REGION), ["xx..", ".x.."]);
    assert_eq!(select(Tool::SELECT_TILE), ["xx.x", ".x.."]);
}

#[test]
fn shift_adds_ctrl_subtracts_and_neither_is_history() {
    let mut designer = designer(["....."]);
    designer.with(Tool::SELECT_RECTANGLE).drag(&[(0, 0), (2, 0)]).drag_with(SHIFT, &[(4, 0)]);
    assert_eq!(designer.drag_with(CTRL, &[(1, 0)]).selected(), ["x.x.x"]);
    assert!(designer.drag(&[(-1, -1)]).session.selection().is_none());
    assert_eq!(designer.session.level.document.history.labels().len(), 0);
}

#[test]
fn a_selection_limits_painting() {
    let mut designer = designer(["....."]);
    designer.with(Tool::SELECT_RECTANGLE).drag(&[(1, 0), (2, 0)]);
    assert_eq!(designer.with(Tool::FILL).drag(&[(0, 0)]).rows(), [".%%.."]);
}

#[test]
fn a_selection_is_dragged_with_its_tiles_and_stops_at_the_edge() {
    let mut designer = designer(["#F..&", "....."]);
    designer.with(Tool::SELECT_RECTANGLE).drag(&[(0, 0), (1, 0)]).drag(&[(1, 0), (4, 0), (30, 1)]);
    assert_eq!(designer.rows(), ["....&", "...#F"]);
    assert_eq!(designer.selected(), [".....", "...xx"]);
    designer.session.go_to(0);
    assert_eq!(designer.rows(), ["#F..&", "....."]);
    assert!(designer.session.selection().is_none());
}

#[test]
fn what_a_selection_covers_on_its_way_comes_back() {
    let mut designer = designer(["#%&.", ":X=.", "...."]);
    designer.with(Tool::SELECT_RECTANGLE).drag(&[(0, 0), (2, 0)]);
    for turn in [Turn::Clockwise; 4] {
        designer.session.turn_selected(turn).unwrap();
    }
    assert_eq!(designer.rows(), ["#%&.", ":X=.", "...."]);
    designer.drag(&[(0, 0), (0, 1)]).drag(&[(0, 1), (1, 2)]);
    assert_eq!(designer.rows(), ["....", ":X=.", ".#%&"]);
}

#[test]
fn a_selection_flips_and_rotates_in_place() {
    let turned = |turns: &[Turn]| {
        let mut designer = designer([".....", ".#%&.", ".:...", "....."]);
        designer.with(Tool::SELECT_RECTANGLE).drag(&[(1, 1), (3, 2)]);
        for &turn in turns {
            designer.session.turn_selected(turn).unwrap();
        }
        designer.rows()
    };
    assert_eq!(turned(&[Turn::FlipAcross]), [".....", ".&%#.", "...:.", "....."]);
    assert_eq!(turned(&[Turn::FlipDown]), [".....", ".:...", ".#%&.", "....."]);
    assert_eq!(turned(&[Turn::Clockwise]), [".....", ".:#..", "..%..", "..&.."]);
    assert_eq!(turned(&[Turn::Clockwise, Turn::Anticlockwise]), turned(&[]));
    assert_eq!(turned(&[Turn::Clockwise; 4]), turned(&[]));
}

#[test]
fn rotating_everything_turns_the_map_and_what_cannot_fit_is_refused() {
    let mut designer = designer(["#%&", ":.."]);
    designer.with(Tool::SELECT_RECTANGLE).drag(&[(0, 0), (2, 0)]);
    assert_eq!(designer.session.turn_selected(Turn::Clockwise), Err(message!("turn-does-not-fit")));
    designer.session.select_all();
    designer.session.turn_selected(Turn::Anticlockwise).unwrap();
    assert_eq!(designer.rows(), ["&.", "%.", "#:"]);
    designer.session.go_to(0);
    assert!(designer.session.selection().is_none());
}

#[test]
fn a_copy_is_map_rows_and_keeps_its_shape_when_pasted() {
    let mut designer = designer(["%%.&&", ".%.&&"]);
    designer.tool_settings.stamp =
        designer.with(Tool::SELECT_REGION).drag(&[(0, 0)]).session.copy();
    assert_eq!(designer.tool_settings.stamp.as_ref().unwrap().to_text(), "%%\n.%");
    designer.session.clear_selected(message!("cut"));
    designer.session.select(None);
    assert_eq!(designer.drag(&[(4, 1)]).rows(), ["...%%", "...&%"]);
}

#[test]
fn rows_paste_as_they_are_typed_or_copied_from_a_level_file() {
    for text in
        ["#.\n.F", "# \r\n f\r\n\r\n", "      \"#.\",\n      \".F\",\n   ", "#.\",\n   \".F"]
    {
        assert_eq!(Stamp::from_text(text).unwrap().to_text(), "#.\n.F", "{text:?}");
    }
    assert!(Stamp::from_text("hello").unwrap_err().to_string().contains("U+0068"));
    assert!(Stamp::from_text("##\n#\n##").unwrap_err().to_string().contains("row 1"));
}

#[test]
fn a_dragged_stamp_is_printed_side_by_side_and_not_smeared() {
    let mut designer = designer(["......."]);
    designer.tool_settings.stamp = Some(Stamp::from_text("#.%").unwrap());
    assert_eq!(designer.drag(&[(1, 0), (2, 0), (3, 0), (4, 0)]).rows(), ["#.%#.%."]);
}

#[test]
fn a_pasted_finish_takes_the_old_ones_place() {
    let mut designer = designer(["F...."]);
    designer.tool_settings.stamp = Some(Stamp::from_text("#F").unwrap());
    assert_eq!(designer.drag(&[(3, 0)]).rows(), ["..#F."]);
}

#[test]
fn randomising_is_previewed_keeps_to_the_selection_and_symmetry_and_is_one_step() {
    let mut designer = Designer::new(Setup::generate(20, 20, 3).unwrap().map);
    let before = designer.rows();
    designer.with(Tool::SELECT_RECTANGLE).drag(&[(0, 10), (19, 14)]).tool_settings.symmetry =
        Symmetry::LeftRight;
    let mut settings = GeneratorSettings::new(1);
    settings.mixes[designer.session.game()][Tile::Concrete] = 40.0;
    designer.preview(&settings);
    assert_eq!(designer.rows(), before);
    designer.session.apply_preview();

    let after = designer.rows();
    assert_eq!((&after[..10], &after[15..]), (&before[..10], &before[15..]));
    assert!(after[10..15].iter().all(|row| row.chars().eq(row.chars().rev())));
    assert_eq!(after[10..15].concat().matches(Tile::Concrete.symbol()).count(), 40);
    assert_eq!(designer.session.level.document.history.position(), 1);
}
