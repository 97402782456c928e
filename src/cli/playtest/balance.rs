//! What many runs say about each floor, killer, boss, hero, weapon and relic.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

use serde_json::Value;

use crate::{
    content::Content,
    game::playtest::{Ending, Report, Wound},
    levels::id::Id,
};

/// A table of counts, with a row for each id. The text and the JSON are both made from these.
pub(super) struct Table {
    /// The name of the table's field in the JSON, and the heading of its ids.
    pub(super) name: [&'static str; 2],
    pub(super) columns: &'static [&'static str],
    pub(super) rows: Vec<(String, Vec<u64>)>,
}

pub(super) fn tables(reports: &[&Report], floors: usize, content: &Content) -> [Table; 7] {
    let sum =
        |value: &dyn Fn(&Report) -> u64| reports.iter().map(|report| value(report)).sum::<u64>();
    let runs = |is_counted: &dyn Fn(&Report) -> bool| sum(&|report| is_counted(report).into());
    let hearts = |is_counted: &dyn Fn(&Wound) -> bool| {
        sum(&|report| {
            report.wounds.iter().filter(|it| is_counted(it)).map(|it| u64::from(it.hearts)).sum()
        })
    };
    let is_won = |report: &Report| report.ending == Ending::Won;
    let floor = |floor: usize| {
        (
            floor.to_string(),
            vec![
                runs(&|it| it.floor >= floor),
                runs(&|it| it.floor == floor && it.ending == Ending::Died),
                hearts(&|it| it.floor == floor),
            ],
        )
    };
    let cause = |id: &Id| {
        (
            id.to_string(),
            vec![runs(&|it| it.killer.as_ref() == Some(id)), hearts(&|it| it.cause == *id)],
        )
    };
    let all_deaths = runs(&|it| it.ending == Ending::Died);
    let boss = |id: &Id| {
        let deaths = runs(&|it| {
            it.ending == Ending::Died
                && it.floors.last().is_some_and(|it| it.boss.as_ref() == Some(id))
        });
        let death_percent = (100 * deaths + all_deaths / 2).checked_div(all_deaths).unwrap_or(0);
        let fights =
            || reports.iter().flat_map(|report| &report.bosses).filter(|fight| fight.0 == *id);
        let mut times: Vec<_> =
            fights().filter_map(|fight| fight.1).map(|seconds| seconds.round() as u64).collect();
        times.sort_unstable();
        let [least, median, most] =
            [times.first(), times.get(times.len().saturating_sub(1) / 2), times.last()]
                .map(|it| it.copied().unwrap_or(0));
        let (fought, slain) = (fights().count() as u64, times.len() as u64);
        (id.to_string(), vec![fought, slain, least, median, most, deaths, death_percent])
    };
    let hero = |id: &Id| {
        (id.to_string(), vec![runs(&|it| it.hero == *id), runs(&|it| it.hero == *id && is_won(it))])
    };
    let weapon = |id: &Id| {
        (
            id.to_string(),
            vec![runs(&|it| it.weapon == *id), runs(&|it| it.weapon == *id && is_won(it))],
        )
    };
    let relic = |id: &Id| {
        let offered = sum(&|it| it.offered.iter().filter(|offered| *offered == id).count() as u64);
        (
            id.to_string(),
            vec![
                offered,
                runs(&|it| it.taken.contains(id)),
                runs(&|it| it.taken.contains(id) && is_won(it)),
                sum(&|it| it.fired.get(id).copied().unwrap_or(0)),
            ],
        )
    };
    let met = |ids: &dyn Fn(&Report) -> Vec<Id>| {
        reports.iter().flat_map(|report| ids(report)).collect::<BTreeSet<_>>()
    };
    let mut causes: Vec<_> = met(&|it| it.wounds.iter().map(|it| it.cause.clone()).collect())
        .iter()
        .map(cause)
        .collect();
    causes.sort_by(|(_, a), (_, b)| b.cmp(a));
    let bosses = met(&|it| it.floors.iter().filter_map(|floor| floor.boss.clone()).collect());
    let floors = reports.iter().map(|report| report.floor).fold(floors, usize::max);
    [
        Table {
            name: ["floors", "floor"],
            columns: &["reached", "deaths", "hearts_lost"],
            rows: (1..=floors).map(floor).collect(),
        },
        Table { name: ["causes", "cause"], columns: &["deaths", "hearts_lost"], rows: causes },
        Table {
            name: ["bosses", "boss"],
            columns: &[
                "fought",
                "slain",
                "least_seconds",
                "median_seconds",
                "most_seconds",
                "deaths",
                "death_percent",
            ],
            rows: bosses.iter().map(boss).collect(),
        },
        Table {
            name: ["coins", "coins"],
            columns: &["found", "asked_by_shops"],
            rows: vec![(
                "all".to_owned(),
                [0, 1].map(|nth| sum(&|it| it.coins[nth].into())).into(),
            )],
        },
        Table {
            name: ["heroes", "hero"],
            columns: &["played", "won"],
            rows: met(&|it| vec![it.hero.clone()]).iter().map(hero).collect(),
        },
        Table {
            name: ["weapons", "weapon"],
            columns: &["played", "won"],
            rows: met(&|it| vec![it.weapon.clone()]).iter().map(weapon).collect(),
        },
        Table {
            name: ["relics", "relic"],
            columns: &["offered", "taken", "won", "fired"],
            rows: content.relics.keys().map(relic).collect(),
        },
    ]
}

/// Counts the deaths by the id of their cause.
pub(super) fn killers(reports: &[&Report]) -> BTreeMap<Id, u64> {
    let mut killers = BTreeMap::new();
    reports
        .iter()
        .filter_map(|report| report.killer.clone())
        .for_each(|killer| *killers.entry(killer).or_default() += 1);
    killers
}

impl Table {
    pub(super) fn add_to(&self, summary: &mut Value) {
        let row = |counts: &[u64]| {
            self.columns.iter().copied().zip(counts.iter().copied()).collect::<Value>()
        };
        summary[self.name[0]] =
            self.rows.iter().map(|(id, counts)| (id.as_str(), row(counts))).collect();
    }

    /// Writes the table as text. Rows that are all zeros are left out.
    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let rows: Vec<_> =
            self.rows.iter().filter(|(_, counts)| counts.iter().any(|&count| count > 0)).collect();
        if rows.is_empty() {
            return Ok(());
        }
        let width = rows.iter().map(|(id, _)| id.chars().count()).fold(16, usize::max);
        let line = |cells: Vec<String>| {
            self.columns
                .iter()
                .zip(cells)
                .map(|(column, cell)| format!("  {cell:>0$}", column.len().max(6)))
                .collect::<String>()
        };
        writeln!(
            out,
            "\n{:<width$}{}",
            self.name[1],
            line(self.columns.iter().map(|column| column.replace('_', " ")).collect())
        )?;
        rows.iter().try_for_each(|(id, counts)| {
            writeln!(out, "{id:<width$}{}", line(counts.iter().map(u64::to_string).collect()))
        })
    }
}
