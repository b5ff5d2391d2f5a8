//! Problem names as people type them: `luogu-p2670`, `P2670`, `洛谷 P2670`, `UVa10189`, `CF984B`.

use super::Problem;
use crate::catalogue::{contest as say, quoted};
use crate::text::fold;
use crate::{Error, ErrorCode, Result};

/// Other words for a site. A word comes before any that it starts with.
const SITES: [(&str, &str); 10] = [
    ("洛谷", "luogu"),
    ("蓝桥云课", "lanqiao"),
    ("蓝桥杯", "lanqiao"),
    ("蓝桥", "lanqiao"),
    ("lanqiaooj", "lanqiao"),
    ("uvaoj", "uva"),
    ("cf", "codeforces"),
    ("gcj", "codejam"),
    ("googlecodejam", "codejam"),
    ("googlekickstart", "kickstart"),
];

impl Problem {
    /// The problem called `name`, in any letter case, with or without its site and punctuation.
    pub fn find(name: &str) -> Result<&'static Self> {
        let typed = normal(name);
        let likeness = |problem: &Self| {
            let spellings = problem.spellings().into_iter();
            let scores = spellings.map(|known| strsim::normalized_levenshtein(&known, &typed));
            scores.fold(0.0, f64::max)
        };
        if let Some(found) = Self::ALL
            .iter()
            .find(|problem| problem.spellings().contains(&typed))
        {
            return Ok(found);
        }
        let nearest = Self::ALL
            .iter()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let message = match nearest.filter(|nearest| likeness(nearest) >= 0.6) {
            Some(nearest) => say::unknown_problem_like(quoted(name), nearest.name()),
            None => say::unknown_problem(quoted(name)),
        };
        Err(Error::new(ErrorCode::UnknownName, message))
    }

    fn spellings(&self) -> Vec<String> {
        let (site, number) = self.name().split_once('-').unwrap_or_default();
        let digits = number.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        let mut spellings = vec![number.to_owned(), digits.to_owned()];
        spellings.extend([number, digits].map(|number| format!("{site}{number}")));
        spellings.extend(self.about().aliases.iter().map(|alias| normal(alias)));
        spellings
    }
}

/// Lower-case letters and digits only, with the site under its usual name.
fn normal(name: &str) -> String {
    let symbols = name
        .chars()
        .map(fold)
        .filter(|symbol| symbol.is_alphanumeric());
    let name = symbols.collect::<String>().to_lowercase();
    let renamed = |(word, site): &(&str, &str)| Some(format!("{site}{}", name.strip_prefix(word)?));
    SITES.iter().find_map(renamed).unwrap_or(name)
}
