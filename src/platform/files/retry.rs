//! Waits out the virus scanners and indexers that hold a file open on Windows.

use std::{io, time::Duration};

/// Windows' `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const BUSY_CODES: [i32; 3] = [5, 32, 33];

/// The pauses between tries. They come to less than a second, since a lasting refusal has the same
/// code as a passing one.
const PAUSES_MS: [u64; 8] = [1, 5, 10, 25, 50, 100, 250, 500];

/// Repeats `operation` while Windows says that the file is in use, with a `sleep` between tries.
pub(super) fn while_busy(
    mut operation: impl FnMut() -> io::Result<()>,
    mut sleep: impl FnMut(Duration),
) -> io::Result<()> {
    for pause in PAUSES_MS.map(Duration::from_millis) {
        match operation() {
            Err(error) if error.raw_os_error().is_some_and(|code| BUSY_CODES.contains(&code)) => {
                sleep(pause);
            }
            result => return result,
        }
    }
    operation()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The code that remains and the pauses asked for, when the tries fail with `codes` in turn.
    fn outcome(codes: impl IntoIterator<Item = i32>) -> (Option<i32>, Vec<Duration>) {
        let mut errors = codes.into_iter().map(io::Error::from_raw_os_error);
        let mut pauses = Vec::new();
        let result = while_busy(|| errors.next().map_or(Ok(()), Err), |pause| pauses.push(pause));
        (result.err().map(|error| error.raw_os_error().unwrap()), pauses)
    }

    #[test]
    fn a_file_is_replaced_as_soon_as_the_scanner_lets_go() {
        let (error, pauses) = outcome([5, 32, 33]);
        assert_eq!((error, pauses.len()), (None, 3));
    }

    #[test]
    fn a_file_that_stays_busy_is_given_up_with_its_error() {
        let (error, pauses) = outcome(std::iter::repeat(32));
        assert_eq!(error, Some(32));
        assert!(pauses.iter().sum::<Duration>() < Duration::from_secs(1));
    }

    #[test]
    fn any_other_error_is_reported_at_once() {
        const DISK_FULL: i32 = 112;
        assert_eq!(outcome([DISK_FULL]), (Some(DISK_FULL), vec![]));
    }
}
