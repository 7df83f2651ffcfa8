//! Why a level is as hard as it is: what harms the bot, and what is odd.

use egui::{Button, Label, RichText, ScrollArea, Sides, Ui, vec2};
use tanchiki_shared::internal::tuning::Finding;
use tanchiki_ui::{language::Translate, tr};

use crate::documents::level::{BotCommand, PlaytestResult};

const MOST_CAUSES: usize = 20;

pub(super) fn causes(ui: &mut Ui, result: &PlaytestResult, height: f32) -> Option<BotCommand> {
    let (design, causes) = (result.design(), result.report().causes(result.design()));
    list(ui, height, |ui| {
        if causes.is_empty() {
            ui.weak(tr!(ui, "no-causes"));
        }
        causes.into_iter().take(MOST_CAUSES).fold(None, |command, (cause, share)| {
            let button = Button::new(ui.translate(&cause.label(design)))
                .right_text(format!("{:.0} %", 100.0 * share));
            let button = button
                .frame_when_inactive(false)
                .truncate()
                .min_size(vec2(ui.available_width(), 0.0));
            let is_clicked = ui.add(button).on_hover_text(tr!(ui, "cause-hint")).clicked();
            command.or(is_clicked.then_some(BotCommand::ShowCause(cause)))
        })
    })
}

pub(super) fn findings(
    ui: &mut Ui,
    findings: Option<&[Finding]>,
    height: f32,
) -> Option<BotCommand> {
    list(ui, height, |ui| {
        match findings {
            None => ui.weak(tr!(ui, "checking")),
            Some([]) => ui.weak(tr!(ui, "no-findings")),
            Some(_) => ui.response(),
        };
        findings.unwrap_or_default().iter().enumerate().fold(None, |command, (nth, finding)| {
            let text = ui.translate(&finding.message);
            let show = |ui: &mut Ui| {
                let label =
                    Label::new(RichText::new(&text).size(13.0)).wrap().sense(egui::Sense::click());
                ui.add(label).clicked().then_some(BotCommand::ShowFinding(nth))
            };
            let watch = |ui: &mut Ui| {
                ui.button(tr!(ui, "watch-finding"))
                    .clicked()
                    .then_some(BotCommand::WatchFinding(nth))
            };
            let (shown, watched) = Sides::new().shrink_left().wrap().show(ui, show, watch);
            command.or(shown).or(watched)
        })
    })
}

fn list<R>(ui: &mut Ui, height: f32, rows: impl FnOnce(&mut Ui) -> R) -> R {
    let area = ScrollArea::vertical().id_salt("reasons").auto_shrink(false).max_height(height);
    area.min_scrolled_height(height)
        .show(ui, |ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y) = (2.0, 1.0);
            ui.spacing_mut().interact_size.y = 20.0;
            rows(ui)
        })
        .inner
}
