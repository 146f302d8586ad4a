//! Everything that is said about the maze, in English and in Korean.

use crate::base::text::catalog;
use crate::model::code::pseudocode;

catalog! {
    NAME "Arrow maze" "화살표 미로"
    QUESTION "From how many cells do the arrows lead out of the grid?"
        "화살표를 따라가면 미로 밖으로 나가는 칸은 몇 개일까요?"
    RULES "Every cell holds an arrow, and standing on it moves you one cell that way. Some starting cells carry you over the edge; the others send you round a cycle for ever. Count the first kind."
        "칸마다 화살표가 있고, 그 칸에 서면 화살표 방향으로 한 칸 이동합니다. 어떤 칸에서 출발하면 미로 밖으로 나가고, 어떤 칸에서 출발하면 사이클을 끝없이 돕니다. 밖으로 나가는 칸의 수를 구합니다."
    TASK "A maze has N rows and M columns, and each cell holds a letter. From a cell with U you move one row up, with D one row down, with L one column left and with R one column right. You go on from the cell that you land on. A starting cell escapes if these moves ever take you over the edge of the maze."
        "미로는 N행 M열이고 칸마다 문자가 하나씩 적혀 있습니다. U 칸에서는 위로, D 칸에서는 아래로, L 칸에서는 왼쪽으로, R 칸에서는 오른쪽으로 한 칸 움직이고, 도착한 칸에서 같은 일을 되풀이합니다. 이렇게 움직이다가 미로 밖으로 나가게 되면 출발한 칸은 탈출하는 칸입니다."
    INPUT "A line with N and M. Then N lines of M letters each, from U, D, L and R, with no spaces."
        "한 줄에 N과 M이 있고, 이어지는 N줄에는 U, D, L, R 중의 문자가 M개씩 공백 없이 있습니다."
    OUTPUT "One number: how many starting cells escape."
        "탈출하는 칸의 개수 하나를 출력합니다."
    IDEA "Turn the question round. A cell escapes exactly when it points at one that does, so start from the exits and spread backwards along the arrows. Each cell is handled once, and what is never reached is trapped."
        "거꾸로 생각합니다. 탈출하는 칸을 가리키는 칸만 탈출할 수 있으므로, 출구에서 시작해 화살표를 거슬러 퍼져 나갑니다. 각 칸은 한 번만 방문하고, 끝내 방문하지 못한 칸은 갇힌 칸입니다."
    STROKE "Click to turn an arrow. Drag to lay arrows along a path."
        "클릭하면 화살표가 돌아가고, 드래그하면 그 경로대로 화살표가 놓입니다."
}

/// What the characters of a grid mean in plain text.
pub mod signs {
    use super::*;
    use crate::base::text::Phrase;
    use crate::model::scene::Sign;

    pub const ALL: &[(Sign, &Phrase)] = &[
        (Sign::Symbol('.'), &UNKNOWN),
        (Sign::Symbol('+'), &ESCAPING),
        (Sign::Symbol('@'), &CYCLING),
        (Sign::Symbol('x'), &LEADING_IN),
        (Sign::Arrow, &ARROW),
        (Sign::Opening, &WAY_OUT),
    ];

    catalog! {
        UNKNOWN "not known yet" "아직 모르는 칸"
        ESCAPING "escapes" "탈출하는 칸"
        CYCLING "trapped, on a cycle" "사이클 위에 있어 갇힌 칸"
        LEADING_IN "trapped, leads into a cycle" "사이클로 이어져 갇힌 칸"
        ARROW "the cell's arrow" "칸의 화살표"
        WAY_OUT "outside, where an arrow is known to leave" "화살표가 빠져나가는 것이 확인된 바깥 칸"
    }
}

pub mod board {
    use super::*;

    catalog! {
        START "The maze is {size}. No cell is known to escape yet."
            "{size} 미로입니다. 아직 탈출이 확인된 칸은 없습니다."
        TALLY "escaping: {count}" "탈출: {count}칸"
    }
}

pub mod fates {
    use super::*;

    catalog! {
        ESCAPES "escapes: hue by exit, shade by moves" "탈출: 출구마다 다른 색, 멀수록 진하게"
        ON_CYCLE "cycle" "사이클"
        INTO_CYCLE "leads into one" "사이클로 이어짐"
        SUM "{size} − {trapped} trapped = {escaped} escaping" "{size} − 갇힌 칸 {trapped} = 탈출 {escaped}칸"
        NONE_TRAPPED "There is no cycle." "사이클이 없습니다."
        SOME_TRAPPED "{cycles} {cycles|cycle traps|cycles trap} {trapped} cells."
            "사이클 {cycles}개에 {trapped}칸이 갇힙니다."
        RESULT "So the cells that escape number {size} − {trapped} = {escaped}."
            "따라서 탈출하는 칸은 {size} − {trapped} = {escaped}개입니다."
        WHY_ESCAPES "{cell} escapes: its arrows leave the grid by the exit {exit} after {moves} {moves|move|moves}."
            "{cell} 칸은 탈출합니다. {moves}번 이동하면 출구 {exit} 칸을 지나 밖으로 나갑니다."
        WHY_CYCLE "{cell} is trapped: it is on a cycle of {length} cells."
            "{cell} 칸은 갇힙니다. 길이가 {length}인 사이클 위에 있습니다."
        WHY_TRAPPED "{cell} is trapped: after {moves} {moves|move|moves} it enters a cycle of {length} cells at {entry}."
            "{cell} 칸은 갇힙니다. {moves}번 이동하면 {entry} 칸에서 길이가 {length}인 사이클에 들어갑니다."
    }
}

pub mod bfs {
    use super::*;

    pseudocode! {
        Seed "queue ← border cells that point out" "큐 ← 바깥을 가리키는 가장자리 칸"
        While "while the queue is not empty:" "while 큐가 비어 있지 않음:"
        Pop "  cell ← queue.pop(); count += 1" "  cell ← 큐.pop(); count += 1"
        Look "  for next in right, left, down, up:" "  for next in 오른쪽, 왼쪽, 아래, 위:"
        Test "    if next points at cell:" "    if next가 cell을 가리킴:"
        Push "      queue.push(next)" "      큐.push(next)"
        Print "print count" "count 출력"
    }

    catalog! {
        NAME "BFS from the exits" "출구에서 거꾸로 BFS"
        WAITING "in the queue" "큐에 있음"
        QUEUE "Queue ({n}), front first" "큐(앞쪽부터): {n}개"
        EXIT "{cell} points out of the grid, so it is an exit and joins the queue. Exits so far: {n}."
            "{cell} 칸은 바깥을 가리키는 출구이므로 큐에 넣습니다. 지금까지 찾은 출구는 {n}개입니다."
        VISIT "Take {cell} from the queue; that makes {count} escaping. {names} {n|points|point} at it and {n|joins|join} the queue."
            "큐에서 {cell} 칸을 꺼냅니다(탈출 {count}칸째). 이 칸을 가리키는 {names} 칸을 큐에 넣습니다."
        VISIT_ALONE "Take {cell} from the queue; that makes {count} escaping. No neighbour points at it."
            "큐에서 {cell} 칸을 꺼냅니다(탈출 {count}칸째). 이 칸을 가리키는 이웃은 없습니다."
    }
}

pub mod looks {
    use super::*;

    catalog! {
        TITLE "The four looks from {cell}" "{cell} 칸에서 차례로 살펴본 이웃"
        NO_VISIT "The four looks of a visit" "차례로 살펴본 이웃"
        RIGHT "right" "오른쪽"
        LEFT "left" "왼쪽"
        DOWN "down" "아래"
        UP "up" "위"
        JOINS "{number} {way}: {arrow} joins" "{number} {way}: {arrow} 큐에 넣음"
        POINTS_AWAY "{number} {way}: {arrow} points away" "{number} {way}: {arrow} 다른 방향"
        OUTSIDE "{number} {way}: outside" "{number} {way}: 바깥"
    }
}

pub mod memo {
    use super::*;

    pseudocode! {
        Start "for each cell not yet known:" "for 아직 모르는 칸마다:"
        While "  while cell is inside and new:" "  while 미로 안의 처음 온 칸:"
        Walk "    path.push(cell); follow its arrow" "    경로.push(cell); 화살표로 이동"
        Stop "  fate ← that of where it stopped" "  결과 ← 멈춘 곳의 결과"
        Unwind "  while the path is not empty:" "  while 경로가 비어 있지 않음:"
        Settle "    known[path.pop()] ← fate" "    memo[경로.pop()] ← 결과"
        Print "print how many escape" "탈출하는 칸의 수 출력"
    }

    catalog! {
        NAME "Memoised walk" "메모이제이션"
        WAITING "on the path" "경로에 있음"
        PATH "Path ({n}), a stack, top first" "경로(스택, 위쪽부터): {n}개"
        BEGIN "Nothing is known about {cell}, so a walk starts there."
            "{cell} 칸의 결과를 아직 모르므로 여기서 출발합니다."
        WALK "The arrow leads to {cell}, which is new. The path is {n} cells long."
            "화살표를 따라 처음 오는 {cell} 칸으로 갑니다. 경로의 길이는 {n}입니다."
        LEAVES "{cell} points out of the grid: it escapes." "{cell} 칸은 미로 바깥을 가리키므로 탈출합니다."
        FOLLOWS_OUT "{cell} points at {next}, which is known to escape, so it does too."
            "{cell} 칸은 탈출이 확인된 {next} 칸을 가리키므로 역시 탈출합니다."
        CLOSES "{cell} points back at {next}, which is on this very path: a cycle."
            "{cell} 칸은 지금 경로 위에 있는 {next} 칸을 가리킵니다. 사이클입니다."
        ON_CYCLE "{cell} is on the same cycle as {next}." "{cell} 칸도 {next} 칸과 같은 사이클 위에 있습니다."
        FOLLOWS_IN "{cell} points at {next}, which is known to be trapped, so it is too."
            "{cell} 칸은 갇힌 것이 확인된 {next} 칸을 가리키므로 역시 갇힙니다."
    }
}

pub mod naive {
    use super::*;

    pseudocode! {
        Start "for each cell:" "for 모든 칸마다:"
        Forget "  forget where we have been" "  방문 배열 초기화"
        While "  while inside and not here before:" "  while 미로 안이고 방문하지 않음:"
        Walk "    follow the arrow" "    화살표로 이동"
        Count "  if outside: count += 1" "  if 미로 밖: count += 1"
        Print "print count" "count 출력"
    }

    catalog! {
        NAME "Walk from every cell (slow)" "칸마다 새로 따라가기(느림)"
        LOSES "The slow walk keeps up here because the paths are short. It loses on long ones, which it walks again from every cell."
            "경로가 짧아서 느린 방법도 뒤처지지 않았습니다. 경로가 길면 같은 길을 칸마다 다시 걷느라 훨씬 느려집니다."
        WAITING "on this walk" "이번 경로에 있음"
        PATH "This walk ({n}), latest first" "이번 경로(최근 칸부터): {n}개"
        BEGIN "Start from {cell}, remembering nothing of earlier walks."
            "앞선 경로는 모두 잊고 {cell} 칸에서 새로 출발합니다."
        WALK "The walk from {start} reaches {cell}, and is {n} cells long."
            "{start} 칸에서 출발해 {cell} 칸에 왔습니다. 경로의 길이는 {n}입니다."
        OUT "{start} escapes. Finding that out took {n} {n|cell|cells}."
            "{start} 칸은 탈출합니다. 이를 알아내려고 {n}칸을 방문했습니다."
        STUCK "The walk met itself, so {start} is trapped. Finding that out took {n} cells."
            "방문한 칸으로 되돌아왔으므로 {start} 칸은 갇힙니다. 이를 알아내려고 {n}칸을 방문했습니다."
    }
}

pub mod grids {
    use super::*;

    catalog! {
        RANDOM "Random arrows" "무작위 화살표"
        PATH "One path through every cell" "모든 칸을 지나는 경로 하나"
        CYCLE "One giant cycle" "거대한 사이클 하나"
        FOREST "Forest: long paths from a few exits" "숲: 출구 몇 개에서 뻗는 긴 경로"
        DOWN "Every arrow points down" "모든 화살표가 아래쪽"
        WAVE "Waves from the exits" "출구에서 퍼지는 물결"
        TOUR "Exits and cycles" "출구와 사이클"
        NO_EXIT "No way out" "출구가 없는 미로"
        ONE_PATH "One long path: why walking from every cell is slow"
            "긴 경로 하나: 칸마다 따라가면 느린 이유"
        FRONTIER "The frontier moves inward (60×80)" "안쪽으로 퍼지는 탐색(60×80)"
        FULL_SIZE "The judge's full size (500×500)" "최대 크기(500×500)"
        STRESS_PATH "one path of 250,000 cells: walking from every cell, or a new visited grid per cell, times out, and recursion overflows"
            "길이 250,000인 경로 하나: 칸마다 새로 따라가거나 방문 배열을 매번 만들면 시간 초과, 재귀는 스택 오버플로"
        STRESS_CYCLE "one cycle of 250,000 cells: remembering only the cells that escape times out"
            "길이 250,000인 사이클 하나: 탈출하는 칸만 기억하면 시간 초과"
        STRESS_DOWN "250,000 cells of one letter, which all escape: searching a list of the escaping cells times out"
            "같은 문자 250,000칸이 모두 탈출: 탈출한 칸을 리스트에 담아 두고 찾으면 시간 초과"
    }
}

pub mod mistakes {
    use super::*;

    catalog! {
        UP_DOWN "U moves down and D moves up" "U에서 아래로, D에서 위로 이동한 경우"
        LEFT_RIGHT "L moves right and R moves left" "L에서 오른쪽으로, R에서 왼쪽으로 이동한 경우"
        REVERSED "every arrow is followed backwards" "모든 화살표를 반대 방향으로 따라간 경우"
        TRANSPOSED "rows and columns are swapped in the moves" "이동할 때 행과 열이 뒤바뀐 경우"
        MOVE_COLS_N "a move that ends beyond the first N columns, instead of M, counts as an escape"
            "이동한 칸이 M개가 아니라 N개의 열만 벗어나도 탈출로 본 경우"
        MOVE_ROWS_M "a move that ends below the first M rows, instead of N, counts as an escape"
            "이동한 칸이 N개가 아니라 M개의 행만 벗어나도 탈출로 본 경우"
        CELL_COLS_N "every cell beyond the first N columns, instead of M, counts as outside"
            "열의 범위를 M이 아니라 N으로 잡아 그 오른쪽 칸을 모두 바깥으로 본 경우"
        CELL_ROWS_M "every cell below the first M rows, instead of N, counts as outside"
            "행의 범위를 N이 아니라 M으로 잡아 그 아래 칸을 모두 바깥으로 본 경우"
        COUNTS_COLS_N "only the first N columns are counted, instead of M"
            "M개가 아니라 N개의 열에서만 칸을 센 경우"
        COUNTS_ROWS_M "only the first M rows are counted, instead of N"
            "N개가 아니라 M개의 행에서만 칸을 센 경우"
        SKIPS_LAST_COL "the last column is left out of the count" "마지막 열을 빼고 센 경우"
        SKIPS_LAST_ROW "the last row is left out of the count" "마지막 행을 빼고 센 경우"
        NO_TOP_EXIT "the exits over the top edge are missed" "위쪽 가장자리의 출구를 빠뜨린 경우"
        NO_BOTTOM_EXIT "the exits over the bottom edge are missed" "아래쪽 가장자리의 출구를 빠뜨린 경우"
        NO_LEFT_EXIT "the exits over the left edge are missed" "왼쪽 가장자리의 출구를 빠뜨린 경우"
        NO_RIGHT_EXIT "the exits over the right edge are missed" "오른쪽 가장자리의 출구를 빠뜨린 경우"
        CORNERS_ONE_WAY "a corner is an exit only when it points up or down"
            "모서리 칸에서 왼쪽이나 오른쪽으로 나가는 출구를 빠뜨린 경우"
        EXIT_COLS_N "exits at the top and bottom are found only in the first N columns, instead of M"
            "위아래 가장자리의 출구를 M개가 아니라 N개의 열에서만 찾은 경우"
        EXIT_ROWS_M "exits at the sides are found only in the first M rows, instead of N"
            "좌우 가장자리의 출구를 N개가 아니라 M개의 행에서만 찾은 경우"
        RIGHT_EDGE_N "exits to the right are looked for in the Nth column instead of the Mth"
            "오른쪽 출구를 M번째가 아니라 N번째 열에서 찾은 경우"
        BOTTOM_EDGE_M "exits downward are looked for in the Mth row instead of the Nth"
            "아래쪽 출구를 N번째가 아니라 M번째 행에서 찾은 경우"
        SPREAD_COLS_N "paths are traced back from the exits only within the first N columns, instead of M"
            "출구에서 거슬러 갈 때 M개가 아니라 N개의 열 안에서만 이동한 경우"
        SPREAD_ROWS_M "paths are traced back from the exits only within the first M rows, instead of N"
            "출구에서 거슬러 갈 때 N개가 아니라 M개의 행 안에서만 이동한 경우"
    }
}
