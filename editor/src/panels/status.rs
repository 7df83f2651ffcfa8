use egui::{Label, RichText, Sides, Ui};
use tanchiki::{language::Translate, look::theme::palette, tr};
use tanchiki_shared::{Message, map::Tile};

use super::canvas::Canvas;
use crate::tab::Tab;

/// A sprite's own size, at which the zoom is 100 %.
const FULL_SIZE_CELL: f32 = 40.0;

/// `news` is what the last command had to say.
pub(crate) fn show(ui: &mut Ui, canvas: &Canvas, tab: &Tab, news: Option<&Message>) {
    let (map, survey) = (tab.easel.shown_map(), tab.surveyor.survey());
    let share = |tile| {
        (f64::from(survey.census.of(tile)) * 1000.0 / map.size().area() as f64).round() / 10.0
    };
    let walls = tab.game().mixed_tiles().filter(|tile| tile.stops_tanks()).take(2);
    let bushes = survey.census.of(Tile::GreyBush) + survey.census.of(Tile::GreenBush);
    let tiles: Vec<String> = walls
        .map(|tile| format!("{} {} %", ui.translate(&tile.label()).to_lowercase(), share(tile)))
        .chain([tr!(ui, "status-bushes", count = bushes)])
        .collect();
    let figures = [
        format!("{:.0} %", canvas.board(ui, tab).cell / FULL_SIZE_CELL * 100.0),
        ui.translate(&survey.route_summary()),
        tr!(ui, "status-enemies", count = survey.enemies),
        tiles.join(" · "),
    ];
    let aimed = canvas
        .aimed_cell(ui, tab)
        .and_then(|cell| Some(format!("{cell}  {}", ui.translate(&map.get(cell)?.label()))));
    let left = |ui: &mut Ui| {
        if let Some(aimed) = aimed {
            ui.add(Label::new(RichText::new(aimed).small()).truncate());
        }
        if let Some(news) = news {
            ui.add(
                Label::new(RichText::new(ui.translate(news)).small().color(palette(ui).accent))
                    .truncate(),
            );
        }
    };
    ui.spacing_mut().item_spacing.x = 22.0;
    Sides::new()
        .shrink_left()
        .show(ui, left, |ui| figures.map(|figure| ui.label(RichText::new(figure).small().weak())));
}
