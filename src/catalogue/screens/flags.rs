//! The help of the `play` commands.

messages! {
    about_play() => "Open the menu of games", "打开游戏菜单";
    about_mines_play() => "Play Minesweeper, with honest hints and exact odds", "玩扫雷，带可靠的提示和精确概率";
    about_tiles_play() => "Slide the tiles home, against the fewest moves", "玩数字华容道，挑战最少步数";
    about_maze_play() => "Walk a maze, and watch three searches explore it", "走迷宫，并观看三种搜索算法如何探索";
    about_logic_play() => "Tick cells until every statement agrees", "勾选格子，直到每条陈述都对得上";

    help_records() => "Print the best times", "输出最佳成绩";
    help_file() => "The same as --board", "与 --board 相同";
    help_board() => "Play the board in this file, or with this ID, just as it is", "按原样游玩此文件或此 ID 的棋盘";
    help_plain() =>
        "Play line by line [default when input or output is not a terminal]",
        "逐行游玩 [输入或输出不是终端时的默认方式]";
    help_ascii() =>
        "Draw in ASCII, for consoles that show box characters at double width",
        "只用 ASCII 字符绘图，适合把制表符显示成双倍宽度的控制台";
    help_resume() =>
        "Resume the saved game if there is one; a piped game saves only with this",
        "如有存档就继续；通过管道游玩时，只有加上此项才会存档";
    help_new() => "Start a new game even if one is saved", "即使有存档也开始新的一局";
    help_preset() =>
        "beginner (9x9, 10 mines; the default), intermediate (16x16, 40) or expert (16x30, 99)",
        "beginner（9x9，10 颗雷；默认）、intermediate（16x16，40 颗）或 expert（16x30，99 颗）";
    help_mines_size() => "Rows by columns, such as 12x20", "行数x列数，例如 12x20";
    help_mines() => "The number of mines [default: as dense as the preset]", "雷数 [默认：密度与预设相同]";
    help_first_click() =>
        "What the first cell is sure to be [default: no-guess; safe when playing line by line]",
        "对第一步的保证 [默认：no-guess；逐行游玩时为 safe]";
    help_tiles_size() => "Rows by columns [default: 4x4]", "行数x列数 [默认：4x4]";
    help_goal() =>
        "blank-last (the default), blank-first, spiral, or a board such as 1,2,3/8,0,4/7,6,5",
        "blank-last（默认）、blank-first、spiral，或一个棋盘，例如 1,2,3/8,0,4/7,6,5";
    help_distance() => "Start exactly D moves from the goal [default: anywhere]", "开局恰好离目标 D 步 [默认：完全打乱]";
    help_maze_size() => "Rows by columns of rooms [default: 7x18]", "房间的行数x列数 [默认：7x18]";
    help_generator() => "How to make the maze [default: backtracker]", "生成迷宫的算法 [默认：backtracker]";
    help_braid() => "The share of dead ends to open, from 0 to 1 [default: 0]", "打通死胡同的比例，0 到 1 [默认：0]";
    help_logic_size() =>
        "Make a new card, from 3x3 to 6x6 [default: play the bingo card]",
        "生成一张新卡片，3x3 到 6x6 [默认：玩宾果卡片]";
    help_difficulty() => "How hard a new card is [default: medium]", "新卡片的难度 [默认：medium]";

    no_json() => "a game has no JSON form, so --json is ignored", "游戏没有 JSON 形式，已忽略 --json";
    first_board_only() => "the input holds several boards; the first is played", "输入中有多个棋盘，只玩第一个";
    board_differs(size, mines) =>
        "the board is {size} with {mines}, which is not what --size, --mines or --preset says",
        "棋盘是 {size}、有 {mines}，与 --size、--mines 或 --preset 不符";
}
