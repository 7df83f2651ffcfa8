//! Speech Dispatcher, over one connection. It quits, even in mid-word, soon after its last one closes.

use std::{
    env,
    io::ErrorKind,
    os::unix::net::UnixStream,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use directories::BaseDirs;
use ssip_client_async::{
    Client, ClientError, ClientName, ClientResult, ClientScope, MessageId, MessageScope,
    NotificationType, Priority, Request, Response, fifo::synchronous::Builder,
};

use super::{Lost, POLLING_PERIOD};
use crate::{logged::Logged, voice::Utterance};

/// A dispatcher that has just started loads its synthesisers before it answers.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub(super) struct Engine {
    client: Client<UnixStream>,
    speaking: MessageId,
}

impl Engine {
    pub(super) fn open() -> Option<Self> {
        let socket = socket()?;
        Self::at(&socket).or_else(|| {
            // It refuses to start in a locale that has not been generated.
            let mut dispatcher = Command::new("speech-dispatcher");
            dispatcher
                .arg("--spawn")
                .env("LC_ALL", "C.UTF-8")
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            dispatcher.status().logged("start Speech Dispatcher").and_then(|_| Self::at(&socket))
        })
    }

    fn at(socket: &Path) -> Option<Self> {
        let client = Builder::new()
            .path(socket)
            .timeout(POLLING_PERIOD)
            .build()
            .logged("reach Speech Dispatcher")?;
        let mut engine = Self { client, speaking: 0 };
        // A screen reader speaks at this priority too. At a lower one its every word would cancel ours.
        for request in [
            Request::SetName(ClientName::new("player", "tanchiki")),
            Request::SetPriority(Priority::Message),
            Request::SetNotification(NotificationType::End, true),
            Request::SetNotification(NotificationType::Cancel, true),
        ] {
            engine.ask(request).ok()?;
        }
        // With no synthesiser installed, it lists only a dummy.
        let Ok(Response::OutputModulesListSent(modules)) = engine.ask(Request::ListOutputModules)
        else {
            return None;
        };
        modules.iter().any(|name| name != "dummy").then_some(engine)
    }

    pub(super) fn say(&mut self, utterance: &Utterance) -> Result<(), Lost> {
        let centred = |percent: u32| (2 * percent as i32 - 100) as i8;
        self.hush()?;
        for request in [
            Request::SetLanguage(ClientScope::Current, utterance.language.code().to_owned()),
            Request::SetVolume(ClientScope::Current, centred(utterance.volume)),
            Request::SetRate(ClientScope::Current, centred(utterance.rate)),
            Request::Speak,
        ] {
            self.ask(request)?;
        }
        // A line that is only a dot would end the text, and the rest would be commands.
        let line = format!(" {}", utterance.text.replace(char::is_control, " "));
        self.client.send_line(&line).map_err(|_| Lost)?;
        self.speaking = self.await_reply(|client| client.receive_message_id().map(Some))?;
        Ok(())
    }

    pub(super) fn hush(&mut self) -> Result<(), Lost> {
        self.ask(Request::Cancel(MessageScope::Last)).map(drop)
    }

    pub(super) fn has_finished(&mut self) -> Result<bool, Lost> {
        match self.client.receive() {
            Ok(Response::EventEnd(event) | Response::EventCanceled(event)) => {
                Ok(event.message == self.speaking.to_string())
            }
            Err(error) if !is_passing(&error) => Err(Lost),
            _ => Ok(false),
        }
    }

    fn ask(&mut self, request: Request) -> Result<Response, Lost> {
        self.client.send(request).map_err(|_| Lost)?;
        let is_reply = |response: &Response| {
            !matches!(response, Response::EventEnd(_) | Response::EventCanceled(_))
        };
        self.await_reply(|client| Ok(Some(client.receive()?).filter(is_reply)))
    }

    /// Events of earlier speech can come first.
    fn await_reply<T>(
        &mut self,
        receive: impl Fn(&mut Client<UnixStream>) -> ClientResult<Option<T>>,
    ) -> Result<T, Lost> {
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT {
            match receive(&mut self.client) {
                Ok(Some(reply)) => return Ok(reply),
                Err(error) if !is_passing(&error) => break,
                _ => {}
            }
        }
        Err(Lost)
    }
}

/// Whether nothing has come yet, or only an event where a message's id was expected.
fn is_passing(error: &ClientError) -> bool {
    match error {
        ClientError::NotReady => true,
        ClientError::Io(error) => {
            matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::InvalidData)
        }
        _ => false,
    }
}

/// Where the dispatcher's own clients look for it.
fn socket() -> Option<PathBuf> {
    let address = env::var("SPEECHD_ADDRESS").unwrap_or_default();
    if let Some(path) = address.strip_prefix("unix_socket:") {
        return Some(path.into());
    }
    let folders = BaseDirs::new()?;
    Some(
        folders.runtime_dir().unwrap_or(folders.cache_dir()).join("speech-dispatcher/speechd.sock"),
    )
}

#[cfg(test)]
mod tests {
    use std::{
        io::{BufRead, BufReader, Write},
        os::unix::net::UnixListener,
        sync::mpsc::{self, Receiver},
        thread,
    };

    use tanchiki_shared::internal::text::Language;

    use super::*;
    use crate::voice::{Report, SystemVoice};

    /// Stands in for the dispatcher. It drops its first connection when told to say "crash", and
    /// passes on every line that it gets.
    fn serve(listener: &UnixListener, heard: &mpsc::Sender<String>) {
        for (nth, mut stream) in listener.incoming().flatten().enumerate() {
            for line in BufReader::new(stream.try_clone().unwrap()).lines().map_while(Result::ok) {
                let reply = match &*line {
                    " crash" if nth == 0 => break,
                    text if text.starts_with(' ') => "",
                    "LIST OUTPUT_MODULES" => "250-espeak-ng\r\n250 OK MODULE LIST SENT\r\n",
                    "SPEAK" => "230 OK RECEIVING DATA\r\n",
                    "." => {
                        "703-6\r\n703-1\r\n703 CANCELED\r\n225-7\r\n225 OK MESSAGE QUEUED\r\n702-7\r\n702-1\r\n702 END\r\n"
                    }
                    _ => "203 OK SET\r\n",
                };
                _ = heard.send(line);
                _ = stream.write_all(reply.as_bytes());
            }
        }
    }

    /// Gives what was reported of each text, and what the dispatcher was sent.
    fn speak(texts: &[&str], has_dispatcher: bool) -> (Vec<Report>, Receiver<String>) {
        let (folder, (hear, heard)) = (tempfile::tempdir().unwrap(), mpsc::channel());
        let (socket, (wake, woken)) = (folder.path().join("socket"), mpsc::channel());
        if has_dispatcher {
            let listener = UnixListener::bind(&socket).unwrap();
            thread::spawn(move || serve(&listener, &hear));
        }
        let voice = SystemVoice::on(move || Engine::at(&socket), move || _ = wake.send(()));
        let say = |(serial, &text): (u64, &&str)| {
            let (text, language) = (text.to_owned(), Language::Russian);
            voice.say(Utterance { serial, text, language, volume: 100, rate: 25 });
            woken.recv().unwrap();
            voice.report().unwrap()
        };
        ((0..).zip(texts).map(say).collect(), heard)
    }

    #[test]
    fn one_connection_says_everything_at_a_screen_readers_priority_and_any_text_stays_text() {
        let (reports, heard) = speak(&["one", ".\r\nQUIT"], true);
        assert_eq!(reports, [Report::Spoken(0), Report::Spoken(1)]);
        let lines: Vec<String> = heard.try_iter().collect();
        assert_eq!(lines.iter().filter(|&line| line == "SET self PRIORITY message").count(), 1);
        assert_eq!(
            lines[lines.len() - 7..],
            [
                "CANCEL self",
                "SET self LANGUAGE ru",
                "SET self VOLUME 100",
                "SET self RATE -50",
                "SPEAK",
                " .  QUIT",
                "."
            ]
        );
    }

    #[test]
    fn what_a_dropped_connection_cut_short_is_said_on_a_new_one() {
        let (reports, heard) = speak(&["crash"], true);
        assert!(reports == [Report::Spoken(0)] && heard.try_iter().any(|line| line == " crash"));
    }

    #[test]
    fn with_no_dispatcher_each_text_is_reported_as_failed() {
        assert_eq!(speak(&["one", "two"], false).0, [Report::Failed(0), Report::Failed(1)]);
    }
}
