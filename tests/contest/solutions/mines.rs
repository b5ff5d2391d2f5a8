use crate::{Input, bug};

type Field = Vec<Vec<u8>>;

fn cells(field: &Field) -> impl Iterator<Item = (usize, usize)> + use<> {
    let cols = field[0].len();
    (0..field.len()).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

fn around(field: &Field, row: usize, col: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
    let first = usize::from(bug("index-above-zero"));
    let rows = row.saturating_sub(1).max(first)..field.len().min(row + 2);
    let cols = col.saturating_sub(1)..field[0].len().min(col + 2);
    let block = rows.flat_map(move |r| cols.clone().map(move |c| (r, c)));
    block.filter(move |&(r, c)| {
        (r, c) != (row, col) && !(bug("missing-offset") && r > row && c < col)
    })
}

fn count(field: &Field, row: usize, col: usize, mine: u8) -> u8 {
    around(field, row, col)
        .filter(|&(r, c)| field[r][c] == mine)
        .count() as u8
}

fn print_numbers(field: &Field, (rows, cols): (usize, usize), mine: u8, shown: char, gap: &str) {
    for row in 0..rows {
        let symbol = |col: usize| match field[row][col] == mine {
            true => format!("{shown}{gap}"),
            false => format!("{}{gap}", count(field, row, col, mine)),
        };
        // Like most solutions, this leaves a space at the end of a spaced row.
        println!("{}", (0..cols).map(symbol).collect::<String>());
    }
}

pub fn lanqiao_549(input: &mut Input) {
    let (mut rows, mut cols) = (input.number(), input.number());
    if bug("swapped-sides") {
        (rows, cols) = (cols, rows);
    }
    print_numbers(&input.spaced(rows, cols), (rows, cols), b'1', '9', " ");
}

pub fn luogu_p2670(input: &mut Input) {
    let (rows, cols) = (input.number(), input.number());
    let mut from_one = vec![0; if bug("array-one-short") { 100 } else { 101 }];
    (1..=cols).for_each(|col| from_one[col] = col);
    print_numbers(&input.packed(rows), (rows, cols), b'*', '*', "");
}

pub fn uva_10189(input: &mut Input) {
    let mut field = vec![vec![b'.'; 101]; 101];
    for number in 1.. {
        let (rows, cols) = (input.number(), input.number());
        if rows == 0 {
            break;
        }
        if !bug("field-not-cleared") {
            field.iter_mut().for_each(|row| row.fill(b'.'));
        }
        for (row, text) in field.iter_mut().zip(input.packed(rows)) {
            row[..cols].copy_from_slice(&text);
        }
        if number > 1 && !bug("no-blank-line") {
            println!();
        }
        println!("Field #{number}:");
        print_numbers(&field, (rows, cols), b'*', '*', "");
    }
}

pub fn codeforces_984b(input: &mut Input) {
    let (rows, _) = (input.number(), input.number());
    let field = input.packed(rows);
    let is_right = cells(&field).all(|(row, col)| match field[row][col] {
        b'*' => true,
        b'.' => bug("dots-unchecked") || count(&field, row, col, b'*') == 0,
        b'8' if bug("no-eight") => false,
        digit => count(&field, row, col, b'*') == digit - b'0',
    });
    println!("{}", if is_right { "Yes" } else { "no" });
}

pub fn luogu_b4167(input: &mut Input) {
    let mut found = false;
    for _ in 0..input.number() {
        let (rows, _) = (input.number(), input.number());
        let mut field = input.packed(rows);
        let unknown: Vec<_> = cells(&field)
            .filter(|&(r, c)| field[r][c] == b'?')
            .collect();
        found &= bug("flag-not-reset");
        for choice in 0..(1 << unknown.len()) - usize::from(bug("last-subset-skipped")) {
            for (bit, &(r, c)) in unknown.iter().enumerate() {
                field[r][c] = if choice >> bit & 1 == 1 { b'*' } else { b'?' };
            }
            let least = if bug("zeros-unchecked") { b'1' } else { b'0' };
            let mut clues = cells(&field).filter(|&(r, c)| (least..=b'8').contains(&field[r][c]));
            found = found || clues.all(|(r, c)| count(&field, r, c, b'*') == field[r][c] - b'0');
        }
        println!("{}", if found { "YES" } else { "NO" });
    }
}

pub fn luogu_p2327(input: &mut Input) {
    let clues: Vec<i32> = (0..input.number()).map(|_| input.number() as i32).collect();
    let fits = |&first: &i32| {
        let (mut above, mut here) = (0, first);
        for clue in &clues {
            (above, here) = (here, clue - above - here);
            if here > 1 || (here < 0 && !bug("negative-mines")) {
                return false;
            }
        }
        here == 0 || bug("mine-past-the-end")
    };
    println!("{}", (0..2).filter(fits).count());
}

pub fn kickstart_2014c(input: &mut Input) {
    for number in 1..=input.number() {
        let side = input.number();
        let mut field = input.packed(side);
        let mut clicks = 0;
        for (row, col) in cells(&field) {
            let is_zero = count(&field, row, col, b'*') == 0;
            if field[row][col] != b'.' || !(is_zero || bug("numbers-clicked-first")) {
                continue;
            }
            clicks += 1;
            let mut stack = vec![(row, col)];
            while let Some((row, col)) = stack.pop() {
                if std::mem::replace(&mut field[row][col], b'o') == b'.'
                    && count(&field, row, col, b'*') == 0
                {
                    let spreads =
                        |&(r, c): &(usize, usize)| r == row || c == col || !bug("four-way-flood");
                    stack.extend(around(&field, row, col).filter(spreads));
                }
            }
        }
        let lone = field
            .iter()
            .flatten()
            .filter(|&&symbol| symbol == b'.')
            .count();
        println!("Case #{number}: {}", clicks + lone);
    }
}

/// Builds in the bottom-right corner, column by column, so its answers are not gridwise's.
pub fn codejam_2014q(input: &mut Input) {
    for number in 1..=input.number() {
        let (rows, cols) = (input.number(), input.number());
        let safe = rows * cols - input.number();
        println!("Case #{number}:");
        let Some(heights) = column_heights(rows, cols, safe) else {
            println!("Impossible");
            continue;
        };
        for row in (0..rows).rev() {
            let symbol = |col: usize| match heights.get(col) {
                _ if row + col == 0 => 'c',
                Some(&height) if row < height => '.',
                _ => '*',
            };
            println!("{}", (0..cols).rev().map(symbol).collect::<String>());
        }
    }
}

/// Two columns of one height, then as many more as it takes, each of two cells up to that height.
fn column_heights(rows: usize, cols: usize, safe: usize) -> Option<Vec<usize>> {
    if cols == 1 || (safe == 1 && !bug("lone-cell-forgotten")) {
        return Some(vec![safe]);
    } else if rows == 1 {
        return Some(vec![1; safe]);
    }
    let least = if bug("cell-left-over") { 1 } else { 2 };
    let shapes = (2..=rows).flat_map(|height| (0..=cols - 2).map(move |more| (height, more)));
    let fits = |&(height, more): &(usize, usize)| {
        (2 * height + least * more..=(2 + more) * height).contains(&safe)
    };
    let (height, more) = shapes.into_iter().find(fits)?;
    let (mut heights, mut left) = (vec![height; 2], safe - 2 * height);
    for after in (0..more).rev() {
        heights.push(height.min(left - least * after));
        left -= heights[heights.len() - 1];
    }
    Some(heights)
}
