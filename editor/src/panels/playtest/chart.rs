//! How long the games took, by how they ended.

use egui::{Color32, Ui};
use egui_plot::{Bar, BarChart, Plot, uniform_grid_spacer};
use tanchiki::{look::theme::palette, play::clock, tr};
use tanchiki_shared::{
    Ticks,
    playtest::{Ending, Report},
};

const MOST_BARS: usize = 36;
/// The seconds that a bar may stand for.
const SPANS: [usize; 9] = [1, 2, 5, 10, 15, 30, 60, 120, 300];

pub(super) fn colour_of(ui: &Ui, ending: Ending) -> Color32 {
    match ending {
        Ending::Won => palette(ui).good,
        Ending::Lost => palette(ui).bad,
        Ending::TimedOut => palette(ui).weak_text,
    }
}

pub(super) fn show(ui: &mut Ui, report: &Report, height: f32) {
    let longest = Ending::ALL.map(|ending| report.lengths(ending).len()).into_iter().max();
    let longest = longest.unwrap_or(0);
    let span = SPANS.into_iter().find(|span| longest <= span * MOST_BARS).unwrap_or(600);
    let mut stacked = vec![0.0; longest.div_ceil(span)];
    let charts = Ending::ALL.map(|ending| {
        let bars = report.lengths(ending).chunks(span).zip(&mut stacked).enumerate();
        let bars = bars.filter_map(|(nth, (counts, below))| {
            let (games, from) = (counts.iter().sum::<u32>(), (nth * span) as f64);
            let base = std::mem::replace(below, *below + f64::from(games));
            let (start, end) = (time(from), time(from + span as f64));
            (games > 0).then(|| {
                Bar::new(from + span as f64 / 2.0, games.into())
                    .base_offset(base)
                    .width(span as f64 * 0.85)
                    .fill(colour_of(ui, ending))
                    .stroke(egui::Stroke::NONE)
                    .name(tr!(ui, "games-between", games = games, start = start, end = end))
            })
        });
        BarChart::new("", bars.collect()).element_formatter(Box::new(|bar, _| bar.name.clone()))
    });
    let label_span = SPANS.into_iter().find(|span| longest <= span * 5).unwrap_or(1800) as f64;
    let plot = Plot::new("game-lengths")
        .height(height)
        .include_x(0.0)
        .include_y(0.0)
        .show_axes([true, false])
        .show_grid([true, false])
        .show_crosshair(false)
        .show_background(false)
        .grid_spacing(1.0..=40.0)
        .grid_color(palette(ui).line)
        .x_grid_spacer(uniform_grid_spacer(move |_| [label_span; 3]))
        .x_axis_formatter(|mark, _| time(mark.value))
        .label_formatter(|_| None)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    let shown = plot.show(ui, |plot| charts.into_iter().for_each(|chart| plot.bar_chart(chart)));
    shown.response.accessible_name(tr!(ui, "game-lengths"));
}

fn time(seconds: f64) -> String {
    clock(Ticks::from_seconds(seconds))
}
