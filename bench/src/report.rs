//! A suite's results, and their table in the manual.

use std::fs;
use std::process::Command;

use crate::root;
use crate::timing::{seconds, three_figures};

const START: &str = "<!-- results -->";
const END: &str = "<!-- /results -->";
const HEADING: &str =
    "| Workload | gridwise | Compared with | Ratio | Target |\n|---|---|---|---|---|\n";

/// What a comparison should reach.
#[derive(Clone, Copy)]
pub enum Target {
    /// At least this many times as fast as the other.
    Faster(f64),
    /// At most this multiple of the other's time.
    Within(f64),
    /// Reported for interest.
    None,
}

pub struct Report {
    suite: &'static str,
    parts: Vec<String>,
    table: String,
}

impl Report {
    pub fn new(suite: &'static str) -> Self {
        print!("{suite}\n{HEADING}");
        Self {
            suite,
            parts: std::env::args().skip(1).collect(),
            table: HEADING.to_owned(),
        }
    }

    /// Whether this run includes `part`.
    pub fn wants(&self, part: &str) -> bool {
        self.parts.is_empty() || self.parts.iter().any(|wanted| wanted == part)
    }

    /// Adds our time beside that of `peer`, whose name includes its version.
    pub fn compare(&mut self, workload: &str, ours: f64, peer: &str, theirs: f64, target: Target) {
        let times = |ratio: f64| format!("{}x", three_figures(ratio));
        let ratio = match target {
            Target::Within(_) => format!("{} the time", times(ours / theirs)),
            _ if ours <= theirs => format!("{} faster", times(theirs / ours)),
            _ => format!("**{} slower**", times(ours / theirs)),
        };
        let verdict = match target {
            Target::Faster(least) => verdict(&format!("{least}x"), theirs / ours >= least),
            Target::Within(most) => verdict(&format!("at most {most}x"), ours / theirs <= most),
            Target::None => String::new(),
        };
        self.row([
            workload,
            &seconds(ours),
            &format!("{peer}: {}", seconds(theirs)),
            &ratio,
            &verdict,
        ]);
    }

    /// Adds a figure that is not a race, such as memory or a win rate, with its target and whether that is met.
    pub fn figure(
        &mut self,
        workload: &str,
        ours: &str,
        beside: &str,
        target: Option<(&str, bool)>,
    ) {
        let verdict = target.map_or(String::new(), |(target, is_met)| verdict(target, is_met));
        self.row([workload, ours, beside, "", &verdict]);
    }

    fn row(&mut self, cells: [&str; 5]) {
        let row = format!("| {} |\n", cells.join(" | "));
        print!("{row}");
        self.table += &row;
    }

    /// After a run of every part, replaces the table between the markers of the suite's page.
    pub fn finish(self) {
        if !self.parts.is_empty() {
            return;
        }
        let path = root().join(format!("docs/benchmarks/{}.md", self.suite));
        let page = fs::read_to_string(&path).expect("the suite has a page");
        let (before, rest) = page.split_once(START).expect("the page has a start marker");
        let (_, after) = rest.split_once(END).expect("the page has an end marker");
        let page = format!(
            "{before}{START}\n\n{}\nMeasured on {}.\n\n{END}{after}",
            self.table,
            machine()
        );
        gridwise::atomic_file::replace(&path, |file| file.write_all(page.as_bytes()))
            .expect("the page is writable");
    }
}

fn verdict(target: &str, is_met: bool) -> String {
    format!("{target}: {}", if is_met { "met" } else { "**missed**" })
}

fn machine() -> String {
    let description = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = description
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let processor = model.map_or(std::env::consts::ARCH, |(_, name)| name);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let compiler = Command::new("rustc")
        .arg("--version")
        .output()
        .expect("rustc is installed");
    let compiler = String::from_utf8_lossy(&compiler.stdout);
    let compiler = compiler.split(" (").next().unwrap_or_default();
    format!(
        "{processor}, {cores} cores, {}, {compiler}",
        std::env::consts::OS
    )
}
