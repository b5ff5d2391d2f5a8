//! Generated tests keep to each problem's constraints, and reach its limits.

use gridwise::Budget;
use gridwise::contest::Problem;

use crate::problem;

/// Each test of `name` with its answer.
fn answered(name: &str) -> impl Iterator<Item = (String, String)> {
    let problem = problem(name);
    problem.tests(100, 7).map(|input| {
        let answer = problem.answer(&input, &Budget::default()).unwrap();
        (input, answer)
    })
}

fn first_numbers(line: &str) -> impl Iterator<Item = usize> {
    line.split(' ').take(2).map_while(|word| word.parse().ok())
}

#[test]
fn every_answer_passes_its_own_check() {
    for problem in Problem::ALL {
        for (input, answer) in answered(problem.name()) {
            assert_eq!(
                problem.check(&input, &answer, &Budget::default()),
                Ok(None),
                "{input}"
            );
        }
    }
}

#[test]
fn sizes_and_counts_reach_the_limits_and_stay_within_them() {
    for (name, limit) in [
        ("549", 100),
        ("P2670", 100),
        ("984B", 100),
        ("844", 100),
        ("P2327", 10_000),
        ("B4167", 10),
        ("2014c", 100),
    ] {
        let largest = problem(name)
            .tests(100, 7)
            .flat_map(|input| Vec::from_iter(first_numbers(input.lines().next().unwrap())));
        assert_eq!(largest.max(), Some(limit), "{name}");
    }
    for (name, limit) in [("10189", 100), ("2014c", 300), ("2014q", 50)] {
        let largest = |input: String| input.lines().skip(1).flat_map(first_numbers).max();
        assert_eq!(
            problem(name).tests(100, 7).filter_map(largest).max(),
            Some(limit),
            "{name}"
        );
    }
}

#[test]
fn promised_solutions_exist_and_the_longest_are_among_them() {
    let numbers = |name| {
        answered(name)
            .map(|(_, answer)| answer.trim().parse::<i32>().unwrap())
            .collect::<Vec<_>>()
    };
    for (name, least, most) in [
        ("844", 0, 4950),
        ("845", -1, 31),
        ("P1379", 0, 30),
        ("P2327", 0, 2),
    ] {
        let numbers = numbers(name);
        assert!(
            numbers.iter().min() == Some(&least) && numbers.iter().max() >= Some(&most),
            "{name}: {numbers:?}"
        );
    }
    let longest = answered("10181").filter_map(|(_, answer)| answer.lines().map(str::len).max());
    assert_eq!(longest.max(), Some(45));
}

#[test]
fn positions_have_at_most_ten_unknown_cells() {
    let mut most = 0;
    for input in problem("B4167").tests(200, 7) {
        let mut unknown = 0;
        for line in input.lines() {
            unknown = if line.contains(' ') {
                0
            } else {
                unknown + line.matches('?').count()
            };
            most = most.max(unknown);
        }
    }
    assert_eq!(most, 10);
}
