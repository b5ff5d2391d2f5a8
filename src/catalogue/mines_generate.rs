//! Minesweeper layouts: their formats, `mines count` and `mines gen`.

messages! {
    start_on_mine(start) => "the start, {start}, holds a mine", "起点 {start} 是雷";
    mine_twice(cell) => "the mine at {cell} is listed twice", "{cell} 的雷重复出现";
    mbf_length(found, expected) =>
        "this .mbf board is damaged: it has {found} bytes, and should have {expected}",
        "此 .mbf 棋盘已损坏：共有 {found} 字节，应为 {expected} 字节";
    mbf_too_large(size) =>
        "the .mbf format holds at most 255x255 cells, not {size}",
        ".mbf 格式最大只能存 255x255 的棋盘，存不下 {size}";
    tatham_shape(found) =>
        "found {found} after the size of a Tatham ID, expected X,Y, then m or u, then hexadecimal digits",
        "Tatham ID 的尺寸之后读到 {found}，此处应为“X,Y,”加 m 或 u，再加十六进制数字";
    tatham_length(found, size, expected) =>
        "this Tatham ID has {found} hexadecimal digits, but a {size} board needs {expected}",
        "此 Tatham ID 有 {found} 位十六进制数字，而 {size} 的棋盘需要 {expected} 位";
    tatham_unstarted() =>
        "this Tatham ID has no mines yet; make the first click in that game, then copy the ID again",
        "此 Tatham ID 还没有布雷；请先在该游戏中点开第一格，再重新复制 ID";

    too_many_mines(mines, size, room) =>
        "{mines} mines do not fit on a {size} board; the most is {room}",
        "{size} 的棋盘放不下 {mines} 颗雷，最多 {room} 颗";
    too_many_mines_for_start(mines, size, start, room) =>
        "{mines} mine does not fit on a {size} board that starts at {start}; the most is {room}"
        | "{mines} mines do not fit on a {size} board that starts at {start}; the most is {room}",
        "从 {start} 开局时，{size} 的棋盘放不下 {mines} 颗雷，最多 {room} 颗";
    no_room_for_opening(mines, size, start, room) =>
        "cannot make a no-guess {size} board with {mines} mine: an opening at {start} leaves room for {room}"
        | "cannot make a no-guess {size} board with {mines} mines: an opening at {start} leaves room for {room}",
        "无法生成有 {mines} 颗雷的 {size} 无猜棋盘：在 {start} 留出开局空地后，只放得下 {room} 颗";
    no_guess_not_found(mines, size, start, attempts) =>
        "found no no-guess {size} board with {mines} mine from {start} in {attempts} attempts; try another start, size or number of mines"
        | "found no no-guess {size} board with {mines} mines from {start} in {attempts} attempts; try another start, size or number of mines",
        "尝试 {attempts} 次，仍未找到从 {start} 开局、有 {mines} 颗雷的 {size} 无猜棋盘；请换一个起点、尺寸或雷数";
    sweeping() => "Clearing the board by deduction", "正在用推理扫清棋盘";
}
