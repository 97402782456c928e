//! The objects of a Tiled map.

use crate::levels::{
    Level,
    grid::Area,
    minefield::MinedFloor,
    stock::item::{Placed, Price},
    stock::spawn::Spawn,
};

/// An object's type, its name, its tiles and its properties.
pub(super) type Object = (&'static str, String, Area, Vec<(&'static str, String)>);

/// The object layers, each with its name, except for those of the walls and the boards.
pub(super) fn object_groups(level: &Level, spawns: &[Placed]) -> [(&'static str, Vec<Object>); 4] {
    let tile = |pos| Area::square(pos, 1);
    let plain = |kind, name: &str, area| (kind, name.to_owned(), area, Vec::new());
    let rooms = level.rooms().iter().enumerate().map(|(index, room)| {
        let properties = [
            ("role", Some(<&str>::from(room.role))),
            ("template", room.template()),
            ("name", room.name()),
            ("cave", room.is_cave.then_some("true")),
            ("hall", room.is_hall.then_some("true")),
        ];
        let properties =
            properties.into_iter().filter_map(|(name, value)| Some((name, value?.to_owned())));
        ("room", index.to_string(), room.area, properties.collect())
    });
    let clearings = level.clearings().iter().enumerate();
    let clearings = clearings.map(|(index, &area)| plain("clearing", &index.to_string(), area));
    let ends = [("start", level.start), ("exit", level.exit)]
        .map(|(kind, pos)| plain(kind, kind, tile(pos)));
    let locks = level.locks().iter().flat_map(|lock| {
        [plain("door", lock.color(), lock.door), plain("key", lock.color(), tile(lock.key))]
    });
    let gates = level.gates().iter().map(|gate| plain("gate", gate.name(), gate.tiles));
    let levers =
        level.levers().into_iter().map(|gate| plain("lever", gate.name(), tile(gate.lever)));
    let ledges = level.ledges().iter().map(|ledge| plain("ledge", ledge.down.name(), ledge.tiles));
    let secrets = level.secrets().iter();
    let spawns = spawns.iter().map(Spawn::of).map(|Spawn { kind, id, at, price, elite }| {
        let price = price.map(|price| match price {
            Price::Coins(coins) => ("coins", coins.to_string()),
            Price::Hearts(hearts) => ("hearts", hearts.to_string()),
        });
        (
            kind.into(),
            id,
            tile(at),
            price.into_iter().chain(elite.map(|id| ("elite", id))).collect(),
        )
    });
    [
        ("rooms", rooms.chain(clearings).collect()),
        (
            "markers",
            ends.into_iter().chain(locks).chain(gates).chain(levers).chain(ledges).collect(),
        ),
        ("secrets", secrets.map(|secret| plain("secret", "", secret.door)).collect()),
        ("spawns", spawns.collect()),
    ]
}

pub(super) fn boards(level: &Level) -> Vec<Object> {
    let in_rooms = level.rooms().iter().filter_map(|room| room.board.clone());
    let object = |floor: MinedFloor| {
        let [x, y] = floor.size().coordinates(floor.first_dig);
        let properties =
            vec![("rows", floor.board.rows().join(" ")), ("first_dig", format!("{x},{y}"))];
        ("board", String::new(), floor.area(), properties)
    };
    in_rooms.chain(level.minefield().map(|it| it.floor())).map(object).collect()
}
