//! The pictures in the manual, each taken in a real window from an empty profile.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use Step::{Click, Drag, Hold, Hover, Tap, Wait};

use crate::desktop::{Desktop, run, start};

const GAME: &str = "tanchiki";
const EDITOR: &str = "tanchiki-editor";

/// In pixels from the window's top left corner.
type Point = (u32, u32);

#[derive(Clone, Copy)]
enum Step {
    /// A key as xdotool names it.
    Tap(&'static str),
    /// For so many seconds.
    Hold(&'static str, f32),
    Click(Point),
    Hover(Point),
    Drag(Point, Point),
    Wait(f32),
}

struct Picture {
    name: &'static str,
    program: &'static str,
    /// Paths are from the project's root.
    arguments: &'static [&'static str],
    steps: &'static [Step],
}

const PICTURES: [Picture; 16] = [
    Picture {
        name: "editor",
        program: EDITOR,
        arguments: &["levels/the-back-door.ron"],
        steps: &[Wait(4.0)],
    },
    Picture {
        name: "selection",
        program: EDITOR,
        arguments: &["levels/the-citadel.ron"],
        steps: &[Click((1040, 92)), Tap("m"), Tap("r"), Drag((400, 250), (530, 380)), Wait(4.0)],
    },
    Picture {
        name: "objects",
        program: EDITOR,
        arguments: &["tests/benches/six-locks.ron"],
        steps: &[Tap("v"), Wait(4.0)],
    },
    Picture {
        name: "arena",
        program: EDITOR,
        arguments: &["levels/the-clinic.ron"],
        steps: &[Tap("n"), Tap("n"), Wait(5.0)],
    },
    Picture {
        name: "bots",
        program: EDITOR,
        arguments: &["levels/sleeping-dogs.ron"],
        steps: &[Click((1190, 92)), Click((1010, 130)), Wait(8.0)],
    },
    Picture {
        name: "tune",
        program: EDITOR,
        arguments: &["levels/the-citadel.ron"],
        steps: &[Tap("F8"), Wait(25.0)],
    },
    Picture {
        name: "recorded",
        program: EDITOR,
        arguments: &["tests/frozen/runs-1-bots.ron"],
        steps: &[Wait(2.0), Tap("F6"), Wait(6.0), Hover((1100, 580)), Wait(1.0)],
    },
    Picture {
        name: "waves",
        program: EDITOR,
        arguments: &["levels/two-lairs.ron"],
        steps: &[Click((1150, 92)), Wait(1.0), Click((1245, 218)), Wait(10.0)],
    },
    Picture {
        name: "campaign-editor",
        program: EDITOR,
        arguments: &["levels/campaign-tanchiki.ron"],
        steps: &[Wait(75.0)],
    },
    Picture {
        name: "towers",
        program: EDITOR,
        arguments: &["levels/two-lairs.ron"],
        steps: &[
            Wait(8.0),
            Click((1084, 92)),
            Click((1206, 252)),
            Wait(2.0),
            Tap("8"),
            Wait(28.0),
            Tap("1"),
            Wait(1.0),
        ],
    },
    Picture {
        name: "import",
        program: EDITOR,
        arguments: &["tests/maps/meadow.tmx"],
        steps: &[Wait(2.0), Click((545, 205)), Wait(4.0)],
    },
    Picture { name: "menu", program: GAME, arguments: &[], steps: &[] },
    Picture {
        name: "campaign",
        program: GAME,
        arguments: &["levels/campaign-tanchiki.ron"],
        steps: &[],
    },
    Picture {
        name: "game",
        program: GAME,
        arguments: &["--seed", "12"],
        steps: &[Hold("Up", 4.0), Hold("space", 0.5)],
    },
    Picture {
        name: "flag",
        program: GAME,
        arguments: &["levels/two-banks.ron", "--seed", "1"],
        steps: &[Tap("Up"), Wait(10.0)],
    },
    Picture {
        name: "ring",
        program: GAME,
        arguments: &["xtask/lock.ron"],
        steps: &[Tap("Return"), Tap("Up"), Wait(26.0), Tap("x"), Wait(1.0), Tap("a")],
    },
];

/// With no `names`, takes them all.
pub(crate) fn retake(names: &[String]) -> io::Result<()> {
    if let Some(name) = names.iter().find(|&name| PICTURES.iter().all(|known| known.name != name)) {
        return Err(io::Error::other(format!("there is no picture named {name}")));
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    // With the tests the libraries get the features that `cargo test` has already built them with.
    run(Command::new(env!("CARGO")).args(["build", "--bins", "--tests"]).current_dir(&root))?;
    let desktop = Desktop::start()?;
    for picture in PICTURES
        .iter()
        .filter(|picture| names.is_empty() || names.iter().any(|name| name == picture.name))
    {
        println!("{}", picture.take(&desktop, &root)?.display());
    }
    Ok(())
}

impl Picture {
    fn take(&self, desktop: &Desktop, root: &Path) -> io::Result<PathBuf> {
        let profile = tempfile::tempdir()?;
        // There is nothing to speak through here, and the Ring would say so on the screen.
        fs::create_dir(profile.path().join("tanchiki"))?;
        fs::write(
            profile.path().join("tanchiki/settings.ron"),
            "(version: 1, content: (voice: Off))",
        )?;
        let mut command = desktop.command(env::current_exe()?.with_file_name(self.program));
        command
            .args(self.arguments)
            .current_dir(root)
            .env("LANGUAGE", "en")
            .env("LC_ALL", "C.UTF-8");
        for folder in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"] {
            command.env(folder, profile.path());
        }
        let _program = start(&mut command)?;
        let xdotool = |words: &str| run(desktop.command("xdotool").args(words.split(' ')));
        let window = xdotool("sleep 4 getactivewindow")?;
        for step in self.steps {
            xdotool(&step.words(&window))?;
        }
        // Out of the window, the pointer lights nothing up.
        xdotool("mousemove 0 0 sleep 0.2")?;
        let path = Path::new("docs/pictures").join(self.name).with_extension("png");
        run(desktop
            .command("import")
            .args(["-window", &window, "-strip"])
            .arg(&path)
            .current_dir(root))?;
        Ok(path)
    }
}

impl Step {
    /// For xdotool.
    fn words(self, window: &str) -> String {
        let to = |(x, y): Point| format!("mousemove --window {window} {x} {y} sleep 0.4");
        match self {
            Tap(key) => format!("key {key} sleep 0.4"),
            Hold(key, seconds) => format!("keydown {key} sleep {seconds} keyup {key}"),
            Click(point) => format!("{} click 1 sleep 0.6", to(point)),
            Hover(point) => to(point),
            Drag(from, end) => format!("{} mousedown 1 sleep 0.4 {} mouseup 1", to(from), to(end)),
            Wait(seconds) => format!("sleep {seconds}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_picture_in_the_manual_can_be_retaken() {
        let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/pictures")).unwrap();
        let there: BTreeSet<_> = files
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .filter(|name| name != "browser")
            .collect();
        assert_eq!(there, PICTURES.map(|picture| format!("{}.png", picture.name)).into());
    }
}
