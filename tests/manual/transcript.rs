//! `console` blocks: `$ command`, then its standard output and standard error, where a line `...`
//! skips any lines. No shell is involved, so they run on Windows too.

use crate::support;

pub struct Example {
    pub command: String,
    shown: Vec<String>,
}

impl Example {
    pub fn all_in(page: &str) -> Vec<Self> {
        let mut examples: Vec<Self> = Vec::new();
        for block in page.split("```console\n").skip(1) {
            for line in block.lines().take_while(|line| *line != "```") {
                match line.strip_prefix("$ ") {
                    Some(command) => examples.push(Self {
                        command: command.to_owned(),
                        shown: Vec::new(),
                    }),
                    None => examples.last_mut().unwrap().shown.push(line.to_owned()),
                }
            }
        }
        examples
    }

    /// Runs the pipeline, whose stages are `gridwise`, `echo` or `printf`.
    pub fn run(&self) -> String {
        let words = shlex::split(&self.command).unwrap();
        let (mut piped, mut messages) = (String::new(), String::new());
        for stage in words.split(|word| word == "|") {
            piped = match stage[0].as_str() {
                "echo" => stage[1..].join(" ") + "\n",
                "printf" => stage[1].replace("\\n", "\n"),
                "gridwise" => {
                    let run = support::run(support::command().args(&stage[1..]), piped);
                    messages += &run.stderr;
                    run.stdout
                }
                other => panic!("`{other}` cannot be run in a console block"),
            };
        }
        piped + &messages
    }

    pub fn allows(&self, printed: &str) -> bool {
        let shown = self.shown.join("\n");
        matches(&trimmed_lines(&shown), &trimmed_lines(printed))
    }
}

fn trimmed_lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}
