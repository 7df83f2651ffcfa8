use egui::Ui;
use tanchiki_shared::internal::map::Tile;
use tanchiki_ui::{language::Translate, tr};

use super::TileMapTab;
use crate::documents::{Workspace, level::status};

/// A sprite's own size, at which the zoom is 100 %.
const FULL_SIZE_CELL: f32 = 40.0;

impl TileMapTab {
    pub(super) fn show_status(&self, ui: &mut Ui, workspace: &Workspace) {
        let (canvas, level) = (&workspace.level.canvas, &self.session.level);
        let (map, survey) = (self.session.shown_map(), level.survey());
        let share = |tile| {
            (f64::from(survey.census.of(tile)) * 1000.0 / map.size().area() as f64).round() / 10.0
        };
        let walls = self.session.game().mixed_tiles().filter(|tile| tile.stops_tanks()).take(2);
        let bushes = survey.census.of(Tile::GreyBush) + survey.census.of(Tile::GreenBush);
        let tiles: Vec<String> = walls
            .map(|tile| format!("{} {} %", ui.translate(&tile.label()).to_lowercase(), share(tile)))
            .chain([tr!(ui, "status-bushes", count = bushes)])
            .collect();
        let figures = vec![
            format!("{:.0} %", canvas.board(ui, level).cell / FULL_SIZE_CELL * 100.0),
            ui.translate(&survey.route_summary()),
            tr!(ui, "status-enemies", count = survey.enemies),
            tiles.join(" · "),
        ];
        let aimed = self.aimed_cell(ui, canvas).and_then(|cell| {
            let object = self.session.shown_design().objects().iter().find(|it| it.at == cell);
            let label = object.map_or(map.get(cell)?.label(), |object| object.thing.label());
            Some(format!("{cell}  {}", ui.translate(&label)))
        });
        let heat =
            self.aimed_cell(ui, canvas).and_then(|cell| level.heat_figure(&workspace.level, cell));
        status::show(ui, aimed, heat, workspace.outbox.news.as_ref(), figures);
    }
}
