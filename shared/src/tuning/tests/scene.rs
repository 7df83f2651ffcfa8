use crate::{games::Design, level::Level};

/// As a level file has its `game`.
pub(super) fn design(game: &str) -> Design {
    format!("Level(version: 2, name: \"\", game: {game})").parse::<Level>().unwrap().design
}

/// At the Arcade pace, with no random enemies and no star.
pub(super) fn tanchiki(rows: &[&str], fields: &str, rules: &str) -> Design {
    design(&format!(
        "Tanchiki(map: {rows:?}, {fields} rules: (pace: Arcade, random_enemies: 0, star_lives: 0, {rules}))"
    ))
}
