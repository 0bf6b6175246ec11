//! Timing, peak heap, and the lines that report them.

use std::hint::black_box;
use std::time::{Duration, Instant};

#[global_allocator]
pub static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

pub struct Measured<T> {
    pub result: T,
    pub time: Duration,
    /// Peak heap above what was in use before, in millions of bytes.
    pub megabytes: f64,
}

/// The fastest of up to five runs; slow cases stop repeating after two seconds.
pub fn measure<T>(mut run: impl FnMut() -> T) -> Measured<T> {
    let begun = Instant::now();
    let (mut time, mut runs) = (Duration::MAX, 0);
    loop {
        HEAP.reset_peak_usage();
        let (before, start) = (HEAP.current_usage(), Instant::now());
        let result = black_box(run());
        time = time.min(start.elapsed());
        runs += 1;
        if runs == 5 || begun.elapsed() > Duration::from_secs(2) {
            let megabytes = HEAP.peak_usage().saturating_sub(before) as f64 / 1e6;
            return Measured { result, time, megabytes };
        }
    }
}

pub fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}

pub fn report_ratio(case: &str, ours: Duration, baseline: Duration, target: f64) {
    let ratio = baseline.as_secs_f64() / ours.as_secs_f64();
    let verdict = verdict(ratio >= target);
    println!(
        "  {case}: {ours:.2?} against {baseline:.2?}, {ratio:.1}× (target {target}×, {verdict})"
    );
}

pub fn report_memory<T>(case: &str, measured: &Measured<T>, limit_megabytes: f64) {
    let Measured { time, megabytes, .. } = measured;
    let verdict = verdict(*megabytes <= limit_megabytes);
    println!("  {case}: {megabytes:.1} MB in {time:.2?} (limit {limit_megabytes} MB, {verdict})");
}
