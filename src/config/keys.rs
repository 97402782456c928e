//! Every config key but those under `content`, with its range and help. Validation, `init`, the workshop and the docs read
//! this table, and the defaults are those of [`Config`].

use strum::VariantNames;

use super::{
    Config,
    value::{
        Field, Kind,
        Kind::{Biome, Biomes, Choice, Floors, Mask, Number, Plan, Seed, Switch, Whole},
        Value,
    },
};
use crate::levels::{
    Scene,
    dungeon::DungeonParams,
    maze::{Algorithm, Ends, MaskCells, MazeParams},
};

#[derive(Debug)]
pub(crate) struct Key {
    /// The whole name, with its section, as in `dungeon.width`.
    pub(crate) name: &'static str,
    pub(crate) kind: Kind,
    pub(crate) help: &'static str,
    pub(crate) get: fn(&Config) -> Value,
    pub(super) set: fn(&mut Config, Value),
}

macro_rules! keys {
    ($($name:literal, $($field:ident).+, $about:expr;)+) => {
        pub(crate) static KEYS: &[Key] = &[$(Key {
            name: $name,
            kind: $about.0,
            help: $about.1,
            get: |config| config.$($field).+.to_value(),
            set: |config, value| Field::set(&mut config.$($field).+, value),
        }),+];
    };
}

/// The most hearts that the hero can have must not drop on the stairs, so no floor changes these keys.
const HEART_KEYS: [&str; 2] = ["player.health", "loot.coins_per_heart"];

keys! {
    "version", version, (Whole(1, Config::NEWEST_VERSION), "Whose defaults the missing keys take; the newest if it is left out");
    "seed", seed, (Seed, "Decides the level; leave it out for a fresh one each time");
    "scene", scene, (Choice(Scene::VARIANTS), "Only in a preset: its scene, if it has the sections of several or none");
    "biome", biome, (Biome, "The look, rooms and monsters of every level; leave it out to follow run.biomes");
    "dungeon.width", dungeon.width, (Whole(8, 1024), "Tiles across, outer wall included; a map that grows without more rooms gains only corridor, and a run scales it for each floor");
    "dungeon.height", dungeon.height, (Whole(8, 1024), "Tiles down, outer wall included; a run scales it for each floor");
    "dungeon.rooms", dungeon.rooms, (Whole(1, 2000), "Exactly this many rooms in free play; by default a run gives its first floor 45% of them and its last 75%, and `deepwarren check` lists what each floor gets");
    "dungeon.room_min", dungeon.room_min, (Whole(3, 64), "The shortest side of a room, in floor tiles; run.packing raises it by up to 40%");
    "dungeon.room_max", dungeon.room_max, (Whole(3, 64), "The longest side of a room, in floor tiles; rooms shrink to fit, and run.packing lowers it by up to 20%");
    "dungeon.room_fill", dungeon.room_fill, (Number(0.0, 1.0), "The least share of its space, up to room_max, that each side of a room takes");
    "dungeon.max_aspect", dungeon.max_aspect, (Number(1.0, 64.0), "No room's long side is more than this times its short one");
    "dungeon.halls", dungeon.halls, (Whole(0, 8), "At least this many of the rooms are halls");
    "dungeon.hall_size", dungeon.hall_size, (Whole(DungeonParams::SMALLEST_HALL, 64), "The shortest side of a hall, whatever room_max is");
    "dungeon.corridor_width", dungeon.corridor_width, (Whole(1, 3), "Tiles across a corridor");
    "dungeon.straighten", dungeon.straighten, (Number(0.0, 1.0), "The share of corridors made straight where their rooms face each other");
    "dungeon.loops", dungeon.loops, (Number(0.0, 1.0), "Shortcuts to try for, as a share of the rooms");
    "dungeon.blind_alleys", dungeon.blind_alleys, (Number(0.0, 3.0), "Passages that lead nowhere, to try for, for each room");
    "dungeon.caves", dungeon.caves, (Number(0.0, 1.0), "The share of rooms roughened into caves");
    "dungeon.tunnels", dungeon.tunnels, (Number(0.0, 1.0), "The share of corridors roughened into tunnels, those between caves first");
    "dungeon.locks", dungeon.locks, (Whole(0, 4), "Locked doors, at most; a run scales them with depth, and run.packing halves them");
    "dungeon.gated", dungeon.gated, (Switch, "No loop bypasses a door, and there are exactly locks doors, given 3 rooms to each");
    "dungeon.furnished", dungeon.furnished, (Number(0.0, 1.0), "The share of plain rooms that get a room map, and of caves that get dressing");
    "dungeon.secrets", dungeon.secrets, (Whole(0, 8), "Dead ends hidden behind a cracked wall, at most");
    "dungeon.treasure_rooms", dungeon.treasure_rooms, (Whole(0, 8), "Rooms with guarded treasure, at most");
    "dungeon.shops", dungeon.shops, (Whole(0, 8), "Shops, at most");
    "dungeon.altars", dungeon.altars, (Whole(0, 8), "Altars that trade hearts for a relic, at most");
    "dungeon.ambushes", dungeon.ambushes, (Whole(0, 8), "Rooms that shut until their monsters are slain, at most");
    "dungeon.mined_rooms", dungeon.mined_rooms, (Whole(0, 8), "Rooms whose floor is a board, on which a flag arms a mine against monsters, at most");
    "dungeon.board_size", dungeon.board_size, (Whole(5, 15), "The longest side of a mined room's board");
    "dungeon.board_waves", dungeon.board_waves, (Whole(0, 6), "Waves in a mined room, whose board opens just enough for the first; with 0 its chest waits for the board to be cleared");
    "dungeon.board_subtlety", dungeon.board_subtlety, (Number(0.0, 1.0), "How dense and hard a board with waves is: at 0 one number proves a mine, and at 1 it may take two together");
    "dungeon.first_board", dungeon.first_board, (Switch, "Whether the way from the start leads first to a 5×5 board with three mines, which counts among mined_rooms");
    "dungeon.prizes_behind_doors", dungeon.prizes_behind_doors, (Switch, "Whether treasure rooms and altars go behind locked doors first");
    "dungeon.plan", plan, (Plan, "A graph of named rooms to build from; it overrides loops, locks and gated, and raises the size and the counts of rooms to what it needs");
    "maze.width", maze.width, (Whole(1, MazeParams::LARGEST), "Cells across; to play, at most 512 with passages of one tile; a run scales it for each floor");
    "maze.height", maze.height, (Whole(1, MazeParams::LARGEST), "Cells down; to play, at most 512 with passages of one tile");
    "maze.algorithm", maze.algorithm, (Choice(Algorithm::VARIANTS), "How the maze is carved");
    "maze.braid", maze.braid, (Number(0.0, 1.0), "The share of dead ends opened into loops");
    "maze.passage_width", maze.passage_width, (Whole(1, 3), "Tiles across a passage");
    "maze.clearings", maze.clearings, (Whole(0, 64), "Open rooms to try for, each with a fight and a find");
    "maze.ends", maze.ends, (Choice(Ends::VARIANTS), "Where the start and the goal go");
    "maze.mask", maze, (Mask, "The maze's shape: a PNG, scaled to fit, or text, which sets the size: # for each cell, or X for each missing one");
    "maze.mask_cells", maze.mask_cells, (Choice(MaskCells::VARIANTS), "Which part of a PNG mask is the maze");
    "maze.carve_seconds", carve_seconds, (Number(0.0, 600.0), "Seconds for which the carving is shown; 0 skips it");
    "maze.wall_blows", maze_fight.wall_blows, (Whole(0, 20), "Blows that cut through an inner wall, which fire and blasts then open too; 0 makes walls unbreakable");
    "maze.hunter_seconds", maze_fight.hunter_seconds, (Number(0.0, 600.0), "Seconds after which a hunter sets out along the hero's footprints; 0 sends none");
    "minefield.width", minefield.width, (Whole(4, 100), "Cells across");
    "minefield.height", minefield.height, (Whole(4, 100), "Cells down");
    "minefield.mines", minefield.mines, (Whole(1, 9991), "Exactly this many mines in free play, at most the cells less 9; a run scales the board and its mines");
    "minefield.no_guess", minefield.no_guess, (Switch, "Logic alone clears the board, which caps the mines");
    "minefield.waves", siege.waves, (Whole(0, 20), "Waves of monsters that arrive as the board opens, which make it a siege; 0 is the pure puzzle");
    "minefield.exit_share", siege.exit_share, (Number(0.3, 1.0), "The share of the safe squares left by a siege's first dig which must be dug to open the stairs");
    "boards.flags", boards.flags, (Whole(0, 9), "Flags in hand on a board with monsters; one that blows up comes back; 0 gives one for each mine, used once");
    "boards.lure", boards.lure, (Number(0.0, 6.0), "Tiles from which a monster swerves to trample a flag");
    "boards.rage", boards.rage, (Number(0.0, 2.0), "How much faster a monster is once it has trampled a wrong flag, which also heals it and adds to its damage; 0 is off");
    "boards.shockwave", boards.shockwave, (Number(0.0, 1.0), "The share of a monster's health that a chord's shockwave takes for each point of its number; 0 makes chords only dig");
    "boards.focus_seconds", boards.focus_seconds, (Number(0.0, 60.0), "Seconds of slowed time in a full gauge, which holding the flag key drains and kills refill");
    "boards.wave_size", boards.wave_size, (Number(0.2, 6.0), "The monsters in a board's wave, as a multiple of monsters.per_room");
    "boards.prizes", boards.prizes, (Whole(0, 3), "Relics to choose one from after a board's waves, if no flag was wrong and no mine was dug");
    "boards.one_prize", boards.one_prize, (Switch, "Whether only the first such board of a floor earns a relic");
    "challenge.fade_seconds", challenge.fade_seconds, (Number(0.0, 60.0), "Seconds after which a board's number fades, until the hero or a blast comes near it; 0 is off");
    "challenge.hound_seconds", challenge.hound_seconds, (Number(0.0, 600.0), "Seconds without a shut room after which a hunter takes up the hero's trail in a dungeon; 0 is off");
    "challenge.thief_flags", challenge.thief_flags, (Whole(0, 9), "Flags that each unhurt monster pulls up and carries, in place of treading on them; 0 is off");
    "challenge.chain_tiles", challenge.chain_tiles, (Number(0.0, 6.0), "Tiles within which a flag's mine sets off the other mines of its board; 0 is off");
    "challenge.fuse_seconds", challenge.fuse_seconds, (Number(0.0, 60.0), "Seconds after which a flag in a fight goes off by itself, with a blast that hurts the hero too; 0 is off");
    "challenge.regrow_seconds", challenge.regrow_seconds, (Number(0.0, 600.0), "Seconds after which a hedge closes a gap that was cut in a maze's wall; 0 is off");
    "challenge.sprout_seconds", challenge.sprout_seconds, (Number(0.0, 600.0), "Seconds between the rows of hedge that sprout near the hero in a shut room or a boss fight; 0 is off");
    "challenge.rise_seconds", challenge.rise_seconds, (Number(0.0, 60.0), "Seconds after which a slain monster rises once, unless a mine or a shockwave lays it to rest; 0 is off");
    "challenge.shop_hearts", challenge.shop_hearts, (Whole(0, 29), "Hearts that a shop asks for a relic, in place of coins; 0 is off");
    "challenge.potion_coins", challenge.potion_coins, (Whole(0, 20), "Coins that lie in place of each potion that is not for sale; 0 leaves the potions");
    "challenge.flawless_heals", challenge.flawless_heals, (Whole(0, 30), "Hearts that a board gives back when its waves are beaten without a mistake");
    "player.speed", player.speed, (Number(1.0, 60.0), "Tiles a second");
    "player.health", player.health, (Whole(1, 30), "Hearts at the start");
    "player.dash_seconds", player.dash_seconds, (Number(0.2, 10.0), "Seconds from one dash to the next");
    "player.safe_seconds", player.safe_seconds, (Number(0.1, 10.0), "Seconds of safety after a hit");
    "player.sight", player.sight, (Whole(3, 20), "Tiles that the hero sees in fog");
    "camera.zoom", zoom, (Whole(1, 8), "Screen pixels to one pixel of art, in a window 720 pixels high");
    "free_play.monsters", free_play.monsters, (Switch, "Whether free play has monsters");
    "free_play.fog", free_play.fog, (Switch, "Whether free play hides what the hero has not seen");
    "run.floors", run.floors, (Floors, "The scene, arena, preset or level of each floor, from the top; the last holds the guardian unless it is an arena or a level; leave it out for a branching map");
    "run.biomes", run.biomes, (Biomes, "They share out the floors or the acts in turn; in free play a dungeon, a maze and a minefield take one each; leave it out for a map to draw from all");
    "run.acts", run.acts, (Whole(1, 6), "The acts of a map, each a biome that ends in an arena");
    "run.act_floors", run.act_floors, (Whole(1, 3), "The dungeons, mazes and minefields on a path through one act");
    "run.small_floors", run.small_floors, (Switch, "Whether each act has one floor more, which is an event or a rest");
    "run.act_monsters", run.act_monsters, (Number(0.5, 2.0), "Multiplies the number of monsters for each act that a biome lies deeper than its own");
    "run.act_toughness", run.act_toughness, (Number(0.5, 2.0), "Multiplies a monster's health for each act that its biome lies deeper than its own");
    "run.boss_damage", run.boss_damage, (Number(0.5, 2.0), "Multiplies a boss's damage for each act that it lies deeper than its own");
    "run.first_boss", run.first_boss, (Number(0.1, 5.0), "A boss's health in a map's first act, as a multiple of its health in the middle one");
    "run.last_boss", run.last_boss, (Number(0.1, 5.0), "A boss's health in a map's last act, as a multiple of its health in the middle one");
    "run.first_size", run.first_size, (Number(0.1, 10.0), "The first floor's area, as a multiple of its scene's");
    "run.last_size", run.last_size, (Number(0.1, 10.0), "The last floor's area, as a multiple of its scene's");
    "run.last_monsters", run.last_monsters, (Number(0.0, 5.0), "Monsters to a room on the last floor, as a multiple of the first's");
    "run.last_toughness", run.last_toughness, (Number(0.2, 5.0), "A monster's health on the last floor, as a multiple of the first's");
    "run.deep_damage", run.deep_damage, (Whole(0, 5), "Hearts more that a monster's blow takes in the last third of a full run, outside arenas");
    "run.full_length", run.full_length, (Whole(1, 50), "A run of fewer floors gives fewer relics, so its monsters are fewer and weaker; 1 is off");
    "run.mine_damage", run.mine_damage, (Whole(0, 30), "Hearts that a mine costs in a run");
    "run.mined_rooms", run.mined_rooms, (Whole(0, 8), "A dungeon from run.mined_from on takes this for dungeon.mined_rooms, if it is more");
    "run.mined_from", run.mined_from, (Whole(0, 50), "The floor from which run.mined_rooms applies, with boards that grow with depth; 0 waits for a minefield");
    "run.siege_waves", run.siege_waves, (Whole(0, 20), "Makes a run's minefield a siege of at least this many waves, on a larger board; 0 keeps the pure puzzle");
    "run.biome_mazes", run.biome_mazes, (Switch, "Whether a run's maze is its biome's own, with a hunter; any maze key that you change still applies");
    "run.packing", run.packing, (Number(0.0, 1.0), "How much closer together a run's rooms lie, which shortens the corridors");
    "run.planned", run.planned, (Number(0.0, 1.0), "The share of a run's dungeons that are built from a plan which suits the floor, where dungeon.plan names none");
    "run.first_shop", run.first_shop, (Whole(1, 50), "The first floor that can have a shop");
    "run.ways", run.ways, (Switch, "Whether each floor offers a choice of ways down, each with a price and a prize");
    "run.fair_prices", run.fair_prices, (Switch, "Whether a way that takes or gives coins is offered only where a shop can follow");
    "run.boss_gift", run.boss_gift, (Switch, "Whether a gift that follows an arena takes the place of the arena's relic");
    "run.fresh_gifts", run.fresh_gifts, (Switch, "Whether a gift leaves out the relics that the floor above had on offer");
    "run.gifts", run.gifts, (Whole(1, 5), "Relics to choose one from in a gift");
    "run.gift_every", run.gift_every, (Whole(1, 50), "A gift comes after every so many floors");
    "run.quota", run.quota, (Number(0.0, 1.0), "The share of a floor's monsters that must be slain to earn the gift after it");
    "run.hints", run.hints, (Whole(-1, 99), "Hints that the hero sets out with; -1 makes them free");
    "monsters.per_room", spawn_rates.monsters, (Number(0.0, 6.0), "Monsters to a room, or to a like stretch of maze");
    "monsters.groups", groups.are_on, (Switch, "Each room spends per_room as a budget on one group, in which a strong monster counts for more");
    "monsters.elites", groups.elites, (Number(0.0, 1.0), "The share of groups that an elite leads; in a run, none at the top and twice this at the bottom");
    "monsters.second_waves", groups.second_waves, (Number(0.0, 1.0), "The share of plain rooms whose group shuts the doorways and has a second wave");
    "loot.coins", spawn_rates.coins, (Number(0.0, 10.0), "Coins to a room");
    "loot.potions", spawn_rates.potions, (Number(0.0, 2.0), "Potions to a room");
    "loot.chests", spawn_rates.chests, (Number(0.0, 2.0), "Chests to a room");
    "loot.dead_ends", loot.dead_ends, (Number(0.0, 1.0), "The share of a maze's dead ends that hold something; in a run the farthest holds a relic");
    "loot.board_coins", loot.board_coins, (Whole(0, 1000), "Coins for clearing a run's minefield: halved by each mine dug, and half as much again if quick");
    "loot.potion_heals", loot.potion_heals, (Whole(1, 30), "Hearts that a potion gives back");
    "loot.chest_coins", loot.chest_coins, (Whole(0, 1000), "Coins in a chest, beside its potion");
    "loot.coins_per_heart", loot.coins_per_heart, (Whole(1, 10000), "Coins that earn one more heart");
    "loot.potion_price", loot.prices.potion, (Whole(0, 999), "Coins that a shop asks for a potion");
    "loot.relic_price", loot.prices.relic, (Whole(0, 999), "Coins that a shop asks for a relic");
    "loot.altar_hearts", loot.prices.altar_hearts, (Whole(1, 29), "Hearts that an altar takes for a relic");
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Key {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.name == name)
    }

    /// The keys that, with the seed, decide a scene's level.
    pub(crate) fn generating(scene: Scene) -> impl Iterator<Item = &'static Self> {
        // The value of `maze.mask` is the finished shape, to which `maze.mask_cells` adds nothing.
        const OTHERS: [&str; 2] = ["maze.carve_seconds", "maze.mask_cells"];
        KEYS.iter().filter(move |key| {
            key.section() == scene.name() && !OTHERS.contains(&key.name) && !key.starts_a_fight()
        })
    }

    /// Whether it turns a maze or a minefield into a fight, and leaves the tiles as they are.
    pub(crate) fn starts_a_fight(&self) -> bool {
        ["maze.wall_blows", "maze.hunter_seconds", "minefield.waves", "minefield.exit_share"]
            .contains(&self.name)
    }

    /// The name of its section, which is empty for a key at the top of the file.
    pub(crate) fn section(&self) -> &'static str {
        self.name.split_once('.').map_or("", |(section, _)| section)
    }

    /// The name within its section.
    pub(crate) fn name_in_section(&self) -> &'static str {
        self.name.split_once('.').map_or(self.name, |(_, leaf)| leaf)
    }

    /// Its default in the newest version.
    pub(crate) fn default(&self) -> Value {
        (self.get)(&Config::default())
    }

    /// A value to show in a message: its default, or else any value that it takes.
    pub(crate) fn example(&self) -> Value {
        match self.default() {
            Value::Unset => self.kind.example(),
            default => default,
        }
    }

    /// Whether it decides what a level of this scene is like in free play: the layout, the biome,
    /// the monsters, the loot or the player. How the level is shown is up to whoever plays it.
    pub(crate) fn decides_level(&self, scene: Scene) -> bool {
        match self.section() {
            "" => self.kind == Kind::Biome,
            "run" | "camera" | "challenge" => false,
            section if section.parse::<Scene>().is_ok() => {
                section == scene.name() && self.starts_a_fight()
                    || Key::generating(scene).any(|key| key == self)
            }
            _ => true,
        }
    }

    /// Whether it is about more than one floor, so that no floor's preset can change it.
    pub(super) fn belongs_to_whole_run(&self) -> bool {
        ["run", "free_play"].contains(&self.section()) || HEART_KEYS.contains(&self.name)
    }
}
