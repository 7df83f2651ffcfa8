use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement},
    parser,
};

use crate::sources::{folder, source_files};

const CRATES: [&str; 7] = ["shared", "platform", "exchange", "cli", "ui", "game", "editor"];

/// Families of ids that the code puts together from a name.
const COMPOSED: [&str; 25] = [
    "star-",
    "layout-",
    "theme-",
    "attacker-",
    "duty-",
    "tank-",
    "object-",
    "pickup-",
    "signal-",
    "item-",
    "purpose-",
    "facing-",
    "bot-",
    "no-",
    "extra-",
    "tile-",
    "rule-",
    "game-",
    "tool-",
    "hint-",
    "keys-",
    "target-",
    "bonus-",
    "ring-action-",
    "ring-button-",
];

fn text(package: &str, language: &str) -> String {
    fs::read_to_string(folder(package).join(format!("text/{language}.ftl"))).unwrap()
}

/// Each message's id, and the arguments that its text uses.
fn catalog(package: &str, language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let resource = parser::parse(text(package, language)).map_err(|(_, errors)| errors).unwrap();
    let mut catalog = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(Message { id, value: Some(pattern), .. }) = entry {
            let is_new = catalog.insert(id.name.clone(), arguments(&pattern)).is_none();
            assert!(is_new, "{} is given twice", id.name);
        }
    }
    catalog
}

fn arguments(pattern: &Pattern<String>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            names.insert(id.name.clone());
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
        }
    }
    names
}

/// The ids that stand as literals in `message!("id")` and `tr!(ui, "id")`.
fn ids_used(package: &str) -> BTreeSet<String> {
    let source: String =
        source_files(package).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = lines.flat_map(str::split_whitespace).collect();
    let calls = ["message!(\"", "tr!(ui,\"", "tr!(ctx,\""]
        .into_iter()
        .flat_map(|start| code.split(start).skip(1));
    calls.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

#[test]
fn russian_has_every_message_with_the_same_arguments() {
    for package in CRATES {
        let (english, mut russian) = (catalog(package, "en"), catalog(package, "ru"));
        for (id, arguments) in english {
            assert_eq!(russian.remove(&id), Some(arguments), "{package}: {id}");
        }
        assert_eq!(russian, BTreeMap::new(), "{package}");
    }
}

#[test]
fn no_english_sentence_stands_in_for_a_russian_one() {
    for package in CRATES {
        let [english, russian] = ["en", "ru"].map(|language| text(package, language));
        let is_prose = |line: &&str| {
            let mut words = line.split_once(" = ").map_or("", |(_, text)| text).split(' ');
            let is_word =
                |word: &str| word.len() > 2 && word.bytes().all(|b| b.is_ascii_alphabetic());
            // Keys are named as they are on the keyboard.
            words.any(is_word) && !line.starts_with("keys-")
        };
        let copied = |line: &&str| english.lines().any(|same| same == *line);
        assert_eq!(russian.lines().filter(is_prose).filter(copied).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn the_code_and_the_catalog_have_the_same_ids() {
    for package in CRATES {
        let (used, known) = (ids_used(package), catalog(package, "en").into_keys().collect());
        let missing: Vec<_> = used.difference(&known).collect();
        let unused: Vec<_> = known
            .difference(&used)
            .filter(|id| !COMPOSED.iter().any(|start| id.starts_with(start)))
            .collect();
        assert_eq!((missing, unused), (vec![], vec![]), "{package}");
    }
}

#[test]
fn composed_ids_have_messages() {
    use tanchiki_editor::documents::tile_map::tools::Tool;
    use tanchiki_shared::internal::{
        games::{Design, GameKind, TileGame},
        map::{Map, Tile, USUAL_SIZE},
        playtest::Skill,
    };
    let designs = |tile| {
        TileGame::ALL.map(|game| Design::Tiles(game.with_map(Map::filled(USUAL_SIZE, tile))))
    };
    let blanks = GameKind::ALL.map(|game| game.blank(USUAL_SIZE).unwrap());
    let messages = (Tile::ALL.map(Tile::label).into_iter())
        .chain(GameKind::ALL.map(GameKind::label))
        .chain(blanks.into_iter().flat_map(|design| design.rules().lines()).map(|rule| rule.label))
        .chain(
            Tile::ALL
                .into_iter()
                .flat_map(designs)
                .flat_map(|design| design.survey().problems)
                .map(|problem| problem.message),
        )
        .chain(
            tanchiki_shared::internal::games::ring::BonusKind::ALL
                .map(tanchiki_shared::internal::games::ring::BonusKind::label),
        )
        .chain(tanchiki_ui::storage::RingAction::all().map(tanchiki_ui::storage::RingAction::label))
        .chain(Skill::ALL.map(Skill::label))
        .chain(Tool::ALL.into_iter().flat_map(|tool| [tool.label(), tool.hint()]));
    for message in messages {
        assert_ne!(message.to_string(), message.id());
    }
}
