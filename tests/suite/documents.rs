//! Scenario and talk files: as people save them, damaged, and from earlier releases.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use monovariant::internal::document::{self, Document, VERSION, gallery};
use monovariant::internal::explorer::tab_set::TabSet;
use monovariant::internal::files;
use monovariant::internal::games::Game;
use proptest::prelude::*;

use crate::support::command::{json, refusal};
use crate::support::seeded::cases;

const CLEAN: &str = r#"Scenario(
    version: 1,
    title: "Größe φ 講演",
    caption: "One line
and another",
    game: Soldiers(Play(
        target: (0, 2),
        army: [(0, 0), (1, 0), (2, 0), (0, -1)],
        jumps: [
            ((0, -1), (0, 1)),
            ((2, 0), (0, 0)),
        ],
    )),
    step: 1,
)
"#;

fn load(name: &str, bytes: impl AsRef<[u8]>) -> Result<Document, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    document::verify(&path).map(|loaded| loaded.document).map_err(|error| error.to_string())
}

fn fault(text: impl AsRef<[u8]>) -> String {
    load("a.ron", text).err().expect("the file was accepted")
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let windows = CLEAN.replace('\n', "\r\n");
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{windows}").encode_utf16().flat_map(order).collect()
    };
    let variants: [Vec<u8>; 8] = [
        format!("\u{feff}{CLEAN}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        windows.clone().into(),
        format!("// version: 9, ( \"\n{}// no newline", CLEAN.replace("step:", "/* ) */ step:"))
            .into(),
        CLEAN.replace("    ", "\t").replace("step: 1,", "step: Some(1)").into(),
        format!("#![enable(implicit_some)]\n{CLEAN}").into(),
        CLEAN.replace("    version: 1,\n", "").replace("step: 1,", "step: 1, version: 1").into(),
    ];
    let clean = load("a.ron", CLEAN).unwrap();
    assert_eq!(clean.title(), "Größe φ 講演");
    for (index, variant) in variants.iter().enumerate() {
        assert!(load("講演 φ/Größe.RON", variant).unwrap() == clean, "variant {index}");
    }
}

#[test]
fn each_kind_of_fault_has_its_own_message_and_line() {
    let deep = format!("Scenario(version: 1, game: {}", "[".repeat(100_000));
    for (text, expected) in [
        (CLEAN.replace("army:", "armee:"), "line 8: unknown field `armee`"),
        (CLEAN.replace("((2, 0), (0, 0))", "((5, 0), (3, 0))"), "line 11: move 2 is illegal"),
        (
            CLEAN.replace("version: 1", "version: 3, sound: Loud"),
            "newer Monovariant, in format version 3",
        ),
        (CLEAN.replace("    version: 1,\n", ""), "`version` is missing"),
        (CLEAN.replace("step: 1", "step: 3"), "line 14: step 3 is past the last step, which is 2"),
        (
            CLEAN.replace("step: 1", "view: (centre: (NaN, 0), span: (1, 1))"),
            "line 14: a view needs",
        ),
        (CLEAN.replace("Soldiers", "Sailors"), "line 6: unknown name `Sailors`"),
        (CLEAN.replace("One line", r"$\phi$"), "line 4: unknown escape"),
        (CLEAN.replace("Größe", &"a".repeat(500)), "line 3: `title` is past the limit of 500"),
        (
            CLEAN.replace("One line", r"$2 \times 3$"),
            "line 4: a TeX command would be read as a tab",
        ),
        (CLEAN.replace("\"Größe φ 講演\"", "“Title”"), "line 3: ““” (U+201C)"),
        (CLEAN.replace("(0, -1)]", "(0, −1)]"), "line 8: “−” (U+2212)"),
        (CLEAN.replace("step: 1", "step: -1"), "line 14: this number is negative"),
        (
            CLEAN.replace("(1, 0),", &"(1, 0),".repeat(100_000)),
            "line 8: a list is past the limit of 100,000",
        ),
        ("name,score\n".to_owned(), "not a scenario or a talk"),
        (" \n".to_owned(), "the file is empty"),
        (deep, "nested past the limit"),
    ] {
        assert!(fault(&text).contains(expected), "{expected}: {}", fault(&text));
    }
    assert!(fault(b"Scenario(\ntitle: \"Gr\xf6\xdfe\")").contains("line 2 is not valid UTF-8"));
}

#[test]
fn a_slip_of_the_hand_is_named_for_what_it_is() {
    let sound = r#"Scenario(
        version: 1,
        title: "Chance",
        game: Zombies(Spread(
            size: "6x6",
            start: Random(density: 0.04, seed: 7),
            infected: [(0, 1), (2, 3)],
            threshold: 2,
            argument: true,
        )),
    )"#;
    assert!(load("a.ron", sound).is_ok());
    let slips = [
        ("0.04", "0,04", "line 6: a number cannot hold a comma; write `density: 0.04`"),
        ("seed: 7", "seed: 1,000", "line 6: a number cannot hold a comma; write `seed: 1000`"),
        ("0.04", "4%", "line 6: `4%` is not a number"),
        ("0.04", "1/25", "line 6: `1/25` is not a number"),
        ("seed: 7", "seed: 1 000", "line 6: `1 000` is not a number"),
        (
            "seed: 7",
            "seed: 7.5",
            "line 6: a whole number in plain digits must come here, not `7.5`",
        ),
        ("seed: 7", "seed: 1e6", "line 6: a whole number"),
        ("\"6x6\"", "6x6", "line 5: text goes in double quotes; write `size: \"6x6\"`"),
        ("\"6x6\"", "6×6", "line 5: text goes in double quotes; write `size: \"6×6\"`"),
        ("\"6x6\"", "6", "line 5: text goes in double quotes; write `size: \"6\"`"),
        ("\"6x6\"", "'6x6'", "line 5: text goes in double quotes; write `size: \"6x6\"`"),
        ("\"Chance\"", "random", "line 3: text goes in double quotes"),
        ("\"Chance\"", "\"A \"fair\" chance\"", "line 3: a quote inside `title` ends it"),
        ("\"Chance\"", "\"Chance", "line 3: the quote that opens `title` is not closed"),
        ("threshold: 2", "threshold: \"2\"", "line 8: `threshold` takes no quotes"),
        ("threshold: 2", "pace: \"Cell\"", "line 8: `pace` takes no quotes; write `pace: Cell`"),
        ("threshold: 2", "threshold: two", "line 8: a whole number must come here, not `two"),
        ("threshold: 2", "threshold: ", "line 8: the field `threshold` has no value"),
        ("threshold: 2", "threshold = 2", "line 8: a colon after the field's name must come"),
        ("threshold: 2", "\"threshold\": 2", "line 8: the name of a field or a choice, without"),
        ("threshold: 2", "size: \"7\"", "line 8: the field `size` is given twice"),
        ("threshold: 2,", "threshold: 2", "line 9: a comma must come here, not `argument"),
        ("threshold: 2,", "threshold: 2;", "line 8: entries are separated by commas"),
        ("threshold: 2,", "threshold: 2, # usual", "line 8: a comment starts with //, not #"),
        ("threshold: 2,", "threshold: 2, % usual", "line 8: a comment starts with //, not %"),
        ("Scenario(", "# Mine\nScenario(", "line 1: a comment starts with //, not #"),
        ("true", "True", "line 9: `true` or `false` must come here, not `True"),
        ("[(0, 1), (2, 3)]", "(0, 1)", "line 7: a list in square brackets must come here"),
        ("(2, 3)", "[2, 3]", "line 7: `(` must come here, not `[2, 3]"),
        ("(2, 3)", "(2, 3, 4)", "line 7: `)` must come here, not `4"),
        ("(2, 3)", "(2.5, 3)", "line 7: a whole number in plain digits must come here"),
        ("0.04, seed: 7", "0.04, 7", "line 6: the name of a field or a choice"),
        ("        )),", "        ))),", "line 10: the last bracket is closed before"),
    ];
    let wrong = slips.into_iter().filter_map(|(right, slip, expected)| {
        let message = fault(sound.replace(right, slip));
        (!message.contains(expected)).then(|| format!("{slip}: {message}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_file_of_another_kind_is_named_whatever_it_is_called() {
    let picture = |format| {
        let mut file = std::io::Cursor::new(Vec::new());
        image::RgbImage::new(4, 4).write_to(&mut file, format).unwrap();
        file.into_inner()
    };
    for (bytes, kind) in [
        (picture(image::ImageFormat::Png), "this is a picture"),
        (picture(image::ImageFormat::Jpeg), "this is a picture"),
        (b"PK\x03\x04\x14\0\xff".to_vec(), "an office document"),
        (br"{\rtf1\ansi Scenario(version: 1)}".to_vec(), "rich text"),
        (b"\n<!DOCTYPE html>".to_vec(), "a web page"),
        (b"<svg/>".to_vec(), "an SVG picture"),
        (CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect(), "no byte-order mark"),
        (b"\x7fELF\x02\x01\x01\0\0\0".to_vec(), "not a text file"),
    ] {
        for name in ["a.pdf", "a.ron", "a.rle"] {
            let message = load(name, &bytes).err().unwrap();
            assert!(message.contains(kind), "{name} is {kind}: {message}");
        }
    }
    for name in ["a.ron", "a.rle"] {
        let message = load(name, b"%PDF-1.5\n%\xd0\xd4\xc5\xd8\n").err().unwrap();
        assert!(message.contains("a PDF whose name must end in .pdf"), "{name}: {message}");
    }
    for text in [r"\documentclass{beamer}", "{\"version\": 1}", "#N Glider\nbo$2bo$3o!", "1,2"] {
        let message = load("a.txt", text).err().unwrap();
        assert!(message.contains("not a scenario or a talk"), "{text}: {message}");
    }
}

#[test]
fn a_step_past_a_computed_timeline_fails_the_check_but_still_opens() {
    let diagonal = |step| {
        format!(
            r#"Scenario(version: 1, game: Zombies(Spread(size: "900", start: Diagonal)), step: {step})"#
        )
    };
    assert!(load("a.ron", diagonal(899)).is_ok());
    assert!(fault(diagonal(900)).contains("the last step, which is 899"));
    assert!(Document::parse(&diagonal(900)).is_ok());
}

#[test]
fn a_file_cut_anywhere_says_so() {
    for (end, _) in CLEAN.trim_end().char_indices().skip("Scenario(".len()) {
        assert!(
            fault(&CLEAN[..end]).contains("ends too soon"),
            "at byte {end}: {}",
            fault(&CLEAN[..end])
        );
    }
}

#[test]
fn a_fault_in_a_talk_names_its_slide_and_line() {
    let board = |moves| {
        format!(
            "(title: \"], moves: (\", show: Board(game: Chomp(Play(size: \"3x3\",\nmoves: [\n{moves}]))))"
        )
    };
    let talk =
        format!("Talk(version: 1, slides: [\n{},\n{}])", board("(1, 1)"), board("(1, 1),\n(2, 2)"));
    assert!(fault(&talk).contains("line 8: slide 2: move 2 is illegal"), "{}", fault(&talk));
}

#[test]
fn an_escape_that_eats_a_command_is_caught_in_every_kind_of_formula() {
    for title in [
        r"An $n \times n$ board",
        r"An $$n \times n$$ board",
        r"\\(a \ne b\\)",
        r"\\[ \rho \\]",
        r"\\begin{align*} \theta \\end{align*}",
        r"\\$5 and $\nu$",
        r"An \textbf{odd} board",
        r"$\\text{if $n \to 1$}$",
        r"$\\lVert x \rVert$",
    ] {
        assert!(
            fault(CLEAN.replace("One line", title)).contains("a tab or a line break"),
            "{title}"
        );
    }
    for title in [r"$$\nx = 1\n$$\nthen", r"\\$a\nor b\\$", r"$$a$$\nu $$b$$", r"$$n \\times n$$"] {
        assert!(load("a.ron", CLEAN.replace("One line", title)).is_ok(), "{title}");
    }
}

#[test]
fn limits_hold_from_both_sides() {
    let talk = |slides| format!("Talk(version: 1, slides: [{}])", "(),".repeat(slides));
    assert!(load("a.ron", talk(1000)).is_ok());
    assert!(load("a.ron", CLEAN.replace("One line", r"$5\nor $6, $\\theta$\nnext")).is_ok());
    assert!(fault(talk(1001)).contains("limit of 1000 slides"));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.ron");
    fs::File::create(&path).unwrap().set_len(files::MAX_BYTES as u64 + 1).unwrap();
    assert!(refusal(&["check", path.to_str().unwrap()]).contains("limit of 256 MB"));
    assert!(refusal(&["check", folder.path().to_str().unwrap()]).contains("not an ordinary file"));
}

#[test]
fn a_write_that_fails_part_way_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, CLEAN).unwrap();
    let failed = files::write(&path, |file| {
        file.write_all(&[b'x'; 100_000]).and(Err(std::io::ErrorKind::StorageFull.into()))
    });
    assert!(failed.unwrap_err().to_string().contains("a.ron"));
    assert_eq!(fs::read_to_string(&path).unwrap(), CLEAN);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn check_warns_of_bad_tex_but_fails_only_for_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let [good, bad] =
        ["good.ron", "bad.ron"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    // Japanese would be a second warning where no font has it.
    fs::write(&good, CLEAN.replace("One line", "$x^$").replace("講演", "")).unwrap();
    fs::write(&bad, &CLEAN[..40]).unwrap();
    let report = json(&["check", &good]);
    assert_eq!(
        (&report["sound"], report["files"][0]["warnings"].as_array().unwrap().len()),
        (&true.into(), 1)
    );
    assert!(refusal(&["check", &good, &bad]).contains("bad.ron: line"));
}

#[test]
fn with_no_display_the_error_points_to_the_subcommands() {
    assert!(refusal(&["tabel"]).contains("neither a file nor a subcommand"));
    if cfg!(target_os = "linux") {
        assert!(refusal(&[]).contains("need no display"));
    }
}

/// The frozen files were written by the release that began their format, and are never edited.
/// When one is saved again, each of its lines must come back, in order; newer fields may lie between.
#[test]
fn frozen_files_open_whole() {
    let mut kinds = BTreeSet::new();
    for version in 1..=VERSION {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/format-{version}"));
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let document = document::load(&path).unwrap_or_else(|error| panic!("{error}")).document;
            let frozen = files::read_text(&path).unwrap();
            let frozen =
                frozen.replace(&format!("version: {version},"), &format!("version: {VERSION},"));
            let again = document.text();
            let mut lines = again.lines();
            let lost = frozen.lines().find(|&line| !lines.any(|kept| kept == line));
            assert_eq!(lost, None, "{}", path.display());
            let kind = match &document {
                Document::Scenario(scenario) => Game::kind(&scenario.game),
                Document::Talk(_) => vec!["Talk"],
            };
            kinds.extend((version == VERSION).then_some(kind));
        }
    }
    assert_eq!(kinds, Game::openings().iter().map(Game::kind).chain([vec!["Talk"]]).collect());
}

proptest! {
    #![proptest_config(cases(3000))]

    /// Whatever is still accepted must also save and come back.
    #[test]
    fn mangled_files_are_refused_or_sound(
        example in 0..gallery::examples().len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0usize..4, prop::sample::select(&[
            "", "0", "9", "-", "99999", "4294967296", "18446744073709551615", "-2147483648", "1e308", "(", ")", "[", "\"", ",", "r#\"", "/*", "φ",
        ][..])), 1..3),
    ) {
        let mut letters: Vec<char> = gallery::examples()[example].document.text().chars().collect();
        for (place, dropped, added) in edits {
            // Numbers are where a file can be well formed and still wrong.
            let start = place.index(letters.len());
            let start = (start..letters.len()).find(|&at| dropped < 3 && letters[at].is_ascii_digit()).unwrap_or(start);
            letters.splice(start..letters.len().min(start + dropped), added.chars());
        }
        match Document::parse(&letters.into_iter().collect::<String>()) {
            Ok(document) => prop_assert!(Document::parse(&document.text()).is_ok_and(|again| again == document), "{}", document.text()),
            Err(fault) => prop_assert!(!fault.cause.is_empty()),
        }
    }
}
