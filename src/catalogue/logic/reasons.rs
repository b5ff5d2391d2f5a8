//! The sentences of explanations, and of the reasons why an answer is wrong.

messages! {
    cell_saying(cell, wording) => "{cell} \"{wording}\"", "{cell}“{wording}”";
    rule_saying(wording) => "the rule \"{wording}\"", "规则“{wording}”";
    many_statements(count) => "{count} statements", "{count} 条陈述";

    is_ticked(cell) => "{cell} is ticked", "{cell} 打勾";
    is_unticked(cell) => "{cell} is not ticked", "{cell} 不勾";
    are_ticked(cells) => "{cells} are ticked", "{cells} 打勾";
    are_unticked(cells) => "{cells} are not ticked", "{cells} 不勾";
    both(first, second) => "{first} and {second}", "{first}，{second}";

    is_true(statement) => "{statement} is true, so tick it", "{statement}为真，所以打勾";
    is_false(statement) => "{statement} is false, so leave it", "{statement}为假，所以不勾";
    must_be_true(statement) => "{statement} must be true", "{statement}必须为真";
    must_be_false(statement) => "{statement} must be false", "{statement}必须为假";
    must_match(statement) => "{statement} must agree with its own tick", "{statement}必须与自己的勾一致";
    by_twins(statements) => "{statements} speak of the same thing", "{statements}说的是同一件事";
    by_cases(statements) => "by cases on {statements}", "逐一尝试 {statements} 的几种情况";
    by_search(statements) => "search all cases of {statements}", "穷举 {statements} 的所有情况";
    given(claim, cells) => "{claim} (from {cells}).", "{claim}（依据 {cells}）。";
    given_many(claim, count) => "{claim} (from {count} known cells).", "{claim}（依据已知的 {count} 格）。";
    sentence(words) => "{words}.", "{words}。";
    therefore(ground, outcome) => "{ground}: {outcome}", "{ground}：{outcome}";
    contradiction() => "a contradiction", "矛盾";
    suppose(fact) => "suppose {fact}:", "假设 {fact}：";
    so(argument, outcome) => "{argument} So {outcome}.", "{argument}所以 {outcome}。";
    refuted(fact, outcome) =>
        "supposing that {fact} leads to a contradiction, so {outcome}.", "假设 {fact}会导致矛盾，所以 {outcome}。";

    rule_broken(statement) => "{statement} is broken", "{statement}不成立";
    true_but_unticked(statement) => "{statement} is true, but not ticked", "{statement}为真，却没有打勾";
    false_but_ticked(statement) => "{statement} is ticked, but false", "{statement}打了勾，却为假";
    because(verdict, reasons) => "{verdict}: {reasons}", "{verdict}：{reasons}";
    set_has(ticked, set, cells) =>
        "{set} has {ticked} tick of {cells}" | "{set} has {ticked} ticks of {cells}", "{set} 的 {cells} 格中有 {ticked} 个勾";
    for_example(name, value) => "take {name} = {value}", "取 {name} = {value}";
    holds_for(cases, holds, name) =>
        "the condition holds for {holds} of {cases} choice of {name}"
        | "the condition holds for {holds} of {cases} choices of {name}",
        "{name} 的 {cases} 种取法中有 {holds} 种满足条件";
}
