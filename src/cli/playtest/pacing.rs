//! What many runs say about boards, lulls and each kind of floor.

use std::io::{self, Write};

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::balance::Table;
use crate::game::playtest::{
    Ending, Report,
    pacing::{FloorKind, FloorVisit},
};

/// All times are medians, in whole seconds.
pub(super) struct Pacing {
    kinds: Table,
    /// A run without a mine kill counts as the slowest, so this is `None` if most had none.
    first_kill: Option<u64>,
    runs_without_kill: usize,
    rooms: usize,
    room_seconds: Option<u64>,
    hearts_lost_in_rooms: u64,
    longest_lull: Option<u64>,
    /// The share of the deaths that were on arena floors.
    boss_death_percent: Option<u64>,
}

impl Pacing {
    pub(super) fn of(reports: &[&Report]) -> Self {
        let fights = || reports.iter().flat_map(|report| &report.board_fights);
        let first_kills = || reports.iter().map(|report| report.first_mine_kill);
        let visits = reports.iter().flat_map(|report| &report.floors);
        let all_deaths: u64 = FloorKind::iter().map(|kind| deaths(reports, kind)).sum();
        let boss_deaths = deaths(reports, FloorKind::Arena);
        Self {
            kinds: Table {
                name: ["kinds", "kind"],
                columns: &[
                    "reached",
                    "deaths",
                    "hearts_lost",
                    "median_seconds",
                    "longest_lull_seconds",
                ],
                rows: FloorKind::iter().map(|kind| row(reports, kind)).collect(),
            },
            first_kill: median(first_kills().map(|seconds| seconds.unwrap_or(f64::INFINITY))),
            runs_without_kill: first_kills().filter(Option::is_none).count(),
            rooms: fights().count(),
            room_seconds: median(fights().filter(|it| it.is_finished).map(|it| it.seconds)),
            hearts_lost_in_rooms: fights().map(|it| u64::from(it.hearts_lost)).sum(),
            longest_lull: median(visits.map(|visit| visit.longest_lull)),
            boss_death_percent: (100 * boss_deaths + all_deaths / 2).checked_div(all_deaths),
        }
    }

    pub(super) fn add_to(&self, summary: &mut Value) {
        self.kinds.add_to(summary);
        summary["boards"] = json!({
            "first_kill_seconds": self.first_kill, "runs_without_kill": self.runs_without_kill,
            "rooms": self.rooms, "median_seconds": self.room_seconds,
            "hearts_lost": self.hearts_lost_in_rooms,
        });
        summary["longest_lull_seconds"] = self.longest_lull.into();
        summary["boss_death_percent"] = self.boss_death_percent.into();
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.kinds.write(out)?;
        writeln!(out)?;
        let shown = |figure: Option<u64>, unit: &str| {
            figure.map_or("none".to_owned(), |figure| format!("{figure}{unit}"))
        };
        [
            ("first mine kill, median", shown(self.first_kill, " s")),
            ("runs without a mine kill", self.runs_without_kill.to_string()),
            ("mined rooms fought", self.rooms.to_string()),
            ("a mined room's fight, median", shown(self.room_seconds, " s")),
            ("hearts lost in mined rooms", self.hearts_lost_in_rooms.to_string()),
            ("a floor's longest lull, median", shown(self.longest_lull, " s")),
            ("bosses' share of deaths", shown(self.boss_death_percent, "%")),
        ]
        .iter()
        .try_for_each(|(name, figure)| writeln!(out, "{name:<32}{figure}"))
    }
}

fn row(reports: &[&Report], kind: FloorKind) -> (String, Vec<u64>) {
    let visits = || reports.iter().flat_map(|report| &report.floors).filter(|it| it.kind == kind);
    let hearts_lost = reports.iter().flat_map(|report| {
        let here = report.wounds.iter().filter(|it| report.floors[it.floor - 1].kind == kind);
        here.map(|wound| u64::from(wound.hearts))
    });
    let counts = vec![
        visits().count() as u64,
        deaths(reports, kind),
        hearts_lost.sum(),
        median(visits().filter(|it| it.is_finished).map(|it| it.seconds)).unwrap_or(0),
        median(visits().map(|it| it.longest_lull)).unwrap_or(0),
    ];
    (<&str>::from(kind).to_owned(), counts)
}

fn deaths(reports: &[&Report], kind: FloorKind) -> u64 {
    let lost = reports.iter().filter(|report| report.ending == Ending::Died);
    let last_floors = lost.filter_map(|report| report.floors.last());
    last_floors.filter(|visit: &&FloorVisit| visit.kind == kind).count() as u64
}

/// The median, rounded, and the lower of the middle two. `None` if there is none, or it is infinite.
pub(super) fn median(seconds: impl Iterator<Item = f64>) -> Option<u64> {
    let mut seconds: Vec<_> = seconds.collect();
    seconds.sort_by(f64::total_cmp);
    let middle = seconds.get(seconds.len().saturating_sub(1) / 2);
    middle.filter(|it| it.is_finite()).map(|it| it.round() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(ending: Ending, first_mine_kill: Option<f64>, floors: &[(FloorKind, f64)]) -> Report {
        let visit = |(nth, &(kind, seconds)): (usize, &(FloorKind, f64))| FloorVisit {
            kind,
            seconds,
            longest_lull: seconds / 10.0,
            is_finished: nth + 1 < floors.len() || ending == Ending::Won,
            ..FloorVisit::default()
        };
        let floors = floors.iter().enumerate().map(visit).collect();
        Report { ending, first_mine_kill, floors, ..Report::default() }
    }

    #[test]
    fn a_run_without_a_mine_kill_counts_as_the_slowest_and_a_floor_cut_short_has_no_time() {
        use FloorKind::{Arena, Dungeon};
        let runs = [
            run(Ending::Won, Some(10.0), &[(Dungeon, 100.0), (Arena, 60.0)]),
            run(Ending::Died, Some(20.0), &[(Dungeon, 200.0), (Arena, 10.0)]),
            run(Ending::Died, None, &[(Dungeon, 30.0)]),
        ];
        let mut summary = json!({});
        Pacing::of(&runs.each_ref()).add_to(&mut summary);
        assert_eq!(summary["boards"]["first_kill_seconds"], 20);
        assert_eq!(summary["longest_lull_seconds"], 6);
        assert_eq!(summary["boss_death_percent"], 50);
        assert_eq!(
            summary["kinds"]["arena"],
            json!({"reached": 2, "deaths": 1, "hearts_lost": 0, "median_seconds": 60, "longest_lull_seconds": 1})
        );
        assert_eq!(Pacing::of(&[&runs[0], &runs[2], &runs[2]]).first_kill, None);
    }
}
