use egui::{Button, RichText, Ui, vec2};
use tanchiki_art::Sprite;
use tanchiki_ui::{
    language::Translate,
    look::{Atlas, widgets::caption},
    tr,
};

use super::{ArenaCommand, ArenaTab, ArenaToolSettings, tools::ArenaTool};
use crate::command::{Command, Commands};

pub(crate) fn show(
    ui: &mut Ui,
    commands: &Commands,
    tab: &ArenaTab,
    tool_settings: &ArenaToolSettings,
) -> Option<Command> {
    let mut chosen = None;
    let mut button = |ui: &mut Ui, command: ArenaCommand, sprite: Option<Sprite>| {
        let Some(offer) = commands.find(command) else { return };
        let picture = sprite.map(|sprite| Atlas::image(ui, sprite, 18.0));
        let button = Button::opt_image_and_text(picture, Some(ui.translate(&offer.label).into()));
        let button = button.shortcut_text(offer.keys(ui)).selected(offer.is_on);
        if ui.add(button.min_size(vec2(ui.available_width(), 26.0))).clicked() {
            chosen = Some(command.into());
        }
    };
    ui.spacing_mut().item_spacing.y = 3.0;
    caption(ui, &tr!(ui, "tools"));
    for tool in ArenaTool::ALL {
        let sprite = tool_settings.thing_for(tool).as_ref().map(Sprite::of_thing);
        button(ui, ArenaCommand::Tool(tool), sprite);
    }
    ui.separator();
    if tab.chosen().is_some() {
        for command in [ArenaCommand::Duplicate, ArenaCommand::Delete] {
            button(ui, command, None);
        }
    }
    let hint = if tool_settings.tool == ArenaTool::Choose {
        tr!(ui, "hint-choose")
    } else {
        tr!(ui, "hint-place")
    };
    ui.label(RichText::new(hint).small().weak());
    chosen
}
