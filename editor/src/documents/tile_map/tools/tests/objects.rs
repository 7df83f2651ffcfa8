use tanchiki_shared::{
    Cell,
    internal::{
        games::{
            TileGame,
            objects::{MOST_OBJECTS, Signal, Thing},
        },
        grid::{Size, Symmetry},
        map::{Map, Tile},
    },
    message,
};

use super::designer::{Designer, PLAIN, SHIFT, designer};
use crate::documents::tile_map::tools::{Anchor, Item, Press, Tool, Turn};

const RIGHT_BUTTON: Press = Press { is_right_button: true, ..PLAIN };

fn field() -> Designer {
    designer(["......"; 5])
}

impl Designer {
    fn holding(&mut self, item: Item) -> &mut Self {
        self.tool_settings.take_thing(item.thing(Signal::Pink));
        self
    }

    fn click_each(&mut self, places: &[(i32, i32)]) -> &mut Self {
        places.iter().fold(self, |designer, &place| designer.drag(&[place]))
    }

    /// As a file has them, without the spaces.
    fn objects(&self) -> String {
        let objects = self.session.shown_design().objects().iter();
        objects.map(|it| it.to_ron().unwrap().replace(' ', "")).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_drag_lays_a_row_of_doors_in_place_of_a_wall_but_not_of_a_base() {
    let mut designer = designer(["##B#", "....", "....", "...."]);
    designer.holding(Item::Door).drag(&[(0, 0), (2, 0)]);
    assert_eq!(designer.objects(), "Door(at:(0,0),opens_on:Pink) Door(at:(1,0),opens_on:Pink)");
    assert_eq!(designer.rows()[0], "..B#");
}

#[test]
fn a_wall_takes_an_objects_place_and_a_bush_does_not() {
    let mut designer = field();
    designer.holding(Item::Mine).drag(&[(0, 0), (1, 0)]);
    for (tile, place) in [(Tile::Metal, (0, 0)), (Tile::GreenBush, (1, 0))] {
        designer.tool_settings.take_tile(tile);
        designer.drag(&[place]);
    }
    assert_eq!((&*designer.objects(), &*designer.rows()[0]), ("Mine(at:(1,0))", "#&...."));
}

#[test]
fn a_guard_faces_the_way_that_it_is_dragged() {
    assert_eq!(
        field().holding(Item::Guard).drag(&[(3, 1), (0, 2)]).objects(),
        "Tank(at:(3,1),kind:Red,facing:Left,duty:Guard)"
    );
}

#[test]
fn a_patrol_is_drawn_by_clicking_until_its_round_closes_and_its_cells_can_be_dragged_or_dropped() {
    let mut designer = field();
    designer.holding(Item::Patrol).click_each(&[(0, 0), (4, 0), (4, 3), (0, 0)]);
    assert_eq!(designer.objects(), "Tank(at:(0,0),kind:White,duty:Patrol([(0,0),(4,0),(4,3)]))");
    designer.with(Tool::CHOOSE).drag(&[(4, 3), (5, 4)]).drag_with(RIGHT_BUTTON, &[(4, 0)]);
    assert_eq!(designer.objects(), "Tank(at:(0,0),kind:White,duty:Patrol([(0,0),(5,4)]))");
}

#[test]
fn a_teleport_takes_a_drag_or_two_clicks() {
    assert_eq!(
        field()
            .holding(Item::Teleport)
            .drag(&[(0, 0), (5, 0)])
            .click_each(&[(0, 1), (5, 1)])
            .objects(),
        "Teleport(at:(0,0),to:(5,0)) Teleport(at:(0,1),to:(5,1))"
    );
}

#[test]
fn symmetry_mirrors_facings_patrols_and_arrows() {
    let mut designer = field();
    designer.tool_settings.symmetry = Symmetry::HalfTurn;
    designer.holding(Item::Guard).drag(&[(0, 0), (2, 0)]);
    designer.holding(Item::Patrol).click_each(&[(0, 1), (2, 1), (0, 1)]);
    assert_eq!(
        designer.objects(),
        "Tank(at:(0,0),kind:Red,facing:Right,duty:Guard) Tank(at:(5,4),kind:Red,facing:Left,duty:Guard) \
         Tank(at:(0,1),kind:White,duty:Patrol([(0,1),(2,1)])) Tank(at:(5,3),kind:White,duty:Patrol([(5,3),(3,3)]))"
    );
    designer.tool_settings.take_tile(Tile::ArrowUp);
    assert_eq!(designer.drag(&[(0, 2)]).rows()[2], "^....v");
}

#[test]
fn a_patrol_goes_along_with_its_tank_and_an_exit_stays_where_it_is() {
    let mut designer = field();
    designer.holding(Item::Teleport).drag(&[(0, 0), (5, 0)]);
    designer.holding(Item::Patrol).drag(&[(1, 0), (4, 0)]).session.stop_leading();
    let moved = |row| {
        format!(
            "Teleport(at:(0,{row}),to:(5,0)) Tank(at:(1,{row}),kind:White,duty:Patrol([(1,{row}),(4,{row})]))"
        )
    };
    designer.with(Tool::CHOOSE).drag_with(SHIFT, &[(0, 0)]).drag(&[(0, 0), (0, 1)]);
    assert_eq!(designer.objects(), moved(1));
    designer.with(Tool::SELECT_RECTANGLE).drag(&[(0, 1), (1, 1)]).drag(&[(0, 1), (0, 3)]);
    assert_eq!(designer.objects(), moved(3));
}

#[test]
fn objects_and_the_cells_that_they_name_follow_a_turn_a_resize_and_a_copy() {
    let mut designer = field();
    designer
        .holding(Item::Teleport)
        .drag(&[(0, 0), (2, 0)])
        .holding(Item::Guard)
        .drag(&[(1, 0), (1, 3)]);
    let both = |at, to, guard, facing| {
        format!("Teleport(at:{at},to:{to}) Tank(at:{guard},kind:Red,facing:{facing},duty:Guard)")
    };
    designer.session.select_all();
    designer.session.turn_selected(Turn::Clockwise).unwrap();
    assert_eq!(designer.objects(), both("(4,0)", "(4,2)", "(4,1)", "Left"));
    designer.session.resize(Size::new(6, 7), Anchor(Cell::new(2, 2)));
    let resized = both("(5,1)", "(5,3)", "(5,2)", "Left");
    assert_eq!(designer.objects(), resized);

    let stamp =
        designer.with(Tool::SELECT_RECTANGLE).drag(&[(5, 1), (5, 3)]).session.copy().unwrap();
    designer.session.select(None);
    designer.tool_settings.take_stamp(stamp);
    let copy = both("(0,1)", "(0,3)", "(0,2)", "Left");
    assert_eq!(designer.drag(&[(0, 2)]).objects(), format!("{resized} {copy}"));
}

#[test]
fn a_painted_tank_becomes_an_object_once_it_is_given_a_property() {
    let mut designer = designer(["WR..", "....", "....", "...."]);
    designer.with(Tool::CHOOSE).drag(&[(3, 3), (0, 0)]);
    designer.session.edit_inspected(message!("objects"), |objects| {
        if let Thing::Tank(tank) = &mut objects[1].thing {
            tank.armour = Some(7);
        }
    });
    assert_eq!(
        (&*designer.objects(), &*designer.rows()[0]),
        ("Tank(at:(1,0),kind:Red,armour:7)", "W...")
    );
}

#[test]
fn no_more_objects_are_put_down_than_a_file_can_hold() {
    let mut designer =
        Designer::of(TileGame::Flag.with_map(Map::filled(Size::new(512, 8), Tile::Ground)));
    let furrows: Vec<_> = (0..8).flat_map(|row| [(0, row), (511, row)]).collect();
    designer.holding(Item::Mine).drag(&furrows);
    assert_eq!(designer.session.shown_design().objects().len(), MOST_OBJECTS);
}

#[test]
fn a_door_slides_along_its_wall_and_a_teleport_that_is_given_up_goes() {
    let mut designer = designer(["####", "....", "....", "...."]);
    designer.holding(Item::Door).drag(&[(0, 0)]).with(Tool::CHOOSE).drag(&[(0, 0), (2, 0)]);
    assert!(designer.holding(Item::Teleport).drag(&[(1, 2)]).session.stop_leading());
    designer.drag(&[(2, 2)]).drag_with(RIGHT_BUTTON, &[(3, 3)]);
    assert_eq!(
        (&*designer.objects(), &*designer.rows()[0]),
        ("Door(at:(2,0),opens_on:Pink)", "##.#")
    );
}
