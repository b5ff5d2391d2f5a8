use std::collections::VecDeque;

use crate::{Input, bug};

pub fn acwing_844(input: &mut Input) {
    let (rows, cols) = (input.number(), input.number());
    let walls = input.spaced(rows, cols);
    let mut steps = vec![(0, 1), (1, 0), (0, -1), (-1, 0)];
    steps.retain(|&step| !(bug("never-up") && step == (-1, 0)));
    steps.retain(|&step| !(bug("never-left") && step == (0, -1)));
    let mut distance = vec![vec![-1; cols]; rows];
    distance[0][0] = 0;
    let mut queue = VecDeque::from([(0usize, 0usize)]);
    while let Some((row, col)) = if bug("stack") {
        queue.pop_back()
    } else {
        queue.pop_front()
    } {
        for &(down, right) in &steps {
            let (r, c) = (
                row.wrapping_add_signed(down),
                col.wrapping_add_signed(right),
            );
            let width = if bug("square-bounds") { rows } else { cols };
            if r < rows && c < width && walls[r][c] == b'0' && distance[r][c] < 0 {
                distance[r][c] = distance[row][col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    match distance[rows - 1][cols - 1] {
        0 if bug("start-is-never-the-goal") => println!("-1"),
        steps if bug("small-infinity") => println!("{}", steps.min(1000)),
        steps => println!("{steps}"),
    }
}
