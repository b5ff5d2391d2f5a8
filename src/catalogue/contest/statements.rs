//! Each problem's format and limits, in our own words.

messages! {
    count_title() => "Minesweeper: count the mines around each cell", "扫雷：数出每格周围的雷";
    lanqiao_549_input() =>
        "`n m` (up to 100 each), then n rows of m spaced digits: 1 is a mine, 0 is safe",
        "“n m”（均不超过 100），然后是 n 行，每行 m 个以空格分隔的数：1 是雷，0 不是";
    lanqiao_549_output() => "the spaced counts, with 9 for a mine", "以空格分隔的雷数，雷本身写 9";

    luogu_b4167_title() => "Minesweeper: can the unknown cells be filled in?", "扫雷：未知格能否填得不矛盾";
    luogu_b4167_input() =>
        "`T`, then for each case `n m` and n rows of `0`-`8`, `*` and `?` (T, n and m up to 10; up to ten `?`)",
        "“T”，每组是“n m”和 n 行“0”到“8”、“*”、“?”（T、n、m 均不超过 10；“?”不超过 10 个）";
    luogu_b4167_output() => "`YES` or `NO` for each case", "每组一行“YES”或“NO”";

    luogu_p2670_input() =>
        "`n m` (up to 100 each), then n rows of `*` (a mine) and `?` (safe)",
        "“n m”（均不超过 100），然后是 n 行“*”（雷）和“?”（不是雷）";
    luogu_p2670_output() => "the counts without spaces, with `*` for a mine", "不带空格的雷数，雷本身写“*”";

    luogu_p2327_title() => "Minesweeper: count the ways to fill one column", "扫雷：一列雷有几种摆法";
    luogu_p2327_input() =>
        "`N` (up to 10,000), then the N numbers of the second column, which has no mines",
        "“N”（不超过 10000），然后是第二列的 N 个数字；第二列没有雷";
    luogu_p2327_output() => "how many first columns fit them", "第一列有多少种符合的摆法";

    uva_10189_title() => "Minesweeper: count the mines in many fields", "扫雷：多组雷区的雷数";
    uva_10189_input() =>
        "fields of `n m` (up to 100 each) and n rows of `*` and `.`, until `0 0`",
        "若干组“n m”（均不超过 100）和 n 行“*”“.”，以“0 0”结束";
    uva_10189_output() =>
        "`Field #k:` and the counts, with a blank line between fields and none after the last",
        "“Field #k:”和雷数；两组之间空一行，最后一组之后不空行";

    codeforces_984b_title() => "Minesweeper: is every number right?", "扫雷：每个数字是否都对";
    codeforces_984b_input() =>
        "`n m` (up to 100 each), then n rows of `1`-`8`, `*`, and `.` for zero",
        "“n m”（均不超过 100），然后是 n 行“1”到“8”、“*”和表示 0 的“.”";
    codeforces_984b_output() => "`YES` or `NO`, in any letter case", "“YES”或“NO”，大小写不限";

    kickstart_2014c_title() => "Minesweeper: the fewest clicks that win", "扫雷：最少点几下获胜";
    kickstart_2014c_input() =>
        "`T` (up to 100), then for each case `N` (up to 300) and N rows of N `*` and `.`",
        "“T”（不超过 100），每组是“N”（不超过 300）和 N 行，每行 N 个“*”或“.”";
    kickstart_2014c_output() => "`Case #k: c`, where c is the fewest clicks (3BV)", "“Case #k: c”，c 是最少点击次数（3BV）";

    codejam_2014q_title() => "Minesweeper: a layout that one click wins", "扫雷：构造一次点击就获胜的布局";
    codejam_2014q_input() =>
        "`T`, then for each case `R C M`: rows and columns (up to 50 each), and mines (fewer than R x C)",
        "“T”，每组是“R C M”：行数、列数（均不超过 50）和雷数（小于 R x C）";
    codejam_2014q_output() =>
        "`Case #k:`, then any such layout in `*`, `.` and one `c` for the click, or `Impossible`",
        "“Case #k:”，然后是任意一种由“*”“.”和一个表示点击的“c”组成的布局，或“Impossible”";

    acwing_844_title() => "Maze: the fewest steps from corner to corner", "走迷宫：从左上角到右下角的最少步数";
    acwing_844_input() =>
        "`n m` (up to 100 each), then n rows of m spaced digits, 1 for a wall; both corners are open and a path exists",
        "“n m”（均不超过 100），然后是 n 行，每行 m 个以空格分隔的数，1 是墙；两个角都能走，且保证有通路";
    acwing_844_output() =>
        "the fewest steps from the top left to the bottom right", "从左上角走到右下角的最少步数";

    eight_puzzle_input() =>
        "nine spaced tiles, `x` for the blank; the goal is `1 2 3 4 5 6 7 8 x`",
        "以空格分隔的九格，“x”是空格；目标是“1 2 3 4 5 6 7 8 x”";
    acwing_845_title() => "8-puzzle: the fewest moves", "八数码：最少步数";
    acwing_845_output() => "the fewest moves, or -1", "最少步数，无解则为 -1";
    acwing_179_title() => "8-puzzle: a shortest solution", "八数码：一种最短的走法";
    acwing_179_output() =>
        "any shortest list of the blank's moves in `udlr`, or `unsolvable`",
        "任意一种最短的空格移动序列，用“udlr”表示；无解则为“unsolvable”";

    luogu_p1379_title() => "8-puzzle: the fewest moves to a spiral", "八数码：走到螺旋形目标的最少步数";
    luogu_p1379_input() =>
        "nine digits without spaces, 0 for the blank; the goal is `123804765`, and can be reached",
        "连写的九个数字，0 是空格；目标是“123804765”，保证有解";
    luogu_p1379_output() => "the fewest moves", "最少步数";

    uva_10181_title() => "15-puzzle: any solution within 50 moves", "十五数码：50 步以内的任意解";
    uva_10181_input() =>
        "`N`, then N boards of 4 rows of 4, 0 for the blank, which belongs last; a solvable one needs at most 45 moves",
        "“N”，然后是 N 个 4 行 4 列的棋盘，0 是空格，目标中它在最后；有解的棋盘最多需要 45 步";
    uva_10181_output() =>
        "at most 50 of the blank's moves in `UDLR`, or `This puzzle is not solvable.`",
        "不超过 50 步的空格移动序列，用“UDLR”表示；无解则为“This puzzle is not solvable.”";
}
