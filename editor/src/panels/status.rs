use egui::{Label, RichText, Sides, Ui};
use tanchiki_shared::{
    Message,
    games::ring::{Point, Setup},
    map::Tile,
};
use tanchiki_ui::{language::Translate, look::theme::palette, tr};

use super::canvas::Canvas;
use crate::tab::Tab;

/// A sprite's own size, at which the zoom is 100 %.
const FULL_SIZE_CELL: f32 = 40.0;

/// `news` is what the last command had to say.
pub(crate) fn show(ui: &mut Ui, canvas: &Canvas, tab: &Tab, news: Option<&Message>) {
    let (aimed, figures) =
        if tab.game().has_map() { of_map(ui, canvas, tab) } else { of_arena(ui, canvas, tab) };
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
    Sides::new().shrink_left().show(ui, left, |ui| {
        for figure in figures {
            ui.label(RichText::new(figure).small().weak());
        }
    });
}

/// What is pointed at, and the figures from right to left.
fn of_map(ui: &Ui, canvas: &Canvas, tab: &Tab) -> (Option<String>, Vec<String>) {
    let (map, survey) = (tab.session.shown_map(), tab.validator.survey());
    let share = |tile| {
        (f64::from(survey.census.of(tile)) * 1000.0 / map.size().area() as f64).round() / 10.0
    };
    let walls = tab.game().mixed_tiles().filter(|tile| tile.stops_tanks()).take(2);
    let bushes = survey.census.of(Tile::GreyBush) + survey.census.of(Tile::GreenBush);
    let tiles: Vec<String> = walls
        .map(|tile| format!("{} {} %", ui.translate(&tile.label()).to_lowercase(), share(tile)))
        .chain([tr!(ui, "status-bushes", count = bushes)])
        .collect();
    let figures = vec![
        format!("{:.0} %", canvas.board(ui, tab).cell / FULL_SIZE_CELL * 100.0),
        ui.translate(&survey.route_summary()),
        tr!(ui, "status-enemies", count = survey.enemies),
        tiles.join(" · "),
    ];
    let aimed = canvas
        .aimed_cell(ui, tab)
        .and_then(|cell| Some(format!("{cell}  {}", ui.translate(&map.get(cell)?.label()))));
    (aimed, figures)
}

fn of_arena(ui: &Ui, canvas: &Canvas, tab: &Tab) -> (Option<String>, Vec<String>) {
    let aimed = canvas.aimed_point(ui, tab).map(|point| {
        let metres = point.distance_to(Point::CENTRE).0.round();
        format!("({}, {})  {}", point.x, point.y, tr!(ui, "from-station", metres = metres))
    });
    let is_placed = tab.session.shown_level().ring().is_some_and(Setup::places_tanks);
    let source = if is_placed { tr!(ui, "tanks-are-placed") } else { tr!(ui, "tanks-are-random") };
    (aimed, vec![tr!(ui, "status-enemies", count = tab.validator.survey().enemies), source])
}

/// All that the line has under a campaign.
pub(crate) fn show_news(ui: &mut Ui, news: Option<&Message>) {
    let text = news.map_or_else(|| tr!(ui, "campaign-saves-itself"), |news| ui.translate(news));
    ui.horizontal_centered(|ui| {
        ui.add(egui::Label::new(egui::RichText::new(text).small()).truncate())
    });
}
