//! The help and the reports of `judge` and `stress`.

messages! {
    about_judge() =>
        "Answer an online judge's problem exactly, check an answer, or write tests",
        "给出在线评测题目的标准答案、检查答案，或生成测试数据";
    about_stress() =>
        "Find the smallest input on which your program is wrong", "对拍：找出让你的程序出错的最小输入";
    help_problem() => "The problem, such as acwing-844, P2670 or UVa10189", "题目，例如 acwing-844、P2670 或 UVa10189";
    help_problem_or_list() =>
        "The problem, such as acwing-844, P2670 or UVa10189; leave it out to list them",
        "题目，例如 acwing-844、P2670 或 UVa10189；省略则列出全部题目";
    help_judge_file() => "The judge's input; standard input if left out or `-`", "题目的输入；省略或写“-”则读取标准输入";
    help_check() => "Accept or reject OUTPUT as an answer to INPUT", "判断 OUTPUT 是不是 INPUT 的正确答案";
    help_tests() => "Write tests to DIR as 1.in, 1.out, 2.in and so on", "把测试数据写入 DIR：1.in、1.out、2.in 等";
    help_test_count() => "How many tests to write [default: 20]", "生成多少个测试点 [默认：20]";
    help_force() => "Replace tests that are already in DIR", "覆盖 DIR 中已有的测试数据";
    help_test_seed() => "Another seed gives other random tests [default: 0]", "换一个种子就得到另一批随机数据 [默认：0]";
    help_cases() => "How many tests to run", "运行多少个测试点";
    help_time_limit() =>
        "The time limit of one run [default: 5, or 15 for the heaviest problems]",
        "每次运行的时间限制 [默认：5 秒，计算量最大的题目为 15 秒]";
    help_input() => "Run this input, instead of generated ones", "运行这份输入，而不是自动生成的数据";
    help_save() => "Where to save the failing input [default: PROBLEM.failed.in]", "出错的输入保存到哪里 [默认：PROBLEM.failed.in]";
    help_no_shrink() => "Report the failing input as it is", "不缩小出错的输入";
    help_file_io() =>
        "The program reads NAME.in and writes NAME.out; each run gets a folder of its own",
        "程序读 NAME.in、写 NAME.out（freopen）；每次运行使用单独的文件夹";
    help_command() => "The program and its arguments, run without a shell", "要测试的程序及其参数，不经过 shell";
    bad_file_io() => "expected a name without a folder, such as mine", "应为不带文件夹的名字，例如 mine";
    zero_time_limit() => "the time limit must be above 0", "时间限制必须大于 0";

    input_is(format) => "Input:  {format}", "输入：{format}";
    output_is(format) => "Output: {format}", "输出：{format}";
    both_from_standard_input() =>
        "only one of INPUT and OUTPUT can be standard input", "INPUT 和 OUTPUT 只能有一个来自标准输入";
    verdict(code, words) => "{code} ({words})", "{code}（{words}）";
    with_detail(verdict, detail) => "{verdict}: {detail}", "{verdict}：{detail}";
    would_replace(path) =>
        "{path} already exists; choose another folder, or add --force to replace the tests there",
        "{path} 已存在；请换一个文件夹，或加 --force 覆盖其中的测试数据";
    tests_written(count, folder) =>
        "wrote {count} test to {folder}" | "wrote {count} tests to {folder}", "已把 {count} 个测试点写入 {folder}";

    no_such_program(name) => "cannot run {name}: there is no such program", "无法运行 {name}：找不到这个程序";
    not_executable(name) => "cannot run {name}: it is not an executable program", "无法运行 {name}：它不是可执行程序";
    cannot_run(name, cause) => "cannot run {name}: {cause}", "无法运行 {name}：{cause}";
    program_is_here(name, path) =>
        "cannot run {name}: it is not on the PATH; for the file in this folder, write {path}",
        "无法运行 {name}：PATH 中没有它；要运行当前文件夹里的这个文件，请写 {path}";
    no_shell(name) =>
        "cannot run {name}: there is no such program; no shell is used, so give the program and its arguments as separate words, without quotes around them all",
        "无法运行 {name}：找不到这个程序；命令不经过 shell，请把程序和参数分开写，不要整个放在引号里";
    compile_first(name, compile, command) =>
        "{name} is source code; compile it with\n  {compile}\nand then put this after `--`:\n  {command}",
        "{name} 是源代码；请先编译：\n  {compile}\n再在“--”之后写：\n  {command}";
    needs_interpreter(name, command) =>
        "{name} is source code; put this after `--`:\n  {command}", "{name} 是源代码；请在“--”之后写：\n  {command}";

    all_passed(count) => "passed {count} test" | "passed all {count} tests", "{count} 个测试点全部通过";
    on_test(verdict, number) => "{verdict} on test {number}", "第 {number} 个测试点 {verdict}";
    shrunk(summary, before, after) =>
        "{summary}, shrunk from {before} bytes to {after}", "{summary}，输入已从 {before} 字节缩小到 {after} 字节";
    input_heading() => "Input:", "输入：";
    board_heading(legend) => "Board ({legend}):", "图示（{legend}）：";
    expected_heading() => "Expected:", "正确输出：";
    got_heading() => "Your output:", "你的输出：";
    errors_heading() => "End of standard error:", "标准错误的末尾：";
    nothing() => "(nothing)", "（空）";
    lines_left_out(count) => "({count} more line)" | "({count} more lines)", "（另有 {count} 行）";
    exited(status) => "The program exited with status {status}.", "程序以状态码 {status} 退出。";
    signalled(signal) => "The program was ended by signal {signal}.", "程序被信号 {signal} 终止。";
    code_meaning(code, meaning) => "{code} ({meaning})", "{code}（{meaning}）";
    bad_memory() => "a bad index or pointer, or too deep a recursion", "数组越界、指针无效或递归过深";
    bad_division() => "division by zero", "除以零";
    aborted() => "a failed assertion or an uncaught exception", "断言失败或有未捕获的异常";
    timed_out(seconds) => "The program was stopped after {seconds} s.", "程序运行 {seconds} 秒仍未结束，已被终止。";
    flooded(mebibytes) =>
        "The program was stopped after it wrote more than {mebibytes} MiB.", "程序的输出超过 {mebibytes} MiB，已被终止。";
    first_mistake(mistake) => "First mistake, in {mistake}", "第一处错误在{mistake}";
    output_file_missing(name) => "The program wrote nothing to {name}.", "程序没有向 {name} 写入任何内容。";
    maybe_file_io() =>
        "If the program uses freopen, add --file-io NAME.", "如果程序使用了 freopen，请加上 --file-io NAME。";
    saved(path) => "The input is saved in {path}. To run it again:", "输入已保存到 {path}。重新运行这份输入：";
}
