//! What content files are made of: ways to move, shapes of attack, and effects.
//!
//! A verb is a file with a function `read`, which takes its keys from a table. To add one, write
//! the file and put its name on a line of its family's `verbs!`.

/// Declares each verb's module, and `VERBS`, whose readers give this type.
macro_rules! verbs {
    ($type:ty: $($verb:ident,)+) => {
        $(mod $verb;)+

        pub(crate) static VERBS: super::Verbs<$type> =
            super::Verbs { names: &[$(stringify!($verb)),+], readers: &[$($verb::read),+] };
    };
}

pub(crate) mod attacks;
pub(crate) mod effects;
pub(crate) mod moves;

use super::reader::Reader;

/// One family of verbs.
pub(crate) struct Verbs<T: 'static> {
    pub(super) names: &'static [&'static str],
    pub(super) readers: &'static [fn(&mut Reader) -> T],
}
