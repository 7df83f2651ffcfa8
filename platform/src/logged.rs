use std::fmt::Display;

/// For a failure that the program carries on from, and that its user could do nothing about.
pub(crate) trait Logged<T> {
    /// Gives the value, or else writes to the log what was being `tried`.
    fn logged(self, tried: &str) -> Option<T>;
}

impl<T, E: Display> Logged<T> for Result<T, E> {
    fn logged(self, tried: &str) -> Option<T> {
        self.inspect_err(|error| log::warn!("cannot {tried}: {error}")).ok()
    }
}
