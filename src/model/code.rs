//! An algorithm's pseudocode, whose lines have names.

/// A line of a listing, by its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(pub u32);

/// Declares an enum `Code` with a variant for each `Name "English" "한국어"`, and `Code::LISTING`.
macro_rules! pseudocode {
    ($($name:ident $en:literal $ko:literal)*) => {
        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "some lines are never lit")]
        pub enum Code { $($name),* }

        impl Code {
            pub const LISTING: &[$crate::base::text::Phrase] = &[$($crate::base::text::Phrase([$en, $ko])),*];

            pub const fn line(self) -> $crate::model::code::Line {
                $crate::model::code::Line(self as u32)
            }
        }

        impl From<Code> for $crate::model::code::Line {
            fn from(line: Code) -> Self {
                line.line()
            }
        }
    };
}
pub(crate) use pseudocode;
