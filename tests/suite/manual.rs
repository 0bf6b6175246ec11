//! The manual's links lead somewhere, its scenarios load, and its commands run.

use std::fs;
use std::path::{Path, PathBuf};

use monovariant::internal::document;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::support::folder::Folder;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Default)]
struct Page {
    path: PathBuf,
    /// Each fence has its language and its text.
    fences: Vec<(String, String)>,
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: PathBuf) -> Self {
        let text = fs::read_to_string(&path).unwrap();
        let (mut page, mut words) = (Self { path, ..Self::default() }, String::new());
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::End(TagEnd::Heading(_)) => {
                    let kept = words.chars().filter(|&c| c.is_alphanumeric() || " -".contains(c));
                    page.anchors.push(kept.collect::<String>().to_lowercase().replace(' ', "-"));
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    let CodeBlockKind::Fenced(language) = kind else {
                        panic!("{}: an indented block would not be tested", page.path.display())
                    };
                    page.fences.push((language.to_string(), String::new()));
                    words.clear();
                }
                Event::End(TagEnd::CodeBlock) => page.fences.last_mut().unwrap().1 = words.clone(),
                Event::Text(text) | Event::Code(text) => words += &text,
                _ => {}
            }
        }
        page
    }
}

fn pages() -> impl Iterator<Item = Page> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|it| it.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain([Path::new(ROOT).join("README.md")]).map(Page::read)
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    for page in pages() {
        for link in page.links.iter().filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let has_anchor = || Page::read(target.clone()).anchors.iter().any(|it| it == anchor);
            let is_there = target.exists() && (anchor.is_empty() || has_anchor());
            assert!(is_there, "{}: {link}", page.path.display());
        }
    }
}

/// A fence holds a whole file, or games that each start at the left margin.
fn files_in(fence: &str) -> Vec<String> {
    if fence.starts_with("Scenario(") || fence.starts_with("Talk(") {
        return vec![fence.to_owned()];
    }
    let lines: Vec<&str> = fence.lines().collect();
    let games = lines.chunk_by(|_, next| !next.starts_with(char::is_alphabetic));
    games.map(|game| format!("Scenario(version: 2, game: {}\n)", game.join("\n"))).collect()
}

#[test]
fn scenario_examples_load() {
    let (folder, mut count) = (Folder::new(), 0);
    for page in pages() {
        let fences = page.fences.iter().filter(|(language, _)| language == "ron");
        for text in fences.flat_map(|(_, fence)| files_in(fence)) {
            let loaded = document::verify(Path::new(&folder.holding("example.ron", &text)));
            assert!(loaded.is_ok(), "{}: {}\n{text}", page.path.display(), loaded.err().unwrap());
            count += 1;
        }
    }
    assert!(count >= 15);
}

/// The commands are written for a Unix shell. One that names a PDF and no subcommand opens the window.
#[cfg(unix)]
#[test]
fn commands_run_and_print_what_is_shown() {
    let mut count = 0;
    for page in pages() {
        let folder = Folder::new();
        let run = |line: &str| {
            let script = format!(r#"monovariant() {{ "$PROGRAM" "$@"; }}; {line}"#);
            let mut shell = std::process::Command::new("sh");
            shell.args(["-c", &script]).current_dir(folder.path("")).env("ROOT", ROOT);
            let run = shell.env("PROGRAM", env!("CARGO_BIN_EXE_monovariant")).output().unwrap();
            let error = String::from_utf8_lossy(&run.stderr);
            assert!(run.status.success(), "{}: {line}\n{error}", page.path.display());
            String::from_utf8(run.stdout).unwrap()
        };
        run(r#"cp -R "$ROOT/saves" "$ROOT/examples" ."#);
        for (language, fence) in &page.fences {
            let is_ours =
                |line: &&str| line.starts_with("monovariant ") && !line.ends_with(" talk.pdf");
            if language == "sh" {
                count += fence.lines().filter(is_ours).map(run).count();
            } else if language == "console" {
                for example in format!("\n{fence}").split("\n$ ").skip(1) {
                    let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                    assert_eq!(run(line).trim_end(), shown.trim_end(), "{line}");
                    count += 1;
                }
            }
        }
    }
    assert!(count >= 40);
}
