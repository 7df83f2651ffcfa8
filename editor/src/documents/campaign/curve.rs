//! The win rates that a designer wants a campaign to have.

use egui::Ui;
use tanchiki_shared::internal::units::Percent;
use tanchiki_ui::{look::number_field, tr};

/// It runs evenly from the first level to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Curve {
    first: Percent,
    last: Percent,
}

impl Default for Curve {
    fn default() -> Self {
        Self { first: Percent(90), last: Percent(50) }
    }
}

impl Curve {
    /// `nth` counts from 0.
    pub(super) fn target(self, nth: usize, levels: usize) -> Percent {
        let [first, last] = [self.first, self.last].map(|rate| f64::from(rate.0));
        let share = nth as f64 / levels.saturating_sub(1).max(1) as f64;
        Percent((first + (last - first) * share).round() as u32)
    }
}

/// Gives the curve as the designer leaves it.
pub(super) fn show(ui: &mut Ui, curve: Option<Curve>) -> Option<Curve> {
    let mut is_on = curve.is_some();
    ui.checkbox(&mut is_on, tr!(ui, "tune-to-curve")).on_hover_text(tr!(ui, "tune-to-curve-hint"));
    let mut curve = is_on.then(|| curve.unwrap_or_default())?;
    ui.horizontal_wrapped(|ui| {
        for (name, rate) in
            [(tr!(ui, "curve-first"), &mut curve.first), (tr!(ui, "curve-last"), &mut curve.last)]
        {
            let label = ui.label(name);
            ui.add(number_field(&mut rate.0, |field| field.range(0..=100).suffix(" %")))
                .labelled_by(label.id);
        }
    });
    Some(curve)
}
