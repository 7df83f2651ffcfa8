use egui::{Button, RichText, Ui, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::games::GameKind;
use tanchiki_ui::{
    language::Translate,
    look::{Atlas, widgets::caption},
    tr,
};

use super::inspector;
use crate::{
    command::{ArenaCommand, Command},
    tab::Tab,
    tools::{ArenaSelection, ArenaTool, ArenaToolSettings},
};

pub(crate) fn show(
    ui: &mut Ui,
    tab: &mut Tab,
    tool_settings: &mut ArenaToolSettings,
) -> Option<Command> {
    let mut chosen = None;
    let mut button = |ui: &mut Ui, command: ArenaCommand, sprite: Option<Sprite>, is_on: bool| {
        let command = Command::Arena(command);
        let picture = sprite.map(|sprite| Atlas::image(ui, sprite, 18.0));
        let button =
            Button::opt_image_and_text(picture, Some(ui.translate(&command.label()).into()));
        let button = button.shortcut_text(command.keys(ui, GameKind::Ring)).selected(is_on);
        if ui.add(button.min_size(vec2(ui.available_width(), 26.0))).clicked() {
            chosen = Some(command);
        }
    };
    ui.spacing_mut().item_spacing.y = 3.0;
    caption(ui, &tr!(ui, "tools"));
    for tool in ArenaTool::ALL {
        let sprite = tool_settings.thing_for(tool).as_ref().map(Sprite::of_thing);
        button(ui, ArenaCommand::Tool(tool), sprite, tool_settings.tool == tool);
    }
    ui.separator();
    if let Some((nth, object)) = tab.arena_selection.chosen(&tab.session.document) {
        let mut edited = object.clone();
        inspector::object(ui, &mut edited);
        if edited != *object {
            ArenaSelection::replace(&mut tab.session.document, nth, edited);
        }
        ui.add_space(4.0);
        for command in [ArenaCommand::Duplicate, ArenaCommand::Delete] {
            button(ui, command, None, false);
        }
    } else if let Some(mut thing) = tool_settings.thing_for(tool_settings.tool) {
        inspector::thing(ui, &mut thing);
        tool_settings.remember(thing);
    }
    let hint = if tool_settings.tool == ArenaTool::Choose {
        tr!(ui, "hint-choose")
    } else {
        tr!(ui, "hint-place")
    };
    ui.label(RichText::new(hint).small().weak());
    chosen
}
