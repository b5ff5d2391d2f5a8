//! Words of the web page.
//!
//! `web/site` also reads this file, as data for JavaScript, so it holds nothing but the entries.

messages! {
    needs_javascript() => "This page needs JavaScript.", "本页需要启用 JavaScript。";
    footer() =>
        "Everything is worked out in this browser. Nothing that you enter leaves it.",
        "所有计算都在本机浏览器中完成，你输入的内容不会上传。";
    puzzles() => "Puzzles", "谜题";
    modes() => "Modes", "模式";
    mines() => "Minesweeper", "扫雷";
    tiles() => "Tiles", "数字华容道";
    maze() => "Maze", "迷宫";
    logic() => "Logic", "逻辑方格";
    play() => "Play", "游玩";
    analyse() => "Analyse", "分析";
    solve() => "Solve", "求解";
    about_mines_play() => "Fair boards, honest hints and exact odds.", "公平的雷图、诚实的提示、精确的概率。";
    about_analyse() =>
        "Paint or paste a position, and see all that follows from it.", "绘制或粘贴一个局面，看看能推出什么。";
    about_tiles_play() => "Slide the tiles into order.", "滑动方块，把数字排回原位。";
    about_tiles_solve() => "Enter a board and a goal, and step through the solution.", "输入棋盘和目标，逐步查看解法。";
    about_maze_play() => "Find your way from the ring to the diamond.", "从圆环出发，走到菱形。";
    about_maze_solve() =>
        "Draw a maze or bring one in, and watch four algorithms search it.", "绘制或导入迷宫，观看四种算法如何搜索。";
    about_logic_play() => "Tick a cell exactly when its statement is true.", "陈述为真的格子打勾，为假的不勾。";
    about_logic_solve() => "Write a card, and get every solution with its reasons.", "写一张卡片，得到全部解和推理过程。";
    other_language() => "中文", "English";
    switch_theme() => "Switch between light and dark", "切换浅色或深色";

    // Links, files and the engine.
    copy_link() => "Copy link", "复制链接";
    copy_id() => "Copy ID", "复制 ID";
    copied() => "Copied", "已复制";
    copy_by_hand(text) => "This browser would not copy it. Here it is: {text}", "浏览器不允许自动复制，请手动复制：{text}";
    link_damaged(why) =>
        "This link cannot be opened, so your own board is kept. {why}", "无法打开此链接，你原来的棋盘已保留。{why}";
    link_cut_short() => "It is cut short; copy it again, whole.", "链接不完整，请重新完整复制。";
    link_bad_number(name) => "Its `{name}` is not a whole number.", "其中的“{name}”不是整数。";
    link_unknown_screen() => "It names no screen of this page.", "链接指向的页面不存在。";
    save_damaged(why) =>
        "The board saved in this browser cannot be read, and was set aside. {why}",
        "无法读取浏览器中保存的棋盘，已将其另行存放。{why}";
    working() => "Working…", "正在计算……";
    working_escape() => "Working. Press Escape to cancel.", "正在计算，按 Esc 取消。";
    cancel() => "Cancel", "取消";
    cancelled() => "Cancelled", "已取消";
    not_analysed() => "Stopped before an answer", "尚未得出结果";
    carry_on() => "Work out the rest", "继续计算";
    dismiss() => "Dismiss", "关闭";
    engine_missing() =>
        "The engine could not be loaded. Check the connection, and reload the page.", "无法加载计算引擎，请检查网络后刷新页面。";
    engine_crashed(cause) =>
        "The engine stopped unexpectedly ({cause}). Your board is unchanged.", "计算引擎意外停止（{cause}），棋盘没有改变。";
    bad_request(cause) => "the engine did not understand the page ({cause})", "计算引擎无法理解页面的请求（{cause}）";
    paste_or_open() => "Paste or open", "粘贴或打开";
    paste() => "Paste…", "粘贴…";
    load() => "Load", "载入";
    open_file() => "Open a file", "打开文件";
    file_too_large(megabytes) => "The page opens files of up to {megabytes} MB.", "本页只能打开 {megabytes} MB 以内的文件。";
    too_large_for_page(size, side) =>
        "this is {size}, and the page shows up to {side}x{side}; the command line takes larger ones",
        "尺寸为 {size}，而本页最大支持 {side}x{side}；更大的请用命令行";
    nothing_to_read() => "there is no board in this text", "这段文字里没有棋盘";
    only_first_case() => "this text holds several boards; the first is shown", "这段文字里有多个棋盘，现在显示的是第一个";
    pictures_are_mazes() => "only a maze can be read from a picture", "只有迷宫可以从图片读入";

    // Every board.
    board() => "Board", "棋盘";
    rows() => "Rows", "行数";
    columns() => "Columns", "列数";
    cell_label(content, row, col) => "{content}; row {row}, column {col}", "{content}；第 {row} 行第 {col} 列";
    also(first, second) => "{first}, {second}", "{first}，{second}";
    result() => "Result", "结果";
    reasons() => "Step by step", "逐步推理";
    cited() => "cited by the reason", "推理所依据的格子";
    step() => "Step", "步骤";
    previous_step() => "Previous step", "上一步";
    next_step() => "Next step", "下一步";
    animate() => "Animate", "播放";
    pause() => "Pause", "暂停";

    // Every game.
    new_game() => "New game", "新游戏";
    how_to_play() => "How to play", "玩法";
    undo() => "Undo", "撤销";
    redo() => "Redo", "重做";
    restart() => "Start this board again", "重玩本局";
    hint() => "Hint", "提示";
    time() => "Time", "用时";
    best() => "Best", "最佳";
    best_assisted() => "Best with help", "最佳（有辅助）";
    you_win() => "You win", "你赢了";
    you_lose() => "You lose", "你输了";
    new_best() => "That is your best time.", "这是你的最佳用时。";
    against_optimum(moves, fewest) =>
        "You made {moves} move; the fewest possible is {fewest}." | "You made {moves} moves; the fewest possible is {fewest}.",
        "你走了 {moves} 步，最少需要 {fewest} 步。";
    against_solver(moves, found) =>
        "You made {moves} move; the solver found a way in {found}." | "You made {moves} moves; the solver found a way in {found}.",
        "你走了 {moves} 步，求解器找到的解法是 {found} 步。";
    shared_board() => "A shared board", "别人分享的棋盘";
    board_id() => "Its ID, from this page or the command line", "棋盘 ID（来自本页或命令行）";
    play_this() => "Play this board", "玩这一局";

    // Minesweeper.
    mines_board() => "Minesweeper board", "扫雷棋盘";
    mines_left() => "Mines", "剩余雷数";
    mine_count() => "Mines", "雷数";
    first_click() => "The board promises", "开局保证";
    first_no_guess() => "No guessing", "无需猜测";
    first_opening() => "An opening at the first click", "首次点击必开空";
    first_safe() => "A safe first click", "首次点击必安全";
    first_any() => "Nothing", "不作保证";
    flag() => "Flag", "插旗";
    odds() => "Odds", "概率";
    how_mines() =>
        "Click to open a cell. Right-click, or touch and hold, to flag it. Click a number that has all its flags to open its other neighbours.",
        "单击翻开格子，右键或长按插旗。数字周围的旗插够后，单击数字可翻开其余邻格。";
    keys_mines() => "Keys: arrows move, Enter opens, F flags, Ctrl+Z undoes.", "键盘：方向键移动，回车翻开，F 插旗，Ctrl+Z 撤销。";
    analyse_this() => "Analyse this position", "分析当前局面";
    three_bv(clicks, rate) => "3BV {clicks}, at {rate} a second.", "3BV 为 {clicks}，每秒 {rate}。";
    covered() => "covered", "未翻开";
    flagged() => "flagged", "已插旗";
    wrong_flag() => "wrong flag", "插错的旗";
    mine() => "mine", "雷";
    exploded() => "the mine that was opened", "踩中的雷";
    safe_no_number() => "safe, number not shown", "安全，未显示数字";
    proved_safe() => "certainly safe", "必定安全";
    proved_mine() => "certainly a mine", "必定是雷";
    settled_here() => "settled by this reason", "由这一步推出";
    chance_of_mine(percent) => "{percent}% chance of a mine", "有雷概率 {percent}%";
    legend_odds() => "% chance of a mine", "有雷概率（%）";
    best_guess() => "best guess", "最佳猜测";
    start_here() => "start here", "从这里开始";
    position() => "Minesweeper position", "扫雷局面";
    brush() => "What to paint", "画笔";
    keys_paint() =>
        "Click or drag to paint, and right-click to cover. Or move with the arrows and type 0 to 8, * or ?.",
        "单击或拖动来绘制，右键恢复为未翻开；也可用方向键移动，再键入 0 到 8、* 或 ?。";
    total_mines() => "Mines in all", "总雷数";
    unknown() => "unknown", "未知";
    clear_board() => "Cover every cell", "清空棋盘";
    paste_position() =>
        "An ID, or rows of 0 to 8, * (mine), . (safe) and ? (covered)", "ID，或由 0 到 8、*（雷）、.（安全）和 ?（未翻开）组成的各行";
    symbols() => "Legend, if the text has other symbols", "图例（文字使用其他符号时填写）";
    safe_cells(count) => "{count} cell is safe" | "{count} cells are safe", "{count} 格必定安全";
    no_safe_cell() => "No cell is certainly safe", "没有必定安全的格子";
    contradiction() => "This position is impossible", "局面自相矛盾";
    star_is_a_mine() =>
        "In pasted text * is a mine. If it stands for a covered cell, load it with the legend *=unknown.",
        "粘贴的文字中 * 表示雷；如果它表示未翻开的格子，请填写图例 *=unknown 后重新载入。";
    total_matters() => "Give the number of mines in all: it changes the odds.", "总雷数会影响概率，请填写总雷数。";
    very_many_layouts(digits) =>
        "the number of layouts that fit has {digits} digits", "符合的布局总数是一个 {digits} 位数";
    no_odds(cause) => "the odds are not known: {cause}", "未能算出概率：{cause}";

    // Tiles.
    tiles_board() => "Sliding tiles", "华容道棋盘";
    tile(number) => "tile {number}", "方块 {number}";
    tile_at_home(number) => "tile {number}, in its place", "方块 {number}，已归位";
    blank() => "blank", "空格";
    chosen() => "chosen", "已选中";
    moves() => "Moves", "步数";
    shuffle() => "Shuffle", "打乱";
    how_tiles() =>
        "Click a tile in line with the blank to slide it. Put the numbers in order, with the blank last. A tile in its place turns pale.",
        "单击与空格同行或同列的方块即可滑动。把数字按顺序排好，空格留在最后。已归位的方块会变淡。";
    keys_tiles() => "Keys: on the board, the arrows push a tile. Ctrl+Z undoes.", "键盘：在棋盘上用方向键推动方块，Ctrl+Z 撤销。";
    watch_solution() => "Watch the solution", "观看解法";
    paste_tiles() => "An ID, or the tiles in reading order, with 0 or x for the blank", "ID，或按顺序排列的数字（空格写作 0 或 x）";
    how_to_swap() => "To change the board, choose two tiles to swap.", "依次选中两个方块即可交换，以此修改棋盘。";
    moves_are_the_blanks() => "Each letter is where the blank goes: up, down, left or right.", "字母表示空格的移动方向：u 上、d 下、l 左、r 右。";
    prove_shortest() => "Search for the shortest", "搜索最短解";
    random_board() => "A random board", "随机棋盘";
    goal() => "Goal", "目标";
    blank_last() => "In order, blank last", "顺序排列，空格在最后";
    blank_first() => "In order, blank first", "顺序排列，空格在最前";
    spiral() => "Spiral", "螺旋排列";
    custom_goal() => "Another board", "自定义";
    goal_tiles() => "The goal's tiles", "目标棋盘";
    use_goal() => "Use this goal", "使用此目标";

    // Mazes.
    maze_walk() => "Maze. The arrow keys walk.", "迷宫，用方向键行走。";
    maze_editor() =>
        "Maze. Arrows move, Space builds or removes a wall, S sets the start and G the goal.",
        "迷宫。方向键移动，空格键建墙或拆墙，S 设起点，G 设终点。";
    steps() => "Steps", "步数";
    up() => "Up", "向上";
    down() => "Down", "向下";
    left() => "Left", "向左";
    right() => "Right", "向右";
    ways_open(ways) => "open: {ways}", "可走：{ways}";
    how_maze() =>
        "Click along a corridor to walk there. On the maze, an arrow key runs to the next turning, and with Shift takes one step.",
        "单击同一条通道上的位置即可走过去。在迷宫上按方向键会走到下一个路口，同时按 Shift 则只走一步。";
    watch_searches() => "Watch the algorithms search it", "观看算法如何搜索";
    tool() => "Tool", "工具";
    wall() => "Wall", "墙";
    floor() => "Floor", "通道";
    erase() => "Erase", "擦除";
    start() => "Start", "起点";
    finish() => "Goal", "终点";
    diagonals() => "Diagonals", "允许斜走";
    clear_walls() => "Clear", "清空";
    keys_maze_editor() =>
        "Drag to draw, or to move an end. Keys: arrows move, Space flips a wall, S and G set the ends.",
        "拖动可画墙，也可移动起点和终点。键盘：方向键移动，空格键建墙或拆墙，S 和 G 设起点和终点。";
    side_by_side() => "Side by side", "算法对比";
    looked_at(count) => "{count} cell looked at" | "{count} cells looked at", "查看了 {count} 格";
    generate() => "Generate", "生成";
    new_maze() => "New maze", "生成迷宫";
    method() => "Method", "生成算法";
    loops() => "Loops, %", "环路（%）";
    paste_maze() => "An ID, rows of 0 and 1, character art or a Moving AI map", "ID、0/1 矩阵、字符画或 Moving AI 地图";
    drop_maze() => "Or drop a picture or a map anywhere on the page.", "也可以把图片或地图文件拖到页面任意位置。";

    // Logic.
    logic_card() => "Logic card", "逻辑卡片";
    ticked() => "ticked", "已打勾";
    not_ticked() => "not ticked", "未打勾";
    crossed() => "noted as not ticked", "已标记为不打勾";
    disagrees() => "disagrees with its statement", "与陈述不符";
    disagreements() => "Disagree", "不符";
    still_disagree(count) => "{count} statement disagrees" | "{count} statements disagree", "{count} 条陈述不符";
    rule() => "Rule", "规则";
    rule_not_met() => "Rule not met", "规则未满足";
    how_logic() =>
        "Every ticked statement must be true, and every other one false. A folded corner marks a cell that disagrees; point at it to see why.",
        "打勾的陈述必须为真，没打勾的必须为假。折角表示该格与陈述不符，指向它可查看原因。";
    keys_logic() =>
        "Right-click, touch and hold, or press X to note that a cell stays empty. Arrows move, and Enter ticks.",
        "右键、长按或按 X 可标记“不打勾”。方向键移动，回车打勾。";
    solve_this() => "Solve and explain it", "求解并查看推理";
    new_card() => "New card", "新卡片";
    generate_card() => "Generate a card", "生成卡片";
    bingo_card() => "The bingo card", "宾果卡片";
    difficulty() => "Difficulty", "难度";
    difficulty_is(difficulty) => "Difficulty: {difficulty}", "难度：{difficulty}";
    easy() => "Easy", "简单";
    medium() => "Medium", "中等";
    hard() => "Hard", "困难";
    puzzle_text() => "The card as text", "卡片文本";
    text_has_fault() => "The text has a fault", "文本有误";
    solution_shown() => "The solution shown", "显示的解";
    solution_number(number) => "Solution {number}", "第 {number} 个解";
    cannot_all_hold(statements) => "these cannot all hold: {statements}", "以下陈述不能同时成立：{statements}";
    language_guide() => "Writing a card", "如何写卡片";
    guide_lines() =>
        "Begin with grid 5x5. Then give a line to each cell, such as r2c4 \"label\": count(corners) == 2, and to each rule: that must hold.",
        "先写 grid 5x5，再为每个格子写一行，如 r2c4 \"标签\": count(corners) == 2；必须成立的条件写在 rule: 之后。";
    guide_sets() =>
        "Sets: grid, corners, border, row(2), col(this), around(this), beside(this), r1c1..r3c3. Lists of sets: rows, cols, diagonals, lines, blocks(2, 2).",
        "集合：grid、corners、border、row(2)、col(this)、around(this)、beside(this)、r1c1..r3c3。集合列表：rows、cols、diagonals、lines、blocks(2, 2)。";
    guide_statements() =>
        "Statements: a cell, full(set), empty(set), odd(n), even(n), comparisons of count(set), not, and, or, xor, implies, iff, and some, every or no x in a set: statement.",
        "陈述：格子、full(集合)、empty(集合)、odd(n)、even(n)、count(集合) 的比较、not、and、or、xor、implies、iff，以及 some、every 或 no x in 集合: 陈述。";
}
