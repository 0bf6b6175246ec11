//! The Proof and Base tabs, in the real app.

use egui::Key;

use super::{drawn, window_on};

#[test]
fn the_proof_rules_out_level_5_but_not_4() {
    let mut window = window_on("Proof()");
    window.click("The total");
    assert_eq!(window.readout(), "1");
    for kind in ["Toward", "Across", "Away"] {
        window.key(Key::ArrowRight);
        assert!(drawn(&window).contains(&kind.to_owned()));
    }
    window.key(Key::ArrowRight);
    assert!(window.verdict().starts_with("Level 5 is impossible"));
    window.click("Decrease Target level");
    assert_eq!(window.readout(), "1.618034");
    assert!(window.save_and_reopen().verdict().contains("does not rule out level 4"));
}

#[test]
fn only_the_golden_base_rules_out_level_5() {
    // (1 + x)x⁵/(1 − x)² is 3/16 at one half.
    let mut window = window_on("Base(x: 0.5)");
    assert_eq!(window.readout(), "0.187500");
    for (x, verdict) in [("0.618", "Too small"), ("0.6181", "too much")] {
        window.enter("Base x value", x);
        assert!(window.verdict().contains(verdict), "{x}: {}", window.verdict());
    }
    window.click("Increase Target level");
    assert!(window.verdict().contains("rules out level 6"));
    window.undo();
    window.click(r"Use \varphi - 1");
    assert!(window.save_and_reopen().verdict().contains("the only base that rules out level 5"));
}
