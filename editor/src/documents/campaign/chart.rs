//! The bots' win rates level by level, with people's and where they left.

use egui::{Color32, RichText, Ui};
use egui_plot::{
    AxisHints, Bar, BarChart, Line, LineStyle, MarkerShape, Plot, PlotUi, Points, VLine,
    uniform_grid_spacer,
};
use tanchiki_shared::internal::playtest::{Skill, Tally};
use tanchiki_ui::{language::Translate, look::theme::palette, tr};

use super::{CampaignTab, member::Member};
use crate::widgets::still_plot;

const MOST_LABELS: usize = 14;
/// The lines differ in more than colour.
const MARKERS: [MarkerShape; 3] = [MarkerShape::Down, MarkerShape::Circle, MarkerShape::Up];

pub(super) fn colour_of(ui: &Ui, skill: Skill) -> Color32 {
    let colours = palette(ui);
    [colours.players[0], colours.accent, colours.good][skill as usize]
}

/// Gives the level that was clicked.
pub(super) fn show<'a>(ui: &mut Ui, tab: &'a CampaignTab, height: f32) -> Option<&'a Member> {
    let (leavers, [of_people, of_leavers]) = (&tab.leavers, [palette(ui).text, palette(ui).bad]);
    ui.horizontal_wrapped(|ui| {
        for skill in Skill::ALL {
            ui.label(RichText::new(ui.translate(&skill.label())).color(colour_of(ui, skill)));
        }
        if leavers.players > 0 {
            ui.colored_label(of_people, tr!(ui, "people"));
            ui.colored_label(of_leavers, tr!(ui, "players-who-left"));
        }
    });
    let count = tab.members().count();
    let stride = count.div_ceil(MOST_LABELS).max(1) as f64;
    let number = move |value: f64| {
        if (1.0..=count as f64).contains(&value) { value.to_string() } else { String::new() }
    };
    let plot = still_plot(ui, Plot::new("campaign"))
        .height(height)
        .x_grid_spacer(uniform_grid_spacer(move |_| [stride; 3]))
        .y_grid_spacer(uniform_grid_spacer(|_| [25.0; 3]))
        .show_grid([false, true])
        .custom_x_axes(vec![
            AxisHints::new_x()
                .label_spacing(1.0..=2.0)
                .formatter(move |mark, _| number(mark.value)),
        ])
        .custom_y_axes(vec![
            AxisHints::new_y()
                .label_spacing(1.0..=2.0)
                .min_thickness(40.0)
                .formatter(|mark, _| format!("{} %", mark.value)),
        ]);
    let (colours, chosen) = (Skill::ALL.map(|skill| colour_of(ui, skill)), palette(ui).selected);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds_x(0.5..=count.max(1) as f64 + 0.5);
        plot.set_plot_bounds_y(-6.0..=106.0);
        plot.vline(
            VLine::new("", tab.chosen().map_or(0.0, |(nth, _)| nth as f64 + 1.0))
                .color(chosen)
                .width(8.0)
                .allow_hover(false),
        );
        let bars =
            (1..).zip(&leavers.left_at).filter(|&(_, &left)| left > 0).map(|(number, &left)| {
                let share = 100.0 * f64::from(left) / f64::from(leavers.players);
                Bar::new(f64::from(number), share)
                    .width(0.5)
                    .fill(of_leavers.gamma_multiply(0.55))
                    .stroke((1.0, of_leavers))
            });
        plot.bar_chart(BarChart::new("", bars.collect()).allow_hover(false));
        let targets =
            (1..).zip(tab.targets()).map(|(number, target)| [number, target.0].map(f64::from));
        let curve = Line::new("", targets.collect::<Vec<_>>()).style(LineStyle::dashed_loose());
        plot.line(curve.color(colours[Skill::Regular as usize]).allow_hover(false));
        for ((skill, colour), marker) in Skill::ALL.into_iter().zip(colours).zip(MARKERS) {
            win_rates(plot, tab.members().map(|member| member.tally(skill)), colour, marker);
        }
        win_rates(plot, leavers.tallies.iter().copied(), of_people, MarkerShape::Square);
        plot.pointer_coordinate()
    });
    let is_clicked = shown.response.accessible_name(tr!(ui, "campaign-chart")).clicked();
    tab.members().nth((shown.inner.filter(|_| is_clicked)?.x - 0.5) as usize)
}

fn win_rates(
    plot: &mut PlotUi<'_>,
    tallies: impl Iterator<Item = Option<Tally>>,
    colour: Color32,
    marker: MarkerShape,
) {
    let point = |(number, tally): (u32, Option<Tally>)| {
        Some([f64::from(number), 100.0 * tally?.win_rate()])
    };
    let points: Vec<[f64; 2]> = (1..).zip(tallies).filter_map(point).collect();
    plot.line(Line::new("", points.clone()).color(colour).width(2.0).allow_hover(false));
    plot.points(Points::new("", points).color(colour).shape(marker).radius(4.0).allow_hover(false));
}
