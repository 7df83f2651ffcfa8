//! What a name or a character usually stands for, whatever the game.

use tanchiki_shared::internal::{games::TileGame, map::Tile};

use super::{legend::Meaning, symbol::Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    Goal,
    /// What is defended.
    Home,
    Player,
    Enemy,
    /// The player's, if nothing else is.
    Start,
    /// Where something comes in.
    Spawn,
    Road,
    Site,
    Steel,
    Brick,
    Wall,
    Water,
    Ice,
    Bush,
    /// Floor in most games, and cover in some with tanks.
    Grass,
    Floor,
    Ornament,
}

use Sense::{
    Brick, Bush, Enemy, Floor, Goal, Grass, Home, Ice, Ornament, Player, Road, Site, Spawn, Start,
    Steel, Wall, Water,
};

/// An earlier line wins. A word of four letters or more also stands for those that begin or end with it.
const WORDS: [(Sense, &str); 17] = [
    (Goal, "goal finish exit end ends ending endpoint dest target финиш выход"),
    (Home, "flag eagle base home castle hq symbol флаг база штаб"),
    (Site, "build plantable slot spot site placement placeable tower turret"),
    (Road, "road path lane way waypoint wp via route track trail walkable checkpoint дорог путь"),
    (Player, "player pl hero игрок"),
    (Enemy, "enem en monster mob mobs creep foe bot ai враг"),
    (Start, "start begin старт"),
    (Spawn, "spawn entry entrance born вход"),
    (Steel, "steel metal iron stone rock border unbreakable indestructible сталь металл"),
    (Brick, "brick crate box barrel wood breakable destructible concrete кирпич"),
    (Wall, "wall collision collid obstacle block solid barrier fence стен"),
    (Water, "water river lake sea lava pond вода река"),
    (Ice, "ice лёд лед"),
    (Bush, "bush tree forest jungle leaf leaves shrub куст лес"),
    (Grass, "grass трава"),
    (Floor, "floor ground background bg terrain sand dirt land empty земля пол фон"),
    (Ornament, "decor deco detail shadow flower overlay"),
];

/// A stone floor is a floor, a wall's end a wall, and a tower's base a site.
const HEADS: [(Sense, &[Sense]); 3] =
    [(Floor, &[Steel, Brick]), (Wall, &[Goal, Home, Start]), (Site, &[Home])];

/// What a character is where there are many of it, and where there are few.
const CHARACTERS: [(&str, Sense, Option<Sense>); 18] = [
    (" ._0,", Floor, None),
    ("#", Wall, None),
    ("@", Steel, Some(Player)),
    ("%", Bush, None),
    ("~", Water, None),
    ("-", Floor, None),
    ("b", Brick, Some(Home)),
    ("c", Brick, Some(Home)),
    ("s", Steel, Some(Start)),
    ("m", Steel, None),
    ("w", Water, None),
    ("g", Grass, Some(Goal)),
    ("t", Bush, None),
    ("f", Bush, Some(Home)),
    ("i", Ice, None),
    ("p", Road, Some(Player)),
    ("e", Floor, Some(Enemy)),
    ("x", Wall, None),
];

impl Sense {
    pub(super) fn of_name(name: &str) -> impl Iterator<Item = Self> + use<> {
        let words = words_of(name);
        let is_there = move |known: &str| {
            words.iter().any(|word| {
                word == known
                    || (known.chars().count() > 3
                        && (word.starts_with(known) || word.ends_with(known)))
            })
        };
        let named = WORDS.into_iter().filter(|(_, known)| known.split(' ').any(&is_there));
        let named: Vec<Self> = named.map(|(sense, _)| sense).collect();
        let is_overruled = |sense: &Self| {
            HEADS.iter().any(|(head, lesser)| named.contains(head) && lesser.contains(sense))
        };
        named.iter().copied().filter(|sense| !is_overruled(sense)).collect::<Vec<_>>().into_iter()
    }

    /// In a text, where it is found `count` times.
    pub(super) fn of_symbol(symbol: &Symbol, count: u32) -> Option<Self> {
        const FEW: u32 = 4;
        match symbol {
            Symbol::Number(number) => (*number <= 0).then_some(Floor),
            Symbol::Word(word) => Self::of_name(word).next(),
            Symbol::Character(character) => {
                let is_it = |line: &(&str, _, _)| line.0.contains(character.to_ascii_lowercase());
                let (_, many, few) = CHARACTERS.into_iter().find(is_it)?;
                Some(few.filter(|_| count <= FEW).unwrap_or(many))
            }
        }
    }

    /// The most cells or marks that can be meant so.
    pub(super) fn most(self) -> u32 {
        match self {
            Goal | Home | Player | Start => 16,
            Enemy | Spawn => 64,
            _ => u32::MAX,
        }
    }

    pub(super) fn is_placed(self) -> bool {
        self.most() < u32::MAX
    }

    /// `has` tells what else the source has.
    pub(super) fn meaning(self, game: TileGame, has: impl Fn(Self) -> bool) -> Meaning {
        use TileGame::{Flag, Tanchiki, Towers};
        Some(match (self, game) {
            (Ornament, _) => return None,
            (Goal | Home, Flag) => Tile::Flag,
            (Home, Tanchiki) if has(Goal) && !has(Player) => Tile::Base,
            (Enemy, Towers) if has(Start) && !has(Goal) && !has(Home) && !has(Player) => {
                Tile::Finish
            }
            (Goal | Home, _) | (Player, Towers) => Tile::Finish,
            (Enemy | Start | Spawn, Towers) | (Enemy | Spawn, Flag) => Tile::Entry,
            (Start, Flag) if has(Player) => Tile::Entry,
            (Enemy, Tanchiki) => Tile::WhiteTank,
            (Spawn, Tanchiki) if has(Player) || has(Start) => Tile::WhiteTank,
            (Player | Start | Spawn, _) => Tile::Base,
            (Road, Towers) => Tile::Road,
            (Wall, _) if has(Steel) || game == Flag => Tile::Concrete,
            (Steel, Flag) => Tile::RedWall,
            (Steel | Wall, _) => Tile::Metal,
            (Brick, _) => Tile::Concrete,
            (Water, _) => Tile::Water,
            (Ice, Tanchiki | Flag) => Tile::Ice,
            (Bush, _) | (Grass, Tanchiki | Flag) => Tile::GreyBush,
            (Road | Site | Ice | Grass | Floor, _) => Tile::Ground,
        })
    }
}

/// Such a layer is often hidden, though its game goes by it.
pub(crate) fn names_a_way_or_a_wall(name: &str) -> bool {
    Sense::of_name(name).any(|sense| matches!(sense, Road | Wall))
}

pub(crate) fn has_a_sense(name: &str) -> bool {
    Sense::of_name(name).next().is_some()
}

/// In lower case, parted at capitals and at all that is no letter. The genre says nothing of a tile, and a foreground is no ground.
fn words_of(name: &str) -> Vec<String> {
    let mut parted = String::new();
    for (before, letter) in [' '].into_iter().chain(name.chars()).zip(name.chars()) {
        if !letter.is_alphabetic() || (letter.is_uppercase() && before.is_lowercase()) {
            parted.push(' ');
        }
        parted.extend(letter.to_lowercase().filter(|it| it.is_alphabetic()));
    }
    let parted =
        parted.replace("tower defen", "").replace("towerdefen", "").replace("foreground", "");
    parted.split_whitespace().map(str::to_owned).collect()
}
