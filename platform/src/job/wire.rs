//! A task as the bytes that go to a web worker, and its answers as those that come back.

use std::any::type_name;

use serde::{Deserialize, Serialize};
use tanchiki_shared::Message;

use super::{Cancel, Link, Task, failure};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer<News, Output> {
    /// It comes first so that it is spelt the same for every task.
    Failed(String),
    News(News),
    Done(Output),
}

impl<News: Serialize, Output: Serialize> Answer<News, Output> {
    pub fn to_bytes(&self) -> Vec<u8> {
        // No bytes are no answer, which the other side takes for a failure.
        postcard::to_allocvec(self).unwrap_or_default()
    }
}

pub fn request<K: Task>(task: &K) -> Result<Vec<u8>, Message> {
    postcard::to_allocvec(&(type_name::<K>(), task)).map_err(|error| failure(&error.to_string()))
}

pub fn read_answer<K: Task>(bytes: &[u8]) -> Answer<K::News, K::Output> {
    postcard::from_bytes(bytes).unwrap_or_else(|error| Answer::Failed(error.to_string()))
}

type Reply<'a> = &'a (dyn Fn(Vec<u8>) + Sync);

/// How a worker runs one kind of task.
pub struct Handler {
    name: fn() -> &'static str,
    run: fn(&[u8], Reply<'_>) -> postcard::Result<()>,
}

impl Handler {
    pub const fn of<K: Task>() -> Self {
        Self {
            name: type_name::<K>,
            run: |bytes, reply| {
                let answer = |answer: Answer<K::News, K::Output>| reply(answer.to_bytes());
                let on_news = |news| answer(Answer::News(news));
                // A worker is never asked to stop. It is ended.
                let link = Link::new(Cancel::default(), &on_news);
                answer(Answer::Done(postcard::from_bytes::<K>(bytes)?.run(&link)));
                Ok(())
            },
        }
    }
}

/// Carries out a [`request`].
pub fn serve<'a>(
    handlers: impl IntoIterator<Item = &'a Handler>,
    request: &[u8],
    reply: Reply<'_>,
) {
    let (name, task) = postcard::take_from_bytes::<&str>(request).unwrap_or_default();
    let served = match handlers.into_iter().find(|handler| (handler.name)() == name) {
        Some(handler) => (handler.run)(task, reply).map_err(|error| error.to_string()),
        None => Err(format!("{name} has no handler")),
    };
    if let Err(detail) = served {
        reply(Answer::<(), ()>::Failed(detail).to_bytes());
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use tanchiki_shared::internal::{
        games::{Design, GameKind},
        map::USUAL_SIZE,
        text::Language,
    };

    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Echo(Design);

    impl Task for Echo {
        type Output = Design;
        type News = Message;

        fn run(self, link: &Link<'_, Message>) -> Design {
            link.tell(self.0.kind().label());
            self.0
        }
    }

    fn answers(handlers: &[Handler], design: &Design) -> Vec<Answer<Message, Design>> {
        let answers = Mutex::new(Vec::new());
        let reply = |bytes: Vec<u8>| answers.lock().unwrap().push(read_answer::<Echo>(&bytes));
        serve(handlers, &request(&Echo(design.clone())).unwrap(), &reply);
        answers.into_inner().unwrap()
    }

    #[test]
    fn a_level_of_any_game_and_a_message_in_any_language_cross_whole() {
        for game in GameKind::ALL {
            let mut design = game.generate(USUAL_SIZE, 1).unwrap();
            let rule = design.rules().lines().remove(0);
            design.rules_mut().put(rule.name, Some(*rule.range.end())).unwrap();
            let answers = answers(&[Handler::of::<Echo>()], &design);
            let [Answer::News(news), done] = &answers[..] else { panic!("{answers:?}") };
            assert_eq!(*done, Answer::Done(design));
            for language in Language::ALL {
                assert_eq!(news.in_language(language), game.label().in_language(language));
            }
        }
    }

    #[test]
    fn a_task_with_no_handler_fails() {
        let answers = answers(&[], &GameKind::Ring.blank(USUAL_SIZE).unwrap());
        assert!(matches!(&answers[..], [Answer::Failed(detail)] if detail.contains("no handler")));
    }
}
