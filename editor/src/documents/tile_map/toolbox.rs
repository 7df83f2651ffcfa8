use egui::{Align2, Button, FontId, Response, Ui, Vec2, Widget, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Message,
    internal::{
        games::{TileGame, objects::Signal},
        grid::Symmetry,
        map::Tile,
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        Atlas, slider,
        theme::{AMBER, INK, palette},
        widgets::caption,
    },
    tr,
};

use super::{TileMapCommand, ToolCommand, tools::Role};
use crate::{
    command::{Command, Commands, Offer},
    documents::tile_map::tools::{Figure, Item, Tool, ToolOption, ToolSettings},
    icons,
    icons::Icon,
};

/// Six fill a row.
const TOOL: f32 = 30.0;
/// Five fill a row.
const TILE: f32 = 36.6;
const GAP: f32 = 3.2;

/// The tools, the tiles, the objects and the settings of the tool in hand.
pub(crate) fn show(
    ui: &mut Ui,
    commands: &Commands,
    tool_settings: &mut ToolSettings,
    game: TileGame,
) -> Option<Command> {
    let mut toolbox = Toolbox { commands, game, chosen: None };
    caption(ui, &tr!(ui, "tools"));
    let has_tool = tool_settings.is_tool_in_hand();
    let tools: Vec<Tool> = Tool::ALL.into_iter().filter(|tool| tool.suits(game)).collect();
    rows(ui, &tools, 6, |ui, tool| {
        toolbox.icon(
            ui,
            ToolCommand::Tool(tool),
            tool.icon,
            tool_settings.tool == tool && has_tool,
        );
    });
    caption(ui, &format!("{} · {}", tr!(ui, "tiles"), ui.translate(&tool_settings.tile.label())));
    rows(ui, game.tiles(), 5, |ui, tile| {
        let sprite = Sprite::of_tile(game.kind(), tile);
        toolbox.picture(
            ui,
            ToolCommand::Tile(tile),
            sprite,
            tool_settings.tile == tile && has_tool,
        );
    });
    toolbox.objects(ui, tool_settings);
    caption(
        ui,
        &format!("{} · {}", tr!(ui, "symmetry"), toolbox.keys(ui, ToolCommand::NextSymmetry)),
    );
    rows(ui, &Symmetry::ALL, 6, |ui, symmetry| {
        toolbox.icon(
            ui,
            ToolCommand::Symmetry(symmetry),
            icons::of_symmetry(symmetry),
            tool_settings.symmetry == symmetry,
        );
    });

    // These come last, since their height differs from tool to tool.
    ui.separator();
    if let Some(item) = tool_settings.thing.as_ref().map(Item::of) {
        caption(ui, &ui.translate(&item.label()));
        let hint = format!("{} {}", ui.translate(&item.purpose()), ui.translate(&item.hint()));
        ui.label(egui::RichText::new(hint).small().weak());
    } else {
        options(ui, &mut toolbox, tool_settings);
    }
    toolbox.chosen
}

fn options(ui: &mut Ui, toolbox: &mut Toolbox<'_>, tool_settings: &mut ToolSettings) {
    let game = toolbox.game;
    caption(ui, &ui.translate(&tool_settings.tool.label()));
    if tool_settings.tool.options.contains(&ToolOption::Figure) {
        rows(ui, &Figure::ALL, 5, |ui, figure| {
            toolbox.icon(
                ui,
                ToolCommand::Figure(figure),
                figure.icon(),
                tool_settings.figure == figure,
            );
        });
    }
    if tool_settings
        .tool
        .options
        .iter()
        .any(|option| matches!(option, ToolOption::Size | ToolOption::SpraySize))
    {
        setting(
            ui,
            &tr!(ui, "brush-size"),
            slider(tool_settings.size_mut(), ToolSettings::SIZES, |slider| slider),
        );
    }
    if tool_settings.tool.options.contains(&ToolOption::Density) {
        setting(
            ui,
            &tr!(ui, "spray-density"),
            slider(&mut tool_settings.density, 1..=100, |slider| slider.suffix(" %")),
        );
    }
    let hint = match tool_settings.tile {
        Tile::Base if tool_settings.tool.role == Role::Paints => tr!(ui, "hint-base"),
        Tile::Road | Tile::Entry | Tile::Finish
            if tool_settings.tool.role == Role::Paints && game == TileGame::Towers =>
        {
            tr!(ui, "hint-road")
        }
        tile if tool_settings.tool.role == Role::Paints && game.most_of(tile) == Some(1) => {
            tr!(ui, "hint-only-one")
        }
        _ => ui.translate(&tool_settings.tool.hint()),
    };
    ui.label(egui::RichText::new(hint).small().weak());
}

fn rows<T: Copy>(ui: &mut Ui, items: &[T], per_row: usize, mut add: impl FnMut(&mut Ui, T)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for row in items.chunks(per_row) {
            ui.horizontal(|ui| row.iter().for_each(|&item| add(ui, item)));
        }
    });
    ui.add_space(4.0);
}

fn setting(ui: &mut Ui, name: &str, slider: impl Widget) {
    ui.horizontal(|ui| {
        ui.label(name);
        ui.spacing_mut().slider_width = ui.available_width() - 64.0;
        ui.spacing_mut().interact_size.x = 54.0;
        ui.add(slider).accessible_name(name);
    });
}

struct Toolbox<'a> {
    commands: &'a Commands,
    game: TileGame,
    chosen: Option<Command>,
}

impl Toolbox<'_> {
    fn offer(&self, command: ToolCommand) -> Option<&Offer> {
        self.commands.find(TileMapCommand::Tool(command))
    }

    fn keys(&self, ui: &Ui, command: ToolCommand) -> String {
        self.offer(command).map(|offer| offer.keys(ui)).unwrap_or_default()
    }

    fn icon(&mut self, ui: &mut Ui, command: ToolCommand, icon: Icon, is_on: bool) {
        let button = Button::image(icons::image(icon, 18.0)).image_tint_follows_text_color(true);
        self.add(ui, command, button.selected(is_on), TOOL);
    }

    fn objects(&mut self, ui: &mut Ui, tool_settings: &ToolSettings) {
        let items: Vec<Item> = Item::all_of(self.game).collect();
        if items.is_empty() {
            return;
        }
        let (in_hand, signal) = (tool_settings.thing.as_ref().map(Item::of), tool_settings.signal);
        caption(ui, &tr!(ui, "objects"));
        rows(ui, &items, 5, |ui, item| {
            let (sprite, _) = Sprite::of_object(&item.thing(signal));
            let rect = self.picture(ui, ToolCommand::Object(item), sprite, in_hand == Some(item));
            // These two are not to be taken for the painted tanks.
            if matches!(item, Item::Guard | Item::Patrol) {
                let icon = if item == Item::Guard { icons::EYE } else { icons::RESET };
                let corner =
                    egui::Rect::from_min_size(rect.min + Vec2::splat(2.0), Vec2::splat(15.0));
                ui.painter().rect_filled(corner, 4, INK);
                icons::image(icon, 13.0).tint(AMBER).paint_at(ui, corner.shrink(1.0));
            }
        });
        rows(ui, &Signal::ALL, 6, |ui, option| {
            let button = Button::image(Atlas::image(ui, Sprite::Badge(option), 18.0));
            self.add(ui, ToolCommand::Signal(option), button.selected(option == signal), TOOL);
        });
    }

    fn picture(
        &mut self,
        ui: &mut Ui,
        command: ToolCommand,
        sprite: Sprite,
        is_on: bool,
    ) -> egui::Rect {
        let response = self.add(ui, command, Button::new("").selected(is_on), TILE);
        for sprite in [Sprite::Tile(Tile::Ground), sprite] {
            Atlas::image(ui, sprite, TILE - 6.0).paint_at(ui, response.rect.shrink(3.0));
        }
        if is_on {
            ui.painter().rect_stroke(
                response.rect,
                5,
                (2.0, palette(ui).accent),
                egui::StrokeKind::Inside,
            );
        }
        let key = self.keys(ui, command);
        if !key.is_empty() {
            let badge =
                egui::Rect::from_min_size(response.rect.max - vec2(14.0, 15.0), vec2(12.0, 13.0));
            ui.painter().rect_filled(badge, 3, INK);
            ui.painter().text(
                badge.center(),
                Align2::CENTER_CENTER,
                key,
                FontId::proportional(10.5),
                egui::Color32::WHITE,
            );
        }
        response.rect
    }

    fn add(
        &mut self,
        ui: &mut Ui,
        command: ToolCommand,
        button: Button<'_>,
        side: f32,
    ) -> Response {
        let name = self.offer(command).map(|offer| ui.translate(&offer.label)).unwrap_or_default();
        let response = icons::square_button(ui, button, side, &name);
        if response.clicked() {
            self.chosen = Some(TileMapCommand::Tool(command).into());
        }
        response.on_hover_ui(|ui| {
            ui.label(format!("{name}   {}", self.keys(ui, command)).trim_end());
            if let Some(purpose) = purpose(command) {
                ui.set_max_width(260.0);
                ui.weak(ui.translate(&purpose));
            }
        })
    }
}

/// What a tile or an object does in the game, where that is not plain to see.
fn purpose(command: ToolCommand) -> Option<Message> {
    match command {
        ToolCommand::Object(item) => Some(item.purpose()),
        ToolCommand::Signal(_) => Some(message!("purpose-signal")),
        ToolCommand::Tile(Tile::Water) => Some(message!("purpose-water")),
        ToolCommand::Tile(Tile::Ice) => Some(message!("purpose-ice")),
        ToolCommand::Tile(tile) => tile.arrow().map(|_| message!("purpose-arrow")),
        _ => None,
    }
}
