use proptest::{prelude::*, test_runner::RngSeed};

use super::MOST_BYTES;
use crate::{
    games::tanchiki::{Pace, Rules, Setup, Tuning},
    grid::{Cell, Size},
    level::model::Level,
    map::{Map, Tile},
    rules::RuleSet,
    text::Message,
    units::{Speed, Ticks},
};

const CLEAN: &str = r#"Level(
    version: 2,
    name: "Первый бой",
    game: Tanchiki(
        map: [
            "..:...F.",
            ".%%#..W.",
            ".&....%.",
            "....B...",
        ],
        rules: (
            pace: Arcade,
            shield_time: 1.5,
            random_enemies: 0,
        ),
    ),
)
"#;

fn clean() -> Level {
    CLEAN.parse().unwrap()
}

fn error_after(old: &str, new: &str) -> String {
    assert!(CLEAN.contains(old));
    CLEAN.replacen(old, new, 1).parse::<Level>().unwrap_err().to_string()
}

#[test]
fn a_level_is_written_as_it_would_be_typed() {
    assert_eq!(clean().to_ron().unwrap(), CLEAN);
}

#[test]
fn painting_one_cell_changes_one_line() {
    let mut level = clean();
    level.map_mut().unwrap()[Cell::new(0, 2)] = Tile::Metal;
    let text = level.to_ron().unwrap();
    assert_eq!(text.lines().zip(CLEAN.lines()).filter(|(new, old)| new != old).count(), 1);
}

#[test]
fn a_number_comes_from_the_default_then_the_pace_then_the_file() {
    let level: Level = CLEAN.replace("random_enemies: 0", "shell_speed: 50.0").parse().unwrap();
    let rules = level.tanchiki().unwrap().tuning.rules();
    assert_eq!((rules.lives, rules.player_speed), (3, Speed(120)));
    assert_eq!((rules.shell_speed, rules.shield_time), (Speed(50), Ticks(90)));
}

#[test]
fn files_as_people_save_them_give_the_same_level() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect()
    };
    let variants: [Vec<u8>; 10] = [
        CLEAN.replace('\n', "\r\n").into(),
        format!("\u{feff}{CLEAN}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        format!("// mine\n{}// no line end", CLEAN.replace("\",\n", "\", /* a */ // b\n")).into(),
        CLEAN.replace("0,\n", "0\n").replace("...\",\n        ]", "...\"]").into(),
        CLEAN.replace("F.", "f.").replace("W.", "w.").replace("B.", "b.").into(),
        CLEAN.replace("....B...", "    B   ").into(),
        CLEAN.replace("    version: 2,\n", "").replace("    ),\n)", "),version:2)").into(),
        CLEAN.replace("version: 2,", "version: 2, author: \"\", seed: None,").into(),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(Level::from_bytes(bytes), Ok(clean()), "variant {index}");
    }
}

#[test]
fn a_mistake_is_reported_with_its_place_and_cause() {
    let mistakes = [
        (
            ".&....%.",
            ".&...%.",
            "line 8, column 14: row 2 of the map is 7 long, and the others are 8",
        ),
        ("..:...F.", "..:...F..", "line 6, column 14: row 0 of the map is 9 long"),
        ("....B", "....В", "line 9, column 18: unknown map character “В” (U+0412) at cell (4, 3)"),
        (
            "name:",
            "nmae:",
            "line 3, column 5: unknown field: “nmae” is not known; did you mean “name”?",
        ),
        (
            "rules:",
            "options:",
            "line 11, column 9: unknown field: “options” is not one of: map, objects, goals, rules",
        ),
        (
            "random_enemies",
            "random_enemys",
            "line 14, column 28: unknown field: “random_enemys” is not known; did you mean “random_enemies”?",
        ),
        (
            "enemies: 0",
            "enemies: 2001",
            "line 14, column 29: “random_enemies” must be a whole number from 0 to 2000, not 2001",
        ),
        ("enemies: 0", "enemies: -1", "from 0 to 2000, not -1"),
        ("enemies: 0", "enemies: 2.5", "whole number from 0 to 2000, not 2.5"),
        ("enemies: 0", "enemies: \"3\"", "not \"3\""),
        ("1.5", "NaN", "“shield_time” must be a number from 0 to 60, not NaN"),
        ("pace: Arcade", "pace: arcade", "did you mean “Arcade”?"),
        ("pace: Arcade", "shield_time: 1", "the field “shield_time” is given twice"),
        ("Tanchiki", "Tanchik", "did you mean “Tanchiki”?"),
        ("version: 2", "version: 0", "“version” must be a whole number from 1, not 0"),
        ("version: 2,", "", "the field “version” is missing"),
        ("version: 2,", "version: 2, seed: -4,", "“seed” must be a whole number"),
        ("\"Первый бой\"", "“Первый бой”", "line 3, column 11: unexpected character ““” (U+201C)"),
        ("\".&....%.\",", "\".&....%.\"", "line 9, column 13: expected “,”"),
        ("бой\"", "бой”", "line 3, column 22: unexpected character “”” (U+201D)"),
        ("бой\"", "«бой»»", "line 3, column 24: unexpected character “»”"),
        ("\"Первый бой\"", "'Первый бой'", "line 3, column 11: unexpected character “'”"),
        ("\"Первый бой\"", "„Первый бой“", "line 3, column 11: unexpected character “„”"),
        ("B...\"", "B...”", "line 9, column 22: unexpected character “””"),
        ("бой\"", "бой", "line 3, column 23: a closing quote is missing"),
        ("1.5", "1,5", "line 13, column 27: a number has a comma in it"),
        ("....B...", "    B", "longest is 8; if spaces were trimmed from the ends of the rows"),
        ("1.5", ",5", "a number has a comma in it"),
        ("бой\"", "\"бой\"\"", "write a quote that is part of it as \\\""),
        ("Level(", "Map(", "expected “Level(”"),
        ("    ),\n)", "),),)", "more text after the closing bracket"),
        (
            "            \"....B...\",\n",
            "",
            "line 6, column 13: the map is 8×3, and each side must be from 4 to 512 cells",
        ),
    ];
    for (old, new, expected) in mistakes {
        let said = error_after(old, new);
        assert!(said.contains(expected), "{new}: {said}");
    }
}

#[test]
fn a_newer_file_is_reported_as_newer_whatever_else_it_holds() {
    for newer in ["version: 3, weather: Rain(<3>),", "weather: (rain: [1]), version: 3,"] {
        assert!(error_after("version: 2,", newer).contains("version 3, which is newer"));
    }
}

#[test]
fn text_in_another_encoding_is_refused_with_its_line() {
    let (windows_1251, ..) = encoding_rs::WINDOWS_1251.encode(CLEAN);
    let refusal = Level::from_bytes(&windows_1251).unwrap_err();
    assert_eq!(refusal.to_string(), "line 3 is not UTF-8 text; save the file as UTF-8");
    let unmarked: Vec<u8> = "Level()".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Level::from_bytes(&unmarked).unwrap_err().id(), "bad-encoding");
}

#[test]
fn input_past_a_limit_is_refused() {
    let too_large = CLEAN.to_owned() + &" ".repeat(MOST_BYTES);
    assert_eq!(Level::from_bytes(too_large.as_bytes()).unwrap_err().id(), "file-too-large");
    assert!(error_after("\"....B...\",", &"\"........\",".repeat(510)).contains("8×513"));
    assert!(error_after("Первый бой", &"я".repeat(201)).contains("limit of 200"));
    assert!(error_after("1.5", &"[".repeat(100_000)).contains("nested too deeply"));
}

#[test]
fn a_level_that_would_not_open_again_is_not_written() {
    let level = Level { name: "n".repeat(201), ..clean() };
    assert!(level.to_ron().unwrap_err().to_string().contains("limit of 200"));
}

fn levels() -> impl Strategy<Value = Level> {
    let maps = (4..12, 4..12, prop::collection::vec(prop::sample::select(&Tile::ALL[..]), 144))
        .prop_map(|(width, height, tiles)| {
            Map::from_fn(Size::new(width, height), |cell| {
                tiles[(cell.row * 12 + cell.column) as usize]
            })
        });
    let numbers = prop::collection::vec(prop::option::of(0.0..1.0_f64), Rules::FIELDS.len());
    let tunings = (prop::sample::select(&Pace::ALL[..]), numbers).prop_map(|(pace, shares)| {
        let mut tuning = Tuning { pace, ..Tuning::default() };
        for (field, share) in
            Rules::FIELDS.iter().zip(shares).filter_map(|(field, share)| Some((field, share?)))
        {
            let number = field.range.start() + share * (field.range.end() - field.range.start());
            tuning
                .overrides
                .set(field, if field.unit.is_whole() { number.round() } else { number })
                .unwrap();
        }
        tuning
    });
    let text = || prop::collection::vec(any::<char>(), 0..20).prop_map(String::from_iter);
    (text(), text(), text(), any::<Option<u64>>(), maps, tunings).prop_map(
        |(name, author, description, seed, map, tuning)| Level {
            author,
            description,
            seed,
            ..Level::from_tanchiki(name, Setup::new(map, tuning))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 512, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_level_survives_save_and_load(level in levels()) {
        prop_assert_eq!(Level::from_bytes(level.to_ron()?.as_bytes())?, level);
    }

    #[test]
    fn any_damaged_text_gives_a_level_or_a_message(edits in prop::collection::vec((any::<prop::sample::Index>(), any::<Option<char>>()), 1..6)) {
        let mut text: Vec<char> = CLEAN.chars().collect();
        for (index, symbol) in edits {
            let at = index.index(text.len());
            text.splice(at..=at, symbol);
        }
        match String::from_iter(text).parse::<Level>() {
            Ok(level) => prop_assert!(level.to_ron().is_ok()),
            Err(message) => prop_assert_ne!(message.to_string(), message.id()),
        }
    }

    #[test]
    fn any_bytes_or_any_start_of_a_level_give_a_message(bytes: Vec<u8>, length in 0..CLEAN.len() - 2) {
        prop_assert!(Level::from_bytes(&bytes).is_err());
        prop_assert!(Level::from_bytes(&CLEAN.as_bytes()[..length]).is_err());
    }
}

fn with_waves(waves: &str) -> Result<Level, Message> {
    let map = r#"["E++F", "....", "....", "...."]"#;
    format!("Level(version: 2, name: \"\", game: Towers(map: {map},\nwaves: [{waves}]))").parse()
}

#[test]
fn waves_are_written_a_group_to_a_line_and_any_spacing_reads_back() {
    let level = with_waves("[(count: 2, kind: Giant /* ! */, entry: (0, 0),)], []").unwrap();
    let line = " (kind: Giant, count: 2, spacing: 1.0, health_factor: 1.0, entry: (0, 0)),\n";
    assert!(level.to_ron().unwrap().contains(line), "{}", level.to_ron().unwrap());
    assert_eq!(level.problems()[0].message.to_string(), "Wave 2 is empty.");
    for steps in 0..120 {
        let spacing = f64::from(steps) / 60.0;
        let waves =
            format!("[(kind: Brute, count: 1, spacing: {spacing}, health_factor: 0.{steps}7)]");
        with_waves(&waves).unwrap().to_ron().unwrap();
    }
}

#[test]
fn an_absurd_wave_gets_a_message_that_names_it() {
    let many = format!("[{}]", "(kind: Walker, count: 1),".repeat(21));
    for (wave, cause) in [
        ("[(kind: Walker, count: 0)]", "“count” must be a whole number from 1 to 2000, not 0"),
        ("[(kind: Walker, count: 1000000000)]", "not 1000000000"),
        ("[(kind: Walker, count: 1.5)]", "not 1.5"),
        ("[(kind: Walker, count: 1, spacing: -1)]", "“spacing” must be a number from 0 to 600"),
        (
            "[(kind: Walker, count: 1, health_factor: NaN)]",
            "“health_factor” must be a number from 0.01",
        ),
        ("[(kind: Walker, count: 1, entry: [0, 0, 0])]", "such as (0, 3)"),
        ("[(kind: walker, count: 1)]", "did you mean “Walker”?"),
        (r#"[(kind: "Walker", count: 1)]"#, "without quotes"),
        ("[(kind: Walker, cuont: 1)]", "did you mean “count”?"),
        ("[(kind: Walker)]", "“count” is missing"),
        ("[(kind: Walker, count: 1, count: 2)]", "given twice"),
        ("(kind: Walker, count: 1)", "a list of groups"),
        (&many, "at most 20 groups"),
    ] {
        let said = with_waves(&format!("[],\n{wave}")).unwrap_err().to_string();
        assert!(
            said.starts_with("line 3") && said.contains("wave 2: ") && said.contains(cause),
            "{said}"
        );
    }
    assert!(with_waves(&"[],".repeat(201)).unwrap_err().to_string().contains("at most 200 waves"));
}

#[test]
fn quotes_inside_a_text_are_not_blamed_for_another_mistake() {
    let text = CLEAN.replace("Первый бой", "«Бой», it's “1,5”,\nnow").replace("rules", "rools");
    assert!(text.parse::<Level>().unwrap_err().to_string().contains("“rools”"));
}

#[test]
fn a_decimal_comma_in_a_wave_is_named_and_one_in_a_cell_is_not() {
    let said = with_waves("[(kind: Walker, entry: (0,0), count: 2, spacing: 2,5)]").unwrap_err();
    assert!(said.to_string().starts_with("line 2, column 59: a number has a comma"), "{said}");
}

#[test]
fn a_whole_number_may_be_written_with_a_point() {
    let ring = "Level(version: 2, name: \"\", seed: 7, game: Ring(level: 3))";
    let pointed = ring.replace('1', "1.0").replace('7', "7.0").replace('3', "3.0");
    assert_eq!(pointed.parse(), Ok(ring.parse::<Level>().unwrap()));
    assert!(ring.replace('3', "3.5").parse::<Level>().unwrap_err().to_string().contains("whole"));
    let wave = |entry| with_waves(&format!("[(kind: Walker, count: 2, entry: {entry})]")).unwrap();
    assert_eq!(wave("(0.0, 0.0)"), wave("(0, 0)"));
}

const WITH_OBJECTS: &str = r#"Level(
    version: 2,
    name: "Night watch",
    par: 40,
    players: 2,
    game: Tanchiki(
        map: [
            "F.#.......",
            "..#..&&.^v",
            ".....~~__>",
            "..#.....<B",
        ],
        objects: [
            Tank(at: (3, 0), kind: Red, facing: Right, duty: Guard, sight: 4, armour: 3),
            Tank(at: (3, 3), kind: White, duty: Patrol([(3, 3), (7, 3)]), gives: Yellow),
            Tank(at: (4, 1), kind: Red, speed: 0, reload: 0.25, wakes_on: Yellow),
            Key(at: (9, 0), gives: Blue),
            Switch(at: (0, 3), gives: Teal),
            Door(at: (2, 2), opens_on: Blue),
            Teleport(at: (1, 1), to: (8, 0)),
            Mine(at: (1, 2)),
            Star(at: (1, 3)),
            Pickup(at: (0, 2), kind: Clock),
            Sign(at: (7, 1), text: "Say \"boo\",\nи тихо."),
        ],
        goals: [
            DestroyAll,
            Unseen,
            Within(90.5),
        ],
    ),
)
"#;

#[test]
fn objects_and_goals_are_written_as_they_would_be_typed() {
    assert_eq!(WITH_OBJECTS.parse::<Level>().unwrap().to_ron().unwrap(), WITH_OBJECTS);
    for (clean, typed) in [
        ("Key(at: (9, 0), gives: Blue)", "Key /* ! */ ( gives : Blue , at:(9.0,0), ) // first\n"),
        ("sight: 4,", "sight: Some(4), speed: None,"),
        ("Patrol([(3, 3), (7, 3)])", "Patrol ( [(3,3),\n(7,3),], )"),
        ("kind: Red, speed", "duty: Hunt, kind: Red, speed"),
        ("Unseen,", "Unseen /* quietly */ ,"),
        ("^v", "^V"),
    ] {
        assert_eq!(
            WITH_OBJECTS.replace(clean, typed).parse::<Level>(),
            WITH_OBJECTS.parse(),
            "{typed}"
        );
    }
}

#[test]
fn a_mistake_in_an_object_or_a_goal_names_it() {
    let (long_patrol, long_text) = ("(3, 3), ".repeat(64), "я".repeat(500));
    let too_many = "Mine(at: (1, 2)),".repeat(3991);
    for (right, wrong, wanted) in [
        (
            "gives: Blue",
            "gives: Bleu",
            "line 17, column 36: object 4 (Key): “Bleu” is not known; did you mean “Blue”?",
        ),
        ("gives: Blue", "gives: \"Blue\"", "object 4 (Key): expected a name, without quotes"),
        (", gives: Blue", "", "object 4 (Key): the field “gives” is missing"),
        ("Mine(", "Mien(", "object 8 (Mien): “Mien” is not known; did you mean “Mine”?"),
        ("Mine(at: (1, 2))", "Mine", "object 8 (Mine): an object is a name and its fields"),
        ("Mine(at: (1, 2))", "Mine(1, 2)", "object 8 (Mine): an object is a name and its fields"),
        ("(1, 2)", "(1, 99999)", "object 8 (Mine): “at” must be a column and a row"),
        (
            "armour: 3",
            "armor: 3",
            "object 1 (Tank): unknown field: “armor” is not known; did you mean “armour”?",
        ),
        (
            "armour: 3",
            "armour: 100",
            "object 1 (Tank): “armour” must be a whole number from 0 to 99, not 100",
        ),
        (
            "Patrol([(3, 3), (7, 3)])",
            "Patrol((3, 3), (7, 3))",
            "object 2 (Tank): “duty” must be a list of cells",
        ),
        (
            "(3, 3), (7",
            &format!("{long_patrol}(7"),
            "object 2 (Tank): a patrol has at most 64 cells",
        ),
        ("Say", &long_text, "object 11 (Sign): “text” is longer than the limit of 500 characters"),
        ("Mine(at: (1, 2)),", &too_many, "object 4001 (Sign): a level has at most 4000 objects"),
        ("Unseen,", "Unseen, Unseen,", "the goal “Unseen” is given twice"),
        ("Unseen,", "Unsen,", "“Unsen” is not known; did you mean “Unseen”?"),
        ("Within(90.5)", "Within", "a time limit is written as Within(90), in seconds"),
        ("Within(90.5)", "Within(0)", "“Within” must be a number from 1 to 36000, not 0"),
        ("players: 2", "players: 3", "“players” must be a whole number from 1 to 2, not 3"),
        ("par: 40", "par: -1", "“par” must be a number from 1 to 36000, not -1"),
    ] {
        let error = WITH_OBJECTS.replace(right, wrong).parse::<Level>().unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
    let ring = "Level(version: 2, name: \"\", players: 2, game: Ring(level: 3))";
    assert!(
        ring.parse::<Level>()
            .unwrap_err()
            .to_string()
            .ends_with("Tanks on the Ring is for one player")
    );
}

#[test]
fn a_theme_comes_back_and_a_misspelt_one_is_named() {
    let with = |theme| {
        format!(r#"Level(version: 2, name: "", theme: {theme}, game: Ring(level: 1))"#)
            .parse::<Level>()
    };
    assert!(with("Snow").unwrap().to_ron().unwrap().contains("theme: Snow,"));
    assert!(!with("Meadow").unwrap().to_ron().unwrap().contains("theme"));
    assert!(with("Dessert").unwrap_err().to_string().contains("“Desert”"));
}
