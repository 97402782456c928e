//! Times each of our generators and its peer in one run, on one thread:
//! `cargo run --release --manifest-path benches/peers/Cargo.toml`

mod memory;

use std::{
    hint::black_box,
    process::Command,
    time::{Duration, Instant},
};

use deepwarren::{Config, Scene, Seed};
use knossos::maze::{
    Algorithm, Bias, BinaryTree, Kruskal, OrthogonalMazeBuilder, RecursiveBacktracking, Sidewinder,
};
use mapgen::{
    AreaStartingPosition, CullUnreachable, DistantExit, MapBuilder, NearestCorridors, SimpleRooms,
    XStart, YStart,
};
use rand::{SeedableRng, rngs::StdRng};

/// The two sides take turns this many times, and each side's median counts.
const ROUNDS: usize = 9;

fn main() {
    // The backtracker of knossos recurses once for each cell of its longest path.
    let thread = std::thread::Builder::new().stack_size(1 << 30).spawn(compare);
    thread.expect("a thread can be started").join().expect("the benchmarks ran");
}

fn compare() {
    println!("{:<44}{:>10}{:>10}{:>9}", "against peers", "ours", "peer", "faster");
    maze("dfs", 1000, 1, || Box::new(RecursiveBacktracking));
    maze("sidewinder", 1000, 3, || Box::new(Sidewinder));
    maze("binary_tree", 1000, 3, || Box::new(BinaryTree::new(Bias::SouthEast)));
    maze("kruskal", 100, 10, || Box::new(Kruskal));
    dungeon();
    minefield(99, 60);
    minefield(170, 20);

    println!("\n{:<44}{:>10}{:>10}{:>9}", "furnishing", "bare", "furnished", "time");
    furnishing();

    println!(
        "\n{:<44}{:>10}{:>10}{:>9}{:>9}",
        "ten times the size", "small", "large", "time", "memory"
    );
    let dungeon =
        |side, rooms| format!("dungeon = {{ width = {side}, height = {side}, rooms = {rooms} }}");
    scaling(
        "dungeon, 200×200 with 156 rooms",
        Scene::Dungeon,
        [dungeon(200, 156), dungeon(632, 1560)],
    );
    for algorithm in ["dfs", "kruskal", "sidewinder", "binary_tree", "prim"] {
        scaling(
            &format!("{algorithm}, 100×100 cells"),
            Scene::Maze,
            [100, 316].map(|side| maze_config(algorithm, side)),
        );
    }
}

fn maze_config(algorithm: &str, side: usize) -> String {
    format!("maze = {{ algorithm = '{algorithm}', width = {side}, height = {side} }}")
}

fn config(text: &str) -> Config {
    Config::from_toml(&format!("version = 1\n{text}")).expect("the benchmark's configs are valid")
}

fn generate(config: &Config, scene: Scene, seed: u32) {
    black_box(config.generate(scene, &Seed::new(seed)).expect("an accepted config delivers"));
}

/// The median time for one level on each side, where a call of either makes `levels` of them.
fn race(levels: u32, mut sides: [&mut dyn FnMut(); 2]) -> [Duration; 2] {
    let mut times = [const { Vec::new() }; 2];
    for _ in 0..ROUNDS {
        for (side, times) in sides.iter_mut().zip(&mut times) {
            let start = Instant::now();
            side();
            times.push(start.elapsed() / levels);
        }
    }
    times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1)
}

fn report(work: &str, [ours, peer]: [Duration; 2]) {
    println!("{work:<44}{ours:>10.2?}{peer:>10.2?}{:>8.1}×", peer.div_duration_f64(ours));
}

fn maze(name: &str, side: usize, levels: u32, algorithm: fn() -> Box<dyn Algorithm>) {
    let config = config(&maze_config(name, side));
    let peer = |_| {
        _ = black_box(
            OrthogonalMazeBuilder::new().width(side).height(side).algorithm(algorithm()).build(),
        )
    };
    let times = race(
        levels,
        [&mut || (0..levels).for_each(|seed| generate(&config, Scene::Maze, seed)), &mut || {
            (0..levels).for_each(peer)
        }],
    );
    report(&format!("{name} {side}×{side}, knossos"), times);
}

fn dungeon() {
    const LEVELS: u32 = 500;
    let mut builder = MapBuilder::new(80, 50);
    builder
        .with(SimpleRooms::new())
        .with(NearestCorridors::new())
        .with(AreaStartingPosition::new(XStart::CENTER, YStart::CENTER))
        .with(CullUnreachable::new())
        .with(DistantExit::new());
    let mut peer = |seed: u32| {
        black_box(builder.build_with_rng(&mut StdRng::seed_from_u64(seed.into()))).rooms.len()
    };
    // Seed by seed, ours makes as many rooms as the peer did.
    let like_peer = |seed| {
        config(&format!(
            "dungeon = {{ width = 80, height = 50, rooms = {}, caves = 0, locks = 0 }}",
            peer(seed)
        ))
    };
    let configs: Vec<_> = (0..LEVELS).map(like_peer).collect();
    let mut ours =
        || (0..).zip(&configs).for_each(|(seed, config)| generate(config, Scene::Dungeon, seed));
    report(
        "dungeon 80×50, mapgen",
        race(LEVELS, [&mut ours, &mut || (0..LEVELS).for_each(|seed| _ = peer(seed))]),
    );
}

/// Version 2's default dungeon against the same without maps, roles or secrets.
fn furnishing() {
    const LEVELS: u32 = 500;
    let bare =
        "furnished = 0, secrets = 0, treasure_rooms = 0, shops = 0, altars = 0, ambushes = 0";
    let [bare, furnished] =
        [bare, ""].map(|keys| config(&format!("version = 2\ndungeon = {{ {keys} }}")));
    let all = |config| (0..LEVELS).for_each(|seed| generate(config, Scene::Dungeon, seed));
    report("the default dungeon", race(LEVELS, [&mut || all(&bare), &mut || all(&furnished)]));
}

fn minefield(mines: u32, levels: u32) {
    let run = |program: &str, levels: u32| {
        Command::new(program)
            .args(["--generate", &levels.to_string(), &format!("30x16n{mines}")])
            .output()
    };
    let Some(program) =
        ["sgt-mines", "/usr/games/sgt-mines"].into_iter().find(|program| run(program, 1).is_ok())
    else {
        return println!("no-guess boards: install sgt-mines (Debian's sgt-puzzles) to compare");
    };
    let config = config(&format!("minefield = {{ width = 30, height = 16, mines = {mines} }}"));
    // Like the peer, ours gets new boards in every round.
    let mut seeds = 0..;
    let mut ours = || {
        seeds
            .by_ref()
            .take(levels as usize)
            .for_each(|seed| generate(&config, Scene::Minefield, seed))
    };
    let [ours, peer] = race(
        levels,
        [&mut ours, &mut || {
            assert!(run(program, levels).is_ok_and(|output| output.status.success()))
        }],
    );
    // Starting the program is not part of making a board.
    let [_, start_up] =
        race(levels, [&mut || (), &mut || _ = Command::new(program).arg("--version").output()]);
    report(
        &format!("no-guess 30×16 with {mines}, sgt-mines"),
        [ours, peer.saturating_sub(start_up)],
    );
}

fn scaling(work: &str, scene: Scene, texts: [String; 2]) {
    const LEVELS: u32 = 20;
    let [small, large] = texts.map(|text| config(&text));
    let batch = |config: &Config| (0..LEVELS).for_each(|seed| generate(config, scene, seed));
    let [small_time, large_time] = race(LEVELS, [&mut || batch(&small), &mut || batch(&large)]);
    let memory =
        memory::peak_of(|| batch(&large)) as f64 / memory::peak_of(|| batch(&small)) as f64;
    println!(
        "{work:<44}{small_time:>10.2?}{large_time:>10.2?}{:>8.1}×{memory:>8.1}×",
        large_time.div_duration_f64(small_time)
    );
}
