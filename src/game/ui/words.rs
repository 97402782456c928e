//! Puts figures into words.

use crate::game::session::records::Records;

/// Minutes and seconds, as in `4:07`.
pub(crate) fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// One line on the best results, if a run has been played.
pub(crate) fn best_results(records: &Records) -> Option<String> {
    let best = match records.fastest_win_seconds {
        Some(seconds) => format!("won in {}", clock(seconds)),
        None => format!("floor {}", records.deepest_floor),
    };
    (records.runs > 0).then(|| {
        format!(
            "Best: {best}, {} coins · {} of {} runs won",
            records.most_coins, records.wins, records.runs
        )
    })
}
