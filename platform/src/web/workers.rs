//! Jobs in web workers. Each runs the page's own program, and shares no memory with it.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
    time::Duration,
};

use js_sys::{Uint8Array, WebAssembly};
use tanchiki_shared::Message;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent, Worker};

use super::{
    dom::{after, text_of, window},
    transfer::url_of,
};
use crate::job::{
    Cancel, Handler, Task, failure,
    wire::{self, Answer},
};

/// Each new edit ends the meter's workers and starts others, which more of them would make felt.
const MOST_FOR_ONE_PURPOSE: u32 = 4;
const MOST_IDLE: usize = MOST_FOR_ONE_PURPOSE as usize + 2;

thread_local! {
    /// The address of a worker's script, and the program that it is given first.
    static PROGRAM: OnceCell<(String, WebAssembly::Module)> = const { OnceCell::new() };
    static IDLE: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
}

/// `script` must start the `module` of its first message, and pass each later one to [`serve`].
pub fn prepare(script: &str, module: WebAssembly::Module) -> Result<(), JsValue> {
    let url = url_of(&script.into(), "text/javascript")?;
    PROGRAM.with(|program| _ = program.set((url, module)));
    Ok(())
}

/// The worker's side.
pub fn serve(handlers: &[&[Handler]], request: &[u8]) {
    fn reply(bytes: &[u8]) {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        _ = scope.post_message(&Uint8Array::from(bytes));
    }
    std::panic::set_hook(Box::new(|panic| {
        reply(&Answer::<(), ()>::Failed(panic.to_string()).to_bytes());
    }));
    wire::serve(handlers.iter().copied().flatten(), request, &|bytes| reply(&bytes));
}

fn hire() -> Result<Worker, JsValue> {
    if let Some(worker) = IDLE.with_borrow_mut(Vec::pop) {
        return Ok(worker);
    }
    PROGRAM.with(|program| {
        let (url, module) = program.get().ok_or("workers are not prepared")?;
        let worker = Worker::new(url)?;
        worker.post_message(module).map(|()| worker)
    })
}

/// A worker with a task. To drop it is to end it.
struct Busy {
    worker: Worker,
    is_done: bool,
    _on_event: Closure<dyn FnMut(Event)>,
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        if self.is_done && IDLE.with_borrow(Vec::len) < MOST_IDLE {
            IDLE.with_borrow_mut(|idle| idle.push(self.worker.clone()));
        } else {
            self.worker.terminate();
        }
    }
}

/// Work under way.
#[derive(Default)]
pub(crate) struct Running {
    cancel: Cancel,
    busy: Rc<RefCell<Option<Busy>>>,
}

impl Running {
    pub(crate) fn cancel(&self) {
        self.cancel.request();
        self.busy.take();
    }
}

pub(crate) fn run<K: Task>(
    task: K,
    on_news: impl Fn(K::News) + Send + Sync + 'static,
    on_end: impl FnOnce(Result<K::Output, Message>) + Send + 'static,
) -> Running {
    let (running, request) = (Running::default(), wire::request(&task));
    drop(task);
    let hired = request.and_then(|request| {
        let posted = hire().and_then(|worker| {
            worker.post_message(&Uint8Array::from(&request[..])).map(|()| worker)
        });
        posted.map_err(|error| failure(&text_of(&error)))
    });
    let worker = match hired {
        Ok(worker) => worker,
        Err(cause) => {
            on_end(Err(cause));
            return running;
        }
    };
    let (busy, mut on_end) = (Rc::downgrade(&running.busy), Some(on_end));
    let on_event = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
        let answer = event.dyn_ref::<MessageEvent>().map_or_else(
            || Answer::Failed("the worker has stopped".to_owned()),
            |message| wire::read_answer::<K>(&Uint8Array::new(&message.data()).to_vec()),
        );
        let result = match answer {
            Answer::News(news) => return on_news(news),
            Answer::Done(output) => Ok(output),
            Answer::Failed(detail) => Err(failure(&detail)),
        };
        if let Some(mut busy) = busy.upgrade().and_then(|busy| busy.take()) {
            busy.is_done = result.is_ok();
        }
        if let Some(on_end) = on_end.take() {
            on_end(result);
        }
    });
    worker.set_onmessage(Some(on_event.as_ref().unchecked_ref()));
    worker.set_onerror(Some(on_event.as_ref().unchecked_ref()));
    running.busy.replace(Some(Busy { worker, is_done: false, _on_event: on_event }));
    running
}

pub(crate) fn run_locally<T>(
    work: impl FnOnce(Cancel) -> T + Send + 'static,
    on_end: impl FnOnce(Result<T, Message>) + Send + 'static,
) -> Running {
    let running = Running::default();
    let cancel = running.cancel.clone();
    after(Duration::ZERO, move || on_end(Ok(work(cancel))));
    running
}

/// How many jobs it takes to use every core but the page's own.
pub fn jobs_for_every_core() -> u32 {
    (window().navigator().hardware_concurrency() as u32)
        .saturating_sub(1)
        .clamp(1, MOST_FOR_ONE_PURPOSE)
}

/// A worker has only the one.
pub fn on_every_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    work()
}
