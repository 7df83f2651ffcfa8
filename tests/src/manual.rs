use tanchiki_shared::{
    Level,
    games::tanchiki::{Pace, Rules, Tuning},
    map::Tile,
    rules::RuleSet,
};

const LEVEL_FORMAT: &str = include_str!("../../docs/level-format.md");
const TANCHIKI: &str = include_str!("../../docs/tanchiki.md");

#[test]
fn the_manual_gives_every_rules_unit_range_and_defaults() {
    let [classic, arcade] = Pace::ALL.map(|pace| Tuning { pace, ..Tuning::default() }.rules());
    for field in Rules::FIELDS {
        let unit = field.unit.symbol().map(|unit| format!(" {unit}")).unwrap_or_default();
        let (least, most) = field.range.clone().into_inner();
        let row = format!(
            "| `{}` | {least}–{most}{unit} | {} | {} |",
            field.name,
            (field.get)(&classic),
            (field.get)(&arcade)
        );
        assert!(TANCHIKI.contains(&row), "{row}");
    }
}

#[test]
fn the_manual_gives_every_tile() {
    for tile in Tile::ALL {
        let row = format!("| `{}` | `{}` |", tile.symbol(), tile.name());
        assert!(LEVEL_FORMAT.contains(&row), "{row}");
    }
}

#[test]
fn the_manuals_example_is_a_level_with_no_problems() {
    let example = LEVEL_FORMAT.split("```ron").nth(1).and_then(|rest| rest.split("```").next());
    assert_eq!(example.unwrap().parse::<Level>().unwrap().problems(), []);
}
