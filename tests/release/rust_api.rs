//! The public Rust surface. Most of the test is that this file compiles.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Deref;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use gridstep::problems::castle::{self, Castle, Targeting};
use gridstep::problems::maze::{self, Fate, Maze};
use gridstep::problems::walls::{self, Room, Walls};
use gridstep::{Error, Few, Pos};
use serde::Serialize;

/// Compiles only if each of the types has all of the traits.
macro_rules! implement {
    ($($type:ty),+ : $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(Pos, Room, Fate, Targeting, Few<Pos>, Few<Room>, maze::Step, walls::Step, castle::Step:
    Copy + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
implement!(Pos, Room, Fate, Few<Pos>, Few<Room>, maze::Step, walls::Step, castle::Step: Serialize);
implement!(Pos, Room, Few<Pos>, Few<Room>, Few<String>: Default + Clone);
implement!(Pos: Ord + Hash);
implement!(Maze, Walls, Castle:
    FromStr<Err = Error> + Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
implement!(Error: std::error::Error + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);

const _: fn(&str, &str) -> Result<String, Error> = gridstep::solve;
const _: [fn(&Error) -> Option<u32>; 2] = [Error::line, Error::column];
const _: fn(i16, i16) -> Pos = Pos::new;

/// Every variant can be built, so its fields are these and no others.
const _: fn(Pos, u32, bool, Few<Pos>, Fate) -> [maze::Step; 6] = |cell, number, escapes, joined, fate| {
    [
        maze::Step::Exit { cell },
        maze::Step::Visit { cell, layer: number, joined },
        maze::Step::Walk { cell, length: number },
        maze::Step::Settle { cell, fate },
        maze::Step::Verdict { cell, escapes },
        maze::Step::Done { escaped: number, trapped: number },
    ]
};

const _: fn(Pos, u32, Few<Room>) -> [walls::Step; 5] = |cell, number, rooms| {
    [
        walls::Step::Colour { cell, room: number, size: number, pending: number },
        walls::Step::Join { cell, set: number, size: number, absorbed: Some(number) },
        walls::Step::Flood { cell, count: number },
        walls::Step::Wall { cell, rooms, sum: number },
        walls::Step::Done,
    ]
};

const _: fn(Pos, u32, u8) -> [castle::Step; 7] = |cell, number, archer| {
    [
        castle::Step::Placement { archers: [0_i16; 3], kills: number, best: number },
        castle::Step::Look { archer, cell, distance: 0_u16, enemy: true },
        castle::Step::Row { archer, row: 0_i16, nearest: Some(cell) },
        castle::Step::Aim { archer, target: Some(cell) },
        castle::Step::Volley { turn: number, targets: [Some(cell); 3], killed: number, kills: number },
        castle::Step::Advance { turn: number, breached: number, left: number },
        castle::Step::Done { kills: number },
    ]
};

const _: Pos = Pos { row: 0_i16, col: 0_i16 };
const _: Room = Room { id: 0_u32, size: 0_u32 };

/// `Fate` can be matched with no catch-all.
const _: fn(Fate) -> bool = |fate| match fate {
    Fate::Escapes => true,
    Fate::Cycle | Fate::Trapped => false,
};

/// `Few<T>` asks nothing of `T` but the trait that is being used.
#[expect(dead_code, reason = "it only has to compile")]
mod few_without_bounds {
    use super::*;

    struct Holder<T>(Few<T>);

    fn slice<T>(few: &Few<T>) -> &[T] {
        Deref::deref(few)
    }

    fn cloned<T: Clone>(few: Few<T>) -> impl Clone {
        few
    }

    fn copied<T: Copy>(few: Few<T>) -> impl Copy {
        few
    }

    fn empty<T: Default>() -> Few<T> {
        Few::default()
    }

    fn compared<T: PartialEq>(few: Few<T>) -> impl PartialEq {
        few
    }

    fn equated<T: Eq>(few: Few<T>) -> impl Eq {
        few
    }

    fn debugged<T: Debug>(few: Few<T>) -> impl Debug {
        few
    }

    fn serialized<T: Serialize>(few: Few<T>) -> impl Serialize {
        few
    }
}

/// Each grid that is given to this is a temporary, so its iterator has to outlive it.
fn last_on_another_thread<S: Send + 'static>(steps: impl Iterator<Item = S> + Send + Unpin + 'static) -> S {
    std::thread::spawn(|| steps.last().unwrap()).join().unwrap()
}

#[test]
fn iterators_outlive_their_grids_and_cross_threads() {
    let maze = || "2 4\nLLRL\nURUU".parse::<Maze>().unwrap();
    let done = maze::Step::Done { escaped: 3, trapped: 5 };
    assert_eq!(last_on_another_thread(maze().bfs()), done);
    assert_eq!(last_on_another_thread(maze().memo()), done);
    assert_eq!(last_on_another_thread(maze().naive()), done);

    let walls = || "2 4\n0100\n0001".parse::<Walls>().unwrap();
    assert_eq!(last_on_another_thread(walls().dfs()), walls::Step::Done);
    assert_eq!(last_on_another_thread(walls().bfs()), walls::Step::Done);
    assert_eq!(last_on_another_thread(walls().union_find()), walls::Step::Done);
    assert_eq!(last_on_another_thread(walls().flood()), walls::Step::Done);

    let castle = || "2 4 2\n0 0 0 1\n1 0 1 1".parse::<Castle>().unwrap();
    let done = castle::Step::Done { kills: 4 };
    for targeting in [Targeting::Bfs, Targeting::Measure, Targeting::Masks] {
        assert_eq!(last_on_another_thread(castle().placements(targeting)), done);
        assert_eq!(last_on_another_thread(castle().game([0_i16, 2, 3], targeting).unwrap()), done);
    }
}

/// All but `Maze::bfs` and `Castle::placements` were released as `Sync`.
const _: fn(&Maze, &Walls, &Castle) = |maze, walls, castle| {
    fn shareable(_: impl Sync) {}
    shareable((maze.memo(), maze.naive()));
    shareable((walls.dfs(), walls.bfs(), walls.union_find(), walls.flood()));
    shareable(castle.game([0, 1, 2], Targeting::Bfs));
};

#[test]
fn few_behaves_as_the_slice_of_its_items() {
    let maze: Maze = "1 3\nLLL".parse().unwrap();
    let Some(maze::Step::Visit { joined, .. }) = maze.bfs().nth(1) else { panic!("step 2 is a visit") };
    assert_eq!(*joined, [Pos::new(0, 1)]);
    assert_eq!(format!("{joined:?}"), "[Pos { row: 0, col: 1 }]");
    assert_ne!(joined, Few::default());
    assert!(Few::<Pos>::default().is_empty());
}

#[test]
fn cells_are_ordered_as_one_reads() {
    const END_OF_FIRST_ROW: Pos = Pos::new(0, 9);
    assert!(END_OF_FIRST_ROW < Pos::new(1, 0));
    assert_eq!(Pos::default(), Pos { row: 0, col: 0 });
}

#[test]
fn an_error_has_a_place_if_the_text_is_at_fault() {
    let error = "2 2\nUD\nUX".parse::<Maze>().unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(3), Some(2)));
    assert!(error.to_string().contains("line 3, column 2"), "{error}");

    let error = gridstep::solve("chess", "1 1\nU").unwrap_err();
    assert_eq!((error.line(), error.column()), (None, None));
}
