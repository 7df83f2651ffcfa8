//! "Save my games": every attempt on a level or a campaign, as one file or code.

use std::{ops::ControlFlow, sync::Arc};

use egui::{Context, TextEdit};
use tanchiki_exchange::code;
use tanchiki_platform::{
    files::{file_name, write_bytes},
    folders::{UserFolders, browser_downloads},
    job::Job,
};
use tanchiki_shared::{
    Message,
    internal::{
        level::{Level, MOST_NAME_CHARS},
        runs::{GameLog, Runs},
        text::one_line,
    },
    message,
};
use tanchiki_ui::{
    dialogs::{Answer, FilePicker, FileRequest, Purpose, form},
    language::Translate,
    look::{theme::palette, widgets::focus_by_default},
    speech::{Importance, Narrator},
    storage::{KeptGames, LevelSource, Settings, suggested_stem},
    touch::Touch,
    tr, wake_of,
};

const WIDTH: f32 = 480.0;

pub(crate) struct SaveForm {
    /// Of the level or the campaign.
    name: String,
    runs: Runs,
    stage: Stage,
}

enum Stage {
    Gathering(Job<Vec<GameLog>>),
    /// With what went wrong the last time.
    Asking(Option<Message>),
    Picking(Box<FilePicker>),
    Done(Message),
}

#[derive(Clone, Copy)]
enum Way {
    File,
    Code,
}

impl SaveForm {
    pub(crate) fn of_level(ctx: &Context, level: &Arc<Level>, games: &KeptGames) -> Self {
        let (own, games) = (Arc::clone(level), games.clone());
        Self::gathering(ctx, &level.name, move || Vec::from_iter(games.on(&own)))
    }

    pub(crate) fn of_campaign(
        ctx: &Context,
        name: &str,
        levels: &[LevelSource],
        games: &KeptGames,
    ) -> Self {
        let (levels, games, language) = (levels.to_vec(), games.clone(), ctx.language());
        Self::gathering(ctx, name, move || {
            let mut logs = Vec::<GameLog>::new();
            for log in
                levels.iter().filter_map(|level| games.on(&level.read_level(language).ok()?))
            {
                // A campaign may have one level twice.
                if logs.iter().all(|other| other.series != log.series) {
                    logs.push(log);
                }
            }
            logs
        })
    }

    fn gathering(
        ctx: &Context,
        name: &str,
        gather: impl FnOnce() -> Vec<GameLog> + Send + 'static,
    ) -> Self {
        let stage = Stage::Gathering(Job::local(&wake_of(ctx), |_| gather()));
        Self { name: name.to_owned(), runs: Runs::default(), stage }
    }

    pub(crate) fn is_working(&self) -> bool {
        matches!(self.stage, Stage::Gathering(_))
    }

    /// Breaks when it is closed. There is a `narrator` for a player who goes by ear.
    pub(crate) fn show(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        narrator: Option<&Narrator>,
    ) -> ControlFlow<()> {
        let title = tr!(ctx, "save-my-games-title");
        let next = match &mut self.stage {
            Stage::Gathering(job) => match job.take_result() {
                None => {
                    form(ctx, &title, WIDTH, &[(tr!(ctx, "cancel"), None)], |ui| _ = ui.spinner())
                        .map(|()| Stage::Asking(None))
                }
                Some(logs) => Answer::Given(logs.map_or_else(Stage::Done, |logs| self.take(logs))),
            },
            Stage::Asking(trouble) => {
                let trouble = trouble.clone();
                self.ask(ctx, &title, trouble.as_ref()).map(|way| self.send(ctx, way, settings))
            }
            Stage::Picking(picker) => picker.show(ctx).map(|path| {
                let saved = self.runs.to_ron().and_then(|text| write_bytes(&path, text.as_bytes()));
                Stage::after(saved.map(|()| message!("games-saved", file = file_name(&path))))
            }),
            Stage::Done(text) => {
                let text = ctx.translate(text);
                form::<()>(ctx, &title, WIDTH, &[(tr!(ctx, "ok"), None)], |ui| _ = ui.label(text))
                    .map(|()| Stage::Asking(None))
            }
        };
        match next {
            Answer::Pending => {}
            Answer::Cancelled => return ControlFlow::Break(()),
            Answer::Given(stage) => {
                self.stage = stage;
                narrator.inspect(|narrator| narrator.tell(Importance::Answer, self.in_words(ctx)));
                ctx.request_repaint();
            }
        }
        ControlFlow::Continue(())
    }

    fn take(&mut self, logs: Vec<GameLog>) -> Stage {
        let games = logs.iter().map(|log| log.games.len()).sum();
        self.runs.levels = logs;
        self.runs.fit_into_a_file();
        let left_out = usize::saturating_sub(games, self.runs.games().count());
        match games {
            0 => Stage::Done(message!("no-games-yet")),
            _ => {
                Stage::Asking((left_out > 0).then(|| message!("games-left-out", games = left_out)))
            }
        }
    }

    fn summary(&self) -> Message {
        let (games, name) = (self.runs.games().count(), one_line(&self.name));
        message!("games-to-save", games = games, name = name)
    }

    fn in_words(&self, ctx: &Context) -> Vec<Message> {
        match &self.stage {
            Stage::Asking(trouble) => {
                let keys = (!Touch::is_in_use(ctx)).then(|| message!("save-by-ear"));
                trouble.iter().cloned().chain([self.summary()]).chain(keys).collect()
            }
            Stage::Done(text) => vec![text.clone()],
            Stage::Gathering(_) | Stage::Picking(_) => Vec::new(),
        }
    }

    fn ask(&mut self, ctx: &Context, title: &str, trouble: Option<&Message>) -> Answer<Way> {
        let buttons = [
            (tr!(ctx, "save-a-file"), Some(Way::File)),
            (tr!(ctx, "copy-a-code"), Some(Way::Code)),
            (tr!(ctx, "cancel"), None),
        ];
        form(ctx, title, WIDTH, &buttons, |ui| {
            ui.label(ui.translate(&self.summary()));
            let label = ui.label(tr!(ui, "your-name"));
            let field = TextEdit::singleline(&mut self.runs.player).char_limit(MOST_NAME_CHARS);
            let field = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
            // A phone's keyboard would cover the buttons.
            if !Touch::is_in_use(ui) {
                focus_by_default(&field);
            }
            ui.weak(tr!(ui, "games-privacy"));
            if let Some(trouble) = trouble {
                ui.colored_label(palette(ui).bad, ui.translate(trouble));
            }
        })
    }

    fn send(&mut self, ctx: &Context, way: Way, settings: &Settings) -> Stage {
        self.runs.player = one_line(&self.runs.player);
        if let Way::Code = way {
            return Stage::after(code::encode_games(&self.runs).map(|code| {
                let characters = code.len();
                ctx.copy_text(code);
                message!("games-copied", characters = characters)
            }));
        }
        let UserFolders { downloads, documents, home, .. } = UserFolders::find();
        let stem = suggested_stem(&format!("{} {}", self.name, self.runs.player));
        let request = FileRequest {
            title: message!("save-my-games-title"),
            purpose: Purpose::Save { name: format!("{stem}-games.ron") },
            folder: browser_downloads().or(documents).or(downloads).or(home).unwrap_or(".".into()),
            extensions: &["ron"],
        };
        Stage::Picking(FilePicker::open(ctx, request, settings).into())
    }
}

impl Stage {
    fn after(sending: Result<Message, Message>) -> Self {
        sending.map_or_else(|trouble| Self::Asking(Some(trouble)), Self::Done)
    }
}
