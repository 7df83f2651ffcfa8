use assert_cmd::Command;
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use tanchiki_exchange::{
    code,
    import::{Drawing, Legend},
    tmx,
};
use tanchiki_shared::{
    Cell,
    internal::{
        games::{
            TileGame,
            objects::{Signal, Thing},
            tanchiki::Setup,
        },
        grid::{Size, Symmetry},
        level::Level,
        map::Tile,
    },
    message,
};

use super::designer::Designer;
use crate::documents::{
    Outbox,
    level::GeneratorSettings,
    tile_map::tools::{Anchor, Figure, Item, Press, Tool, Turn},
};

#[derive(Clone, Debug)]
enum Act {
    ToolSettings(Tool, Tile, Figure, Symmetry, i32),
    Drag(Press, Vec<(i32, i32)>),
    UndoMidDrag(Vec<(i32, i32)>),
    TakeObject(Item, Signal),
    Armour(u32),
    Turn(Turn),
    SelectAll,
    Deselect,
    CutToStamp,
    Randomise(u64),
    Resize(i32, i32, Anchor),
    Rename(String),
    Rule(prop::sample::Index),
    Game(TileGame),
    Undo,
    Redo,
}

fn act() -> impl Strategy<Value = Act> {
    let places = || prop::collection::vec((-2..12, -2..12), 1..4);
    let rarely = || prop::bool::weighted(0.15);
    let press =
        (rarely(), rarely(), rarely(), rarely()).prop_map(|(is_right_button, shift, ctrl, alt)| {
            Press { cell: Cell::default(), is_right_button, shift, ctrl, alt }
        });
    let tool_settings = (
        select(&Tool::ALL),
        select(&Tile::ALL),
        select(&Figure::ALL),
        select(&Symmetry::ALL),
        1..5,
    );
    let items: Vec<Item> = TileGame::ALL.into_iter().flat_map(Item::all_of).collect();
    prop_oneof![
        5 => tool_settings.prop_map(|(tool, tile, figure, symmetry, size)| Act::ToolSettings(tool, tile, figure, symmetry, size)),
        10 => (press, places()).prop_map(|(press, places)| Act::Drag(press, places)),
        1 => places().prop_map(Act::UndoMidDrag),
        5 => (select(items), select(&Signal::ALL)).prop_map(|(item, signal)| Act::TakeObject(item, signal)),
        1 => (0..9_u32).prop_map(Act::Armour),
        3 => select(&Turn::ALL).prop_map(Act::Turn),
        5 => select(vec![Act::SelectAll, Act::Deselect, Act::CutToStamp, Act::Undo, Act::Redo]),
        1 => any::<u64>().prop_map(Act::Randomise),
        1 => (4..12, 4..12, 0..3, 0..3).prop_map(|(width, height, column, row)| Act::Resize(width, height, Anchor(Cell::new(column, row)))),
        1 => ".{0,6}".prop_map(Act::Rename),
        1 => any::<prop::sample::Index>().prop_map(Act::Rule),
        1 => select(&TileGame::ALL).prop_map(Act::Game),
    ]
}

fn perform(designer: &mut Designer, act: Act) {
    let Designer { session, tool_settings } = designer;
    match act {
        Act::ToolSettings(tool, tile, figure, symmetry, size) => {
            (
                tool_settings.tile,
                tool_settings.figure,
                tool_settings.symmetry,
                tool_settings.size,
            ) = (tile, figure, symmetry, size);
            tool_settings.take_tool(tool);
            tool_settings.suit(session.game());
        }
        Act::Drag(press, places) => _ = designer.drag_with(press, &places),
        Act::UndoMidDrag(places) => designer.hold(Press::default(), &places).session.cancel(),
        Act::TakeObject(item, signal) => {
            tool_settings.take_thing(item.thing(signal));
            tool_settings.suit(session.game());
        }
        Act::Armour(armour) => session.edit_inspected(message!("objects"), |objects| {
            for object in objects {
                if let Thing::Tank(tank) = &mut object.thing {
                    tank.armour = Some(armour);
                }
            }
        }),
        Act::Turn(turn) => _ = session.turn_selected(turn),
        Act::SelectAll => session.select_all(),
        Act::Deselect => session.select(None),
        Act::CutToStamp => {
            tool_settings.stamp = session.copy();
            session.clear_selected(message!("cut"));
            session.select(None);
        }
        Act::Randomise(seed) => {
            designer.preview(&GeneratorSettings::new(seed));
            designer.session.apply_preview();
        }
        Act::Resize(width, height, anchor) => {
            session.resize(Size::new(width, height), anchor);
        }
        Act::Rename(name) => {
            session
                .level
                .document
                .history
                .revise(message!("level-name"), |level| level.name = name);
        }
        Act::Rule(index) => session.level.document.history.revise(message!("rules"), |level| {
            let lines = level.design.rules().lines();
            let rule = index.get(&lines);
            level.design.rules_mut().put(rule.name, Some(*rule.range.start())).unwrap();
        }),
        Act::Game(game) => {
            session.level.change_game(game.kind(), &mut Outbox::new(std::sync::Arc::new(|| {})));
        }
        Act::Undo => session.go_to(session.level.document.history.position().saturating_sub(1)),
        Act::Redo => session.go_to(session.level.document.history.position() + 1),
    }
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edits_undo_and_redo_through_the_same_states_and_each_saves_and_loads(
        (width, height) in (4..11_usize, 4..11_usize),
        acts in prop::collection::vec(act(), 1..40),
    ) {
        let mut designer = Designer::new(Setup::generate(width, height, 1).unwrap().map);
        let mut states = vec![designer.session.level.current().clone()];
        for act in acts {
            perform(&mut designer, act);
            prop_assert!(designer.session.catch_up());
            let document = &designer.session.level.document.history;
            let level = document.current();
            prop_assert_eq!(&level.to_ron().unwrap().parse::<Level>().unwrap(), level);

            states.resize(document.labels().len() + 1, level.clone());
            states[document.position()] = level.clone();
        }

        let document = &mut designer.session.level.document;
        let level = document.current();
        prop_assert_eq!(&code::decode(&code::encode(level).unwrap()).unwrap(), level);
        let tmx = tmx::to_tmx(level).unwrap();
        let map = Drawing::from_bytes(tmx.as_bytes(), "nowhere/a".as_ref()).unwrap();
        prop_assert_eq!(&map.import(&Legend::default()).level, level);

        for position in (0..states.len()).rev().chain(0..states.len()) {
            document.history.go_to(position);
            prop_assert_eq!(document.current(), &states[position]);
            prop_assert!(position > 0 || !document.is_changed());
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 30, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    #[ignore = "it needs Tiled, and .ci/tiled runs it"]
    fn any_edits_survive_tiled_itself(acts in prop::collection::vec(act(), 40)) {
        let mut designer = Designer::new(Setup::generate(10, 10, 1).unwrap().map);
        for act in acts {
            perform(&mut designer, act);
            prop_assert!(designer.session.catch_up());
        }
        let (level, folder) = (designer.session.level.current(), tempfile::tempdir().unwrap());
        let [ours, theirs] = ["ours.tmx", "theirs.tmx"].map(|name| folder.path().join(name));
        tmx::export(level, &ours, false).unwrap();
        Command::new("tiled").args(["--export-map", "tmx"]).args([&ours, &theirs]).assert().success();
        prop_assert_eq!(&Drawing::read(&theirs).unwrap().import(&Legend::default()).level, level);
    }
}
