use egui::{Color32, CursorIcon, EventFilter, Key, Painter, Role, Sense, StrokeKind, Ui};
use tanchiki_art::Piece;
use tanchiki_shared::{
    games::GameKind,
    map::{Map, Tile},
    playtest::Skill,
};
use tanchiki_ui::{
    look::{
        Board, SpriteBatch, add_terrain, add_tiles,
        theme::{AMBER, SKY, palette},
        widgets::{describe, focus_by_default},
    },
    tr,
};

use super::{
    banner,
    input::press_at,
    overlays::Overlays,
    state::{Canvas, Drag, InputSource},
};
use crate::{
    bots::Heat,
    tab::Tab,
    tools::{Area, Effect, ToolSettings},
};

/// How strongly what a click would paint shows over what is there.
const HOVER_OPACITY: f32 = 0.65;

/// What the page that is open adds to the canvas.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layer {
    Plain,
    Bots(Skill, Heat),
    Waves,
}

impl Canvas {
    /// `is_in_front` is false while a menu or a dialog has the keyboard.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        tab: &mut Tab,
        tool_settings: &mut ToolSettings,
        layer: Layer,
        is_in_front: bool,
    ) {
        self.rect = ui.max_rect();
        self.scroll(ui, tab, tool_settings);
        let response = ui.interact(self.rect, Self::id(), Sense::click_and_drag());
        describe(&response, Role::Canvas, &tr!(ui, "canvas"));
        if is_in_front {
            focus_by_default(&response);
            let tab = ui.input(|input| input.modifiers.ctrl);
            let filter =
                EventFilter { tab, horizontal_arrows: true, vertical_arrows: true, escape: true };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        }
        banner::show(ui, self.rect, tab, tool_settings);

        if !tab.game().has_map() {
            if is_in_front {
                self.work_on_arena(ui, &response, tab, tool_settings);
            }
            return self.draw_arena(ui, tab, tool_settings, layer);
        }
        let pans = matches!(self.drag, Some(Drag::Pan(_)))
            || (response.has_focus() && ui.input(|input| input.key_down(Key::Space)));
        let aimed = self
            .aimed_cell(ui, tab)
            .filter(|_| tab.session.draft().is_none() && self.drag.is_none() && !pans);
        let hover = aimed.map(|cell| {
            tab.session.preview(press_at(cell, ui.input(|input| input.modifiers)), tool_settings)
        });
        match hover.as_ref().or(tab.session.draft()) {
            _ if !matches!(self.source, InputSource::Pointer(_)) => {}
            _ if pans => ui.set_cursor_icon(CursorIcon::Grabbing),
            Some(Effect::Move { .. }) => ui.set_cursor_icon(CursorIcon::Move),
            _ => ui.set_cursor_icon(CursorIcon::Crosshair),
        }
        self.draw(ui, tab, tool_settings, layer, hover.as_ref());
    }

    fn draw(
        &mut self,
        ui: &Ui,
        tab: &Tab,
        tool_settings: &ToolSettings,
        layer: Layer,
        hover: Option<&Effect>,
    ) {
        let (board, map, survey) =
            (self.board(ui, tab), tab.session.shown_map(), tab.validator.survey());
        let painter = ui.painter_at(self.rect);
        painter.rect_stroke(board.rect(), 0, (2.0, palette(ui).line), StrokeKind::Outside);
        self.terrain(&painter, &board, tab.game(), map, hover.and_then(Effect::map));

        let overlays = Overlays { painter: &painter, board };
        if let Some(reachable) = survey
            .reachable
            .as_ref()
            .filter(|reachable| self.shows_route && reachable.size() == map.size())
        {
            let mut shaded = reachable.clone();
            shaded.merge(map, |is_reached, tile| !is_reached & !tile.is_permanent());
            self.unreachable.paint(
                &painter,
                &shaded,
                board.rect(),
                Color32::from_rgba_unmultiplied(40, 0, 20, 130),
            );
        }
        self.heat_map(&painter, &board, tab, layer);
        if self.shows_grid {
            overlays.grid();
        }
        overlays.axes(tool_settings.symmetry);
        for route in survey.route.iter().chain(&survey.other_routes).filter(|_| self.shows_route) {
            overlays.route(route, map);
        }
        if let Some(trail) = tab.trail().filter(|_| self.shows_trail) {
            overlays.trail(trail);
        }
        overlays.landmarks(map, survey);
        if layer == Layer::Waves {
            if let Some(hit_map) = tab.hit_map_job.hit_map() {
                overlays.hit_rates(&hit_map.prospects);
            }
            overlays.entry_names(map);
        }
        if let Some(selection) =
            tab.session.draft().and_then(Effect::selection).or(tab.session.selection())
        {
            self.selection.paint(
                &painter,
                selection,
                board.rect(),
                SKY.gamma_multiply(if board.shows_sprites() { 0.18 } else { 0.4 }),
            );
            overlays.outline(selection, SKY);
        }
        let outlined: Option<(&Area, Color32)> = match hover.or(tab.session.draft()) {
            Some(Effect::Paint { footprint, .. }) => Some((footprint, AMBER)),
            Some(Effect::Select(area)) if hover.is_some() => Some((area, SKY.gamma_multiply(0.6))),
            _ => None,
        };
        if let Some((area, colour)) = outlined {
            overlays.outline(area, colour);
        }
        let needs_cursor =
            self.source == InputSource::Keyboard || matches!(hover, Some(Effect::Pick(Some(_))));
        if let Some(cell) = self.aimed_cell(ui, tab).filter(|_| needs_cursor) {
            overlays.cursor(cell);
        }
    }

    /// It lies under bases, goals and tanks, and fades while it is of the level as it was before.
    pub(super) fn heat_map(&mut self, painter: &Painter, board: &Board, tab: &Tab, layer: Layer) {
        let found = match layer {
            Layer::Plain => None,
            Layer::Bots(skill, heat) => tab.playtest_state.result(skill).and_then(|result| {
                Some((result.heat_map(heat)?, tab.playtest_state.is_stale(result)))
            }),
            Layer::Waves => tab.hit_map_job.hit_map().map(|hit_map| (&hit_map.heat, false)),
        };
        let map = tab.session.shown_map();
        let Some((heat, is_stale)) = found.filter(|(heat, _)| heat.cells.size() == board.size)
        else {
            return;
        };
        let strength = if is_stale { 0.45 } else { 1.0 };
        self.heat.paint(
            painter,
            &heat.cells,
            board.rect(),
            Color32::WHITE.gamma_multiply(strength),
        );
        if board.shows_sprites() && matches!(tab.game(), GameKind::Tanchiki | GameKind::Flag) {
            let is_landmark = |tile: Tile| !tile.is_vacant() && !tile.stops_tanks();
            let mut batch = SpriteBatch::new(painter.ctx(), board.cell);
            add_tiles(&mut batch, board, self.rect, map, is_landmark);
            batch.paint(painter);
        }
    }

    /// The map, and faintly over it what a click would make of it.
    fn terrain(
        &mut self,
        painter: &Painter,
        board: &Board,
        game: GameKind,
        map: &Map,
        hovered: Option<&Map>,
    ) {
        let faint = Color32::WHITE.gamma_multiply(HOVER_OPACITY);
        if !board.shows_sprites() {
            self.overview.paint(painter, map, board.rect(), Color32::WHITE);
            if let Some(hovered) = hovered {
                self.hover_overview.paint(painter, hovered, board.rect(), faint);
            }
            return;
        }
        let mut batch = SpriteBatch::new(painter.ctx(), board.cell);
        add_terrain(&mut batch, board, self.rect, game, map);
        if let Some(hovered) = hovered {
            for cell in board.cells_in(self.rect).filter(|&cell| hovered[cell] != map[cell]) {
                for (sprite, facing) in Piece::of(game, hovered, cell).layers() {
                    batch.add_turned(sprite, board.cell_rect(cell), facing, faint);
                }
            }
        }
        batch.paint(painter);
    }
}
