use egui::{Button, Context, Key, Modifiers, ScrollArea, TextEdit, Ui, vec2};
use tanchiki_shared::Message;
use tanchiki_ui::{dialogs::Answer, language::Translate, look::widgets::dialog, tr};

use crate::command::{Command, Offer};

/// Finds a command by a few letters of its name.
pub(crate) struct Palette {
    /// Each with the title of its menu.
    commands: Vec<(Message, Offer)>,
    typed: String,
    highlighted: usize,
}

impl Palette {
    pub(crate) fn new(commands: Vec<(Message, Offer)>) -> Self {
        Self { commands, typed: String::new(), highlighted: 0 }
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Answer<Command> {
        let response = dialog(ctx, "palette", &tr!(ctx, "palette"), 460.0, |ui| self.contents(ui));
        if response.should_close() {
            Answer::Cancelled
        } else {
            response.inner.map_or(Answer::Pending, Answer::Given)
        }
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<Command> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        let hint = tr!(ui, "palette-hint");
        let field = ui
            .add(
                TextEdit::singleline(&mut self.typed).hint_text(&hint).desired_width(f32::INFINITY),
            )
            .accessible_name(hint);
        if !field.has_focus() {
            field.request_focus();
        }
        let found = self.found(ui);
        let highlighted = if field.changed() { 0 } else { self.highlighted };
        let highlighted =
            (highlighted + down).saturating_sub(up).min(found.len().saturating_sub(1));

        let mut chosen = found.get(highlighted).map(|&(_, offer)| offer).filter(|_| enter > 0);
        let height = (ui.content_rect().height() - 200.0).clamp(80.0, 320.0);
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                if found.is_empty() {
                    ui.weak(tr!(ui, "palette-nothing"));
                }
                for (row, (name, offer)) in found.into_iter().enumerate() {
                    let button =
                        Button::selectable(row == highlighted, name).shortcut_text(offer.keys(ui));
                    let response = ui.add(button.min_size(vec2(ui.available_width(), 0.0)));
                    if row == highlighted && (up + down > 0 || field.changed()) {
                        response.scroll_to_me(None);
                    }
                    chosen = response.clicked().then_some(offer).or(chosen);
                }
            });
        let chosen = chosen.map(|offer| offer.command.clone());
        self.highlighted = highlighted;
        chosen
    }

    /// The commands with every typed word in their name, in the interface's language or in English.
    fn found(&self, ctx: &Context) -> Vec<(String, &Offer)> {
        let typed = self.typed.trim().to_lowercase();
        let named = self.commands.iter().filter_map(|(menu, offer)| {
            let label = ctx.translate(&offer.label);
            let name = format!("{}: {label}", ctx.translate(menu));
            let haystack = format!("{name} {menu} {}", offer.label).to_lowercase();
            let is_close = label.to_lowercase().starts_with(&typed);
            typed
                .split_whitespace()
                .all(|word| haystack.contains(word))
                .then_some((is_close, name, offer))
        });
        let mut found: Vec<_> = named.collect();
        found.sort_by_key(|&(is_close, ..)| !is_close);
        found.into_iter().map(|(_, name, offer)| (name, offer)).collect()
    }
}
