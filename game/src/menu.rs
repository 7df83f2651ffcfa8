//! The game's first screen.

use egui::{CentralPanel, Color32, Frame, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use tanchiki_shared::{
    Direction,
    games::{GameKind, tanchiki::Pace},
    map::{Map, Tile},
    tanchiki::TankKind,
};

use crate::{
    language::Translate,
    look::{
        Board, Sprite, SpriteBatch, add_ground, add_tiles, add_wall_shadows,
        theme::palette,
        widgets::{caption, focus_by_default, large_button, primary_button},
    },
    play::pace_label,
    storage::Profile,
    tr,
};

const WIDTH: f32 = 640.0;
const HEIGHT: f32 = 690.0;

const TITLE: [&str; 5] = [
    "%%%..%%..%..%..%%%.%..%.%.%..%.%",
    ".%..%..%.%%.%.%....%..%.%.%.%..%",
    ".%..%%%%.%.%%.%....%%%%.%.%%...%",
    ".%..%..%.%..%.%....%..%.%.%.%..%",
    ".%..%..%.%..%..%%%.%..%.%.%..%.%",
];

const SCENE: [&str; 5] = [
    ".:..%%..#...:.%.",
    "..&.%.......%.%F",
    "........:.#.....",
    "B.%%..#...%%.&..",
    ".:%...#.X....%%.",
];

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Play(Pace),
    ShippedLevels,
    MyLevels,
    Open,
    Settings,
    Quit,
}

/// The name that the record for generated levels is kept under.
pub(crate) fn generated_record(pace: Pace) -> String {
    format!("generated:tanchiki:{}", pace.name())
}

pub(crate) fn show(ui: &mut Ui, profile: &Profile) -> Option<MenuChoice> {
    let mut choice = None;
    CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop)).show(ui, |ui| {
        let spare = ((ui.available_size() - vec2(WIDTH, HEIGHT)) / 2.0).max(Vec2::splat(12.0));
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            ui.add_space(spare.y);
            ui.horizontal(|ui| {
                ui.add_space(spare.x);
                ui.vertical(|ui| choice = column(ui, profile));
            });
        });
    });
    choice
}

fn column(ui: &mut Ui, profile: &Profile) -> Option<MenuChoice> {
    ui.set_width(WIDTH);
    title(ui);
    ui.add_space(20.0);
    let card = Frame::new().fill(palette(ui).card).corner_radius(10).show(ui, |ui| {
        picture(ui);
        Frame::new().inner_margin(20).show(ui, |ui| tanchiki_card(ui, profile)).inner
    });
    ui.add_space(10.0);
    let more = ui.horizontal(|ui| {
        buttons(
            ui,
            [(MenuChoice::Settings, tr!(ui, "settings")), (MenuChoice::Quit, tr!(ui, "quit"))],
        )
    });
    card.inner.or(more.inner)
}

fn tanchiki_card(ui: &mut Ui, profile: &Profile) -> Option<MenuChoice> {
    let mut choice = None;
    ui.heading(ui.translate(&GameKind::Tanchiki.label()));
    ui.weak(tr!(ui, "tanchiki-goal"));
    ui.add_space(10.0);
    ui.columns(Pace::ALL.len(), |columns| {
        for (ui, pace) in columns.iter_mut().zip(Pace::ALL) {
            ui.vertical_centered_justified(|ui| {
                let play = primary_button(ui, tr!(ui, "play-at-pace", pace = pace_label(pace)));
                if pace == profile.settings().pace {
                    focus_by_default(&play);
                }
                if play.clicked() {
                    choice = Some(MenuChoice::Play(pace));
                }
                let hint = if pace == Pace::Classic {
                    tr!(ui, "pace-classic-hint")
                } else {
                    tr!(ui, "pace-arcade-hint")
                };
                ui.label(RichText::new(hint).small().weak());
                let rounds = profile.record(&generated_record(pace));
                if rounds > 0 {
                    ui.label(
                        RichText::new(tr!(ui, "record-rounds", rounds = rounds))
                            .small()
                            .color(palette(ui).accent),
                    );
                }
            });
        }
    });
    ui.add_space(8.0);
    caption(ui, &tr!(ui, "designed-levels"));
    let sources = [
        (MenuChoice::ShippedLevels, tr!(ui, "shipped-levels")),
        (MenuChoice::MyLevels, tr!(ui, "my-levels")),
        (MenuChoice::Open, tr!(ui, "open-file")),
    ];
    choice.or(ui.horizontal(|ui| buttons(ui, sources)).inner)
}

fn buttons(
    ui: &mut Ui,
    choices: impl IntoIterator<Item = (MenuChoice, String)>,
) -> Option<MenuChoice> {
    choices.into_iter().fold(None, |chosen, (choice, label)| {
        large_button(ui, label).clicked().then_some(choice).or(chosen)
    })
}

/// Takes the column's width for a map, and gives what is needed to draw it there.
fn lay_out(ui: &mut Ui, rows: &[&str]) -> Option<(Map, Board, SpriteBatch)> {
    let map = Map::from_rows(rows).ok()?;
    let extent = Board::extent(map.size());
    let (rect, _) = ui.allocate_exact_size(extent * WIDTH / extent.x, Sense::hover());
    let board = Board::fitted(map.size(), rect, ui.pixels_per_point());
    Some((map, board, SpriteBatch::new(ui, board.cell)))
}

fn title(ui: &mut Ui) {
    let Some((map, board, mut batch)) = lay_out(ui, &TITLE) else { return };
    add_wall_shadows(&mut batch, &board, board.rect(), &map);
    add_tiles(&mut batch, &board, board.rect(), &map, Tile::stops_shells);
    batch.paint(ui.painter());
}

fn picture(ui: &mut Ui) {
    let Some((map, board, mut batch)) = lay_out(ui, &SCENE) else { return };
    let everything = board.rect();
    add_ground(&mut batch, &board, everything);
    add_wall_shadows(&mut batch, &board, everything, &map);
    add_tiles(&mut batch, &board, everything, &map, |_| true);
    for (sprite, x, y, facing) in [
        (Sprite::Tank(TankKind::Player, 0), 2.9, 2.5, Direction::Right),
        (Sprite::Shell, 5.4, 2.5, Direction::Right),
        (Sprite::Tank(TankKind::White, 0), 7.5, 2.3, Direction::Down),
        (Sprite::Tank(TankKind::Red, 0), 11.2, 1.5, Direction::Left),
        (Sprite::Flash, 10.3, 1.5, Direction::Up),
        (Sprite::Scorch, 4.6, 4.2, Direction::Up),
        (Sprite::Star, 11.5, 4.5, Direction::Up),
    ] {
        batch.add_turned(sprite, board.square(vec2(x, y)), facing, Color32::WHITE);
    }
    batch.paint(ui.painter());
}
