//! The pointer and the keyboard's cursor. They work from events, not from egui's drags, which start
//! some points late and skip the places between two frames.

use egui::{Context, Event, Key, Modifiers, Order, PointerButton, Pos2, Vec2};
use tanchiki_shared::{Cell, Direction};
use tanchiki_ui::input::InputFilter;

use super::state::{Canvas, Drag, InputSource};
use crate::{
    tab::Tab,
    tools::{Press, ToolSettings},
};

impl Canvas {
    pub(crate) fn handle(
        &mut self,
        ctx: &Context,
        event: &Event,
        tab: &mut Tab,
        tool_settings: &mut ToolSettings,
    ) {
        match *event {
            Event::PointerMoved(point) => self.move_pointer(ctx, point, tab, tool_settings),
            Event::PointerButton { pos, button, pressed, modifiers } => {
                self.move_pointer(ctx, pos, tab, tool_settings);
                if pressed {
                    self.press_button(ctx, button, modifiers, tab, tool_settings);
                } else if self.drag.take_if(
                    |drag| matches!(*drag, Drag::Tool(held) | Drag::Pan(held) if held == button),
                ) == Some(Drag::Tool(button))
                {
                    end_gesture(tab, tool_settings);
                }
            }
            Event::PointerGone if self.drag.is_none() => self.source = InputSource::Away,
            Event::WindowFocused(false) => self.let_go(tab, tool_settings),
            Event::Key { key, pressed, repeat, modifiers, .. }
                if self.drag.is_none() && has_keyboard(ctx) =>
            {
                match (key, direction_of(key)) {
                    (_, Some(direction)) if pressed => {
                        self.move_cursor(ctx, direction, tab, tool_settings);
                    }
                    (Key::Enter, _) if !repeat => {
                        self.enter(ctx, pressed, modifiers, tab, tool_settings);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// Ends what the hand is doing, for when its release will not be seen.
    pub(crate) fn let_go(&mut self, tab: &mut Tab, tool_settings: &mut ToolSettings) {
        (self.drag, self.source) = (None, InputSource::Away);
        end_gesture(tab, tool_settings);
    }

    /// Pans and zooms by the wheel or by fingers.
    pub(super) fn scroll(&mut self, ctx: &Context, tab: &mut Tab, tool_settings: &ToolSettings) {
        let InputSource::Pointer(point) = self.source else { return };
        let (factor, offset) = ctx.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
        if (factor - 1.0).abs() > f32::EPSILON {
            self.zoom(ctx, tab, factor);
        }
        if offset != Vec2::ZERO {
            tab.camera.pan(offset, self.viewport(ctx, tab));
        }
        self.move_pointer(ctx, point, tab, tool_settings);
    }

    fn move_pointer(
        &mut self,
        ctx: &Context,
        point: Pos2,
        tab: &mut Tab,
        tool_settings: &ToolSettings,
    ) {
        if let (Some(Drag::Pan(_)), InputSource::Pointer(last)) = (self.drag, self.source)
            && point != last
        {
            tab.camera.pan(point - last, self.viewport(ctx, tab));
        }
        let is_uncovered =
            ctx.layer_id_at(point).is_none_or(|layer| layer.order == Order::Background);
        let is_ours = self.drag.is_some()
            || (self.rect.contains(point)
                && is_uncovered
                && ctx.dragged_id().is_none_or(|id| id == Self::id()));
        self.source = if is_ours { InputSource::Pointer(point) } else { InputSource::Away };
        if let Some(cell) = self.aimed_cell(ctx, tab) {
            tab.session.drag_to(cell, tool_settings);
            if tab.session.document.map().size().contains(cell) {
                tab.cursor = cell;
            }
        }
    }

    fn press_button(
        &mut self,
        ctx: &Context,
        button: PointerButton,
        modifiers: Modifiers,
        tab: &mut Tab,
        tool_settings: &mut ToolSettings,
    ) {
        let Some(cell) = self.aimed_cell(ctx, tab).filter(|_| self.drag.is_none()) else { return };
        ctx.memory_mut(|memory| memory.request_focus(Self::id()));
        if button == PointerButton::Middle || ctx.input(|input| input.key_down(Key::Space)) {
            self.drag = Some(Drag::Pan(button));
        } else if matches!(button, PointerButton::Primary | PointerButton::Secondary)
            && !InputFilter::is_focusing_click(ctx)
        {
            self.drag = Some(Drag::Tool(button));
            tab.session.press(
                Press {
                    is_right_button: button == PointerButton::Secondary,
                    ..press_at(cell, modifiers)
                },
                tool_settings,
            );
        }
    }

    fn move_cursor(
        &mut self,
        ctx: &Context,
        direction: Direction,
        tab: &mut Tab,
        tool_settings: &ToolSettings,
    ) {
        self.point_at(ctx, tab, tab.cursor.step(direction));
        tab.session.drag_to(tab.cursor, tool_settings);
    }

    /// Enter is the button, except that a line or a rectangle takes one stroke of it at each end.
    fn enter(
        &mut self,
        ctx: &Context,
        pressed: bool,
        modifiers: Modifiers,
        tab: &mut Tab,
        tool_settings: &mut ToolSettings,
    ) {
        if pressed && tab.session.draft().is_some() {
            tab.session.finish(tool_settings);
        } else if pressed {
            self.point_at(ctx, tab, tab.cursor);
            tab.session.press(press_at(tab.cursor, modifiers), tool_settings);
        } else if !tab.session.awaits_other_end() {
            end_gesture(tab, tool_settings);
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

fn end_gesture(tab: &mut Tab, tool_settings: &mut ToolSettings) {
    if tab.session.is_in_gesture() {
        tab.session.finish(tool_settings);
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
