use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
};

use tanchiki_shared::{Message, message};

use super::{Content, FileMark, History, Recovery, Snapshot, file::File};

/// Tells a document from all others that this editor has opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentId(u64);

impl DocumentId {
    fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    pub fn drop_recovery_copy(self, recovery: &Recovery) {
        recovery.keep(self.0, None);
    }
}

/// What another program has done to a document's file.
enum Outside<T> {
    /// It holds this now, and the document has unsaved changes.
    Conflict(T),
    /// It is gone, or cannot be read.
    Spoilt(Message),
}

/// An open level or campaign, and how it stands to its file.
pub struct Document<T: Content> {
    pub history: History<T>,
    id: DocumentId,
    /// What closing would go back to. Something that exists nowhere else has none.
    saved: Option<T>,
    file: Option<File>,
    outside: Option<Outside<T>>,
    /// The revision that the recovery copy is for.
    kept: Option<u64>,
}

impl<T: Content> Document<T> {
    /// For something that can be had again, so that closing it unchanged loses nothing.
    pub fn new(content: T) -> Self {
        Self { saved: Some(content.clone()), ..Self::unsaved(content) }
    }

    pub fn unsaved(content: T) -> Self {
        Self {
            history: History::new(content),
            id: DocumentId::next(),
            saved: None,
            file: None,
            outside: None,
            kept: None,
        }
    }

    pub fn open(path: &Path) -> Result<Self, Message> {
        File::open(path).map(|(file, content)| Self { file: Some(file), ..Self::new(content) })
    }

    /// For something that was once saved at `path`, whatever is there now.
    pub fn once_saved(content: T, path: &Path) -> Self {
        let mut document = Self { file: Some(File::at(path)), ..Self::new(content) };
        document.check_file(false);
        document
    }

    /// For unsaved changes from a recovery copy. If their file is gone or damaged, they come back untitled.
    pub fn recovered(content: T, mark: Option<FileMark>) -> Self {
        let opened = mark.and_then(|mark| Some((File::open::<T>(&mark.path).ok()?, mark)));
        let Some(((mut file, saved), mark)) = opened else { return Self::unsaved(content) };
        let mut document = Self::new(saved.clone());
        if mark != file.mark() && saved != content {
            (file.base, document.outside) = (mark.crc32, Some(Outside::Conflict(saved)));
        }
        document.history.set(message!("step-recovered"), content);
        Self { file: Some(file), ..document }
    }

    pub fn id(&self) -> DocumentId {
        self.id
    }

    pub fn current(&self) -> &T {
        self.history.current()
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// Whether closing it would lose something.
    pub fn is_changed(&self) -> bool {
        self.outside.is_some() || self.saved.as_ref() != Some(self.current())
    }

    /// Why its file cannot be read any more.
    pub fn trouble(&self) -> Option<&Message> {
        match &self.outside {
            Some(Outside::Spoilt(cause)) => Some(cause),
            Some(Outside::Conflict(_)) | None => None,
        }
    }

    pub fn has_conflict(&self) -> bool {
        matches!(self.outside, Some(Outside::Conflict(_)))
    }

    /// Gives where the file's earlier text was kept, if it had to be.
    pub fn save(&mut self, path: &Path) -> Result<Option<PathBuf>, Message> {
        self.history.close_step();
        self.write(path, self.current().clone())
    }

    /// Saves `content` in place of what the document holds, for a change that is made only once it is safe.
    pub fn write(&mut self, path: &Path, content: T) -> Result<Option<PathBuf>, Message> {
        let (file, original) = File::save(path, &content)?;
        self.file = Some(file);
        self.agree_on(content);
        Ok(original)
    }

    /// Looks for a change made by another program, and returns whether it was reloaded. `has_draft` says that
    /// the designer has changes that are not yet in the history.
    pub fn check_file(&mut self, has_draft: bool) -> bool {
        let Some(news) = self.file.as_mut().and_then(File::news) else { return false };
        (self.outside, self.kept) = (None, None);
        match news {
            Err(cause) => self.outside = Some(Outside::Spoilt(cause)),
            Ok(theirs) if self.saved.as_ref() == Some(&theirs) => self.agree_on(theirs),
            Ok(theirs) if (has_draft || self.is_changed()) && theirs != *self.current() => {
                self.outside = Some(Outside::Conflict(theirs));
            }
            Ok(theirs) => {
                self.reload(theirs);
                return true;
            }
        }
        false
    }

    pub fn settle_conflict(&mut self, takes_theirs: bool) {
        match self.outside.take() {
            Some(Outside::Conflict(theirs)) if takes_theirs => self.reload(theirs),
            Some(Outside::Conflict(theirs)) => self.agree_on(theirs),
            other => self.outside = other,
        }
    }

    /// Reloading is a step like any other, so that Undo brings back what it replaced.
    fn reload(&mut self, theirs: T) {
        self.history.set(message!("step-reload"), theirs.clone());
        self.agree_on(theirs);
    }

    /// The designer's changes are to `saved` from now on, which is what the file holds.
    fn agree_on(&mut self, saved: T) {
        self.file.as_mut().map(File::accept);
        (self.saved, self.outside, self.kept) = (Some(saved), None, None);
    }

    /// Brings the recovery copy up to date, once for each `revision`. `draft` adds any changes that are not yet in
    /// the history.
    pub fn keep_recovery_copy(
        &mut self,
        recovery: &Recovery,
        revision: u64,
        draft: impl FnOnce(&T) -> Option<T>,
    ) {
        if self.kept.replace(revision) != Some(revision) {
            let unsaved =
                draft(self.current()).or_else(|| self.is_changed().then(|| self.current().clone()));
            let file = self.file.as_ref().map(File::mark);
            recovery.keep(
                self.id.0,
                unsaved.map(|content| Snapshot { contents: content.into_contents(), file }),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::internal::{games::tanchiki::Setup, level::Level};

    use super::*;

    #[test]
    fn undoing_past_a_save_makes_the_level_changed() {
        let folder = tempfile::tempdir().unwrap();
        let mut document =
            Document::new(Level::from_tanchiki("a", Setup::generate(20, 20, 1).unwrap()));
        document.history.revise(message!("level-name"), |level| level.name = "b".to_owned());
        document.save(&folder.path().join("b.ron")).unwrap();
        assert!(!document.is_changed());
        document.history.undo();
        assert!(document.is_changed());
    }
}
