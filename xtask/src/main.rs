//! `cargo xtask`: chores of the project.

mod desktop;
mod notices;
mod pictures;
mod web;

use std::{io, process::ExitCode};

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Chore {
    /// Retakes the pictures in docs/pictures. It needs Xvfb, Openbox, xdotool and `import`
    Pictures {
        /// Only these, such as `editor`
        names: Vec<String>,
    },
    /// Builds target/web/index.html and editor.html. It needs `rustup target add wasm32-unknown-unknown`
    Web {
        /// Also the pages of web/examples, which the browser tests and benchmarks compare with
        #[arg(long)]
        examples: bool,
    },
}

fn main() -> ExitCode {
    let done = match Chore::parse() {
        Chore::Pictures { names } => pictures::retake(&names),
        Chore::Web { examples } => web::build(examples),
    };
    done.map_or_else(|error| fail(&error), |()| ExitCode::SUCCESS)
}

fn fail(error: &io::Error) -> ExitCode {
    eprintln!("{error}");
    ExitCode::FAILURE
}
