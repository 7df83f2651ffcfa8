//! What the browser tells, beyond what eframe passes on.

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    pin::Pin,
    rc::Rc,
    sync::Arc,
};

use egui::{
    Context, DroppedFile, Event, Key, KeyboardShortcut, Modifiers, PointerButton, RawInput,
};
use tanchiki_platform::{
    files::read_bytes,
    page::{listen, watch_drops, window},
};
use tanchiki_ui::touch::Touch;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::page;

/// What the listeners and the frames tell each other.
#[derive(Default)]
struct Mailbox {
    events: Vec<Event>,
    dropped: Vec<PathBuf>,
    claimed: Vec<KeyboardShortcut>,
    asks_before_closing: bool,
}

pub(crate) struct Input {
    mailbox: Rc<RefCell<Mailbox>>,
    is_pressed: bool,
}

impl Input {
    pub(crate) fn listen(ctx: &Context) -> Self {
        let input = Self { mailbox: Rc::default(), is_pressed: false };
        // A code can stand for a file.
        input.post_on(ctx, "hashchange", |mail| {
            mail.dropped.extend(page::linked_code().map(Into::into));
        });
        // eframe goes by which element has the focus, and that stays the same when another window takes the keys.
        input.post_on(ctx, "blur", |mail| mail.events.push(Event::WindowFocused(false)));
        input.post_on(ctx, "focus", |mail| mail.events.push(Event::WindowFocused(true)));
        input.listen_for_drops(ctx);
        input.keep_from_browser();
        keep_fingers_apart();
        let is_coarse = window().match_media("(pointer: coarse)").ok().flatten();
        Touch::install(ctx, is_coarse.is_some_and(|query| query.matches()));
        input
    }

    /// For an event of the window itself, and not of an element in it.
    fn post_on(&self, ctx: &Context, name: &str, post: fn(&mut Mailbox)) {
        let (mailbox, ctx) = (Rc::clone(&self.mailbox), ctx.clone());
        listen(&window(), name, move |heard: web_sys::Event| {
            if heard.target() == heard.current_target() {
                post(&mut mailbox.borrow_mut());
                ctx.request_repaint();
            }
        });
    }

    fn listen_for_drops(&self, ctx: &Context) {
        let (mailbox, ctx) = (Rc::clone(&self.mailbox), ctx.clone());
        watch_drops(move |paths| {
            mailbox.borrow_mut().dropped.extend(paths);
            ctx.request_repaint();
        });
    }

    fn keep_from_browser(&self) {
        let mailbox = Rc::clone(&self.mailbox);
        listen(&window(), "keydown", move |event: KeyboardEvent| {
            if mailbox.borrow().claimed.iter().any(|shortcut| is_struck(*shortcut, &event)) {
                event.prevent_default();
            }
        });
        let mailbox = Rc::clone(&self.mailbox);
        listen(&window(), "keyup", move |event: KeyboardEvent| {
            // After an Alt+click, it would open the browser's menu.
            if event.key() == "Alt" && !mailbox.borrow().claimed.is_empty() {
                event.prevent_default();
            }
        });
        let mailbox = Rc::clone(&self.mailbox);
        listen(&window(), "beforeunload", move |event: web_sys::Event| {
            if mailbox.borrow().asks_before_closing {
                event.prevent_default();
            }
        });
    }

    /// These keys are the program's from now on. Those of a text field, and of the clipboard, stay the browser's.
    pub(crate) fn claim(&self, mut shortcuts: Vec<KeyboardShortcut>) {
        shortcuts.retain(|&KeyboardShortcut { modifiers, logical_key: key }| {
            let is_clipboard = modifiers.command && matches!(key, Key::C | Key::X | Key::V);
            let is_function = (Key::F1..=Key::F12).contains(&key);
            (modifiers.command || modifiers.alt || is_function) && !is_clipboard
        });
        self.mailbox.borrow_mut().claimed = shortcuts;
    }

    pub(crate) fn ask_before_closing(&self, asks: bool) {
        self.mailbox.borrow_mut().asks_before_closing = asks;
    }

    pub(crate) fn refocus(&self) {
        self.mailbox.borrow_mut().events.extend([false, true].map(Event::WindowFocused));
    }

    pub(crate) fn complete(&mut self, input: &mut RawInput) {
        // eframe tells of a finger both as a touch and as a pointer.
        input.events.retain(|event| match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                std::mem::replace(&mut self.is_pressed, pressed) != pressed
            }
            Event::Touch { phase: egui::TouchPhase::Cancel, .. } | Event::WindowFocused(false) => {
                self.is_pressed = false;
                true
            }
            _ => true,
        });
        let mut mailbox = self.mailbox.borrow_mut();
        input.events.append(&mut mailbox.events);
        input.dropped_files =
            mailbox.dropped.drain(..).map(|path| Arc::new(Upload(path)) as _).collect();
    }
}

/// A key goes by what it types, or on a layout that is not Latin by its place.
fn is_struck(shortcut: KeyboardShortcut, event: &KeyboardEvent) -> bool {
    let held = (event.alt_key(), event.shift_key(), event.ctrl_key() || event.meta_key());
    let Modifiers { alt, shift, command, .. } = shortcut.modifiers;
    let [typed, place] = [event.key(), event.code()].map(|name| Key::from_name(&name));
    let is_digit = (Key::Num0..=Key::Num9).contains(&shortcut.logical_key);
    let key = if is_digit { place } else { typed.or(place) };
    key == Some(shortcut.logical_key) && held == (alt, shift, command)
}

/// Leaves a finger's press to its touch event, and keeps a second finger from moving the pointer.
fn keep_fingers_apart() {
    for name in ["pointerdown", "pointerup"] {
        listen(&window(), name, move |event: PointerEvent| {
            if event.pointer_type() == "touch" && (name == "pointerdown" || !event.is_primary()) {
                event.stop_propagation();
            }
        });
    }
}

/// A dropped file that has been read already.
#[derive(Debug)]
struct Upload(PathBuf);

impl DroppedFile for Upload {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes_async(&self) -> Pin<Box<dyn Future<Output = Result<Vec<u8>, String>> + '_>> {
        Box::pin(async { read_bytes(&self.0, usize::MAX).map_err(|cause| cause.to_string()) })
    }
}
