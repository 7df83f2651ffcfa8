//! The menu's title and the pictures on its cards, made of the games' own sprites.

use egui::{Color32, Rect, Sense, Ui, Vec2, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Direction,
    Direction::{Down, Left, Right, Up},
    internal::{
        games::{
            GameKind,
            battlefield::TankKind::{Partner, Player, Red, White, Yellow},
            towers::{
                MonsterKind::{Brute, Giant, Runner, Walker},
                TowerKind::{Dark, Fire, Ice},
            },
        },
        map::{Map, Tile},
    },
};
use tanchiki_ui::look::{
    Board, SpriteBatch, add_terrain, add_tiles, add_wall_shadows,
    theme::{AMBER, EMBER, GLASS, PHOSPHOR},
};

const TITLE: [&str; 5] = [
    "%%%..%%..%..%..%%%.%..%.%.%..%.%",
    ".%..%..%.%%.%.%....%..%.%.%.%..%",
    ".%..%%%%.%.%%.%....%%%%.%.%%...%",
    ".%..%..%.%..%.%....%..%.%.%.%..%",
    ".%..%..%.%..%..%%%.%..%.%.%..%.%",
];

struct Scene {
    rows: [&'static str; 4],
    /// Each with its centre in cells.
    actors: &'static [(Sprite, f32, f32, Direction)],
}

const TANCHIKI: Scene = Scene {
    rows: [".:.%%..#.:%.", "..&%......%F", "B......#....", ".:%..#..%%.&"],
    actors: &[
        (Sprite::Tank(Player, 0), 2.2, 2.5, Right),
        (Sprite::Shell, 4.2, 2.5, Right),
        (Sprite::Tank(White, 0), 6.0, 2.2, Down),
        (Sprite::Tank(Red, 0), 8.9, 1.5, Left),
        (Sprite::Flash, 8.0, 1.5, Up),
        (Sprite::Star, 7.5, 3.5, Up),
    ],
};

const FLAG: Scene = Scene {
    rows: ["E..==..==..E", "............", "=X...==...X=", "......P....."],
    actors: &[
        (Sprite::Tank(Player, 0), 3.5, 3.3, Up),
        (Sprite::Shell, 3.5, 2.2, Up),
        (Sprite::Tank(Yellow, 0), 3.1, 1.5, Right),
        (Sprite::Tank(Yellow, 0), 10.3, 1.3, Down),
        (Sprite::Tank(Partner, 0), 8.3, 3.5, Right),
        (Sprite::Scorch, 7.6, 1.5, Up),
        (Sprite::Crate, 0.5, 3.5, Up),
    ],
};

const TOWERS: Scene = Scene {
    rows: ["&.:&..++++&.", "E++++.+&.+.:", ".&.:+++..++F", "&...&.:&...&"],
    actors: &[
        (Sprite::Monster(Giant, false), 1.7, 1.5, Right),
        (Sprite::Monster(Brute, true), 3.6, 1.5, Right),
        (Sprite::Monster(Walker, false), 5.4, 2.5, Right),
        (Sprite::Monster(Walker, true), 6.5, 1.5, Up),
        (Sprite::Monster(Runner, false), 8.0, 0.5, Right),
        (Sprite::Tower(Dark), 5.5, 1.5, Up),
        (Sprite::Gun(Dark), 5.5, 1.5, Left),
        (Sprite::Shot(Dark), 4.5, 1.5, Left),
        (Sprite::Tower(Fire), 8.5, 2.5, Up),
        (Sprite::Gun(Fire), 8.5, 2.5, Left),
        (Sprite::Shot(Fire), 6.6, 2.5, Left),
        (Sprite::Tower(Ice), 2.5, 2.5, Up),
        (Sprite::Gun(Ice), 2.5, 2.5, Up),
    ],
};

/// Takes the whole width for a map, and gives what is needed to draw it there.
fn lay_out(ui: &mut Ui, rows: &[&str], width: f32) -> Option<(Map, Board, SpriteBatch)> {
    let map = Map::from_rows(rows).ok()?;
    let extent = Board::extent(map.size());
    let size = vec2(ui.available_width(), width * extent.y / extent.x);
    let board = Board::fitted(
        map.size(),
        ui.allocate_exact_size(size, Sense::hover()).0,
        ui.pixels_per_point(),
    );
    Some((map, board, SpriteBatch::new(ui, board.cell)))
}

pub(super) fn title(ui: &mut Ui, width: f32) {
    let Some((map, board, mut batch)) = lay_out(ui, &TITLE, width) else { return };
    add_wall_shadows(&mut batch, &board, board.rect(), &map);
    add_tiles(&mut batch, &board, board.rect(), (GameKind::Tanchiki, &map), Tile::stops_shells);
    batch.paint(ui.painter());
}

pub(super) fn picture(ui: &mut Ui, game: GameKind) {
    let scene = match game {
        GameKind::Tanchiki => TANCHIKI,
        GameKind::Flag => FLAG,
        GameKind::Towers => TOWERS,
        GameKind::Ring => return scope(ui),
    };
    let Some((map, board, mut batch)) = lay_out(ui, &scene.rows, ui.available_width()) else {
        return;
    };
    add_terrain(&mut batch, &board, board.rect(), game, &map);
    for &(sprite, x, y, facing) in scene.actors {
        batch.add_turned(sprite, board.square(vec2(x, y)), facing, Color32::WHITE);
    }
    batch.paint(ui.painter());
}

/// A corner of the Ring's radar, as high as the other pictures.
fn scope(ui: &mut Ui) {
    let cell = (ui.available_width() / 12.0).floor();
    let (whole, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), ui.available_width() / 3.0),
        Sense::hover(),
    );
    let rect = Rect::from_center_size(whole.center(), vec2(12.0, 4.0) * cell);
    let (painter, mut batch) = (ui.painter_at(rect), SpriteBatch::new(ui, cell));
    let at = |x, y| rect.min + vec2(x, y) * cell;
    painter.rect_filled(rect, 0, GLASS);
    for ring in 1..6_u8 {
        painter.circle_stroke(
            at(3.0, 3.2),
            1.8 * f32::from(ring) * cell,
            (1.0, PHOSPHOR.gamma_multiply(0.3)),
        );
    }
    painter.circle_stroke(at(3.0, 3.2), 5.1 * cell, (0.6 * cell, PHOSPHOR.gamma_multiply(0.18)));
    painter.line_segment([at(3.0, 3.2), at(8.0, 1.3)], (1.5, AMBER));
    painter.circle_stroke(at(8.0, 1.3), 0.8 * cell, (2.0, EMBER));
    for (kind, centre) in [(Player, at(3.0, 3.2)), (Red, at(8.0, 1.3)), (White, at(10.8, 2.9))] {
        batch.add_pointing(
            Sprite::Tank(kind, 0),
            Rect::from_center_size(centre, Vec2::splat(cell)),
            vec2(5.0, -1.9),
        );
    }
    batch.paint(&painter);
}
