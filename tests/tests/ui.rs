//! What the compiler says about each mistake in `ui/`. `TRYBUILD=overwrite` writes the messages anew.

use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn messages_that_the_macros_word() {
    trybuild::TestCases::new().compile_fail("ui/macros/*/*.rs");
}

#[rustversion::attr(not(stable(1.95)), ignore = "the messages are those of Rust 1.95")]
#[test]
fn messages_that_rustc_words() {
    trybuild::TestCases::new().compile_fail("ui/rustc/*/*.rs");
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

#[test]
fn one_mistake_gives_one_error_in_the_users_terms() {
    let mut cases = files_below(Path::new("ui"));
    cases.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    assert!(cases.len() >= 80);
    for case in cases {
        let (name, text) = (case.display(), fs::read_to_string(case.with_extension("stderr")).unwrap());
        let reports = text.lines().filter(|line| line.starts_with("error") || line.starts_with("warning"));
        let mistakes = if case.ends_with("independent_mistakes.rs") { 3 } else { 1 };
        assert_eq!(reports.count(), mistakes, "{name}");
        assert!(!text.contains("__"), "{name} shows a hidden name");
        let place = text.lines().find(|line| line.trim_start().starts_with("-->"));
        assert!(place.is_some_and(|line| line.contains("--> ui/")), "{name} points outside the user's file");
    }
}
