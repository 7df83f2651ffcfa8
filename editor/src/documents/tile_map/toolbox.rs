use egui::{Align2, Button, FontId, Response, Ui, Vec2, Widget, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::internal::{games::TileGame, grid::Symmetry, map::Tile};
use tanchiki_ui::{
    language::Translate,
    look::{
        Atlas, slider,
        theme::{INK, palette},
        widgets::caption,
    },
    tr,
};

use super::{TileMapCommand, ToolCommand, tools::Role};
use crate::{
    command::{Command, Commands, Offer},
    documents::tile_map::tools::{Figure, Tool, ToolOption, ToolSettings},
    icons,
    icons::Icon,
};

const TOOL: f32 = 36.0;
const TILE: f32 = 46.0;
const GAP: f32 = 4.0;

/// The tools, the tiles and the settings of the tool in hand.
pub(crate) fn show(
    ui: &mut Ui,
    commands: &Commands,
    tool_settings: &mut ToolSettings,
    game: TileGame,
) -> Option<Command> {
    let mut toolbox = Toolbox { commands, game, chosen: None };
    caption(ui, &tr!(ui, "tools"));
    rows(ui, &Tool::ALL, 5, |ui, tool| {
        toolbox.icon(
            ui,
            ToolCommand::Tool(tool),
            tool.icon,
            tool_settings.tool == tool && tool_settings.stamp.is_none(),
        );
    });
    caption(ui, &format!("{} · {}", tr!(ui, "tiles"), ui.translate(&tool_settings.tile.label())));
    rows(ui, game.tiles(), 4, |ui, tile| toolbox.tile(ui, tile, tool_settings.tile == tile));
    caption(
        ui,
        &format!("{} · {}", tr!(ui, "symmetry"), toolbox.keys(ui, ToolCommand::NextSymmetry)),
    );
    rows(ui, &Symmetry::ALL, 5, |ui, symmetry| {
        toolbox.icon(
            ui,
            ToolCommand::Symmetry(symmetry),
            icons::of_symmetry(symmetry),
            tool_settings.symmetry == symmetry,
        );
    });

    // These come last, since their height differs from tool to tool.
    ui.separator();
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
    toolbox.chosen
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
        let button = Button::image(icons::image(icon, 20.0)).image_tint_follows_text_color(true);
        self.add(ui, command, button.selected(is_on), TOOL);
    }

    fn tile(&mut self, ui: &mut Ui, tile: Tile, is_on: bool) {
        let response = self.add(ui, ToolCommand::Tile(tile), Button::new("").selected(is_on), TILE);
        for sprite in [Tile::Ground, tile].map(|tile| Sprite::of_tile(self.game.kind(), tile)) {
            Atlas::image(ui, sprite, TILE - 10.0).paint_at(ui, response.rect.shrink(5.0));
        }
        if is_on {
            ui.painter().rect_stroke(
                response.rect,
                5,
                (2.0, palette(ui).accent),
                egui::StrokeKind::Inside,
            );
        }
        let key = self.keys(ui, ToolCommand::Tile(tile));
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
        })
    }
}
