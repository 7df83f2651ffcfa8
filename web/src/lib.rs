//! The game and the editor as one program for a browser. `cargo xtask web` puts it into `page.html`, whose script
//! calls the functions here. It is not a stable API.
#![cfg(target_arch = "wasm32")]

mod input;
mod output;
mod page;
mod programs;

use eframe::{WebLogger, WebOptions, WebRunner};
use js_sys::{Promise, WebAssembly, futures::future_to_promise};
use tanchiki_platform::{exit, folders::Folders};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::programs::Programs;

/// `module` is this program, and `worker_script` starts it in a worker.
#[wasm_bindgen]
pub fn start(
    canvas: HtmlCanvasElement,
    module: WebAssembly::Module,
    worker_script: String,
) -> Promise {
    future_to_promise(async { run(canvas, module, worker_script).await.map(|()| JsValue::NULL) })
}

async fn run(
    canvas: HtmlCanvasElement,
    module: WebAssembly::Module,
    worker_script: String,
) -> Result<(), JsValue> {
    _ = WebLogger::init(log::LevelFilter::Error);
    exit::watch();
    tanchiki_platform::page::prepare_workers(&worker_script, module)?;
    tanchiki_platform::page::find_left_folders(&Folders::of_user().recovery()).await;
    let create = |creation: &eframe::CreationContext<'_>| {
        Ok(Box::new(Programs::new(&creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    let options = WebOptions { dithering: false, ..WebOptions::default() };
    WebRunner::new().start(canvas, options, Box::new(create)).await
}

/// A worker calls it with each message.
#[wasm_bindgen]
pub fn work(request: &[u8]) {
    tanchiki_platform::page::serve(&[tanchiki::TASKS, tanchiki_editor::TASKS], request);
}

/// The names and places of what is on the canvas, as JSON, for programs that drive the page.
#[wasm_bindgen]
pub fn widgets() -> String {
    output::widgets()
}
