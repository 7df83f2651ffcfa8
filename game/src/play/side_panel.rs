//! The panel beside the field. Its top is the game's own, and the rest is the same for all.

use egui::{Align, Button, Frame, Label, Layout, Panel, RichText, ScrollArea, Ui, vec2};
use tanchiki_shared::{Message, internal::games::battlefield::Players, message};
use tanchiki_ui::{
    language::Translate,
    look::{Screen, widgets::caption},
    options::{choose_players, choose_speed},
    storage::Settings,
    touch::Touch,
    tr,
};

use super::{
    cards::Choice,
    top_bar,
    view::{FrameInfo, Tools, View},
};

const WIDTH: f32 = 248.0;
const TOOLS_WIDTH: f32 = 276.0;

pub(super) struct SidePanel<'a> {
    pub(super) title: &'a str,
    /// Whether the Pause button works, if there is one.
    pub(super) pause: Option<bool>,
    /// Whether the game is paused with no card over it.
    pub(super) is_halted: bool,
    /// Whether there is a button for the card of a pause.
    pub(super) offers_card: bool,
    /// If the number of players can be changed, how many the level is made for.
    pub(super) players: Option<Players>,
    /// The label of the button that leaves, if there is one.
    pub(super) way_out: Option<Message>,
    pub(super) frames_per_second: Option<u32>,
}

impl SidePanel<'_> {
    /// With the game's tools, if it has any.
    pub(super) fn show<V: View>(
        &self,
        ui: &mut Ui,
        (view, frame): (&mut V, FrameInfo),
        settings: &mut Settings,
        speed: &mut u32,
    ) -> Option<Choice> {
        let choice = if Screen::is_small(ui) {
            let switch = self.buttons().into_iter().find_map(|(choice, works, ..)| {
                (works && matches!(choice, Choice::Pause | Choice::Resume)).then_some(choice)
            });
            top_bar::show(ui, &view.main_figures(), switch, |ui| {
                self.heading(ui);
                let choice = self.controls(ui, settings, speed);
                ui.separator();
                view.draw_panel(ui, frame);
                if V::TOOLS == Tools::ToLookUp {
                    view.draw_tools(ui, frame);
                }
                choice
            })
        } else {
            self.show_beside(ui, |ui| {
                self.heading(ui);
                view.draw_panel(ui, frame);
                ui.separator();
                self.controls(ui, settings, speed)
            })
        };
        show_tools(ui, view, frame);
        choice
    }

    fn heading(&self, ui: &mut Ui) {
        ui.add(Label::new(RichText::new(self.title).size(19.0)).truncate());
        ui.separator();
    }

    fn show_beside(
        &self,
        ui: &mut Ui,
        contents: impl FnOnce(&mut Ui) -> Option<Choice>,
    ) -> Option<Choice> {
        let frame = Frame::side_top_panel(ui.style()).inner_margin(14);
        let panel = Panel::right("play-panel").exact_size(WIDTH).resizable(false).frame(frame);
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
        if let Some(made_for) = self.players {
            choose_players(ui, settings, made_for);
        }
        let width = ui.available_width();
        self.buttons().into_iter().fold(None, |chosen, (choice, works, label, key)| {
            let button = Button::new(ui.translate(&label)).min_size(vec2(width, 0.0));
            let button = button.shortcut_text(if Touch::is_in_use(ui) { "" } else { key });
            ui.add_enabled(works, button).clicked().then_some(choice).or(chosen)
        })
    }

    /// Each with whether it works, its label and its key.
    fn buttons(&self) -> Vec<(Choice, bool, Message, &'static str)> {
        let resume = self.is_halted.then(|| (Choice::Resume, true, message!("resume"), "P"));
        let pause = self.pause.map(|works| (Choice::Pause, works, message!("pause"), "P"));
        let card =
            self.offers_card.then(|| (Choice::PauseCard, true, message!("more-choices"), ""));
        let leave = self.way_out.clone().map(|label| (Choice::Leave, true, label, "Esc"));
        [resume.or(pause), card, leave].into_iter().flatten().collect()
    }
}

/// The panel on the other side of the field, which a tank game does without.
fn show_tools<V: View>(ui: &mut Ui, view: &mut V, frame: FrameInfo) {
    let (panel, size, margin) = match (Screen::of(ui), V::TOOLS) {
        (_, Tools::None) | (Screen::Upright | Screen::Sideways, Tools::ToLookUp) => return,
        (Screen::Roomy, _) => (Panel::left("play-tools"), TOOLS_WIDTH, 14),
        (Screen::Sideways, _) => (Panel::left("play-tools"), WIDTH, 6),
        (Screen::Upright, _) => {
            (Panel::bottom("play-tools-below"), 0.42 * ui.available_height(), 6)
        }
    };
    let border = Frame::side_top_panel(ui.style()).inner_margin(margin);
    panel.exact_size(size).resizable(false).frame(border).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| view.draw_tools(ui, frame))
    });
}
