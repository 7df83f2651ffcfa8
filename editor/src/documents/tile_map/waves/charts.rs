//! Each wave's health, reward and leaks, as bars.

use egui::{Align2, Color32, FontId, Rect, Role, Sense, Ui, pos2, vec2};
use tanchiki_shared::internal::{games::towers::Setup, playtest::Skill};
use tanchiki_ui::{
    look::{
        theme::palette,
        widgets::{caption, describe},
    },
    tr,
};

use crate::documents::level::{PlaytestResult, PlaytestState};

const HEIGHT: f32 = 66.0;
/// Above the bars, for the figure of one of them.
const HEADROOM: f32 = 18.0;
const WIDEST_BAR: f32 = 22.0;

struct Chart {
    title: String,
    hint: String,
    /// One for each wave, as far as they are known.
    values: Vec<f64>,
    decimals: usize,
    colour: Color32,
}

/// Gives the wave whose bar was clicked.
pub(super) fn show(
    ui: &mut Ui,
    setup: &Setup,
    (playtest_state, skill): (&PlaytestState, Skill),
    chosen: usize,
) -> Option<usize> {
    let (rules, waves, colours) = (setup.rules(), &setup.waves, palette(ui));
    let result = playtest_state.result(skill);
    let leaks = result.map(PlaytestResult::report).into_iter().flat_map(|report| {
        // With no win, nothing is known of the waves after the last that leaked.
        let known = if report.tally().wins > 0 { waves.len() } else { report.hits_by_wave.len() };
        (0..known.min(waves.len())).map(|nth| report.hits_per_game_by(nth))
    });
    let is_stale = result.is_none_or(|result| playtest_state.is_stale(result));
    let charts = [
        Chart {
            title: tr!(ui, "chart-health"),
            hint: tr!(ui, "chart-health-hint"),
            values: waves.iter().map(|wave| wave.health(&rules)).collect(),
            decimals: 0,
            colour: colours.players[0],
        },
        Chart {
            title: tr!(ui, "chart-reward"),
            hint: tr!(ui, "chart-reward-hint"),
            values: waves.iter().map(|wave| wave.reward(&rules) as f64).collect(),
            decimals: 0,
            colour: colours.accent,
        },
        Chart {
            title: tr!(ui, "chart-leaks"),
            hint: tr!(ui, "chart-leaks-hint", bot = skill.label()),
            values: leaks.collect(),
            decimals: 2,
            colour: if is_stale { colours.weak_text } else { colours.bad },
        },
    ];
    ui.columns(charts.len(), |columns| {
        let clicks =
            columns.iter_mut().zip(&charts).map(|(ui, chart)| chart.show(ui, waves.len(), chosen));
        clicks.fold(None, Option::or)
    })
}

impl Chart {
    fn show(&self, ui: &mut Ui, waves: usize, chosen: usize) -> Option<usize> {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        caption(ui, &self.title).on_hover_text(&self.hint);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
        ui.painter().rect_filled(rect, 4, palette(ui).backdrop);
        let plot = rect.shrink(4.0).with_min_y(rect.top() + HEADROOM);
        let pitch = (plot.width() / waves as f32).min(WIDEST_BAR);
        let pointed =
            (response.hover_pos().map(|point| ((point.x - plot.left()) / pitch) as usize))
                .filter(|&nth| nth < waves);
        let (shown, most) =
            (pointed.unwrap_or(chosen), self.values.iter().copied().fold(f64::EPSILON, f64::max));
        for (nth, value) in self.values.iter().enumerate() {
            let (left, height) =
                (plot.left() + nth as f32 * pitch, plot.height() * (value / most) as f32);
            let bar = Rect::from_min_max(
                pos2(left, plot.bottom() - height.max(1.0)),
                pos2(left + 0.8 * pitch, plot.bottom()),
            );
            ui.painter().rect_filled(
                bar,
                1,
                self.colour.gamma_multiply(if nth == shown { 1.0 } else { 0.55 }),
            );
        }
        let text = self.values.get(shown).map_or_else(
            || tr!(ui, "chart-unknown", wave = shown + 1),
            |value| {
                tr!(
                    ui,
                    "chart-figure",
                    wave = shown + 1,
                    figure = format!("{value:.*}", self.decimals)
                )
            },
        );
        describe(&response, Role::Image, &format!("{}, {text}", self.title));
        let font = FontId::proportional(12.0);
        ui.painter().text(
            rect.min + vec2(5.0, 3.0),
            Align2::LEFT_TOP,
            text,
            font,
            palette(ui).text,
        );
        pointed.filter(|_| response.clicked())
    }
}
