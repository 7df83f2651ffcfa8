//! The pointer and the keyboard's cursor. They work from events, not from egui's drags, which start
//! some points late and skip the places between two frames.

use egui::{Context, Event, Key, Modifiers, Order, PointerButton, Pos2};
use tanchiki_shared::{Cell, Direction, internal::games::objects::Thing};
use tanchiki_ui::input::InputFilter;

use crate::documents::{
    Workspace,
    level::{Canvas, InputSource},
    tile_map::{TileMapTab, inspector::focus_sign, tools::Press},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Drag {
    Tool(PointerButton),
    Pan(PointerButton),
}

impl TileMapTab {
    pub(crate) fn handle(&mut self, ctx: &Context, event: &Event, workspace: &mut Workspace) {
        match *event {
            // The first of two fingers is no stroke after all.
            _ if ctx.multi_touch().is_some() => {
                self.drag = None;
                self.session.cancel();
                workspace.level.canvas.source = InputSource::Away;
            }
            Event::Paste(ref text) if !ctx.text_edit_focused() => self.paste(text, workspace),
            Event::PointerMoved(point) => self.move_pointer(ctx, point, workspace),
            Event::PointerButton { pos, button, pressed, modifiers } => {
                self.move_pointer(ctx, pos, workspace);
                if pressed {
                    self.press_button(ctx, button, modifiers, workspace);
                } else if self.drag == Some(Drag::Tool(button)) {
                    self.let_go(workspace);
                    let has_sign =
                        matches!(workspace.tile_map.tools.thing, Some(Thing::Sign { .. }));
                    if has_sign && !self.session.chosen().cells.is_empty() {
                        focus_sign(ctx);
                    }
                } else if self.drag == Some(Drag::Pan(button)) {
                    self.drag = None;
                }
            }
            Event::PointerGone if self.drag.is_none() => {
                workspace.level.canvas.source = InputSource::Away;
            }
            Event::WindowFocused(false) => {
                workspace.level.canvas.source = InputSource::Away;
                self.let_go(workspace);
            }
            Event::Key { key, pressed, repeat, modifiers, .. }
                if self.drag.is_none() && has_keyboard(ctx) =>
            {
                match (key, direction_of(key)) {
                    (_, Some(direction)) if pressed => {
                        self.point_at(
                            ctx,
                            &mut workspace.level.canvas,
                            self.cursor.step(direction),
                        );
                        self.session.drag_to(self.cursor, &workspace.tile_map.tools);
                    }
                    (Key::Enter, _) if !repeat => self.enter(ctx, pressed, modifiers, workspace),
                    _ => {}
                }
            }
            _ => {}
        }
        if self.session.is_in_gesture() {
            workspace.outbox.news = None;
        }
    }

    /// Ends what the hand is doing.
    pub(crate) fn let_go(&mut self, workspace: &mut Workspace) {
        self.drag = None;
        self.session.finish(&mut workspace.tile_map.tools);
    }

    /// The cell that a click or Enter would be on. It may be beyond the map.
    pub(crate) fn aimed_cell(&self, ctx: &Context, canvas: &Canvas) -> Option<Cell> {
        match canvas.source {
            InputSource::Away => None,
            InputSource::Pointer(point) => {
                Some(canvas.board(ctx, &self.session.level).cell_at(point))
            }
            InputSource::Keyboard(_) => Some(self.session.map().size().clamp(self.cursor)),
        }
    }

    /// Puts the keyboard's cursor on `cell`, and brings that into view.
    pub(crate) fn point_at(&mut self, ctx: &Context, canvas: &mut Canvas, cell: Cell) {
        self.cursor = self.session.map().size().clamp(cell);
        canvas.source = InputSource::Keyboard(self.cursor);
        canvas.reveal(ctx, &mut self.session.level, self.cursor);
    }

    pub(super) fn move_pointer(&mut self, ctx: &Context, point: Pos2, workspace: &mut Workspace) {
        let canvas = &mut workspace.level.canvas;
        if let (Some(Drag::Pan(_)), InputSource::Pointer(last)) = (self.drag, canvas.source)
            && point != last
        {
            canvas.pan(ctx, &mut self.session.level, point - last);
        }
        let is_uncovered =
            ctx.layer_id_at(point).is_none_or(|layer| layer.order == Order::Background);
        let is_ours = self.drag.is_some()
            || (canvas.rect.contains(point)
                && is_uncovered
                && ctx.dragged_id().is_none_or(|id| id == Canvas::id()));
        canvas.source = if is_ours { InputSource::Pointer(point) } else { InputSource::Away };
        if let Some(cell) = self.aimed_cell(ctx, canvas) {
            self.session.drag_to(cell, &workspace.tile_map.tools);
            if self.session.map().size().contains(cell) {
                self.cursor = cell;
            }
        }
    }

    fn press_button(
        &mut self,
        ctx: &Context,
        button: PointerButton,
        modifiers: Modifiers,
        workspace: &mut Workspace,
    ) {
        let Some(cell) =
            self.aimed_cell(ctx, &workspace.level.canvas).filter(|_| self.drag.is_none())
        else {
            return;
        };
        ctx.memory_mut(|memory| memory.request_focus(Canvas::id()));
        if button == PointerButton::Middle || ctx.input(|input| input.key_down(Key::Space)) {
            self.drag = Some(Drag::Pan(button));
        } else if matches!(button, PointerButton::Primary | PointerButton::Secondary)
            && !InputFilter::is_focusing_click(ctx)
        {
            self.drag = Some(Drag::Tool(button));
            let press = Press {
                is_right_button: button == PointerButton::Secondary,
                ..press_at(cell, modifiers)
            };
            self.session.press(press, &mut workspace.tile_map.tools);
        }
    }

    /// Enter is the button, except that a line or a rectangle takes one stroke of it at each end.
    fn enter(
        &mut self,
        ctx: &Context,
        pressed: bool,
        modifiers: Modifiers,
        workspace: &mut Workspace,
    ) {
        let (level, tools) = (&mut self.session.level, &mut workspace.tile_map.tools);
        if pressed && (level.preview.design().is_some() || level.preview.is_being_generated()) {
            level.preview.accept(&mut level.document.history);
        } else if pressed && !self.session.is_in_gesture() {
            self.point_at(ctx, &mut workspace.level.canvas, self.cursor);
            self.session.press(press_at(self.cursor, modifiers), tools);
        } else if pressed || !self.session.awaits_other_end() {
            self.session.finish(tools);
        }
    }
}

pub(super) fn press_at(cell: Cell, modifiers: Modifiers) -> Press {
    Press {
        cell,
        is_right_button: false,
        shift: modifiers.shift,
        ctrl: modifiers.command,
        alt: modifiers.alt,
    }
}

fn has_keyboard(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused().is_none_or(|id| id == Canvas::id()))
}

fn direction_of(key: Key) -> Option<Direction> {
    Some(match key {
        Key::ArrowUp => Direction::Up,
        Key::ArrowRight => Direction::Right,
        Key::ArrowDown => Direction::Down,
        Key::ArrowLeft => Direction::Left,
        _ => return None,
    })
}
