use egui::{Button, Label, RichText, ScrollArea, Ui};
use tanchiki_shared::{Problem, internal::games::Survey};
use tanchiki_ui::{language::Translate, look::theme::palette, tr};

use crate::icons;

/// Gives a problem that was clicked. `proof` says who has won the level as it is.
pub(crate) fn show(ui: &mut Ui, survey: Option<&Survey>, proof: Option<String>) -> Option<Problem> {
    let Some(survey) = survey else {
        ui.weak(tr!(ui, "checking"));
        return None;
    };
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        if survey.problems.is_empty() {
            ui.horizontal(|ui| {
                ui.add_space(ui.spacing().button_padding.x);
                let (colour, verdict) = if let Some(proof) = proof {
                    (palette(ui).good, proof)
                } else {
                    (palette(ui).weak_text, tr!(ui, "no-problems-but-unproven"))
                };
                ui.add(icons::image(icons::FINE, 16.0).tint(colour).alt_text(tr!(ui, "problems")));
                ui.add(Label::new(RichText::new(verdict).weak()).wrap());
            });
        }
        for problem in &survey.problems {
            let (icon, colour) = if problem.is_error() {
                (icons::ERROR, palette(ui).bad)
            } else {
                (icons::WARNING, palette(ui).accent)
            };
            let mut button = Button::image_and_text(
                icons::image(icon, 16.0).tint(colour),
                ui.translate(&problem.message),
            );
            if let Some(cell) = problem.cell {
                button = button.shortcut_text(cell.to_string());
            }
            if ui.add(button.frame_when_inactive(false).wrap()).clicked() {
                clicked = Some(problem.clone());
            }
        }
    });
    clicked
}
