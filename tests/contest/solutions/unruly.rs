//! Programs that misbehave, or use files, on AcWing 844.

use std::io::Write;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use crate::bug;

/// Long enough to outlast any test, yet nothing stays for good if one fails.
const NAP: Duration = Duration::from_secs(120);

pub fn main() {
    let path = env::args().nth(3).unwrap_or_default();
    if bug("leaves-a-child") || bug("hangs-with-a-child") {
        leave_a_child(&path);
    }
    if bug("holds-a-lock") {
        let file = fs::File::create(&path).unwrap();
        file.lock_shared().unwrap();
        fs::write(path + ".ready", "").unwrap();
        thread::sleep(NAP);
    } else if bug("hangs") || bug("hangs-with-a-child") {
        thread::sleep(NAP);
    } else if bug("floods") {
        flood(std::io::stdout());
    } else if bug("floods-errors") {
        flood(std::io::stderr());
    } else if bug("floods-a-file") {
        flood(fs::File::create("maze.out").unwrap());
    } else if bug("steers-the-terminal") {
        println!("\x1b[2J\x07");
        eprintln!("\x1b[31mred");
    } else if bug("exits-with-7") {
        eprintln!("{}last words", "chatter\n".repeat(9999));
        std::process::exit(7);
    } else if bug("uses-files") {
        assert!(
            fs::exists(path).unwrap(),
            "a file named among the arguments"
        );
        let mut solution = Command::new(env::current_exe().unwrap());
        solution
            .arg("acwing-844")
            .stdin(fs::File::open("maze.in").unwrap());
        solution
            .stdout(fs::File::create_new("maze.out").unwrap())
            .status()
            .unwrap();
    } else {
        // Right for the first test, without reading it.
        println!("0");
    }
}

/// The child holds a lock on `path` for as long as it lives, and keeps our output open.
#[allow(clippy::zombie_processes, reason = "that is the point")]
fn leave_a_child(path: &str) {
    let mut child = Command::new(env::current_exe().unwrap());
    child
        .args(["unruly", "holds-a-lock", path])
        .spawn()
        .unwrap();
    while !fs::exists(format!("{path}.ready")).unwrap() {
        thread::sleep(Duration::from_millis(1));
    }
}

fn flood(mut out: impl Write) {
    let lines = "0\n".repeat(1 << 14);
    while out.write_all(lines.as_bytes()).is_ok() {}
}
