//! The level JSON of the first release.

use crate::{Config, Generator, Level};

#[test]
fn the_json_of_version_1_opens_as_the_level_that_its_seed_gives() {
    let lines: Vec<_> = include_str!("../../../tests/data/v1/levels.jsonl").lines().collect();
    assert_eq!(lines.len(), 3);
    for line in lines {
        let old: Level = serde_json::from_str(line).unwrap();
        let generator = Generator::new(Config::of_version(1), old.scene());
        let new = generator.generate(old.seed()).unwrap();
        assert_eq!(generator.check(&old), Ok(()));
        assert_eq!(
            (old.corridors(), old.locks(), old.board()),
            (new.corridors(), new.locks(), new.board())
        );
        assert_eq!((old.wall_outlines(), old.route()), (new.wall_outlines(), new.route()));
        let rooms = |level: &Level| {
            level.rooms().iter().map(|it| (it.area, it.role, it.is_cave)).collect::<Vec<_>>()
        };
        assert_eq!(rooms(&old), rooms(&new));
    }
}
