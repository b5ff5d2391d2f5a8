//! Faults and doubts in reading text.

messages! {
    empty_input() => "the input is empty; expected a board", "输入为空，此处应为棋盘";
    several_cases() => "found several cases, expected one", "读到多组数据，此处只能有一组";
    read_failed(cause) => "cannot read the input: {cause}", "无法读取输入：{cause}";
    not_text() =>
        "found a zero byte, expected text in UTF-8, UTF-16 or GBK",
        "读到值为 0 的字节，此处应为 UTF-8、UTF-16 或 GBK 编码的文本";
    line_too_long(limit) => "the line is over the limit of {limit} bytes", "这一行超过了 {limit} 字节的上限";

    symbol_range(first, last) => "{first}-{last}", "{first}到{last}";
    one_symbol() => "one symbol for each cell", "每格一个符号";
    empty_cell() => "found an empty cell, expected a symbol", "读到空白的格子，此处应为一个符号";
    wrong_width(found, expected) =>
        "found a row of {found}, expected {expected}", "这一行有 {found}，应为 {expected} 格";
    missing_rows(found, expected) =>
        "the board ends after {found}, but its header says {expected}",
        "棋盘只有 {found}，而首行写的是 {expected} 行";
    extra_row(rows) =>
        "found another row, but the header says {rows}; expected a header or a blank line",
        "首行写的是 {rows}，这里却多出一行；此处应为下一组的首行或空行";
    a_header() => "a header such as `9 9`", "首行，例如“9 9”";
    missing_cases(count, found) =>
        "this line announces {count} cases, but the input ends after {found}",
        "这一行写的是 {count} 组数据，但只读到 {found} 组";

    a_list() => "a list of cells, or a list of rows", "格子的列表，或行的列表";
    unclosed_list() => "this list is never closed", "这个列表没有闭合";
    empty_list() => "found an empty list, expected a row", "读到空列表，此处应为一行";
    bad_json(cause) => "this is not valid JSON: {cause}", "这不是有效的 JSON：{cause}";
    bad_field(key, cause) => "the field `{key}` cannot be used: {cause}", "无法使用字段“{key}”：{cause}";
    no_board_field(keys) =>
        "found a JSON object with no board, expected one in {keys}",
        "这个 JSON 对象里没有棋盘，棋盘应在 {keys} 中";

    read_as_header(line, text) =>
        "line {line}, {text}, is read as a header; on the command line, --header no makes it a row",
        "第 {line} 行的{text}被当作首行（行数和列数）；在命令行里，加 --header no 可把它当作棋盘的一行";
    read_as_row(line, text) =>
        "line {line}, {text}, is read as a row, since the rows after it do not fit it as a header; on the command line, --header yes makes it one",
        "第 {line} 行的{text}与后面的行数不符，因此被当作棋盘的一行；在命令行里，加 --header yes 可把它当作首行";
    more_cases_than_announced(count) =>
        "there are more cases than the {count} announced; all are answered",
        "数据多于声明的 {count} 组，已全部作答";
    text_after_end(line) =>
        "`0 0` on line {line} ends the input; what follows it is not read",
        "第 {line} 行的“0 0”表示输入结束，其后的内容没有读取";
}
