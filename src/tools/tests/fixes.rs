//! The reader's one-click fixes, which only the page shows.

use crate::input::{Action, only_case};
use crate::tools::lookup;

#[test]
fn each_fix_mends_its_own_text() {
    for (problem, text, selected, mended) in [
        ("maze", "예:\n2 2\nUD\nL★", "★", "예:\n2 2\nUD\nLU"),
        ("walls", "2 3\n1O1\n010", "O", "2 3\n101\n010"),
        ("walls", "> 3 2\n> 10\n> 01", "3", "> 2 2\n> 10\n> 01"),
        ("walls", "1 2\n10\n01\n11", "01", "3 2\n10\n01\n11"),
        ("walls", "3 2\n101\n010", "101", "2 3\n101\n010"),
        ("walls", "2 3\n1 0 1\n0 1", "0 1", "2 3\n1 0 1\n0 1 0"),
        ("walls", "[[1,0],[0,1,1],[1,1]]", "0,1,1", "[[1,0],[0,1],[1,1]]"),
        ("walls", "1 3 2\n101", "2", "1 3\n101"),
        ("castle", "1 3\n1 0 1", "1 3", "1 3 1\n1 0 1"),
        ("castle", "g = [[1,0,1],[0,1,0]]", "1,0,1", "2 3 1\ng = [[1,0,1],[0,1,0]]"),
    ] {
        let read = |text: &str| only_case(text, lookup::expect(problem).unwrap());
        let error = read(text).err().expect(text);
        assert_eq!(&text[error.place.unwrap().span], selected);
        let Action::Replace(span, with) = &error.fixes[0].action else { panic!("no edit for {text}") };
        assert_eq!(format!("{}{with}{}", &text[..span.start], &text[span.end..]), mended);
        assert!(read(mended).is_ok(), "{mended}");
    }
}
