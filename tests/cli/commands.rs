use std::{fs, io::Read, process::Stdio};

use super::Folder;

#[test]
fn init_writes_a_valid_config_that_is_then_found_and_never_overwritten() {
    let folder = Folder::new();
    assert!(
        folder.stdout("check").starts_with("the default config is valid\n\nWhat each floor gets")
    );
    folder.stdout("init");
    assert!(folder.stdout("check").contains("config.toml is valid"));
    fs::write(folder.path("assets/config.toml"), "dungeon.rooms = 3").unwrap();
    folder.assert_fails("init", 1, "exists already");
    assert_eq!(folder.json("generate dungeon --format json")["rooms"].as_array().unwrap().len(), 3);
}

#[test]
fn only_a_config_with_older_defaults_is_told_of_the_newest_version() {
    let folder = Folder::new();
    let notes = |line| String::from_utf8(folder.run(line).stderr).unwrap();
    fs::write(folder.path("old.toml"), "version = 1").unwrap();
    fs::write(folder.path("plain.toml"), "[dungeon]\nrooms = 20").unwrap();
    assert_eq!(notes("check --config plain.toml"), "");
    assert_eq!(notes("check --config old.toml"), "note: version = 3 in the config brings more\n");
    assert_eq!(notes("check") + &notes("check --config old.toml --set version=3"), "");
}

#[test]
fn flags_count_before_and_after_the_command_and_the_last_wins() {
    let level = Folder::new().json("--set maze.width=3 --set maze.height=9 --seed -x generate MAZE --set maze.height=2 --format json");
    assert_eq!(
        (&level["width"], &level["height"], &level["seed"]),
        (&7.into(), &5.into(), &"-x".into())
    );
}

#[test]
fn bad_arguments_exit_with_2_and_name_what_is_allowed() {
    let folder = Folder::new();
    for (line, saying) in [
        ("generate cave", "dungeon, maze, minefield"),
        ("generate maze --set maze.width=0", "1 to 4096"),
        ("generate maze --set maze.width=-4", "1 to 4096"),
        ("generate maze --set maze.height=4097", "1 to 4096"),
        (
            "generate maze --set maze.algorithm=eller",
            "dfs, kruskal, sidewinder, binary_tree, prim, wilson",
        ),
        ("generate minefield --set minefield.mines=0", "1 to"),
        ("generate minefield --set minefield.mines=190", "at most 81 mines"),
        ("generate minefield --set minefield.width=3", "4 to 100"),
        ("generate dungeon --format ascii", "for mazes"),
        ("generate dungeon --output level.gif", ".png"),
        ("generate dungeon --seeds 9..1", "1..9"),
        ("generate dungeon --seeds 1..2 --seed 3", "one of them"),
        ("generate dungeon --seeds 1..2 --output a.png", "one level"),
        ("--seed 1 generate maze --seed 2", "--seed is given more than once"),
        ("--config a.toml check --config b.toml", "--config is given more than once"),
        ("sweep maze --seeds 1..2 --where loops=9 --sheet s.jpg", "end its name in .png or .svg"),
        ("sweep maze --seeds 1..2 --where colour=9", "help: the figures are "),
        ("content monsters/lever", "help: the monsters are "),
        ("check --set rooms", "dungeon.rooms=8"),
        ("check --set rooms=3", "`dungeon.rooms`"),
        ("check --config missing.toml", "missing.toml"),
        ("sweep dungeon --seeds 1..2 --where 'rout_length>9'", "did you mean `route_length`?"),
        ("sweep maze --seeds 1..2 --where locks=1", "a maze has no figure `locks`"),
        ("generate run --set version=2", "--floor with a number from 1 to 9"),
        ("generate run --floor 0", "no floor 0"),
        ("generate run --floor -1", "no floor -1"),
        ("sweep run --floor 14 --seeds 1..2", "no floor 14"),
        ("generate run --floor 1 --format ascii", "for mazes"),
        ("generate maze --floor 1", "no floors"),
        ("sweep run --seeds 1..2 --where locks=1", "--floor"),
        ("check --set run.floors=catacomb", "did you mean `catacombs`?"),
        ("--scene maze check", "for playing"),
    ] {
        folder.assert_fails(line, 2, saying);
    }
    folder.assert_fails(
        "generate maze --output no/such/folder.txt",
        1,
        "cannot write no/such/folder.txt",
    );
}

#[test]
fn a_range_of_seeds_gives_what_each_seed_gives() {
    let folder = Folder::new();
    let singly: String = (4..=6)
        .map(|seed| folder.stdout(&format!("generate dungeon --format json --seed {seed}")))
        .collect();
    assert_eq!(folder.stdout("generate dungeon --format json --seeds 4..6"), singly);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut child = folder
        .command("generate maze --seeds 1..100000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_sweep_is_the_same_on_any_number_of_threads_and_its_extremes_are_real() {
    let folder = Folder::new();
    for scene in ["dungeon", "maze", "minefield"] {
        let line = format!("sweep {scene} --seeds 1..150 --format json");
        let on = |threads| {
            folder.command(&line).env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
        };
        assert_eq!(on("1"), on("5"));
        let report = folder.json(&line);
        assert_eq!((&report["levels"], &report["failed"]), (&150.into(), &0.into()));
    }
    let route = &folder.json("sweep maze --seeds 1..30 --format json --sheet sheet.png")["figures"]
        ["route_length"];
    let longest = folder
        .json(&format!("generate maze --format json --solution --seed {}", route["most_seed"]));
    assert_eq!(route["most"], longest["solution"].as_array().unwrap().len() - 1);
    assert_eq!(image::open(folder.path("sheet.png")).unwrap().width(), 1992);
}

#[test]
fn a_sweep_lists_exactly_the_seeds_that_meet_every_condition() {
    let folder = Folder::new();
    let levels = folder.stdout("generate dungeon --seeds 1..40 --format json --solution");
    let expected: Vec<_> = (levels.lines())
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap())
        .filter(|level| level["solution"].as_array().unwrap().len() > 81)
        .filter(|level| level["locks"].as_array().unwrap().len() == 2)
        .map(|level| level["seed"].as_str().unwrap().to_owned())
        .collect();
    assert!((2..38).contains(&expected.len()), "{expected:?}");
    let line = "sweep dungeon --seeds 1..40 --where 'route_length>80' --where locks=2";
    let report = folder.json(&format!("{line} --format json"));
    assert_eq!(report["matches"], serde_json::json!(expected));
    assert!(folder.stdout(line).ends_with(&format!(
        ": {}\n{}\n",
        expected.len(),
        expected.join("\n")
    )));

    folder.stdout("sweep maze --seeds 1..3 --where 'loops>0' --sheet none.png");
    folder.stdout("sweep maze --seeds 1..2 --where loops=0 --sheet two.png");
    assert!(!folder.path("none.png").exists());
    assert_eq!(image::open(folder.path("two.png")).unwrap().width(), 804);
}

#[test]
fn blind_alleys_are_listed_apart_from_the_corridors() {
    let level = |alleys| {
        Folder::new().json(&format!(
            "generate dungeon --seed 1 --format json --set dungeon.blind_alleys={alleys}"
        ))
    };
    let (with, without) = (level(1), level(0));
    assert_eq!(without["blind_alleys"], serde_json::json!([]));
    assert_eq!(with["corridors"], without["corridors"]);
    let alley = &with["blind_alleys"][0];
    let last = alley["cells"].as_array().unwrap().last().unwrap();
    assert_eq!(serde_json::json!([last["x"], last["y"]]), alley["end"]);
    assert_eq!(last["open"].as_str().unwrap().len(), 1);
    assert!(alley["room"].as_u64().unwrap() < 12);
}

#[test]
fn timings_name_each_step_in_order() {
    let steps = |scene| {
        let report =
            Folder::new().json(&format!("sweep {scene} --seeds 1..3 --timings --format json"));
        let timings = report["timings"].as_array().unwrap().iter();
        timings
            .map(|timing| timing["step"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(steps("maze"), "generate check figures");
    let dungeon = steps("dungeon");
    assert!(
        dungeon.starts_with("lay_out_plan place_rooms grow_halls")
            && dungeon.ends_with(
                "roughen_tunnels lay_boards give_roles furnish_rooms dress_caves check figures"
            )
    );
}

#[cfg(feature = "game")]
#[test]
fn playtest_counts_its_results() {
    let report = Folder::new().json("playtest maze --seeds 1..2 --set maze.width=4 --format json");
    assert_eq!(
        ["played", "won", "stuck", "left_the_floor"].map(|count| report[count].as_u64()),
        [2, 2, 0, 0].map(Some)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn playing_without_a_display_points_to_generate() {
    Folder::new().assert_fails("", 1, "deepwarren generate");
}

#[test]
fn a_run_of_presets_is_checked_exported_and_swept_floor_by_floor() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("assets/presets")).unwrap();
    let config = "run.ways = false\nrun.floors = ['catacombs', 'my-maze', 'dungeon']";
    fs::write(folder.path("assets/config.toml"), config).unwrap();
    fs::write(folder.path("assets/presets/my-maze.toml"), "maze.braid = 1").unwrap();
    assert!(folder.stdout("check").contains("my-maze.toml is valid"));

    let report = folder.json("sweep run --seeds 1..5 --format json");
    assert_eq!((&report["levels"], &report["failed"]), (&15.into(), &0.into()));
    assert_eq!(report["floors"][1]["figures"]["dead_ends"]["most"], 0);
    assert!(folder.stdout("sweep run --seeds 1..5").contains("\nfloor 2, my-maze, maze: 5 levels"));
    for floor in 1..=3 {
        let swept = &report["floors"][floor - 1];
        assert_eq!(
            *swept,
            folder.json(&format!("sweep run --floor {floor} --seeds 1..5 --format json"))
        );
        let route = &swept["figures"]["route_length"];
        let level = folder.json(&format!(
            "generate run --floor {floor} --seed {} --solution --format json",
            route["most_seed"]
        ));
        assert_eq!(route["most"], level["solution"].as_array().unwrap().len() - 1);
        let last = level["spawns"].as_array().unwrap().last().unwrap();
        assert_eq!(last["id"] == "guardian" && last["at"] == level["exit"], floor == 3);
    }

    fs::write(folder.path("assets/presets/unused.toml"), "\nmaze.braid = 2").unwrap();
    folder.assert_fails("check", 2, "unused.toml:2");
}
