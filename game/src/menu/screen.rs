use egui::{CentralPanel, Frame, RichText, ScrollArea, Sides, Ui, Vec2, vec2};
use tanchiki_shared::games::{GameKind, tanchiki::Pace};

use super::pictures::{picture, title};
use crate::{
    language::Translate,
    look::{
        theme::palette,
        widgets::{focus_by_default, large_button, primary_button},
    },
    play::{choose_players, goal_of, pace_label, record_label, record_name},
    storage::Profile,
    tr,
};

const WIDEST_CARD: f32 = 384.0;
const NARROWEST_CARD: f32 = 260.0;
/// In square points: room for the longest goal, at any width.
const TEXT_AREA: f32 = 30_000.0;
const GAP: f32 = 20.0;
const CARDS: f32 = GameKind::ALL.len() as f32;
/// Without the title and the pictures, which a low window has no room for.
const LEAST_HEIGHT: f32 = 330.0;
const FULL_HEIGHT: f32 = 600.0;

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    /// Tanchiki alone has paces.
    Play(GameKind, Option<Pace>),
    ShippedLevels(GameKind),
    MyLevels,
    Open,
    Settings,
    Quit,
}

/// What stands for generated levels among the player's records.
pub(crate) fn generated_place(pace: Option<Pace>) -> String {
    pace.map_or_else(|| "generated".to_owned(), |pace| format!("generated:{}", pace.name()))
}

pub(crate) fn show(ui: &mut Ui, profile: &mut Profile) -> Option<MenuChoice> {
    let mut choice = None;
    CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop)).show(ui, |ui| {
        let has_pictures = ui.available_height() >= FULL_HEIGHT + GAP;
        let card_width =
            ((ui.available_width() - GAP) / CARDS - GAP).clamp(NARROWEST_CARD, WIDEST_CARD).floor();
        let size =
            vec2(width_for(card_width), if has_pictures { FULL_HEIGHT } else { LEAST_HEIGHT });
        let spare = ((ui.available_size() - size) / 2.0).max(Vec2::splat(6.0));
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            ui.add_space(spare.y);
            ui.horizontal(|ui| {
                ui.add_space(spare.x);
                ui.vertical(|ui| choice = column(ui, profile, card_width, has_pictures));
            });
        });
    });
    choice
}

fn width_for(card_width: f32) -> f32 {
    (card_width + GAP) * CARDS - GAP
}

fn column(
    ui: &mut Ui,
    profile: &mut Profile,
    card_width: f32,
    has_pictures: bool,
) -> Option<MenuChoice> {
    ui.set_width(width_for(card_width));
    if has_pictures {
        title(ui, 640.0);
        ui.add_space(GAP);
    }
    let mut choice = None;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for game in GameKind::ALL {
            let frame = Frame::new().fill(palette(ui).card).corner_radius(10);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.x = 8.0;
                frame.show(ui, |ui| {
                    ui.set_width(card_width);
                    if has_pictures {
                        picture(ui, game);
                    }
                    Frame::new()
                        .inner_margin(16)
                        .show(ui, |ui| choice = choice.or(card(ui, game, profile)));
                });
            });
        }
    });
    ui.add_space(10.0);
    let mut settings = profile.settings().clone();
    let players = |ui: &mut Ui| {
        ui.spacing_mut().button_padding = vec2(12.0, 8.0);
        choose_players(ui, &mut settings);
    };
    let (more, ()) = Sides::new().show(ui, other_buttons, players);
    profile.set_settings(settings);
    choice.or(more)
}

fn other_buttons(ui: &mut Ui) -> Option<MenuChoice> {
    let buttons = [
        (MenuChoice::MyLevels, tr!(ui, "my-levels")),
        (MenuChoice::Open, tr!(ui, "open-file")),
        (MenuChoice::Settings, tr!(ui, "settings")),
        (MenuChoice::Quit, tr!(ui, "quit")),
    ];
    buttons.into_iter().fold(None, |chosen, (choice, label)| {
        large_button(ui, label).clicked().then_some(choice).or(chosen)
    })
}

fn card(ui: &mut Ui, game: GameKind, profile: &Profile) -> Option<MenuChoice> {
    ui.heading(ui.translate(&game.label()));
    // The cards' buttons line up, however long their texts are.
    ui.scope(|ui| {
        ui.set_min_height(TEXT_AREA / ui.available_width());
        ui.weak(ui.translate(&goal_of(game)));
    });
    let ways = match game {
        GameKind::Tanchiki => Pace::ALL.map(Some).to_vec(),
        GameKind::Flag | GameKind::Towers => vec![None],
    };
    let mut choice = None;
    ui.columns(ways.len(), |columns| {
        for (ui, pace) in columns.iter_mut().zip(ways) {
            if ui.vertical_centered_justified(|ui| play_button(ui, game, pace, profile)).inner {
                choice = Some(MenuChoice::Play(game, pace));
            }
        }
    });
    let levels = ui.vertical_centered_justified(|ui| {
        large_button(ui, tr!(ui, "levels-of", game = game.label()))
    });
    choice.or(levels.inner.clicked().then_some(MenuChoice::ShippedLevels(game)))
}

/// Under it is the record, or until there is one, a hint. Returns whether it was pressed.
fn play_button(ui: &mut Ui, game: GameKind, pace: Option<Pace>, profile: &Profile) -> bool {
    let label = pace
        .map_or_else(|| tr!(ui, "play"), |pace| tr!(ui, "play-at-pace", pace = pace_label(pace)));
    let button = primary_button(ui, label);
    if pace == Some(profile.settings().pace) {
        focus_by_default(&button);
    }
    let record =
        profile.record(&record_name(game, profile.settings().players, &generated_place(pace)));
    let note = match (record, pace) {
        (Some(record), _) => {
            RichText::new(ui.translate(&record_label(record))).color(palette(ui).accent)
        }
        (None, Some(Pace::Classic)) => RichText::new(tr!(ui, "pace-classic-hint")).weak(),
        (None, Some(Pace::Arcade)) => RichText::new(tr!(ui, "pace-arcade-hint")).weak(),
        (None, None) => RichText::new(tr!(ui, "generated-hint")).weak(),
    };
    ui.add(egui::Label::new(note.small()).truncate());
    button.clicked()
}
