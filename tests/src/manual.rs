use tanchiki_shared::internal::{
    games::{
        flag, ring,
        tanchiki::{Pace, Tuning},
        towers,
    },
    level::Level,
    map::Tile,
    rules::RuleSet,
    runs::{Allowance, Runs},
};

const LEVEL_FORMAT: &str = include_str!("../../docs/level-format.md");
const TANCHIKI: &str = include_str!("../../docs/tanchiki.md");
const FLAG_DEFENCE: &str = include_str!("../../docs/flag-defence.md");
const TOWER_DEFENCE: &str = include_str!("../../docs/tower-defence.md");
const OBJECTS: &str = include_str!("../../docs/objects.md");
const ARENAS: &str = include_str!("../../docs/arenas.md");

fn assert_lists<R: RuleSet>(page: &str, defaults: &[R]) {
    for field in R::FIELDS {
        let unit = field.unit.symbol().map(|unit| format!(" {unit}")).unwrap_or_default();
        let (least, most) = field.range.clone().into_inner();
        let values: Vec<_> = defaults.iter().map(|rules| (field.get)(rules).to_string()).collect();
        let row = format!("| `{}` | {least}–{most}{unit} | {} |", field.name, values.join(" | "));
        assert!(page.contains(&row), "{row}");
    }
}

#[test]
fn the_manual_gives_every_rules_unit_range_and_defaults() {
    assert_lists(TANCHIKI, &Pace::ALL.map(|pace| Tuning { pace, ..Tuning::default() }.rules()));
    assert_lists(FLAG_DEFENCE, &[flag::Rules::default()]);
    assert_lists(TOWER_DEFENCE, &[towers::Rules::default()]);
    assert_lists(ARENAS, &[ring::Rules::default()]);
}

#[test]
fn the_manual_gives_every_tile() {
    for tile in Tile::ALL {
        let row = format!("| `{}` | `{}` |", tile.symbol(), tile.name());
        assert!(LEVEL_FORMAT.contains(&row), "{row}");
    }
}

#[test]
fn the_manuals_examples_are_levels_with_no_problems() {
    for page in [LEVEL_FORMAT, OBJECTS, FLAG_DEFENCE, TOWER_DEFENCE, ARENAS] {
        let example = page.split("```ron").nth(1).and_then(|rest| rest.split("```").next());
        assert_eq!(example.unwrap().parse::<Level>().unwrap().problems(), []);
    }
}

#[test]
fn the_manuals_recorded_game_is_verified() {
    let example = include_str!("../../docs/recorded-games.md").split("```").nth(1).unwrap();
    let runs = Runs::from_bytes(example.trim_start_matches("ron").as_bytes()).unwrap();
    assert_eq!(runs.levels[0].verify(Allowance::WHOLE, &()), [Ok(())]);
}
