//! What is being said, and what waits its turn.

/// The less important never cuts off the more important.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// Such as the gear. Anything cuts it off, and it is soon stale.
    SmallTalk,
    /// A result, which waits for the news that it sums up.
    Summary,
    News,
    /// There is one at a time, and it goes on after an interruption.
    Lesson,
    Warning,
    /// To a key. It interrupts at once.
    Answer,
}

impl Importance {
    /// How long it may wait to be said, in seconds.
    fn patience(self) -> f64 {
        match self {
            Self::SmallTalk => 2.0,
            Self::News => 6.0,
            Self::Summary | Self::Lesson | Self::Warning | Self::Answer => f64::INFINITY,
        }
    }

    /// Whether a newer one of the same importance takes its place.
    fn is_single(self) -> bool {
        matches!(self, Self::SmallTalk | Self::Lesson | Self::Answer)
    }
}

pub(super) struct Line {
    pub(super) importance: Importance,
    pub(super) text: String,
    /// Where the sentence that is being said, or is to be, starts in the text.
    from: usize,
    stale_at: f64,
}

impl Line {
    pub(super) fn new(importance: Importance, text: String, now: f64) -> Self {
        Self { importance, text, from: 0, stale_at: now + importance.patience() }
    }

    /// From the sentence that it has got to.
    fn rest(&self) -> &str {
        &self.text[self.from..]
    }

    pub(super) fn sentence(&self) -> &str {
        let rest = self.rest();
        let ends = |&(at, _): &(usize, &str)| rest[..at].ends_with(['.', '!', '?']);
        rest.match_indices(' ').find(ends).map_or(rest, |(at, _)| &rest[..=at])
    }

    /// Whether it differs only in its numbers, as a newer report of health does.
    fn updates(&self, older: &Self) -> bool {
        let is_word = |sign: &char| !sign.is_ascii_digit();
        self.text.chars().filter(is_word).eq(older.text.chars().filter(is_word))
    }

    fn replaces(&self, older: &Self) -> bool {
        self.importance == older.importance && self.importance.is_single()
    }
}

/// What the voice has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    /// Breaks off, and takes up the current line.
    Begin,
    /// The current line's next sentence.
    GoOn,
}

#[derive(Default)]
pub(super) struct Queue {
    current: Option<Line>,
    /// Of equally important ones, the oldest first.
    waiting: Vec<Line>,
}

impl Queue {
    pub(super) fn current(&self) -> Option<&Line> {
        self.current.as_ref()
    }

    pub(super) fn has(&self, importance: Importance) -> bool {
        self.current.iter().chain(&self.waiting).any(|line| line.importance == importance)
    }

    pub(super) fn add(&mut self, line: Line) -> Option<Cue> {
        self.waiting.retain(|older| !line.replaces(older) && !line.updates(older));
        let waits =
            |current: &Line| line.importance <= current.importance && !line.replaces(current);
        if self.current.as_ref().is_some_and(waits) {
            self.waiting.push(line);
            return None;
        }
        let goes_on = |cut: &Line| cut.importance != Importance::SmallTalk && !line.replaces(cut);
        if let Some(cut) = self.current.take().filter(goes_on) {
            self.waiting.insert(0, cut);
        }
        self.current = Some(line);
        Some(Cue::Begin)
    }

    /// Call it when a sentence has been said.
    pub(super) fn advance(&mut self, now: f64) -> Option<Cue> {
        let current = self.current.as_mut()?;
        current.from += current.sentence().len();
        if !current.rest().is_empty() {
            return Some(Cue::GoOn);
        }
        self.waiting.retain(|line| line.stale_at >= now);
        let next = (0..self.waiting.len()).rev().max_by_key(|&nth| self.waiting[nth].importance);
        self.current = next.map(|nth| self.waiting.remove(nth));
        self.current.is_some().then_some(Cue::Begin)
    }

    /// Drops those that are waiting, and ends one that is being said with its sentence.
    pub(super) fn wind_up(&mut self, is_needless: impl Fn(Importance) -> bool) {
        self.waiting.retain(|line| !is_needless(line.importance));
        if let Some(current) = self.current.as_mut().filter(|line| is_needless(line.importance)) {
            current.text.truncate(current.from + current.sentence().len());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Importance::*, *};

    /// Each sentence takes a second. Gives those that were heard to their end.
    fn heard(lines: &[(f64, Importance, &str)]) -> String {
        let (mut queue, mut heard, mut ends_at) = (Queue::default(), Vec::new(), 0.0);
        for &(time, importance, text) in lines.iter().chain(&[(99.0, SmallTalk, "")]) {
            while let Some(line) = queue.current().filter(|_| ends_at <= time) {
                heard.push(line.sentence().trim().to_owned());
                queue.advance(ends_at);
                ends_at += 1.0;
            }

            if queue.add(Line::new(importance, text.to_owned(), time)).is_some() {
                ends_at = time + 1.0;
            }
        }
        heard.join(" ")
    }

    #[test]
    fn small_talk_cuts_off_no_lesson_and_is_dropped_when_it_is_stale() {
        let lesson = (0.0, Lesson, "Brake. Send him. Wait. Ёж.");
        assert_eq!(heard(&[lesson, (0.5, SmallTalk, "Stop")]), "Brake. Send him. Wait. Ёж.");
        assert_eq!(
            heard(&[lesson, (3.0, SmallTalk, "First"), (3.5, SmallTalk, "Stop")]),
            "Brake. Send him. Wait. Ёж. Stop"
        );
    }

    #[test]
    fn an_answer_interrupts_at_once_and_the_lesson_goes_on_from_the_sentence_that_was_cut() {
        let lines =
            [(0.0, Lesson, "One. Two. Three."), (1.5, Answer, "Fuel"), (1.7, Answer, "Health")];
        assert_eq!(heard(&lines), "One. Health Two. Three.");
    }

    #[test]
    fn a_result_waits_for_the_last_hit_and_a_warning_does_not() {
        let lines = [
            (0.0, News, "Hit. Destroyed."),
            (0.9, Summary, "Victory!"),
            (1.2, Warning, "Fuel low."),
        ];
        assert_eq!(heard(&lines), "Hit. Fuel low. Destroyed. Victory!");
    }

    #[test]
    fn news_is_told_in_order_and_only_the_newest_figure_of_each_thing() {
        let lines = [
            (0.0, News, "A"),
            (0.1, News, "Health: 9"),
            (0.2, News, "Fuel: 9"),
            (0.3, News, "Health: 5"),
        ];
        assert_eq!(heard(&lines), "A Fuel: 9 Health: 5");
    }
}
