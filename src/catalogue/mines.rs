//! Messages: Minesweeper positions and what follows from them.

messages! {
    beginner() => "beginner", "初级";
    intermediate() => "intermediate", "中级";
    expert() => "expert", "高级";
    clue_above_eight(cell) => "the clue at {cell} is above 8", "{cell} 的数字大于 8";
}
