use egui::{CentralPanel, Frame, Key, Label, Panel, RichText, ScrollArea, Sides, Ui, Vec2, vec2};
use tanchiki_platform::IS_BROWSER;
use tanchiki_shared::internal::games::{GameKind, battlefield::Players};
use tanchiki_ui::{
    language::Translate,
    look::{
        Screen,
        theme::palette,
        widgets::{focus_by_default, large_button, primary_button},
    },
    options::choose_players,
    storage::Profile,
    tr,
    window::{is_covered, struck},
};

use super::{
    mode::Mode,
    pictures::{picture, title},
};
use crate::{
    play::{goal_of, record_label, record_name},
    screens::campaign::Standing,
};

const WIDEST_CARD: f32 = 400.0;
/// A window with no room for a row of such cards has two rows of plain ones.
const NARROWEST_CARD: f32 = 280.0;
/// In square points: room for the longest goal, at any width.
const TEXT_AREA: f32 = 30_000.0;
const GAP: f32 = 16.0;
const PLAIN_HEIGHT: f32 = 470.0;
const FULL_HEIGHT: f32 = 630.0;

/// How the cards are laid out.
#[derive(Clone, Copy)]
struct MenuLayout {
    columns: usize,
    card_width: f32,
    /// With the title, the pictures and the records.
    is_full: bool,
}

impl MenuLayout {
    fn within(room: Vec2) -> Self {
        let width_of =
            |columns: usize| ((room.x - GAP) / columns as f32 - GAP).min(WIDEST_CARD).floor();
        let is_full =
            width_of(GameKind::ALL.len()) >= NARROWEST_CARD && room.y >= FULL_HEIGHT + GAP;
        let columns = match is_full {
            true => GameKind::ALL.len(),
            false if width_of(2) >= NARROWEST_CARD => 2,
            false => 1,
        };
        Self { columns, card_width: width_of(columns), is_full }
    }

    fn size(self) -> Vec2 {
        let plain_height = PLAIN_HEIGHT * 2.0 / self.columns as f32;
        vec2(
            (self.card_width + GAP) * self.columns as f32 - GAP,
            if self.is_full { FULL_HEIGHT } else { plain_height },
        )
    }
}

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Play(GameKind, Mode),
    Campaign(GameKind),
    /// What a friend has sent.
    Sent,
    MyLevels,
    Open,
    Settings,
    /// A page has it in place of Quit.
    Editor,
    Quit,
}

/// `sent` names a level or a campaign that the player has come from.
pub(crate) fn show(ui: &mut Ui, profile: &mut Profile, sent: Option<&str>) -> Option<MenuChoice> {
    let mut choice = None;
    let back = sent.and_then(|name| {
        let bar = Panel::top("sent").frame(Frame::side_top_panel(ui.style()).inner_margin(6));
        let button = |ui: &mut Ui| large_button(ui, tr!(ui, "back-to-sent", name = name)).clicked();
        bar.show(ui, |ui| ui.vertical_centered(button).inner).inner.then_some(MenuChoice::Sent)
    });
    CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop)).show(ui, |ui| {
        let layout = MenuLayout::within(ui.available_size());
        let spare = ((ui.available_size() - layout.size()) / 2.0).max(Vec2::splat(6.0));
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            ui.add_space(spare.y);
            ui.horizontal(|ui| {
                ui.add_space(spare.x);
                ui.vertical(|ui| choice = column(ui, profile, layout));
            });
        });
    });
    // Someone who cannot see the menu needs only this one key.
    choice.or(back).or((!is_covered(ui) && struck(ui, Key::R))
        .then_some(MenuChoice::Play(GameKind::Ring, Mode::Plain)))
}

fn column(ui: &mut Ui, profile: &mut Profile, layout: MenuLayout) -> Option<MenuChoice> {
    ui.set_width(layout.size().x);
    if layout.is_full {
        title(ui, 640.0);
        ui.add_space(GAP);
    } else if Screen::of(ui) == Screen::Upright {
        title(ui, layout.size().x.min(640.0));
    }
    let mut choice = None;
    for games in GameKind::ALL.chunks(layout.columns) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for &game in games {
                ui.vertical(|ui| choice = choice.or(card(ui, game, profile, layout)));
            }
        });
        ui.add_space(6.0);
    }
    let mut settings = profile.settings().clone();
    let players = |ui: &mut Ui| {
        ui.spacing_mut().button_padding = vec2(12.0, 8.0);
        choose_players(ui, &mut settings, Players::One);
    };
    let (more, ()) = if Screen::is_small(ui) {
        (ui.horizontal_wrapped(other_buttons).inner, ui.scope(players).inner)
    } else {
        Sides::new().show(ui, other_buttons, players)
    };
    profile.set_settings(&settings);
    choice.or(more)
}

fn other_buttons(ui: &mut Ui) -> Option<MenuChoice> {
    let buttons = [
        (MenuChoice::MyLevels, tr!(ui, "my-levels")),
        (MenuChoice::Open, tr!(ui, "open-file")),
        (MenuChoice::Settings, tr!(ui, "settings")),
        if IS_BROWSER {
            (MenuChoice::Editor, tr!(ui, "editor"))
        } else {
            (MenuChoice::Quit, tr!(ui, "quit"))
        },
    ];
    buttons.into_iter().fold(None, |chosen, (choice, label)| {
        large_button(ui, label).clicked().then_some(choice).or(chosen)
    })
}

fn card(ui: &mut Ui, game: GameKind, profile: &Profile, layout: MenuLayout) -> Option<MenuChoice> {
    ui.spacing_mut().item_spacing.x = 8.0;
    let contents = |ui: &mut Ui| {
        ui.add(Label::new(RichText::new(ui.translate(&game.label())).heading()).truncate());
        // The cards' buttons line up, however long their texts are.
        ui.scope(|ui| {
            if layout.columns > 1 {
                ui.set_min_height(TEXT_AREA / ui.available_width());
            }
            ui.weak(ui.translate(&goal_of(game)));
        });
        buttons(ui, game, profile, layout)
    };
    let framed = |ui: &mut Ui| {
        ui.set_width(layout.card_width);
        if layout.is_full {
            picture(ui, game);
        }
        Frame::new().inner_margin(if layout.is_full { 16 } else { 10 }).show(ui, contents).inner
    };
    Frame::new().fill(palette(ui).card).corner_radius(10).show(ui, framed).inner
}

fn buttons(
    ui: &mut Ui,
    game: GameKind,
    profile: &Profile,
    layout: MenuLayout,
) -> Option<MenuChoice> {
    let modes = Mode::all_of(game);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    let mut choice = layout.is_full.then(|| campaign_button(ui, game)).flatten();
    if layout.is_full {
        Standing::of(game, profile).show(ui);
    }
    ui.columns(modes.len() + usize::from(!layout.is_full), |columns| {
        let (first, others) = columns.split_at_mut(usize::from(!layout.is_full));
        choice = choice.or(first.first_mut().and_then(|ui| campaign_button(ui, game)));
        for (ui, &mode) in others.iter_mut().zip(&modes) {
            if ui
                .vertical_centered_justified(|ui| play_button(ui, game, mode, profile, layout))
                .inner
            {
                choice = Some(MenuChoice::Play(game, mode));
            }
        }
    });
    if !layout.is_full {
        Standing::of(game, profile).show(ui);
    }
    choice
}

fn campaign_button(ui: &mut Ui, game: GameKind) -> Option<MenuChoice> {
    let button = ui.vertical_centered_justified(|ui| primary_button(ui, tr!(ui, "campaign"))).inner;
    if game == GameKind::Tanchiki {
        focus_by_default(&button);
    }
    let is_clicked =
        button.accessible_name(tr!(ui, "game-campaign", game = game.label())).clicked();
    is_clicked.then_some(MenuChoice::Campaign(game))
}

/// Under it is the record, or until there is one, a hint. Returns whether it was pressed.
fn play_button(
    ui: &mut Ui,
    game: GameKind,
    mode: Mode,
    profile: &Profile,
    layout: MenuLayout,
) -> bool {
    let label = if mode == Mode::Plain { tr!(ui, "play") } else { ui.translate(&mode.label(game)) };
    let button =
        large_button(ui, label).accessible_name(tr!(ui, "play-at-pace", pace = mode.label(game)));
    let note = match profile.record(&record_name(game, profile.settings().players, &mode.place())) {
        Some(record) => {
            RichText::new(ui.translate(&record_label(record))).color(palette(ui).accent)
        }
        None => RichText::new(ui.translate(&mode.hint(game))).weak(),
    };
    if layout.is_full {
        ui.label(note.small());
    }
    button.clicked()
}
