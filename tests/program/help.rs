use crate::support::{command, gridwise, run};

/// Every command's words, found by walking the help.
fn commands(path: &str) -> Vec<String> {
    let help = gridwise(&format!("{path} --help"), "").stdout;
    let listing = help.split("Commands:\n").nth(1).unwrap_or_default().lines();
    let names = listing
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "));
    let inner = names
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help");
    std::iter::once(path.to_owned())
        .chain(inner.flat_map(|name| commands(&format!("{path} {name}"))))
        .collect()
}

fn is_chinese(text: &str) -> bool {
    text.contains(|symbol| ('一'..='鿿').contains(&symbol))
}

#[test]
fn every_help_has_an_example_that_the_parser_accepts() {
    let commands = commands("");
    assert!(commands.len() > 30, "{commands:?}");
    for path in commands {
        let help = gridwise(&format!("{path} --help"), "").stdout;
        let examples = help
            .split("Examples:\n")
            .nth(1)
            .unwrap_or_else(|| panic!("no example: {path}"));
        assert!(
            examples.contains(&format!("gridwise{path}")),
            "{path}: {examples}"
        );
        for stage in examples
            .split(['\n', '|'])
            .filter_map(|stage| stage.trim().strip_prefix("gridwise "))
        {
            let arguments = [" > ", " < ", " -- "]
                .iter()
                .fold(stage, |rest, end| rest.split(end).next().unwrap());
            let parsed = gridwise(&format!("{arguments} --help"), "");
            assert_eq!(parsed.code, 0, "{stage}: {}", parsed.stderr);
        }
    }
}

#[test]
fn every_line_of_chinese_help_is_in_chinese() {
    for path in commands("") {
        let help = run(
            command()
                .env("COLUMNS", "1000")
                .args(path.split_whitespace())
                .args(["--lang", "zh", "-h"]),
            "",
        )
        .stdout;
        let prose = help
            .split("示例:")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim().is_empty());
        for line in prose.filter(|line| !line.trim_start().starts_with("gridwise ")) {
            assert!(is_chinese(line), "{path}: {line}");
        }
    }
}

#[test]
fn the_language_follows_the_flag_and_then_the_locale() {
    let complaint = |locale: &str, flags: &[&str]| {
        run(
            command()
                .env("LC_ALL", locale)
                .args(["mines", "solve"])
                .args(flags),
            "",
        )
        .stderr
    };
    assert!(is_chinese(&complaint("zh_CN.GBK", &[])));
    assert!(is_chinese(&complaint("C", &["--lang=zh"])));
    assert!(!is_chinese(&complaint("zh_CN.UTF-8", &["--lang", "en"])));
    assert!(!is_chinese(&complaint("fr_FR", &[])));
}

#[test]
fn a_usage_error_names_the_fault_and_exits_2() {
    for (arguments, expected) in [
        ("mines solv", "did you mean solve?"),
        ("mines solve --timeout soon", "expected a number of seconds"),
        ("mines solve --header maybe", "yes, no"),
        ("maze gen --size 9by9", "ROWSxCOLS"),
        ("mines solve --\u{1b}[2J", r"--\u{1b}[2J"),
    ] {
        let refused = gridwise(arguments, "");
        assert_eq!(
            (refused.code, refused.stdout.as_str()),
            (2, ""),
            "{arguments}"
        );
        assert!(
            refused.stderr.contains(expected),
            "{arguments}: {}",
            refused.stderr
        );
    }
}

#[test]
fn completions_and_manual_pages_cover_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            gridwise(&format!("completions {shell}"), "")
                .stdout
                .contains("no-guess"),
            "{shell}"
        );
    }
    assert!(gridwise("man", "").stdout.contains(".TH gridwise 1"));
    let folder = tempfile::tempdir().unwrap();
    run(command().args(["man", "--dir"]).arg(folder.path()), "");
    let page = std::fs::read_to_string(folder.path().join("gridwise-mines-solve.1")).unwrap();
    assert!(page.contains("explain"));
}
