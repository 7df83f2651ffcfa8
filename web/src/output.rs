//! What a frame asks of the browser, beyond what eframe does.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use egui::{Context, FullOutput, OutputCommand, ViewportCommand, accesskit::TreeUpdate};
use serde_json::json;
use tanchiki_exchange::page::Slot;
use tanchiki_platform::page::{document, listen, window};
use tanchiki_ui::{language::Translate, live_region::LiveRegion};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlDialogElement, HtmlDocument};

use crate::page::{element, text_of};

/// A screen reader says what is added. A few earlier lines stay, so that none goes before it has been said.
const MOST_LIVE_LINES: u32 = 6;

thread_local! {
    /// That of the last frame, and how many CSS pixels there are to a point.
    static TREE: RefCell<Option<(TreeUpdate, f32)>> = const { RefCell::new(None) };
}

pub(crate) struct Output {
    live_region: LiveRegion,
    to_copy: Rc<Cell<Option<String>>>,
}

impl Output {
    pub(crate) fn listen() -> Self {
        let to_copy = Rc::new(Cell::new(None::<String>));
        let waiting = Rc::clone(&to_copy);
        listen(&window(), "copy", move |event: ClipboardEvent| {
            if let Some((text, clipboard)) = waiting.take().zip(event.clipboard_data()) {
                _ = clipboard.set_data("text/plain", &text);
                event.prevent_default();
                event.stop_propagation();
            }
        });
        Self { live_region: LiveRegion::default(), to_copy }
    }

    pub(crate) fn carry_out(&mut self, ctx: &Context, output: &mut FullOutput) -> Option<()> {
        let document: HtmlDocument = document()?.unchecked_into();
        let root = document.document_element()?;
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            match command {
                ViewportCommand::Title(title) => document.set_title(title),
                ViewportCommand::Fullscreen(_) if document.fullscreen() => {
                    document.exit_fullscreen();
                }
                ViewportCommand::Fullscreen(_) => _ = root.request_fullscreen(),
                _ => {}
            }
        }
        // eframe's way is closed to a page in a frame, and to one without HTTPS.
        output.platform_output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            self.to_copy.set(Some(text.clone()));
            _ = document.exec_command("copy");
            self.to_copy.take().is_some()
        });
        let tree = output.platform_output.accesskit_update.take()?;
        for text in self.live_region.follow(&tree, ctx.language()) {
            say(&document, &text, ctx.language().code());
        }
        TREE.set(Some((tree, ctx.zoom_factor())));
        Some(())
    }

    pub(crate) fn show_licences() {
        let parts =
            element::<HtmlDialogElement>("licences").zip(element::<Element>("licence-text"));
        if let Some((dialog, text)) = parts {
            text.set_text_content(Some(&text_of(Slot::Notices)));
            _ = dialog.show_modal();
        }
    }
}

fn say(document: &HtmlDocument, text: &str, language: &str) -> Option<()> {
    let (region, line) = (element::<Element>("live")?, document.create_element("p").ok()?);
    line.set_text_content(Some(text));
    line.set_attribute("lang", language).ok()?;
    region.append_child(&line).ok()?;
    region
        .first_element_child()
        .filter(|_| region.child_element_count() > MOST_LIVE_LINES)?
        .remove();
    Some(())
}

pub(crate) fn widgets() -> String {
    TREE.with_borrow(|last| {
        let widgets = last.iter().flat_map(|(tree, zoom)| {
            tree.nodes.iter().filter_map(|(_, node)| {
                let (name, rect) = (node.label().or(node.value())?, node.bounds()?);
                let edges =
                    [rect.x0, rect.y0, rect.x1, rect.y1].map(|edge| edge * f64::from(*zoom));
                Some(json!({ "role": format!("{:?}", node.role()), "name": name, "edges": edges }))
            })
        });
        widgets.collect::<serde_json::Value>().to_string()
    })
}
