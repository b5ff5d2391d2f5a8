//! The labels on generated cards.

messages! {
    bingo() => "Some line is full", "至少有一条线全部打勾";

    this_row() => "this row", "本行";
    this_column() => "this column", "本列";
    the_card() => "the whole card", "整张卡片";
    the_corners() => "the corners", "四个角";
    the_border() => "the border", "最外一圈";
    neighbours(count) => "the {count} cells around me", "我周围的{count}格";
    side_neighbours(count) => "the {count} cells sharing a side with me", "与我共边的{count}格";

    exactly(count, region) => "Exactly {count} tick in {region}" | "Exactly {count} ticks in {region}", "{region}恰有{count}个勾";
    at_least(count, region) => "At least {count} tick in {region}" | "At least {count} ticks in {region}", "{region}至少有{count}个勾";
    at_most(count, region) => "At most {count} tick in {region}" | "At most {count} ticks in {region}", "{region}至多有{count}个勾";
    odd(region) => "An odd number of ticks in {region}", "{region}有奇数个勾";
    even(region) => "An even number of ticks in {region}", "{region}有偶数个勾";
    empty(region) => "No ticks in {region}", "{region}没有勾";
    full(region) => "Nothing but ticks in {region}", "{region}全部打勾";
    not_full(region) => "At least one unticked cell in {region}", "{region}至少有一格不勾";
    fewer(first, second) => "Fewer ticks in {first} than in {second}", "{first}的勾比{second}少";
    more(first, second) => "More ticks in {first} than in {second}", "{first}的勾比{second}多";
    as_many(first, second) => "As many ticks in {first} as in {second}", "{first}的勾和{second}一样多";

    both(a, b) => "{a} and {b} are both ticked", "{a} 和 {b} 都打勾";
    either(a, b) => "At least one of {a} and {b} is ticked", "{a} 和 {b} 至少一格打勾";
    just_one(a, b) => "Exactly one of {a} and {b} is ticked", "{a} 和 {b} 恰有一格打勾";
    alike(a, b) => "{a} and {b} are both ticked or both not", "{a} 和 {b} 同勾或同不勾";

    above() => "straight above me", "我正上方";
    below() => "straight below me", "我正下方";
    left() => "to my left in this row", "本行中我左边";
    right() => "to my right in this row", "本行中我右边";
    side_full(side) => "Every cell {side} is ticked", "{side}的格子全部打勾";
    side_empty(side) => "No cell {side} is ticked", "{side}没有勾";
    side_single(side) => "Exactly one cell {side} is ticked", "{side}恰有一个勾";

    some_row_full() => "Some row is full", "有一行全部打勾";
    some_column_full() => "Some column is full", "有一列全部打勾";
    some_line_empty() => "Some row or column is empty", "有一行或一列没有勾";
    some_block_full() => "Some 2x2 block is full", "有一个2x2方块全部打勾";
    some_block_empty() => "Some 2x2 block is empty", "有一个2x2方块没有勾";
    no_three_down() => "No column has three ticks in a run", "没有竖着连续的三个勾";
    no_three_gaps() => "No row has three unticked cells in a run", "没有横着连续三格都不勾";
    no_lonely_cell() => "Every cell touches a tick, at a side or a corner", "每一格周围（含斜角）都有勾";
    some_lone_tick() => "Some tick shares no side with another", "有一个勾的上下左右都没有勾";
    fullest_row() => "No row has more ticks than this row", "没有哪一行的勾比本行多";
    emptiest_column() => "No column has fewer ticks than this column", "没有哪一列的勾比本列少";
    tick_me() => "Tick this cell first", "先勾这一格";
    leave_me() => "Leave this cell unticked", "这一格不要勾";
}
