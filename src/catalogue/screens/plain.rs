//! What the line-by-line game says.

messages! {
    menu_welcome() =>
        "Minesweeper. For the other puzzles: gridwise tiles play, maze play or logic play.",
        "扫雷。其他游戏请运行 gridwise tiles play、maze play 或 logic play。";
    menu_choices() => "1 play\n2 quit", "1 开始游戏\n2 退出";
    menu_prompt() => "Your choice:", "请选择：";
    menu_wrong() => "That is not on the menu; choose again.", "菜单里没有这一项，请重新选择。";

    command_help() => "help", "帮助";
    command_board() => "board", "棋盘";
    command_hint() => "hint", "提示";
    command_undo() => "undo", "撤销";
    command_redo() => "redo", "重做";
    command_restart() => "restart", "重来";
    command_new() => "new", "新局";
    command_replay() => "replay", "回放";
    command_export() => "export", "导出";
    command_quit() => "quit", "退出";
    command_odds() => "odds", "概率";
    command_solve() => "solve", "求解";
    command_search() => "search", "搜索";
    command_why() => "why", "原因";
    plain_commands() =>
        "hint         what to do next, and why\n\
         undo, redo   take a move back, or make it again\n\
         restart      take every move back\n\
         new          give up, and start on another board\n\
         board        print the board again\n\
         replay       print the board after each move so far\n\
         export       print the position as the other commands read it\n\
         id           print the command that starts this board\n\
         quit         leave",
        "hint（提示）     下一步怎么走，以及原因\n\
         undo（撤销）     撤销一步\n\
         redo（重做）     重做一步\n\
         restart（重来）  撤销全部\n\
         new（新局）      放弃这一局，换一个棋盘\n\
         board（棋盘）    再显示一次棋盘\n\
         replay（回放）   逐步显示走过的每一步\n\
         export（导出）   输出当前局面，供其他命令读取\n\
         id               输出能打开这个棋盘的命令\n\
         quit（退出）     离开";
    plain_hint(advice, typed) => "Hint: {advice}. Type: {typed}", "提示：{advice}。请输入：{typed}";
    at_the_start() => "At the start:", "开局：";
    replayed(number, action) => "Move {number}, {action}:", "第 {number} 步，{action}：";
    no_review(why) => "the game could not be reviewed: {why}", "无法复盘：{why}";
    cell_prompt() => "Row and column:", "请输入行号和列号：";

    mines_how() =>
        "Type `row col` to open a cell, `f row col` to flag one, or `help`.",
        "输入“行 列”翻开一格，输入“f 行 列”插旗，输入 help 查看帮助。";
    mines_help() =>
        "Open every safe cell, or flag exactly the mines. A star is unopened, F is a flag,\n\
         and a number counts the mines around it.\n\
         row col      open a cell, counting from 1\n\
         f row col    put a flag on a cell, or take it off\n\
         c row col    chord: open around a number that has all its flags\n\
         odds         each cell's chance of a mine",
        "翻开所有安全格，或恰好给所有的雷插上旗。星号是未翻开的格子，F 是旗，数字是周围的雷数。\n\
         行 列            翻开一格，从 1 数起\n\
         f 行 列          插旗或拔旗\n\
         c 行 列          连开：数字周围的旗已插够时，翻开其余的格子\n\
         odds（概率）     每一格有雷的概率";
    mines_left(count) => "mines left: {count}", "剩余雷数：{count}";
    mines_final_key() =>
        "X is the mine that you opened; M and F are the others", "X 是踩到的雷，M 和 F 是其余的雷";

    tiles_how() =>
        "Type a tile's number to slide it, u, d, l or r to move the blank, or `help`.",
        "输入滑块的数字来滑动它，或用 u、d、l、r 移动空格；输入 help 查看帮助。";
    tiles_help() =>
        "The blank is shown as _. One line may hold several moves.\n\
         7            slide tile 7, and any tiles between it and the blank\n\
         u, d, l, r   move the blank up, down, left or right\n\
         solve        print the blank's moves from here to the goal",
        "空格显示为 _。一行可以写好几步。\n\
         7                滑动 7 号滑块，连同它与空格之间的滑块\n\
         u、d、l、r       把空格向上、下、左、右移动\n\
         solve（求解）    输出从现在到目标空格该怎么走";
    tiles_prompt() => "Tile or direction:", "请输入滑块或方向：";
    tiles_status(moves, blank) => "moves: {moves}; the blank is at {blank}", "已走 {moves} 步；空格在 {blank}";

    maze_how() =>
        "Walk @ to E. Type u, d, l or r, several such as rrd, or `help`.",
        "把 @ 走到 E。输入 u、d、l、r，也可以连写，例如 rrd；输入 help 查看帮助。";
    maze_help() =>
        "@ is you, E is the exit, # is a wall, and a dot is where you have been.\n\
         u, d, l, r   step up, down, left or right; one line may hold several\n\
         search       how many cells three searches look at to find the way",
        "@ 是你，E 是出口，# 是墙，圆点是走过的地方。\n\
         u、d、l、r       向上、下、左、右走一步；一行可以写好几步\n\
         search（搜索）   三种搜索算法各要查看多少格才能找到路";
    and_also(first, second) => "{first}, {second}", "{first}、{second}";
    maze_prompt() => "Direction:", "请输入方向：";
    maze_status(walker, goal, exits) =>
        "you are at {walker} and the exit is at {goal}; you can go {exits}", "你在 {walker}，出口在 {goal}；可走的方向：{exits}";
    looked_at(count, search) => "{search} looks at {count} cell" | "{search} looks at {count} cells", "{search}查看了 {count} 格";

    logic_how() =>
        "Tick a cell exactly when its statement is true. Type `row col` to tick or clear one, or `help`.",
        "陈述为真的格子要勾选，为假的不勾选。输入“行 列”勾选或取消，输入 help 查看帮助。";
    logic_help() =>
        "v is a tick, x is a cross, and ! marks a cell whose statement disagrees with it.\n\
         row col      tick a cell, or clear its tick\n\
         x row col    cross out a cell that stays unticked, or clear its cross\n\
         why          the reason for each disagreement",
        "v 是勾，x 是叉，! 表示这一格的陈述与勾选不符。\n\
         行 列            勾选或取消\n\
         x 行 列          给不该勾选的格子打叉，或取消\n\
         why（原因）      每一处不符的原因";
    cell_says(cell, words) => "{cell}: {words}", "{cell}：{words}";
    rule_says(words) => "rule: {words}", "规则：{words}";
    cells_disagree(cells) => "these cells disagree with their statements: {cells}", "与陈述不符的格子：{cells}";
}
