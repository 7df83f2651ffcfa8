//! Small pieces of interface that both programs use.

use egui::{
    Align2, Area, Button, Context, Frame, Grid, Id, Margin, Modal, ModalResponse, ProgressBar,
    Rect, Response, RichText, Role, ScrollArea, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::{
    Screen,
    theme::{AMBER, INK, palette},
};

/// The button that a screen is there for.
pub fn primary_button(ui: &mut Ui, text: impl Into<String>) -> Response {
    let button = Button::new(RichText::new(text).color(INK)).fill(AMBER);
    let response = add_large(ui, button);
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(
            response.rect.expand(2.0),
            7,
            Stroke::new(1.5, palette(ui).text),
            StrokeKind::Outside,
        );
    }
    response
}

pub fn large_button(ui: &mut Ui, text: impl Into<String>) -> Response {
    add_large(ui, Button::new(text.into()))
}

fn add_large(ui: &mut Ui, button: Button<'_>) -> Response {
    let own = if Screen::is_small(ui) {
        vec2(if ui.layout().horizontal_justify() { 4.0 } else { 12.0 }, 10.0)
    } else {
        vec2(18.0, 8.0)
    };
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, own);
    let response = ui.add(button);
    ui.spacing_mut().button_padding = padding;
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// Gives `response` the keyboard if nothing else has it, so that Enter does the expected thing.
pub fn focus_by_default(response: &Response) {
    let is_free = |memory: &egui::Memory| {
        memory.focused().is_none() && memory.allows_interaction(response.layer_id)
    };
    if response.ctx.memory(is_free) {
        response.request_focus();
    }
}

/// Tells a screen reader what a painted widget is. The name is ready-made because egui asks for it
/// with the context locked, when translating would hang.
pub fn describe(response: &Response, role: Role, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(role, true, name));
}

/// A bar that shows a supply. Taken for progress, its every change would be read out.
pub fn meter(ui: &mut Ui, bar: ProgressBar, name: &str) {
    let response = ui.add(bar).accessible_name(name);
    ui.accesskit_node_builder(response.id, |node| node.set_role(Role::Meter));
}

/// The small title over a group of controls or figures.
pub fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text.to_uppercase()).small().weak().extra_letter_spacing(0.8))
}

/// A row of buttons of which one is on. A screen reader calls it `name`. Returns whether the choice changed.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let before = *current;
    let mut options = Vec::from_iter(options);
    if ui.layout().prefer_right_to_left() {
        options.reverse();
    }
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Group);
            node.set_label(name);
        });
        for (value, label) in options {
            if ui
                .add(
                    Button::new(label)
                        .selected(*current == value)
                        .wrap_mode(egui::TextWrapMode::Extend),
                )
                .clicked()
            {
                *current = value;
            }
        }
    };
    if ui.layout().is_vertical() {
        ui.horizontal_wrapped(buttons)
    } else {
        ui.horizontal(buttons)
    };
    *current != before
}

/// A key's name, drawn as a key.
pub fn key_cap(ui: &mut Ui, name: &str) {
    let frame = Frame::new()
        .fill(palette(ui).control)
        .corner_radius(4)
        .inner_margin(Margin::symmetric(7, 2));
    frame.show(ui, |ui| ui.add(egui::Label::new(RichText::new(name).small()).extend()));
}

/// A modal window with a title, `width` points wide if there is room.
pub fn dialog<R>(
    ctx: &Context,
    id: &str,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> ModalResponse<R> {
    let area = Modal::default_area(Id::unique(id)).accessible_name(title);
    let contents = |ui: &mut Ui| {
        ui.heading(title);
        ui.add_space(8.0);
        contents(ui)
    };
    Modal::new(Id::unique(id))
        .area(area)
        .frame(window_frame(ctx))
        .show(ctx, |ui| fitted(ui, width, ctx.content_rect().size(), contents))
}

/// The border of a dialog or a card.
pub fn window_frame(ctx: &Context) -> Frame {
    let frame = Frame::window(&ctx.global_style());
    if Screen::is_small(ctx) { frame.inner_margin(12) } else { frame }
}

/// The inside of a [`window_frame`] that has this much `room`. On a small screen it scrolls if it must.
pub fn fitted<R>(ui: &mut Ui, width: f32, room: Vec2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let borders = if Screen::is_small(ui) { 36.0 } else { 60.0 };
    ui.set_width(width.min(room.x - borders));
    // A window is placed by its size in the frame before, which is wrong once a phone has been turned.
    let id = ui.scope_id().with("room");
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, room), room)) != room {
        ui.request_repaint();
    }
    if !Screen::is_small(ui) {
        return contents(ui);
    }
    let height = room.y - borders;
    let area = ScrollArea::vertical().id_salt("fitted").auto_shrink([false, true]);
    area.min_scrolled_height(height).max_height(height).show(ui, contents).inner
}

/// How high a dialog's list is, if the `rest` of the dialog takes so much on a roomy screen.
pub fn dialog_list_height(ctx: &Context, rest: f32, most: f32) -> f32 {
    let saved_on_borders = if Screen::of(ctx) == Screen::Sideways { 30.0 } else { 0.0 };
    (ctx.content_rect().height() - rest + saved_on_borders).clamp(120.0, most)
}

/// Names beside their controls, or over them where a screen is narrow.
pub fn labelled_rows(ui: &mut Ui, id: &str, spacing: [f32; 2], rows: impl FnOnce(&mut Ui)) {
    if Screen::of(ui) == Screen::Upright {
        rows(ui);
    } else {
        Grid::new(id).spacing(spacing).show(ui, rows);
    }
}

/// A dialog's last row. Buttons are added from the right.
pub fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(12.0);
    ui.horizontal(|ui| ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), buttons).inner)
        .inner
}

/// A note at the top of `rect`, over whatever is drawn there.
pub fn banner(ui: &Ui, rect: Rect, text: String) {
    banner_at(ui, rect, Align2::CENTER_TOP, text);
}

pub fn banner_at(ui: &Ui, rect: Rect, side: Align2, text: String) {
    let area = Area::new(Id::unique("banner"))
        .interactable(false)
        .pivot(side)
        .fixed_pos(side.pos_in_rect(&rect.expand(6.0)));
    area.show(ui, |ui| {
        let frame = Frame::new()
            .fill(palette(ui).selected)
            .corner_radius(6)
            .inner_margin(Margin::symmetric(12, 4));
        frame.show(ui, |ui| {
            // The area keeps its last size, which would wrap a longer text than the last.
            let width = (rect.width() - 40.0).max(100.0);
            ui.label(egui::WidgetText::from(text).into_galley(
                ui,
                Some(egui::TextWrapMode::Wrap),
                width,
                egui::TextStyle::Body,
            ))
        });
    });
}
