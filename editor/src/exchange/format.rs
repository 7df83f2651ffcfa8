use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Tmx,
    Png,
    BattleCity,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "ron" => Some(Self::Ron),
            "tmx" => Some(Self::Tmx),
            "png" => Some(Self::Png),
            "txt" | "" => Some(Self::BattleCity),
            _ => None,
        }
    }
}
