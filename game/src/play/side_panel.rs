//! The panel beside the field. Its top is the game's own, and the rest is the same for all.

use egui::{Align, Button, Frame, Label, Layout, Panel, RichText, ScrollArea, Ui, vec2};
use tanchiki_ui::{
    look::widgets::caption,
    options::{choose_players, choose_speed},
    storage::Settings,
    tr,
};

use super::{
    cards::Choice,
    view::{FrameInfo, View},
};

const WIDTH: f32 = 248.0;
const TOOLS_WIDTH: f32 = 276.0;

pub(super) struct SidePanel<'a> {
    pub(super) title: &'a str,
    /// Whether the Pause button works, if there is one.
    pub(super) pause: Option<bool>,
    /// Whether the game is paused with no card over it.
    pub(super) is_halted: bool,
    pub(super) can_change_players: bool,
    /// The label of the button that leaves, if there is one.
    pub(super) way_out: Option<String>,
    pub(super) frames_per_second: Option<u32>,
}

impl SidePanel<'_> {
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        settings: &mut Settings,
        speed: &mut u32,
        figures: impl FnOnce(&mut Ui),
    ) -> Option<Choice> {
        let frame = Frame::side_top_panel(ui.style()).inner_margin(14);
        let panel = Panel::right("play-panel").exact_size(WIDTH).resizable(false).frame(frame);
        let contents = |ui: &mut Ui| {
            ui.add(Label::new(RichText::new(self.title).size(19.0)).truncate());
            ui.separator();
            figures(ui);
            ui.separator();
            self.controls(ui, settings, speed)
        };
        let shown = panel.show(ui, |ui| {
            let area = ScrollArea::vertical().max_height(ui.available_height() - 22.0);
            let choice = area.auto_shrink([false, true]).show(ui, contents).inner;
            if let Some(rate) = self.frames_per_second {
                let rate = RichText::new(tr!(ui, "frames-per-second", rate = rate)).small().weak();
                ui.with_layout(Layout::bottom_up(Align::Max), |ui| ui.label(rate));
            }
            choice
        });
        shown.inner
    }

    fn controls(&self, ui: &mut Ui, settings: &mut Settings, speed: &mut u32) -> Option<Choice> {
        caption(ui, &tr!(ui, "game-speed"));
        choose_speed(ui, &tr!(ui, "game-speed"), speed);
        ui.add_space(4.0);
        if self.can_change_players {
            choose_players(ui, settings);
        }
        let width = ui.available_width();
        let wide = |text: String, key: &str| {
            Button::new(text).shortcut_text(key).min_size(vec2(width, 0.0))
        };
        let mut buttons = Vec::new();
        if self.is_halted {
            buttons.push((Choice::Resume, true, wide(tr!(ui, "resume"), "P")));
            buttons.push((Choice::PauseCard, true, wide(tr!(ui, "more-choices"), "")));
        } else if let Some(works) = self.pause {
            buttons.push((Choice::Pause, works, wide(tr!(ui, "pause"), "P")));
        }
        buttons.extend(self.way_out.clone().map(|label| (Choice::Leave, true, wide(label, "Esc"))));
        buttons.into_iter().fold(None, |chosen, (choice, works, button)| {
            ui.add_enabled(works, button).clicked().then_some(choice).or(chosen)
        })
    }
}

/// The panel on the other side of the field, which a tank game does without.
pub(super) fn show_tools<V: View>(ui: &mut Ui, view: &mut V, frame: FrameInfo) {
    if V::HAS_TOOLS {
        let border = Frame::side_top_panel(ui.style()).inner_margin(14);
        let panel =
            Panel::left("play-tools").exact_size(TOOLS_WIDTH).resizable(false).frame(border);
        panel.show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| view.draw_tools(ui, frame))
        });
    }
}
