use epaint::{Color32, ColorImage};
use resvg::{
    tiny_skia::Pixmap,
    usvg::{Options, Transform, Tree},
};
use tanchiki_shared::internal::{
    games::{
        GameKind,
        battlefield::TankKind,
        objects::{PickupKind, Signal},
        towers::{MonsterKind, TowerKind},
    },
    level::Theme,
    map::Tile,
};

use crate::{objects::with_signal, theme::in_theme};

/// A picture one cell large, drawn facing up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    Tile(Tile),
    /// A tank with its tracks at one of [`Sprite::TRACK_FRAMES`] positions.
    Tank(TankKind, u8),
    Shell,
    Star,
    Crate,
    Flash,
    Scorch,
    Rubble,
    Fortress,
    /// Grass over a road: along its top, and round the outer or the inner top left corner.
    Verge,
    VergeBend,
    VergeTip,
    /// The entry and the exit of Tower Defence.
    Lair,
    Keep,
    /// The foot of a tower, and the part that turns.
    Tower(TowerKind),
    Gun(TowerKind),
    Shot(TowerKind),
    /// What shows on a monster that such a tower has hit.
    Effect(TowerKind),
    /// A monster with one or the other foot forward.
    Monster(MonsterKind, bool),
    Key(Signal),
    Door(Signal),
    Switch(Signal),
    HitSwitch(Signal),
    /// A signal's shape by itself.
    Badge(Signal),
    Pickup(PickupKind),
    Teleport,
    TeleportExit,
    Mine,
    Sign,
    /// Over a finish that is shut.
    Bars,
}

const TANKS: [TankKind; 8] = [
    TankKind::Player,
    TankKind::Partner,
    TankKind::White,
    TankKind::Red,
    TankKind::Yellow,
    TankKind::Fast,
    TankKind::Gunner,
    TankKind::Heavy,
];

macro_rules! art {
    ($name:literal) => {
        include_str!(concat!("../sprites/", $name, ".svg"))
    };
}

impl Sprite {
    pub const TRACK_FRAMES: u8 = 3;
    /// How far the tracks roll from one frame to the next, in the art's units.
    pub const TRACK_STEP: f32 = 1.5;

    /// Every sprite. The tiles come first and in their own order, so that finding one is quick.
    pub fn all() -> impl Iterator<Item = Self> {
        (Tile::ALL.into_iter().map(Self::Tile))
            .chain(
                TANKS.into_iter().flat_map(|kind| {
                    (0..Self::TRACK_FRAMES).map(move |frame| Self::Tank(kind, frame))
                }),
            )
            .chain([Self::Shell, Self::Star, Self::Crate, Self::Flash, Self::Scorch, Self::Rubble])
            .chain([
                Self::Verge,
                Self::VergeBend,
                Self::VergeTip,
                Self::Lair,
                Self::Keep,
                Self::Fortress,
            ])
            .chain(
                [Self::Tower, Self::Gun, Self::Shot, Self::Effect]
                    .into_iter()
                    .flat_map(|part| TowerKind::ALL.map(part)),
            )
            .chain(
                [false, true]
                    .into_iter()
                    .flat_map(|foot| MonsterKind::ALL.map(|kind| Self::Monster(kind, foot))),
            )
            .chain(
                [Self::Key, Self::Door, Self::Switch, Self::HitSwitch, Self::Badge]
                    .into_iter()
                    .flat_map(|thing| Signal::ALL.map(thing)),
            )
            .chain(PickupKind::ALL.map(Self::Pickup))
            .chain([Self::Teleport, Self::TeleportExit, Self::Mine, Self::Sign, Self::Bars])
    }

    pub fn of_tile(game: GameKind, tile: Tile) -> Self {
        match (game, tile) {
            (GameKind::Towers, Tile::Entry) => Self::Lair,
            (GameKind::Towers, Tile::Finish) => Self::Keep,
            _ => Self::Tile(tile),
        }
    }

    pub(super) fn svg(self) -> &'static str {
        match self {
            Self::Tile(Tile::Ground) => art!("ground"),
            Self::Tile(Tile::Concrete) => art!("concrete"),
            Self::Tile(Tile::Metal) => art!("metal"),
            Self::Tile(Tile::RedWall) => art!("red_wall"),
            Self::Tile(Tile::Hedgehog) => art!("hedgehog"),
            Self::Tile(Tile::GreenBush) => art!("green_bush"),
            Self::Tile(Tile::GreyBush) => art!("grey_bush"),
            Self::Tile(Tile::Base) => art!("base"),
            Self::Tile(Tile::Finish) => art!("finish"),
            Self::Tile(Tile::Flag) => art!("flag"),
            Self::Tile(Tile::Entry) => art!("entry"),
            Self::Tile(Tile::Road) => art!("road"),
            Self::Tile(Tile::Water) => art!("water"),
            Self::Tile(Tile::Ice) => art!("ice"),
            Self::Tile(Tile::ArrowUp | Tile::ArrowRight | Tile::ArrowDown | Tile::ArrowLeft) => {
                art!("arrow")
            }
            Self::Tank(TankKind::Fast, _) => art!("fast_tank"),
            Self::Tank(TankKind::Gunner, _) => art!("gunner_tank"),
            Self::Tank(TankKind::Heavy, _) => art!("heavy_tank"),
            Self::Tank(TankKind::Player, _) => art!("player_tank"),
            Self::Tank(TankKind::Partner, _) => art!("partner_tank"),
            Self::Tank(TankKind::Yellow, _) => art!("yellow_tank"),
            Self::Tile(Tile::RedTank) | Self::Tank(TankKind::Red, _) => art!("red_tank"),
            Self::Tile(Tile::WhiteTank) | Self::Tank(..) => art!("white_tank"),
            Self::Shell => art!("shell"),
            Self::Crate => art!("crate"),
            Self::Star => art!("star"),
            Self::Flash => art!("flash"),
            Self::Scorch => art!("scorch"),
            Self::Rubble => art!("rubble"),
            Self::Fortress => art!("fortress"),
            Self::Verge => art!("verge"),
            Self::VergeBend => art!("verge_bend"),
            Self::VergeTip => art!("verge_tip"),
            Self::Lair => art!("lair"),
            Self::Keep => art!("keep"),
            Self::Tower(kind) => {
                [art!("fire_tower"), art!("ice_tower"), art!("dark_tower")][kind as usize]
            }
            Self::Gun(kind) => [art!("fire_gun"), art!("ice_gun"), art!("dark_gun")][kind as usize],
            Self::Shot(kind) => {
                [art!("fire_shot"), art!("ice_shot"), art!("dark_shot")][kind as usize]
            }
            Self::Effect(kind) => {
                [art!("burning"), art!("slowed"), art!("shadowed")][kind as usize]
            }
            Self::Monster(kind, _) => {
                [art!("walker"), art!("runner"), art!("brute"), art!("giant")][kind as usize]
            }
            Self::Key(_) => art!("key"),
            Self::Door(_) => art!("door"),
            Self::Switch(_) => art!("switch"),
            Self::HitSwitch(_) => art!("switch_hit"),
            Self::Badge(_) => art!("badge"),
            Self::Pickup(kind) => {
                [art!("shield"), art!("clock"), art!("grenade"), art!("gun"), art!("shovel")]
                    [kind as usize]
            }
            Self::Teleport => art!("teleport"),
            Self::TeleportExit => art!("teleport_exit"),
            Self::Mine => art!("mine"),
            Self::Sign => art!("sign"),
            Self::Bars => art!("bars"),
        }
    }

    /// The colour that stands for the sprite where it is a single pixel.
    pub fn mean_colour(self) -> Color32 {
        let image = self.rasterise(12);
        let total = |channel: usize| {
            image.pixels().iter().map(|pixel| u32::from(pixel[channel])).sum::<u32>()
        };
        let [red, green, blue] =
            [0, 1, 2].map(|channel| (total(channel) * 255 / total(3).max(1)) as u8);
        Color32::from_rgb(red, green, blue)
    }

    /// The sprite as a square of `side` pixels.
    pub fn rasterise(self, side: u32) -> ColorImage {
        self.rasterise_in(Theme::default(), side)
    }

    pub fn rasterise_in(self, theme: Theme, side: u32) -> ColorImage {
        let svg = match self {
            Self::Tank(_, frame) => {
                let rolled = f32::from(frame) * Self::TRACK_STEP;
                self.svg().replace(r#"class="tread""#, &format!(r#"stroke-dashoffset="{rolled}""#))
            }
            Self::Monster(_, true) => {
                self.svg().replace(r#"class="limbs""#, r#"transform="matrix(-1 0 0 1 40 0)""#)
            }
            Self::Tile(tile) if let Some(way) = tile.arrow() => {
                let degrees = 90 * way as u32;
                self.svg()
                    .replace(r#"class="arrow""#, &format!(r#"transform="rotate({degrees} 20 20)""#))
            }
            Self::Key(signal)
            | Self::Door(signal)
            | Self::Switch(signal)
            | Self::HitSwitch(signal)
            | Self::Badge(signal) => with_signal(self.svg(), signal),
            _ => self.svg().to_owned(),
        };
        rasterise(&in_theme(svg, theme), side)
    }
}

/// A picture `side` pixels wide.
pub fn rasterise(svg: &str, side: u32) -> ColorImage {
    let draw = || {
        let tree = Tree::from_str(svg, &Options::default()).ok()?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let rows = (height * (side as f32 / width)).round();
        let mut pixmap = Pixmap::new(side, rows as u32)?;
        resvg::render(
            &tree,
            Transform::from_scale(side as f32 / width, rows / height),
            &mut pixmap.as_mut(),
        );
        Some(ColorImage::from_rgba_premultiplied([side as usize, rows as usize], pixmap.data()))
    };
    draw().unwrap_or_else(|| ColorImage::filled([side as usize; 2], Color32::TRANSPARENT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_draws_something_and_tracks_roll() {
        for sprite in Sprite::all() {
            assert!(
                sprite.rasterise(40).pixels().iter().any(|pixel| pixel.a() > 100),
                "{sprite:?}"
            );
        }
        let [first, second] = [0, 1].map(|frame| Sprite::Tank(TankKind::Red, frame).rasterise(40));
        assert!(first != second);
    }

    #[test]
    fn ground_and_walls_fill_their_cell_at_any_size_so_that_no_seam_shows() {
        for side in [9, 25, 40, 50, 61] {
            for tile in [Tile::Ground, Tile::Concrete, Tile::Metal, Tile::RedWall] {
                assert!(
                    Sprite::Tile(tile).rasterise(side).pixels().iter().all(Color32::is_opaque),
                    "{tile:?} {side}"
                );
            }
        }
    }

    #[test]
    fn the_player_is_light_blue_and_the_flags_attackers_are_yellow() {
        let count = |kind, is_it: fn(&&Color32) -> bool| {
            Sprite::Tank(kind, 0).rasterise(40).pixels().iter().filter(is_it).count()
        };
        assert!(count(TankKind::Player, |pixel| pixel.r() < 140 && pixel.b() > 180) > 200);
        assert!(count(TankKind::Yellow, |pixel| pixel.g() > 150 && pixel.b() < 120) > 200);
    }

    #[test]
    fn signals_tanks_bushes_towers_and_monsters_differ_in_outline_and_not_only_in_colour() {
        let outline = |sprite: Sprite| {
            sprite.rasterise(40).pixels().iter().map(|pixel| pixel.a() > 128).collect::<Vec<_>>()
        };
        let [player, partner, white, red, yellow, fast, gunner, heavy] =
            TANKS.map(|kind| Sprite::Tank(kind, 0));
        let badges = Signal::ALL.map(Sprite::Badge);
        let badges = (0..6).flat_map(|one| (0..one).map(move |other| (badges[one], badges[other])));
        for (one, other) in badges.chain([
            (player, partner),
            (player, yellow),
            (partner, yellow),
            (partner, white),
            (partner, red),
            (player, white),
            (player, red),
            (white, red),
            (yellow, fast),
            (yellow, gunner),
            (yellow, heavy),
            (fast, gunner),
            (fast, heavy),
            (gunner, heavy),
            (Sprite::Tile(Tile::GreenBush), Sprite::Tile(Tile::GreyBush)),
            (Sprite::Tower(TowerKind::Fire), Sprite::Tower(TowerKind::Ice)),
            (Sprite::Tower(TowerKind::Ice), Sprite::Tower(TowerKind::Dark)),
            (Sprite::Monster(MonsterKind::Brute, true), Sprite::Monster(MonsterKind::Giant, true)),
        ]) {
            let differing = outline(one)
                .into_iter()
                .zip(outline(other))
                .filter(|(one, other)| one != other)
                .count();
            assert!(differing > 160, "{one:?} and {other:?}: {differing}");
        }
    }
}
