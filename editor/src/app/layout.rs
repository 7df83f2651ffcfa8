//! Where the panels go.

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui, vec2};
use tanchiki_ui::{
    language::Translate,
    look::{
        theme::palette,
        widgets::{caption, choice},
    },
    tr,
};

use super::state::EditorApp;
use crate::{
    command::{Command, Page},
    document::Document,
    panels::{
        arena, campaign,
        canvas::{Canvas, Layer},
        history, level,
        menu_bar::{MenuChoice, Menus},
        minimap, problems, randomise, rules, status, tab_bar, toolbox,
    },
    tab::Tab,
};

const MARGIN: i8 = 12;
const RIGHT_WIDTH: f32 = 330.0;
/// With room for the table of waves. A narrow window has that only on their page.
const WIDE_RIGHT_WIDTH: f32 = 436.0;
const NARROW_WINDOW: f32 = 1100.0;
const MINIMAP: f32 = 124.0;
/// Any lower, the right panel needs all its room for its page.
const LEAST_HEIGHT_FOR_OVERVIEW: f32 = 420.0;

/// Panels keep their size whatever is in them, so that the canvas never moves under the pointer.
fn fixed(ui: &Ui, panel: Panel, size: f32, margin: Margin) -> Panel {
    panel
        .exact_size(size)
        .resizable(false)
        .frame(Frame::side_top_panel(ui.style()).inner_margin(margin))
}

fn overview(ui: &mut Ui, canvas: &mut Canvas, tab: &mut Tab) {
    let height = ui.available_height();
    ui.horizontal_top(|ui| {
        if tab.game().has_map() {
            ui.allocate_ui_with_layout(vec2(MINIMAP, height), egui::Layout::default(), |ui| {
                caption(ui, &tr!(ui, "minimap"));
                minimap::show(ui, canvas, tab);
            });
        }
        ui.vertical(|ui| {
            caption(ui, &tr!(ui, "history"));
            history::show(ui, &mut tab.session);
        });
    });
}

impl EditorApp {
    pub(super) fn lay_out(&mut self, ui: &mut Ui, is_in_front: bool) {
        let command = fixed(ui, Panel::top("top"), 68.0, Margin::symmetric(8, 3))
            .show(ui, |ui| self.top(ui))
            .inner;
        if self.play_test.is_some() {
            return self.show_play_test(ui);
        }
        let status = fixed(ui, Panel::bottom("status"), 26.0, Margin::symmetric(MARGIN, 1));
        let command = command.or(if self.tabs.campaign().is_some() {
            status.show(ui, |ui| status::show_news(ui, self.news.as_ref()));
            self.lay_out_campaign(ui);
            None
        } else {
            status.show(ui, |ui| {
                status::show(ui, &self.canvas, self.tabs.active(), self.news.as_ref());
            });
            self.lay_out_level(ui, is_in_front)
        });
        if let Some(command) = command {
            self.run(ui, command);
            ui.request_repaint();
        }
    }

    fn lay_out_campaign(&mut self, ui: &mut Ui) {
        if let Some(request) = self.tabs.campaign().and_then(|tab| campaign::show(ui, tab)) {
            self.grant(ui, request);
            ui.request_repaint();
        }
    }

    fn lay_out_level(&mut self, ui: &mut Ui, is_in_front: bool) -> Option<Command> {
        let left = fixed(
            ui,
            Panel::left("toolbox"),
            toolbox::WIDTH + 2.0 * f32::from(MARGIN),
            MARGIN.into(),
        );
        let toolbox = |ui: &mut Ui| match self.tabs.active().game() {
            game if game.has_map() => toolbox::show(ui, &mut self.tool_settings, game),
            _ => arena::show(ui, self.tabs.active_mut(), &mut self.tool_settings.arena),
        };
        let mut command = left
            .show(ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, toolbox).inner)
            .inner;
        let has_waves = self.tabs.active().level().design.waves().is_some();
        let is_wide =
            self.page == Page::Waves || (has_waves && ui.content_rect().width() > NARROW_WINDOW);
        let width = if is_wide { WIDE_RIGHT_WIDTH } else { RIGHT_WIDTH };
        command = command.or(fixed(ui, Panel::right("pages"), width, Margin::ZERO)
            .show(ui, |ui| self.right(ui))
            .inner);

        let tab = self.tabs.active_mut();
        let problems = fixed(ui, Panel::bottom("problems"), 58.0, Margin::same(4)).show(ui, |ui| {
            problems::show(ui, tab.validator.survey(), tab.playtest_state.proof().is_some())
        });
        if let Some(problem) = problems.inner {
            self.canvas.show_problem(ui, tab, &problem);
        }
        let layer = match self.page {
            Page::Playtest => Layer::Bots(self.playtest_page.skill, self.playtest_page.heat),
            Page::Waves => Layer::Waves,
            Page::Level | Page::Rules | Page::Randomise => Layer::Plain,
        };
        CentralPanel::default()
            .frame(Frame::new().fill(palette(ui).backdrop))
            .show(ui, |ui| self.canvas.show(ui, tab, &mut self.tool_settings, layer, is_in_front));
        command
    }

    fn top(&mut self, ui: &mut Ui) -> Option<Command> {
        if self.play_test.is_some() {
            ui.disable();
        }
        let menus = Menus {
            game: self.tabs.active().game(),
            recent: &self.recent.files,
            state: &|command| self.state(command),
        };
        let chosen = menus.show(ui);
        let clicked = tab_bar::show(ui, &mut self.tabs, self.shows_meter);
        match chosen {
            Some(MenuChoice::Command(command)) => return Some(command),
            Some(MenuChoice::Recent(path)) => self.to_open.push_back(path),
            None => {}
        }
        clicked
    }

    fn right(&mut self, ui: &mut Ui) -> Option<Command> {
        let tab = self.tabs.active_mut();
        if ui.available_height() > LEAST_HEIGHT_FOR_OVERVIEW
            && !matches!(self.page, Page::Playtest | Page::Waves)
        {
            let height = (ui.available_height() * 0.28).min(MINIMAP + 44.0);
            fixed(ui, Panel::bottom("overview"), height, Margin::symmetric(MARGIN, 8))
                .show(ui, |ui| overview(ui, &mut self.canvas, tab));
        }

        Frame::new().inner_margin(Margin { bottom: 0, ..MARGIN.into() }).show(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            let pages: Vec<_> =
                Page::all_of(tab.game()).map(|page| (page, ui.translate(&page.label()))).collect();
            choice(ui, &tr!(ui, "side-pages"), &mut self.page, pages)
        });
        let area = ScrollArea::vertical().id_salt((self.page as u8, tab.id)).auto_shrink(false);
        let height = ui.available_height();
        let page = |ui: &mut Ui| match self.page {
            Page::Level => level::show(ui, &mut tab.session.document),
            Page::Randomise => {
                randomise::show(ui, &mut tab.session, &mut self.tool_settings, tab.search.games())
            }
            Page::Playtest => self.playtest_page.show(ui, &tab.playtest_state, height),
            Page::Waves if tab.session.is_proposing() => {
                // The preview's waves can be seen, but not edited until it is applied.
                ui.disable();
                let preview = &mut Document::new(tab.session.shown_level());
                self.waves_page.show(
                    ui,
                    preview,
                    (&tab.playtest_state, self.playtest_page.skill),
                    height,
                )
            }
            Page::Waves => self.waves_page.show(
                ui,
                &mut tab.session.document,
                (&tab.playtest_state, self.playtest_page.skill),
                height,
            ),
            Page::Rules => {
                rules::show(ui, &mut tab.session.document);
                None
            }
        };
        area.show(ui, |ui| {
            Frame::new().inner_margin(Margin::symmetric(MARGIN, 4)).show(ui, page).inner
        })
        .inner
    }
}
