//! Words that every puzzle shares.

messages! {
    in_quotes(text) => "`{text}`", "“{text}”";
    list_comma() => ", ", "、";
    and(head, last) => "{head} and {last}", "{head} 和 {last}";
    or(head, last) => "{head} or {last}", "{head} 或 {last}";
    cells(count) => "{count} cell" | "{count} cells", "{count} 格";
    rows(count) => "{count} row" | "{count} rows", "{count} 行";
    mines(count) => "{count} mine" | "{count} mines", "{count} 颗雷";
    moves(count) => "{count} move" | "{count} moves", "{count} 步";
    up() => "up", "上";
    down() => "down", "下";
    left() => "left", "左";
    right() => "right", "右";
    at_place(line, column, message) =>
        "line {line}, column {column}: {message}", "第 {line} 行第 {column} 列：{message}";
    found_expected(found, expected) =>
        "found {found}, expected {expected}", "读到{found}，此处应为{expected}";

    bad_cell(text) =>
        "`{text}` is not a cell; write ROW,COLUMN counting from 1, such as 2,3",
        "“{text}”不是格子；请写成“行,列”，从 1 数起，例如 2,3";
    bad_size(text) =>
        "`{text}` is not a size; write ROWSxCOLS, such as 16x30",
        "“{text}”不是尺寸；请写成“行数x列数”，例如 16x30";
    empty_size(size) =>
        "a board needs at least one row and one column, not {size}",
        "棋盘至少要有一行一列，不能是 {size}";
    too_many_cells(size, limit) =>
        "a {size} board is over the limit of {limit} cells", "{size} 的棋盘超过了 {limit} 格的上限";
    off_grid(cell, size) => "{cell} is off the {size} grid", "{cell} 不在 {size} 的棋盘内";
    uneven_rows(row, found, expected) =>
        "row {row} has length {found}, but the first row has length {expected}",
        "第 {row} 行有 {found} 格，而第一行有 {expected} 格";

    cancelled() => "cancelled", "已取消";
    out_of_time() => "out of time", "时间已用完";
    out_of_memory() => "the memory ceiling was reached", "已达到内存上限";

    id_damaged() =>
        "this ID is damaged or cut short; copy it again, whole", "此 ID 已损坏或不完整，请重新完整复制";
    id_of_other_puzzle(found, expected) =>
        "this is a {found} ID, not a {expected} ID", "这是 {found} 的 ID，不是 {expected} 的 ID";
    id_too_new(version) =>
        "this ID has version {version}, which needs a newer gridwise",
        "此 ID 的版本是 {version}，需要更新的 gridwise";

    cannot_read(path, cause) => "cannot read {path}: {cause}", "无法读取 {path}：{cause}";
    cannot_write(path, cause) => "cannot write {path}: {cause}", "无法写入 {path}：{cause}";
}
