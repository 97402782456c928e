use std::{collections::BTreeSet, path::Path};

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::*;
use crate::{
    config::Config,
    content::{
        Content,
        descent::Descent,
        document,
        floor::FloorPlan,
        reader::{Findings, Known},
        way::FloorKind,
    },
    levels::{
        Dice, Layout, Level, Recipe, Scene, Seed,
        check::{
            brute_force::{explore, is_never_stuck},
            check, check_spawns,
        },
        dungeon::{Dungeon, layout::LOCK_COLOURS},
        furniture::Role,
    },
    platform::assets::{AssetFile, Layer},
};

const ENDS: &str = "[rooms]\na = { role = 'start' }\nz = { role = 'exit' }\n";

fn read(text: &str) -> Result<Arc<Plan>, ConfigError> {
    let content = Content::built_in();
    let file = AssetFile::new(Path::new("plans/mine.toml"), text.as_bytes(), Layer::Mod);
    let (_, table) = document::parse(&file)?;
    let mut findings = Findings::default();
    let plan = Reader::read(&table, &Known::of(&content), &mut findings, |keys| {
        PlanFile::read(Id::new("mine"), keys, &content.rooms)
    });
    ConfigError::combine(findings.mistakes).map(|()| plan.unwrap().plan)
}

/// A plan's file with one line for each link, from line 2 on.
fn file(links: &[impl AsRef<str>], rooms: &str) -> String {
    let lines: String = links.iter().map(|link| format!("'{}',\n", link.as_ref())).collect();
    format!("links = [\n{lines}]\n{rooms}")
}

/// A dungeon from the plan that has kept every promise.
fn built(plan: &Arc<Plan>, keys: &str, seed: u32) -> Level {
    let (config, seed) = (Config::from_toml(keys).unwrap(), Seed::new(seed));
    let alone = FloorPlan::alone(&config, &Content::built_in(), &seed, Scene::Dungeon);
    let floor = FloorPlan { recipe: Recipe::Planned(config.dungeon, vec![plan.clone()]), ..alone };
    let level = floor.generate().unwrap();
    let kept = check(&level, &floor.recipe);
    let kept = kept.and_then(|()| check_spawns(&level, &floor.stock.spawns(&level)));
    assert_eq!(kept, Ok(()), "seed {seed:?} with {keys}\n{:?}", plan.links);
    level
}

fn random_keys(dice: &mut Dice) -> String {
    let least = dice.random_range(3..9);
    let mut share = || *[0.0, 0.3, 1.0].choose(dice).unwrap();
    let [caves, tunnels, blind_alleys, straighten, room_fill] = [(); 5].map(|()| share());
    let [most, rooms, width, halls, secrets, mined] =
        [least..least + 9, 3..24, 1..4, 0..3, 0..3, 0..3].map(|range| dice.random_range(range));
    format!(
        "[dungeon]\nwidth = 140\nheight = 120\nroom_min = {least}\nroom_max = {most}\nrooms = {rooms}\n\
         corridor_width = {width}\nhalls = {halls}\nsecrets = {secrets}\nmined_rooms = {mined}\n\
         caves = {caves:?}\ntunnels = {tunnels:?}\nblind_alleys = {blind_alleys:?}\n\
         straighten = {straighten:?}\nroom_fill = {room_fill:?}"
    )
}

/// A connected graph that can be drawn without crossings. It is what is left of triangles that were
/// put into each other, so no grid holds it as it is.
fn random_graph(dice: &mut Dice, rooms: usize, loops: f64) -> Vec<[usize; 2]> {
    let (mut links, mut faces) = (vec![[0, 1], [1, 2]], vec![[0, 1, 2]; 2]);
    let count = |links: &[[usize; 2]], room| links.iter().filter(|it| it.contains(&room)).count();
    for room in 3..rooms {
        faces.shuffle(dice);
        let face = faces.iter().position(|face| face.iter().any(|&it| count(&links, it) < 8));
        let mut corners = faces.swap_remove(face.unwrap());
        corners.shuffle(dice);
        for corner in corners {
            if count(&links, corner) < 8 && (count(&links, room) == 0 || dice.random_bool(loops)) {
                links.push([corner, room]);
            }
        }
        let [a, b, c] = corners;
        faces.extend([[a, b, room], [b, c, room], [a, c, room]]);
    }
    links.truncate(256);
    links
}

/// The file of a random plan, and whether trying every walk finds all of it open and safe.
fn random_plan(dice: &mut Dice, rooms: usize, ledges: f64) -> (String, bool) {
    let loops = *[0.0, 0.2, 0.6, 1.0].choose(dice).unwrap();
    let mut graph = random_graph(dice, rooms, loops);
    graph.shuffle(dice);
    let rooms = graph.iter().flatten().max().unwrap() + 1;
    let (exit, mut holders) = (dice.random_range(1..rooms), Vec::new());
    // Each is a link's joint, and the bit of what opens it.
    let mut joints = vec![("--".to_owned(), 0); graph.len()];
    let mut holds = vec![Vec::new(); rooms];
    for (nth, joint) in joints.iter_mut().enumerate().take(dice.random_range(0..5)) {
        let (barrier, opener, name) = match dice.random_bool(0.5) {
            true => ("door", "key", LOCK_COLOURS[nth].to_owned()),
            false => ("gate", "lever", nth.to_string()),
        };
        holders.push(dice.random_range(0..rooms));
        holds[holders[nth]].push(format!("{opener} {name}"));
        *joint = (format!("-[{barrier} {name}]-"), 1 << nth);
    }
    for (link, joint) in graph.iter_mut().zip(&mut joints).skip(holders.len()) {
        if dice.random_bool(ledges) {
            joint.0 = "->".to_owned();
            link.rotate_left(usize::from(dice.random_bool(0.2)));
        }
    }

    let steps = |(room, held): (usize, u32)| {
        let open = graph.iter().zip(&joints).filter(|(_, (_, needs))| needs & !held == 0);
        let leads_on =
            open.filter(|(link, (joint, _))| link[0] == room || link[1] == room && joint != "->");
        let walks = leads_on.map(|([from, to], _)| (from + to - room, held));
        let here = (0..holders.len()).filter(|&nth| holders[nth] == room);
        walks.chain(here.map(|nth| (room, held | 1 << nth))).collect()
    };
    let (states, is_safe) = explore((0, 0), steps, |(room, _)| room == exit);
    let all_held = states.iter().fold(0, |all, (_, held)| all | held) + 1 == 1 << holders.len();
    let all_seen = states.iter().map(|(room, _)| room).collect::<BTreeSet<_>>().len() == rooms;

    let links = graph.iter().zip(&joints).map(|([a, b], (joint, _))| format!("r{a} {joint} r{b}"));
    let entries = holds.iter().enumerate().map(|(room, holds)| {
        let others = ["plain", "plain", "any", "any", "treasure", "shop", "ambush", "mined"];
        let role = match room {
            0 => "start",
            _ if room == exit => "exit",
            _ if rooms > 30 => "any",
            _ => others.choose(dice).unwrap(),
        };
        let sizes = ["usual", "usual", "usual", "small", "large", "hall"];
        let size = if rooms > 30 { "usual" } else { sizes.choose(dice).unwrap() };
        format!("r{room} = {{ role = '{role}', size = '{size}', holds = {holds:?} }}\n")
    });
    let entries = format!("[rooms]\n{}", entries.collect::<String>());
    (file(&links.collect::<Vec<_>>(), &entries), is_safe && all_held && all_seen)
}

#[test]
fn a_random_plan_is_refused_exactly_if_it_can_trap_and_is_otherwise_built_as_planned() {
    let (dice, mut accepted) = (&mut Seed::new(1).stream("plans"), 0);
    for seed in 0..600 {
        let rooms = dice.random_range(3..14);
        let (text, is_sound) = random_plan(dice, rooms, 0.15);
        let plan = read(&text);
        assert_eq!(plan.is_ok(), is_sound, "{text}\n{:?}", plan.err());
        if let Ok(plan) = plan {
            let level = built(&plan, &random_keys(dice), seed);
            assert!(seed % 8 > 0 || is_never_stuck(&level), "{text}");
            accepted += 1;
        }
    }
    assert!((200..500).contains(&accepted), "{accepted}");
}

#[test]
fn plans_of_up_to_the_most_rooms_are_built_however_many_loops_they_have() {
    let dice = &mut Seed::new(2).stream("plans");
    let plans = (0..).map(|nth| random_plan(dice, [40, 100, 128][nth % 3], 0.01));
    for (seed, (text, _)) in (0..9).zip(plans.filter(|&(_, is_sound)| is_sound)) {
        built(&read(&text).unwrap(), "", seed);
    }
}

#[test]
fn each_shipped_plan_keeps_every_promise_under_any_config_and_fills_up_its_rooms() {
    let (content, dice) = (Content::built_in(), &mut Seed::new(3).stream("keys"));
    assert!(content.plans.len() >= 16);
    for PlanFile { plan, .. } in content.plans.values() {
        for seed in 0..12 {
            let level = built(plan, "", seed);
            assert!(seed > 1 || is_never_stuck(&level));
            assert_eq!((level.plan(), level.rooms().len()), (Some(&*plan.id), 12));
            built(plan, &random_keys(dice), seed);
        }
        let wide = built(plan, "dungeon = { corridor_width = 3, rooms = 30, width = 200 }", 1);
        assert_eq!((wide.dungeon().unwrap().corridor_width, wide.rooms().len()), (3, 30));
    }
}

#[test]
fn no_two_shipped_plans_have_the_same_structure() {
    let outline = |plan: &Plan| {
        let depths = plan.depths();
        let room = |index: usize| (depths[index], plan.rooms[index].holds.len());
        let kind = |kind| format!("{kind:?}").chars().take(6).collect::<String>();
        let mut links: Vec<_> = plan
            .links
            .iter()
            .map(|it| (room(it.from), room(it.to), kind(it.kind.clone())))
            .collect();
        links.sort();
        links
    };
    let plans = &Content::built_in().plans;
    let outlines: BTreeSet<_> = plans.values().map(|it| outline(&it.plan)).collect();
    assert_eq!(outlines.len(), plans.len());
}

#[test]
fn most_dungeons_of_a_run_are_planned_and_that_of_free_play_is_not() {
    let (config, content) = (Config::default(), Content::built_in());
    let mut plans = Vec::new();
    for seed in (0..25).map(Seed::new) {
        let descent = Descent::new(&config, &content, &seed);
        for (floor, row) in descent.rows.iter().enumerate() {
            for way in
                (0..row.branches.len()).filter(|&it| row.branches[it].kind == FloorKind::Dungeon)
            {
                let floor = FloorPlan::on(&descent, &config, &content, &seed, floor, way);
                plans.push(floor.generate().unwrap().plan().map(str::to_owned));
            }
        }
        assert_eq!(config.generate(Scene::Dungeon, &seed).unwrap().plan(), None);
    }
    assert!(plans.iter().flatten().count() * 3 > plans.len() * 2, "{plans:?}");
    assert!(plans.iter().flatten().collect::<BTreeSet<_>>().len() >= 16);
}

#[test]
fn a_plan_that_cannot_be_played_is_refused_with_its_line_and_the_reason() {
    let key_in = |room| format!("{ENDS}{room} = {{ holds = ['key gold'] }}");
    let star: Vec<_> = "bcdefghiz".chars().map(|room| format!("a -- {room}")).collect();
    let star: Vec<_> = star.iter().map(String::as_str).collect();
    let cases: [(&[&str], &str, usize, &str); 15] = [
        (&["a -> k -- z", "a -[door gold]- b"], &key_in("k"), 3, "no way leads back to it"),
        (&["a -- z", "b -- c"], ENDS, 3, "`b` cannot be reached from `a`"),
        (&["a -- z", "a -> pit"], ENDS, 3, "the ledge drops into pit"),
        (&["a -- k", "a -> b", "b -[door gold]- z"], &key_in("k"), 3, "without the gold key"),
        (&["a -[door gold]- k", "k -- z"], &key_in("k"), 2, "lies behind its own door"),
        (&["a -[door gold]- z"], ENDS, 2, "no room holds the gold key"),
        (&["a -- k -- z"], &key_in("k"), 7, "the gold key opens nothing"),
        (&["a -- z", "z -- a"], ENDS, 3, "are linked twice"),
        (&["a -- z", "z -- z"], ENDS, 3, "is linked to itself"),
        (&["a -[door glod]- z"], ENDS, 2, "gold"),
        (&["a -[secret]- z"], ENDS, 2, "a cracked wall hides one room"),
        (&["a -- z", "a => b"], ENDS, 3, "is not the name of a room"),
        (&["a -- z"], "", 1, "no room has the role start"),
        (&["a -- z"], &key_in("zz"), 7, "no link leads to the room `zz`"),
        (&star, ENDS, 10, "more than 8 links"),
    ];
    for (links, rooms, line, reason) in cases {
        let error = read(&file(links, rooms)).unwrap_err().to_string();
        assert!(error.contains(reason) && error.contains(&format!("mine.toml:{line}")), "{error}");
    }
}

#[test]
fn links_that_must_cross_are_refused_and_one_link_fewer_is_built() {
    let five = ["a -- b -- c -- d -- z -- a", "a -- c -- z -- b -- d", "d -- a"];
    let three_and_three = ["a -- x -- b -- y -- c -- z -- a", "a -- y", "b -- z", "c -- x"];
    for links in [&five[..], &three_and_three] {
        let error = read(&file(links, ENDS)).unwrap_err().to_string();
        assert!(error.contains("would have to cross"), "{error}");
        built(&read(&file(&links[..links.len() - 1], ENDS)).unwrap(), "", 1);
    }
}

#[test]
fn a_plan_past_the_limits_is_refused() {
    let chain: Vec<_> = (0..5000).map(|room| format!("r{room} -- r{}", room + 1)).collect();
    let error = read(&file(&chain, "")).unwrap_err().to_string();
    assert!(error.contains("mine.toml:129") && error.contains("at most 128 rooms"), "{error}");
}

#[test]
fn a_plan_as_people_type_it_is_the_clean_one() {
    let clean = "links = ['a -[door gold]- great hall', 'great hall -> z', 'a -- k']\n[rooms]\n\
                 a = { role = 'start' }\nz = { role = 'exit' }\nk = { holds = ['key gold'] }";
    let typed = "links = [\r\n'A-[ Door  GOLD ]-Great  Hall',\r\n\r\n'Great Hall --> Z ',' a--K']\r\n[rooms]\r\n\
                 A = { role = 'Start' }\r\nz = { role = 'EXIT' }\r\n[rooms.K]\r\nholds = ['Key Gold']\r\n";
    assert_eq!(read(typed).unwrap(), read(clean).unwrap());
}

#[test]
fn each_step_of_the_guide_is_a_plan_and_the_last_has_all_that_it_says() {
    let guide = include_str!("../../../docs/plans.md").replace('\r', "");
    let blocks = guide.split("```toml\n# assets/mods/plans/").skip(1);
    let texts = blocks.map(|rest| rest.split_once('\n').unwrap().1.split("```").next().unwrap());
    let levels: Vec<_> = texts.map(|text| built(&read(text).unwrap(), "", 1)).collect();
    let last = levels.last().unwrap();
    let counts = [last.locks().len(), last.gates().len(), last.ledges().len(), levels.len()];
    assert_eq!(counts, [1, 1, 1, 3]);
    let role_of = |name| last.rooms().iter().find(|room| room.name() == Some(name)).unwrap().role;
    assert_eq!([role_of("hoard"), role_of("nook")], [Role::Treasure, Role::Secret]);
}

#[test]
fn the_checker_finds_a_dungeon_that_has_strayed_from_its_plan() {
    let links = ["a -- b -- c -> a", "a -[gate x]- z"];
    let plan = read(&file(&links, &format!("{ENDS}c = {{ holds = ['lever x'] }}"))).unwrap();
    let recipe = Recipe::Planned(Config::default().dungeon, vec![plan.clone()]);
    let edits: [fn(&mut Dungeon); 4] = [
        |dungeon| dungeon.ledges.clear(),
        |dungeon| dungeon.ledges[0].down = dungeon.ledges[0].down.opposite(),
        |dungeon| dungeon.gates.clear(),
        |dungeon| dungeon.gates[0].lever = dungeon.rooms[3].area.top_left(),
    ];
    for (nth, edit) in edits.into_iter().enumerate() {
        let mut level = built(&plan, "", 1);
        let Layout::Dungeon(dungeon) = &mut level.layout else { unreachable!() };
        edit(dungeon);
        assert!(check(&level, &recipe).is_err(), "edit {nth}");
    }
}

#[test]
fn the_forecast_is_what_the_floors_get_and_names_what_a_plan_overrides() {
    let content = Content::built_in();
    let config =
        Config::from_toml("dungeon = { rooms = 30, width = 128, height = 96 }\nrun.planned = 0")
            .unwrap();
    let first = FloorPlan::by_way(&config, &content, &Seed::new(1), 0, 0).generate().unwrap();
    let line = &content.forecasts(&config)[1].levels[0];
    let real = format!("{}×{}, {} rooms", first.width(), first.height(), first.rooms().len());
    assert!(line.contains(&real) && first.rooms().len() < 30, "{line}, {real}");

    let notes = |keys| content.dungeon_notes(&Config::from_toml(keys).unwrap()).concat();
    assert_eq!(notes(""), "");
    assert!(notes("dungeon = { width = 128, height = 96 }").contains("mostly corridor"));
    let overridden = notes("dungeon = { plan = 'three-wings', rooms = 4 }");
    assert!(overridden.contains("dungeon.rooms (4 becomes 7)"), "{overridden}");
    assert!(overridden.contains("dungeon.locks (2 becomes 1)"), "{overridden}");
}
