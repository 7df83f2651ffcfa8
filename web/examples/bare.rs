//! The least that an eframe page can be. The benchmarks compare the pages' start with its own.

fn main() {}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(canvas: web_sys::HtmlCanvasElement) -> js_sys::Promise {
    struct Bare;
    impl eframe::App for Bare {
        fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
            ui.heading("Tanchiki");
        }
    }
    js_sys::futures::future_to_promise(async {
        let (runner, options) = (eframe::WebRunner::new(), eframe::WebOptions::default());
        runner.start(canvas, options, Box::new(|_| Ok(Box::new(Bare)))).await?;
        Ok(wasm_bindgen::JsValue::NULL)
    })
}
