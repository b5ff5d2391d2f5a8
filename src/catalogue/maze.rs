//! Words for mazes.

// Answers and the work behind them.
messages! {
    solved(steps, start, goal) =>
        "Shortest path: {steps} step from {start} to {goal}"
        | "Shortest path: {steps} steps from {start} to {goal}",
        "最短路径：从 {start} 到 {goal} 共 {steps} 步";
    solved_with_diagonals(length, straight, diagonal, start, goal) =>
        "Shortest path: length {length} ({straight} straight, {diagonal} diagonal) from {start} to {goal}",
        "最短路径：从 {start} 到 {goal} 长 {length}（直走 {straight} 步，斜走 {diagonal} 步）";
    start_on_wall(start) => "No path: the start, {start}, is a wall", "无路可走：起点 {start} 是墙";
    goal_on_wall(goal) => "No path: the goal, {goal}, is a wall", "无路可走：终点 {goal} 是墙";
    separated(start, goal) =>
        "No path: walls separate {start} from {goal}", "无路可走：{start} 与 {goal} 被墙隔开";
    unknown(reason) => "No answer yet: {reason}", "尚无结论：{reason}";

    auto() => "Fastest", "自动选择";
    bfs() => "Breadth-first search", "广度优先搜索";
    bidirectional() => "Bidirectional search", "双向搜索";
    astar() => "A* search", "A* 搜索";
    jps() => "Jump point search", "跳点搜索";
    backtracker() => "Backtracker", "回溯法";
    prim() => "Prim", "Prim 算法";
    kruskal() => "Kruskal", "Kruskal 算法";
    wilson() => "Wilson", "Wilson 算法";
    eller() => "Eller", "Eller 算法";
    division() => "Recursive division", "递归分割";

    searching() => "Searching", "正在搜索";
    reading_picture() => "Reading the picture", "正在读取图片";
    drawing_picture() => "Drawing the picture", "正在绘制图片";
    generating() => "Making the maze", "正在生成迷宫";
}

// What can be wrong with a maze, a walk or a request.
messages! {
    side_too_long(size, limit) =>
        "a {size} maze is over the limit of {limit} cells on a side",
        "{size} 的迷宫超过了每边 {limit} 格的上限";
    too_many_rooms(rooms, reason) =>
        "{rooms} rooms are too many: {reason}", "{rooms} 个房间太多：{reason}";
    bad_braid(share) =>
        "the share of dead ends to open must be from 0 to 1, not {share}",
        "打通死胡同的比例应在 0 到 1 之间，不能是 {share}";
    thin_walls_fill_no_cell() =>
        "this maze has thin walls, which fill no cell", "此迷宫是薄墙迷宫，墙不占格子";
    wrong_pixel_count(size, expected, found) =>
        "a {size} picture needs {expected} bytes, not {found}",
        "{size} 的图片需要 {expected} 字节，而不是 {found} 字节";
    walk_must_start(start) => "the walk must begin at {start}", "路径必须从 {start} 出发";
    walk_must_end(end, goal) =>
        "the walk ends at {end}, not at {goal}", "路径止于 {end}，没有到达 {goal}";
    illegal_step(step, from, to) =>
        "step {step}, from {from} to {to}, is not allowed", "第 {step} 步不能从 {from} 走到 {to}";
}

// Faults and doubts in files.
messages! {
    nearest_goal(count, goal) =>
        "{count} goals are marked; the nearest, {goal}, is used", "标出了 {count} 个终点，取最近的 {goal}";
    second_start(first) =>
        "found a second `S`, but the start is already at {first}", "读到第二个“S”，而起点已经在 {first}";
    art_symbols() =>
        "`#` for wall, a space or `.` for floor, or a mark: `S`, `E`, `G` or `T`",
        "表示墙的“#”、表示通路的空格或“.”，或标记“S”“E”“G”“T”";
    thin_unfinished() =>
        "the maze ends early; expected a bottom line such as `+--+`", "迷宫不完整；此处应为“+--+”这样的底边";
    thin_uneven() =>
        "the posts of this line are not evenly spaced under those of the others",
        "这一行的墙柱间距不均，或没有与其他行对齐";
    thin_header(header, rooms) =>
        "the header says {header}, but the maze has {rooms} rooms", "首行写的是 {header}，而迷宫有 {rooms} 个房间";
    thin_rooms() => "a line of rooms, such as `|  |`", "一行房间，例如“|  |”";
    thin_same_as_above() => "the same wall as in the line above", "与上一行相同的墙";
    thin_post() => "a post, `+` or `o`", "墙柱“+”或“o”";
    thin_whole_wall() => "either `-` or spaces all the way between two posts", "两根墙柱之间全是“-”或全是空格";
    thin_side() => "`|` or a space", "“|”或空格";
    thin_floor() => "a space or a mark: `S`, `E`, `G` or `T`", "空格，或标记“S”“E”“G”“T”";
    end_of_line() => "the end of the line", "行尾";
    map_ends_early(expected) => "the map ends early; expected {expected}", "地图不完整；此处应为{expected}";
    foreign_svg() =>
        "this SVG was not drawn by gridwise; save it as a PNG and read that",
        "这个 SVG 不是 gridwise 画的；请先另存为 PNG 再读取";
    picture_damaged(cause) => "the picture cannot be decoded: {cause}", "无法解码图片：{cause}";
    picture_not_written(cause) => "the picture cannot be encoded: {cause}", "无法编码图片：{cause}";
    pictures_not_built() =>
        "this build reads no picture files; it lacks the feature `pictures`",
        "此版本未启用“pictures”特性，不能读取图片文件";
}
