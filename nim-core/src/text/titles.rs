//! Telling the caller which lines a reader has skipped.

use std::cell::RefCell;

thread_local! {
    /// `FromStr` can return only the position, so the lines travel beside it.
    static SKIPPED: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Runs a reader, and also gives the lines that it skipped as titles, headers or comments.
///
/// No reader can tell every title from an instruction, so show these to whoever wrote the text.
///
/// ```
/// use nim_core::{Nim, text};
///
/// let (nim, skipped) = text::with_titles(|| "last move loses\n1 1".parse::<Nim>());
/// assert_eq!(nim?, Nim::new([1, 1]));
/// assert_eq!(skipped, ["last move loses"]);
/// # Ok::<(), nim_core::Error>(())
/// ```
pub fn with_titles<T>(read: impl FnOnce() -> T) -> (T, Vec<String>) {
    let outer = SKIPPED.replace(Some(Vec::new()));
    let result = read();
    (result, SKIPPED.replace(outer).unwrap_or_default())
}

/// For a reader that skips a line: passes it on to [`with_titles`].
pub fn note_title(line: &str) {
    SKIPPED.with_borrow_mut(|skipped| {
        if let Some(skipped) = skipped {
            skipped.push(line.trim().into());
        }
    });
}

/// Whether a line is marked as a comment, and so may hold numbers such as a date.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '"']);
    ["# ", "## ", "### ", "// ", "% "].iter().any(|mark| line.starts_with(mark))
}
