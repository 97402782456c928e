//! A generator without Bevy: `cargo run --no-default-features --example generate -- SEED`.

use std::{env, error::Error, io};

use deepwarren::{
    Generator,
    export::{Export, Format},
    level::SpawnKind,
};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = env::args().nth(1).unwrap_or("moss".to_owned());
    let generator = Generator::dungeon().width(56).height(28).rooms(7).caves(0.5).build()?;
    let level = generator.generate(seed)?;
    generator.check(&level)?;

    Export::new(Format::Text).solution(true).write(&level, io::stdout())?;
    for room in level.rooms() {
        let inside = level.spawns().filter(|spawn| room.area.contains(spawn.at));
        let monsters: Vec<_> =
            inside.filter(|it| it.kind == SpawnKind::Monster).map(|it| it.id).collect();
        println!("{:?} room at {}: {monsters:?}", room.role, room.area.centre());
    }
    let cells = level.corridors().iter().flat_map(|corridor| &corridor.cells);
    println!("{} corners in the corridors", cells.filter(|cell| cell.is_corner()).count());
    Ok(())
}
