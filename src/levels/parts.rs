//! The parts of a level, as the library gives them. A scene without such a part has an empty list.

use super::{
    Level, Seed,
    dungeon::{BlindAlley, Corridor, Dungeon, Gate, Ledge, Lock, Room, Secret},
    grid::{Area, OneWayTiles, Pos, outline::outlines},
    stock::spawn::Spawn,
    terrain::Terrain,
};

impl Level {
    /// The seed that the level was generated from.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The id of the biome whose rooms, monsters and look it has.
    pub fn biome(&self) -> &str {
        &self.biome
    }

    /// What a tile is made of. Everything outside the level is wall.
    ///
    /// ```
    /// use deepwarren::{Generator, Pos, level::Terrain};
    ///
    /// let level = Generator::dungeon().build()?.generate(1)?;
    /// assert_eq!(level.terrain_at(level.exit()), Terrain::Floor);
    /// assert_eq!(level.terrain_at(Pos::new(-1, 0)), Terrain::Wall);
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn terrain_at(&self, pos: Pos) -> Terrain {
        match &self.terrain {
            Some(terrain) => terrain.get(pos).unwrap_or_default(),
            None => self.tiles.get(pos).unwrap_or_default().into(),
        }
    }

    /// A dungeon's rooms.
    ///
    /// ```
    /// use deepwarren::{Generator, level::Role};
    ///
    /// let level = Generator::dungeon().rooms(6).build()?.generate(1)?;
    /// let first = level.rooms().iter().find(|room| room.role == Role::Start).unwrap();
    /// assert!(first.area.contains(level.start()));
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn rooms(&self) -> &[Room] {
        self.dungeon().map_or(&[], |dungeon| &dungeon.rooms)
    }

    /// A dungeon's corridors: first those that join the rooms into a tree, and then the loops.
    ///
    /// ```
    /// let level = deepwarren::Generator::dungeon().build()?.generate(1)?;
    /// for corridor in level.corridors() {
    ///     assert!(corridor.cells.iter().filter(|cell| cell.is_corner()).count() <= 2);
    /// }
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn corridors(&self) -> &[Corridor] {
        self.dungeon().map_or(&[], |dungeon| &dungeon.corridors)
    }

    /// Tiles across a corridor or a blind alley.
    pub fn corridor_width(&self) -> i32 {
        self.dungeon().map_or(1, |dungeon| dungeon.corridor_width)
    }

    /// The passages that lead nowhere.
    pub fn blind_alleys(&self) -> &[BlindAlley] {
        self.dungeon().map_or(&[], |dungeon| &dungeon.blind_alleys)
    }

    /// The doors with their keys, in an order in which they can be opened.
    ///
    /// ```
    /// let level = deepwarren::Generator::dungeon().locks(2).build()?.generate(1)?;
    /// assert_eq!(level.locks().len(), 2);
    /// assert!(level.locks().iter().all(|lock| level.is_floor(lock.key)));
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn locks(&self) -> &[Lock] {
        self.dungeon().map_or(&[], |dungeon| &dungeon.locks)
    }

    /// The id of the plan that a dungeon was built from.
    ///
    /// ```
    /// let level = deepwarren::Generator::dungeon().plan("temple").build()?.generate(1)?;
    /// assert_eq!(level.plan(), Some("temple"));
    /// assert!(level.rooms().iter().any(|room| room.name() == Some("hub")));
    /// assert_eq!((level.gates().len(), level.ledges().len()), (1, 1));
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn plan(&self) -> Option<&str> {
        self.dungeon()?.plan.as_deref()
    }

    /// The gates with their levers.
    pub fn gates(&self) -> &[Gate] {
        self.dungeon().map_or(&[], |dungeon| &dungeon.gates)
    }

    /// The one-way drops.
    pub fn ledges(&self) -> &[Ledge] {
        self.dungeon().map_or(&[], |dungeon| &dungeon.ledges)
    }

    /// For each lever, the first of the gates that it opens.
    pub(crate) fn levers(&self) -> Vec<&Gate> {
        self.dungeon().map(Dungeon::levers).unwrap_or_default()
    }

    /// The index of a gate's lever among [`Self::levers`].
    pub(crate) fn lever_of(&self, gate: &Gate) -> usize {
        self.levers().iter().take_while(|first| first.lever != gate.lever).count()
    }

    /// The tile of each key, in the order of the locks, and then that of each lever.
    pub(crate) fn keys_and_levers(&self) -> Vec<Pos> {
        self.dungeon().map(Dungeon::keys_and_levers).unwrap_or_default()
    }

    /// The tiles of each door and each gate, with the tile of the key or the lever that opens it.
    pub(crate) fn barriers(&self) -> impl Iterator<Item = (Area, Pos)> {
        self.dungeon().into_iter().flat_map(Dungeon::barriers)
    }

    pub(crate) fn one_way_tiles(&self) -> OneWayTiles {
        self.dungeon().map(Dungeon::one_way_tiles).unwrap_or_default()
    }

    /// The cracked walls.
    pub fn secrets(&self) -> &[Secret] {
        self.dungeon().map_or(&[], |dungeon| &dungeon.secrets)
    }

    /// The monsters, loot, props and wares that the game would put there. They are placed when
    /// first asked for. A maze of over 512 cells a side has none.
    ///
    /// ```
    /// use deepwarren::{Generator, level::SpawnKind};
    ///
    /// let level = Generator::dungeon().build()?.generate(1)?;
    /// assert!(level.spawns().any(|spawn| spawn.kind == SpawnKind::Monster));
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn spawns(&self) -> impl ExactSizeIterator<Item = Spawn> {
        self.placed().unwrap_or_default().iter().map(Spawn::of)
    }

    /// The edge of all that [is floor](Self::is_floor), as closed loops of corners. Corner `[x, y]`
    /// is the top left of tile `[x, y]`, and on the screen the solid lies to the left of each edge.
    ///
    /// ```
    /// let level = deepwarren::Generator::maze().width(1).height(1).build()?.generate(1)?;
    /// assert_eq!(level.wall_outlines()[0].len(), 4);
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn wall_outlines(&self) -> Vec<Vec<Pos>> {
        outlines(&self.tiles)
    }
}
