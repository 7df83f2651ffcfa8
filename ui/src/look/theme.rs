//! One theme for both programs: quiet panels and one accent colour, in a dark and a light variant.

#![expect(clippy::unreadable_literal, reason = "colours are written as everywhere else")]

use egui::{
    Color32, Context, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Ui,
    style::ScrollStyle, vec2,
};
use tanchiki_shared::internal::games::{battlefield::TankKind, towers::TowerKind};

use super::screen::SMALLEST_ROOMY;
use crate::{
    language::set_language,
    storage::{Settings, Theme},
};

/// Colours that go on the field, which is the same in both variants.
pub const AMBER: Color32 = rgb(0xf5b93a);
pub const SKY: Color32 = rgb(0x7fcdf5);
pub const ORCHID: Color32 = rgb(0xd9a3f5);
pub const LEAF: Color32 = rgb(0x7fd865);
pub const EMBER: Color32 = rgb(0xf0604a);
pub const FIRE: Color32 = rgb(0xf58a2a);
/// The radar's screen, and what glows on it.
pub const GLASS: Color32 = rgb(0x091a15);
pub const PHOSPHOR: Color32 = rgb(0x60eba0);
pub const INK: Color32 = rgb(0x15171b);

/// In points. The editor's pages go under its canvas there.
const SMALLEST_UPRIGHT_EDITOR: egui::Vec2 = vec2(700.0, 800.0);

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// The colour of a tank's shield and of other signs that are its own.
pub fn colour_of(tank: TankKind) -> Color32 {
    match tank {
        TankKind::Player => SKY,
        TankKind::Partner => ORCHID,
        _ => AMBER,
    }
}

pub fn colour_of_tower(kind: TowerKind) -> Color32 {
    [FIRE, SKY, ORCHID][kind as usize]
}

pub struct Palette {
    /// Behind the field and the menu.
    pub backdrop: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    pub accent: Color32,
    pub selected: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub players: [Color32; 2],
}

const DARK: Palette = Palette {
    backdrop: INK,
    panel: rgb(0x1f2228),
    card: rgb(0x272b32),
    control: rgb(0x343943),
    line: rgb(0x383d47),
    text: rgb(0xe9ebee),
    weak_text: rgb(0xa0a7b2),
    accent: AMBER,
    selected: rgb(0x54431d),
    good: LEAF,
    bad: rgb(0xff8571),
    players: [SKY, ORCHID],
};

const LIGHT: Palette = Palette {
    backdrop: rgb(0xc9cbc5),
    panel: rgb(0xf1f1ee),
    card: rgb(0xfbfbf9),
    control: rgb(0xdfe0db),
    line: rgb(0xc8cac4),
    text: rgb(0x16181c),
    weak_text: rgb(0x50565f),
    accent: rgb(0x744600),
    selected: rgb(0xf8dd9d),
    good: rgb(0x22702b),
    bad: rgb(0xb3281a),
    players: [rgb(0x14608f), rgb(0x76349c)],
};

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// Sets a new context up. `text_size` is that of body text, in points.
pub fn install(ctx: &Context, text_size: f32) {
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &DARK, text_size));
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &LIGHT, text_size));
}

/// Makes the interface follow the settings. Call it each frame.
pub fn follow(ctx: &Context, settings: &Settings) {
    follow_within(ctx, settings, 1.0);
}

/// The same for the editor, which has no layout for a phone and shrinks instead.
pub fn follow_shrinking(ctx: &Context, settings: &Settings) {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    follow_within(ctx, settings, (window / SMALLEST_UPRIGHT_EDITOR).min_elem().clamp(0.5, 1.0));
}

fn follow_within(ctx: &Context, settings: &Settings, least_zoom: f32) {
    set_language(ctx, settings.chosen_language());
    // A scale that left no room for the panels would leave none for the way back to a smaller one.
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let largest = ((window / SMALLEST_ROOMY).min_elem() * 20.0 + 0.01).floor() / 20.0;
    ctx.set_zoom_factor((settings.scale as f32 / 100.0).min(largest.max(least_zoom)));
    ctx.set_theme(match settings.theme {
        Theme::Dark => egui::Theme::Dark,
        Theme::Light => egui::Theme::Light,
    });
}

fn restyle(style: &mut Style, palette: &Palette, text_size: f32) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(text_size - 2.0)),
        (TextStyle::Body, FontId::proportional(text_size)),
        (TextStyle::Button, FontId::proportional(text_size)),
        (TextStyle::Heading, FontId::proportional(text_size + 8.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size.y = text_size + 10.0;
    style.spacing.window_margin = Margin::same(20);
    style.spacing.icon_width = 16.0;
    // A bar that shows only under the pointer gives no hint that there is more.
    style.spacing.scroll = ScrollStyle {
        foreground_color: true,
        floating_allocated_width: 8.0,
        ..ScrollStyle::thin()
    };

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.window_shadow =
        Shadow { offset: [0, 8], blur: 28, spread: 0, color: Color32::from_black_alpha(90) };
    visuals.extreme_bg_color = if visuals.dark_mode { palette.backdrop } else { Color32::WHITE };
    visuals.weak_text_color = Some(palette.weak_text);
    visuals.warn_fg_color = palette.accent;
    visuals.error_fg_color = palette.bad;
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.0, palette.accent);
    visuals.slider_trailing_fill = true;

    let widgets = &mut visuals.widgets;
    let hovered = palette.control.lerp_to_gamma(palette.text, 0.1);
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.panel, palette.line),
        (&mut widgets.inactive, palette.control, Color32::TRANSPARENT),
        (&mut widgets.hovered, hovered, Color32::TRANSPARENT),
        (&mut widgets.open, hovered, Color32::TRANSPARENT),
        (&mut widgets.active, hovered, palette.accent),
    ] {
        // The first fills a checkbox, which is too small to be seen in a button's colour.
        (widget.bg_fill, widget.weak_bg_fill) = (fill.lerp_to_gamma(palette.text, 0.14), fill);
        widget.bg_stroke = Stroke::new(1.0, outline);
        widget.fg_stroke.color = palette.text;
        widget.corner_radius = CornerRadius::same(5);
        widget.expansion = 0.0;
    }
    widgets.noninteractive.bg_fill = palette.panel;
}
