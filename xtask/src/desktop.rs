//! A private screen, and the programs on it.

use std::{
    ffi::OsStr,
    fmt::Display,
    io::{self, BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

/// A program that ends when this is dropped.
pub(crate) struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    display: String,
    _programs: Vec<Running>,
}

impl Desktop {
    pub(crate) fn start() -> io::Result<Self> {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x900x24"]);
        let mut server = start(command.stdout(Stdio::piped()))?;
        let mut number = String::new();
        server
            .0
            .stdout
            .take()
            .map(|output| BufReader::new(output).read_line(&mut number))
            .transpose()?;
        let display = format!(":{}", number.trim());
        let manager = start(Command::new("openbox").env("DISPLAY", &display))?;
        thread::sleep(Duration::from_secs(1));
        Ok(Self { display, _programs: vec![manager, server] })
    }

    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }
}

pub(crate) fn start(command: &mut Command) -> io::Result<Running> {
    command.stderr(Stdio::null()).spawn().map(Running).map_err(|error| failure(command, &error))
}

/// Gives what it printed.
pub(crate) fn run(command: &mut Command) -> io::Result<String> {
    let output =
        command.stderr(Stdio::inherit()).output().map_err(|error| failure(command, &error))?;
    if !output.status.success() {
        return Err(failure(command, &output.status));
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn failure(command: &Command, cause: &impl Display) -> io::Error {
    io::Error::other(format!("{}: {cause}", command.get_program().display()))
}
