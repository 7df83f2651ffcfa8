//! Building the pages.

use std::{env, fs, io, num::NonZero, path::Path, process::Command};

use wasm_bindgen_cli_support::Bindgen;

use crate::notices::{self, Metadata};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
pub(crate) const PACKAGE: &str = "tanchiki-web";
const TEMPLATE: &str = include_str!("../../web/page/page.html");
const LOADER: &str = include_str!("../../web/page/loader.js");
const EXAMPLES: [&str; 2] = ["bare", "games"];

pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    cargo
}

pub(crate) fn build(with_examples: bool) -> io::Result<()> {
    let metadata = Metadata::read()?;
    compile(&metadata, with_examples)?;
    let built = metadata.target_directory.join(TARGET).join("web");
    let folder = metadata.target_directory.join("web");
    fs::create_dir_all(&folder)?;

    let notices = notices::of(&metadata)?;
    let page = fill(&page_of(&built.join("tanchiki_web.wasm"))?, "notices", &notices)?;
    write(&folder.join("notices.txt"), &notices)?;
    write(&folder.join("index.html"), &fill(&page, "opens", "game")?)?;
    write(&folder.join("editor.html"), &fill(&page, "opens", "editor")?)?;
    for example in EXAMPLES.into_iter().filter(|_| with_examples) {
        let page = page_of(&built.join(format!("examples/{example}.wasm")))?;
        write(&folder.join(format!("{example}.html")), &page)?;
    }
    Ok(())
}

fn compile(metadata: &Metadata, with_examples: bool) -> io::Result<()> {
    // A panic's message names its file, and a page must not tell where its maker keeps things.
    let folders = metadata.registry_folders().into_iter();
    let flags: Vec<_> =
        folders.map(|it| format!("--remap-path-prefix={}=", it.display())).collect();
    let status = cargo()
        .args(["build", "--locked", "--profile", "web", "--target", TARGET, "-p", PACKAGE, "--lib"])
        .args(with_examples.then_some("--examples"))
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .status()?;
    let advice = format!("the build failed; it needs `rustup target add {TARGET}`");
    status.success().then_some(()).ok_or_else(|| io::Error::other(advice))
}

fn page_of(wasm: &Path) -> io::Result<String> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).remove_name_section(true).remove_producers_section(true);
    let generated = bindgen.no_modules(true).and_then(Bindgen::generate_output);
    let mut output = generated.map_err(|error| io::Error::other(format!("{error:#}")))?;
    let (program, mut packed) = (output.wasm_mut().emit_wasm(), Vec::new());
    // One round is nearly all that Zopfli gains, which is a twentieth of the page.
    let options =
        zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..zopfli::Options::default() };
    zopfli::compress(options, zopfli::Format::Gzip, &program[..], &mut packed)?;
    let glue: Vec<_> = output.js().lines().map(str::trim_start).collect();
    let page = fill(&fill(TEMPLATE, "loader", LOADER)?, "glue", &glue.join("\n"))?;
    // Base85 is a sixteenth shorter than Base64. A comma stands for the one digit that could end a script.
    fill(&page, "program", &base85::encode(&packed).replace('<', ","))
}

/// `tanchiki-exchange` can do this too, but then every chore would wait for the games to compile.
fn fill(page: &str, slot: &str, text: &str) -> io::Result<String> {
    let opening = format!(r#"id="tanchiki-{slot}">"#);
    let ends_script = ["</script", "<!--"].iter().any(|it| text.to_ascii_lowercase().contains(it));
    if ends_script || !page.contains(&opening) {
        return Err(io::Error::other(format!("the page's slot “{slot}” cannot be filled")));
    }
    Ok(page.replacen(&opening, &format!("{opening}{text}"), 1))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    fs::write(path, text)?;
    println!("{}: {:.2} MB", path.display(), text.len() as f64 / 1e6);
    Ok(())
}
