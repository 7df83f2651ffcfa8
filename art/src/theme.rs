//! A theme is the same sprites in other colours.

use tanchiki_shared::internal::level::Theme;

/// In the order of [`Theme::ALL`], so the first is the one that the sprites' files have.
const COLOURS: [[&str; 4]; 9] = [
    // The ground, its patches, and its dark and light specks.
    ["#39402f", "#86683f", "#a0adba", "#181e2e"],
    ["#3d4533", "#8c6e44", "#a7b4c0", "#1c2335"],
    ["#323929", "#755a35", "#909fae", "#131826"],
    ["#48513b", "#a08153", "#d9e2ea", "#2c3750"],
    // The same of a road, and its edge.
    ["#96805a", "#54402a", "#5f5750", "#555366"],
    ["#9e8962", "#5a452e", "#665e56", "#5b596d"],
    ["#84704d", "#463522", "#514a44", "#484657"],
    ["#ad9a73", "#6b543a", "#7d756d", "#6c6a80"],
    ["#6d5c3f", "#685031", "#6f7a87", "#383a4c"],
];

pub(crate) fn in_theme(svg: String, theme: Theme) -> String {
    if theme == Theme::default() {
        return svg;
    }
    COLOURS.iter().fold(svg, |svg, colours| svg.replace(colours[0], colours[theme as usize]))
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::internal::{games::battlefield::TankKind, map::Tile};

    use super::*;
    use crate::Sprite;

    #[test]
    fn each_theme_has_its_own_ground_and_road_and_the_same_tanks() {
        for theme in &Theme::ALL[1..] {
            let differs = |sprite: Sprite| sprite.rasterise(8) != sprite.rasterise_in(*theme, 8);
            assert!(
                [Sprite::Tile(Tile::Ground), Sprite::Tile(Tile::Road), Sprite::Verge]
                    .into_iter()
                    .all(differs)
            );
            assert!(!differs(Sprite::Tank(TankKind::White, 0)));
        }
    }
}
