//! What the full screen says.

messages! {
    tagline() => "Four grid puzzles, with hints that say why", "四种方格谜题，每条提示都讲道理";
    first_click_heading() => "  first click", "  第一步";
    quit() => "Quit", "退出";
    continue_game() => "continue", "继续";
    bingo() => "bingo", "宾果";
    custom() => "custom", "自定义";
    mines_pitch() => "open every safe cell; a number counts the mines around it", "翻开所有安全格；数字表示周围有几颗雷";
    first_click_pitch() =>
        "a no-guess board can be cleared by deduction alone. An opening makes the first cell a zero, a safe start only keeps a mine off it, and any start promises nothing",
        "无猜：全程只靠推理就能扫清。首步开空：第一格必定是 0。首步安全：第一格不是雷。首步随机：不作保证";
    tiles_pitch() => "slide the tiles into order; every board can be solved", "把滑块按顺序排好；每个棋盘都有解";
    maze_pitch() => "find the way out, or watch three searches look for it", "找到出口，或观看三种搜索算法如何找路";
    logic_pitch() => "tick a cell exactly when its statement about the grid is true", "每一格都在陈述方格自身；陈述为真才勾选";
    records_pitch() => "games won with hints, odds or other help are listed apart", "用过提示、概率等辅助的对局单独排名";
    quit_pitch() => "a game in progress is saved after every move", "进行中的对局每走一步都会存档";
    custom_size_prompt() => "type rows by columns, such as 4x6", "请输入行数x列数，例如 4x6";
    custom_mines_prompt() =>
        "type rows by columns and then the mines, such as 12x20 40", "请输入行数x列数，再输入雷数，例如 12x20 40";

    window_too_small() => "Enlarge the window, or press q to quit.", "请放大窗口，或按 q 退出。";
    thinking(spinner) => "thinking {spinner} Esc cancels", "正在思考 {spinner} 按 Esc 取消";
    working_out_odds(spinner) => "working out the odds {spinner} You can play on", "正在计算概率 {spinner} 可以继续操作";
    confirm_new() => "press n again to give this game up", "再按一次 n 就放弃这一局";
    id_on_leaving(command) => "this is printed again when you quit, to copy:\n{command}\n", "退出时会再输出一次，方便复制：\n{command}\n";
    won_with(words, result) => "{words}! {result}", "{words}！{result}";
    screen_hint(advice) => "Hint: {advice}", "提示：{advice}";
    reason_of(number, count, reason) => "({number}/{count}, t for the next) {reason}", "（{number}/{count}，按 t 看下一条）{reason}";
    odds_at(cell, chance) =>
        "{cell} has a {chance}% chance of a mine. S is safe, ! is a mine", "{cell} 有雷的概率是 {chance}%。S 表示安全，! 表示雷";
    maze_aim() => "walk @ to E, or click a cell in line with you", "把 @ 走到 E；也可以点击同一行或同一列的格子";
    agrees(statement) => "{statement} agrees with the ticks", "{statement} 与勾选相符";

    replay() => "replay", "回放";
    shortest_solution() => "a shortest solution", "最短解法";
    a_solution() => "a short solution, not proved the shortest", "较短的解法，未证明最短";
    film_caption(title, frame, length) => "{title}: {frame} of {length}", "{title}：{frame} / {length}";
    search_counts(bfs, a_star, jumps) =>
        "cells looked at: BFS (1) {bfs}, A* (2) {a_star}, jump point search (3) {jumps}",
        "查看的格数：广度优先 (1) {bfs}，A* (2) {a_star}，跳点搜索 (3) {jumps}";

    figure_time(time) => "Time {time}", "用时 {time}";
    figure_best(time) => "best {time}", "最佳 {time}";
    figure_assisted() => "assisted", "有辅助";
    figure_mines(count) => "Mines {count}", "剩余 {count}";
    figure_moves(count) => "Moves {count}", "步数 {count}";
    figure_optimum(count) => "Optimum {count}", "最优 {count}";
    figure_optimum_between(least, most) => "Optimum {least}-{most}", "最优 {least}-{most}";
    figure_disagreeing(count) => "Disagree {count}", "不符 {count}";

    space_bar() => "space", "空格";
    arrow_keys() => "arrows hjkl", "方向键 hjkl";
    key_move() => "move", "移动";
    key_choose() => "choose", "选择";
    key_scroll() => "scroll", "滚动";
    key_play() => "play", "确定";
    key_open() => "open/chord", "翻开/连开";
    key_flag() => "flag", "插旗";
    key_odds() => "odds", "概率";
    key_tick() => "tick", "勾选";
    key_cross() => "cross out", "打叉";
    key_run() => "run", "快走";
    key_watch() => "watch the solution", "观看解法";
    key_bfs() => "BFS", "广度优先";
    key_a_star() => "A*", "A*";
    key_jumps() => "jump points", "跳点";
    key_hint() => "hint", "提示";
    key_accept() => "do it", "照做";
    key_undo() => "undo", "撤销";
    key_redo() => "redo", "重做";
    key_restart() => "restart", "重来";
    key_replay() => "replay", "回放";
    key_id() => "ID", "ID";
    key_new() => "new", "新局";
    key_menu() => "menu", "菜单";
    key_quit() => "quit", "退出";
    key_pause() => "pause", "暂停";
    key_step() => "step", "单步";
    key_speed() => "speed", "调速";
    key_back() => "back", "返回";
}
