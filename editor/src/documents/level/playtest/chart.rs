//! How long the games took, by how they ended.

use egui::{Color32, Ui};
use egui_plot::{AxisHints, Bar, BarChart, Plot, uniform_grid_spacer};
use tanchiki::play::clock;
use tanchiki_shared::{
    Ticks,
    internal::playtest::{Ending, Report},
};
use tanchiki_ui::{look::theme::palette, tr};

use crate::widgets::still_plot;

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
            (games > 0).then(|| {
                Bar::new(from + span as f64 / 2.0, games.into())
                    .base_offset(base)
                    .width(span as f64 * 0.85)
                    .fill(colour_of(ui, ending))
                    .stroke(egui::Stroke::NONE)
            })
        });
        BarChart::new("", bars.collect()).allow_hover(false)
    });
    let label_span = SPANS.into_iter().find(|span| longest <= span * 5).unwrap_or(1800) as f64;
    let plot = still_plot(ui, Plot::new("game-lengths"))
        .height(height)
        .include_x(0.0)
        // Room for the last label.
        .include_x(longest as f64 * 1.06)
        .include_y(0.0)
        .show_axes([true, false])
        .show_grid([true, false])
        .x_grid_spacer(uniform_grid_spacer(move |_| [label_span; 3]))
        .custom_x_axes(vec![
            AxisHints::new_x().label_spacing(1.0..=2.0).formatter(|mark, _| time(mark.value)),
        ]);
    let shown = plot.show(ui, |plot| {
        for chart in charts {
            plot.bar_chart(chart);
        }
        plot.pointer_coordinate()
    });
    let response = shown.response.accessible_name(tr!(ui, "game-lengths"));
    let pointed = shown.inner.filter(|point| point.x >= 0.0).map(|point| point.x as usize / span);
    if let Some((nth, &games)) = pointed.and_then(|nth| Some((nth, stacked.get(nth)?))) {
        let [start, end] = [nth, nth + 1].map(|nth| time((nth * span) as f64));
        response.on_hover_text_at_pointer(tr!(
            ui,
            "games-between",
            games = games,
            start = start,
            end = end
        ));
    }
}

fn time(seconds: f64) -> String {
    clock(Ticks::from_seconds(seconds))
}
