//! An arena's panels.

use std::collections::BTreeSet;

use egui::Ui;
use tanchiki_shared::{
    Position,
    internal::games::ring::{BonusKind, Point, Setup},
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{number_field, widgets::caption},
    tr,
};

use super::{ArenaTab, toolbox};
use crate::{
    command::{Command, Commands},
    documents::{
        Workspace,
        level::{
            LevelCommand, Page, PreviewCommand, canvas_panel, history_list, overview_panel,
            pages_panel, status, toolbox_panel,
        },
    },
    widgets::status_panel,
};

impl ArenaTab {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        commands: &Commands,
        workspace: &mut Workspace,
        is_in_front: bool,
    ) -> Option<Command> {
        status_panel(ui).show(ui, |ui| self.show_status(ui, workspace));
        let tool = toolbox_panel(ui, |ui| toolbox::show(ui, commands, self, &workspace.arena));
        let pages = pages_panel(ui, self.level.game(), workspace.level.page);
        let command = pages.show(ui, |ui| self.show_pages(ui, workspace)).inner;
        if let Some(problem) = self.level.show_problems(ui) {
            self.chosen = Vec::from_iter(problem.object);
            if let Some(place) = self.chosen().map(|(_, object)| Position::from(object.at)) {
                workspace.level.canvas.reveal(ui, &mut self.level, place.cell());
            }
        }
        self.level.end_stale_glimpse();
        canvas_panel(ui).show(ui, |ui| self.show_canvas(ui, workspace, is_in_front));
        tool.or(command)
    }

    fn show_status(&self, ui: &mut Ui, workspace: &Workspace) {
        let aimed = self.aimed_point(ui, &workspace.level.canvas).map(|point| {
            let metres = point.distance_to(Point::CENTRE).0.round();
            format!("({}, {})  {}", point.x, point.y, tr!(ui, "from-station", metres = metres))
        });
        let source = if self.shown_setup().places_tanks() {
            tr!(ui, "tanks-are-placed")
        } else {
            tr!(ui, "tanks-are-random")
        };
        let figures = vec![tr!(ui, "status-enemies", count = self.level.survey().enemies), source];
        let cell =
            self.aimed_point(ui, &workspace.level.canvas).map(|point| Position::from(point).cell());
        let heat = cell.and_then(|cell| self.level.heat_figure(&workspace.level, cell));
        status::show(ui, aimed, heat, workspace.outbox.news.as_ref(), figures);
    }

    fn show_pages(&mut self, ui: &mut Ui, workspace: &mut Workspace) -> Option<Command> {
        let (is_inspecting, settings) =
            (self.show_inspector(ui, &mut workspace.arena), &mut workspace.level);
        let history = |ui: &mut Ui| history_list::show(ui, &mut self.level);
        let step = (!is_inspecting).then(|| overview_panel(ui, settings.page, history)).flatten();
        let (mut number, mut bonuses) = (self.setup().number, self.setup().bonuses.clone());
        let command = self.level.show_page(ui, settings, |ui, _, settings, _| {
            let is_renumbered = ring_number(ui, &mut number);
            if settings.page == Page::Level {
                stray_bonuses(ui, &mut bonuses);
            }
            (is_renumbered && settings.page == Page::Randomise)
                .then(|| LevelCommand::Preview(PreviewCommand::Show).into())
        });
        if number != self.setup().number {
            self.revise(message!("ring-number"), |setup| setup.number = number);
        }
        if bonuses != self.setup().bonuses {
            self.revise(message!("stray-bonuses"), |setup| setup.bonuses = bonuses);
        }
        step.or(command)
    }
}

/// Returns whether it has changed.
fn ring_number(ui: &mut Ui, number: &mut u32) -> bool {
    let row = |ui: &mut Ui| {
        let label = ui.label(tr!(ui, "ring-number")).on_hover_text(tr!(ui, "ring-number-hint"));
        ui.add(number_field(number, |field| field.range(Setup::NUMBERS)))
            .labelled_by(label.id)
            .changed()
    };
    ui.horizontal(row).inner
}

fn stray_bonuses(ui: &mut Ui, kinds: &mut BTreeSet<BonusKind>) {
    caption(ui, &tr!(ui, "stray-bonuses"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        for kind in BonusKind::ALL {
            let button =
                egui::Button::new(ui.translate(&kind.label())).selected(kinds.contains(&kind));
            if ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked()
                && !kinds.remove(&kind)
            {
                kinds.insert(kind);
            }
        }
    });
}
