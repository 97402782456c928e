//! The text that describes the player's situation: the goal, a prompt, and the keys.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::lessons::Teaching;
use crate::{
    config::ConfigError,
    content::{
        Category,
        phrase::{Phrase, phrase},
    },
    game::{
        core::{
            level::LevelRole,
            rules::{ActiveConfig, ActiveContent},
            schedule::{Hold, Holds},
        },
        plugin::CurrentLevel,
        scenes::{carving::Carving, request::LevelRequest},
        session::{
            Mode, Session, bindings::Action, live_config::LiveConfig, live_content::LiveContent,
            profile::Profile, recording::playback::Playback, run::Run,
        },
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            combat::health::Health,
            hero::{HeroTile, inventory::Inventory},
            items::wares::{Offer, Refusal, SPARE_COINS, in_reach},
            monsters::ambush::Ambush,
            physics::Body,
            run_stats::{GiftQuota, RunStats},
            terrain::{exit::Exit, stairs::LeftBehind},
        },
        ui::{
            control_names::ControlNames,
            language::{Language, Say, say},
            words::clock,
        },
    },
    levels::{
        Recipe, Scene,
        minefield::{
            hint::{PlacedNumber, Reason},
            rules::{BoardOutcome, Face},
        },
        stock::item::Price,
    },
};

#[derive(SystemParam)]
pub(super) struct Situation<'w, 's> {
    live_config: Res<'w, LiveConfig>,
    session: Res<'w, Session>,
    role: Res<'w, LevelRole>,
    live_content: Res<'w, LiveContent>,
    content: Res<'w, ActiveContent>,
    holds: Res<'w, Holds>,
    request: Res<'w, LevelRequest>,
    level: Res<'w, CurrentLevel>,
    stats: Res<'w, RunStats>,
    quota: Res<'w, GiftQuota>,
    controls: ControlNames<'w>,
    language: Res<'w, Language>,
    profile: Res<'w, Profile>,
    exit: Res<'w, Exit>,
    teaching: Res<'w, Teaching>,
    rooms: Query<'w, 's, &'static MinedRoom>,
    ambushes: Query<'w, 's, &'static Ambush>,
    run: Option<Res<'w, Run>>,
    playback: Option<Res<'w, Playback>>,
    board: Option<Res<'w, MinefieldBoard>>,
    carving: Option<Res<'w, Carving>>,
    hero_tile: Query<'w, 's, &'static HeroTile>,
    hero: Query<'w, 's, (&'static Body, &'static Health, &'static Inventory)>,
    offers: Query<'w, 's, &'static Offer>,
    left_behind: LeftBehind<'w, 's>,
    config: Res<'w, ActiveConfig>,
}

impl Situation<'_, '_> {
    fn run(&self) -> Option<&Run> {
        self.run.as_deref().filter(|_| self.session.mode == Mode::Run)
    }

    pub(super) fn is_replay(&self) -> bool {
        self.playback.is_some()
    }

    /// The mined room that the hero is in.
    fn room(&self) -> Option<&MinedRoom> {
        let hero = self.hero_tile.single().ok()?;
        self.rooms.iter().find(|room| room.holds(hero.tile))
    }

    pub(super) fn is_fighting_on_a_board(&self) -> bool {
        self.room().is_some_and(|room| room.is_in_fight)
    }

    /// The text of these phrases, each on a line of its own.
    fn lines(&self, phrases: impl IntoIterator<Item = Phrase>) -> String {
        phrases.into_iter().map(|phrase| self.language.say(&phrase)).collect::<Vec<_>>().join("\n")
    }

    /// The errors in the config and the content files, in English.
    pub(super) fn problem(&self) -> String {
        let scene =
            if self.session.mode == Mode::FreePlay { self.session.scene } else { Scene::Dungeon };
        let problems = self
            .live_config
            .problem(scene)
            .into_iter()
            .chain(self.live_content.config_problem.clone())
            .chain(self.live_content.loaded.check().err());
        ConfigError::combine(problems).err().map(|problems| problems.summary()).unwrap_or_default()
    }

    /// Where the hero is, the time, and the goal.
    pub(super) fn status(&self) -> String {
        let mut stakes = None;
        let goal = match (&self.request.recipe, &*self.exit) {
            _ if matches!(*self.role, LevelRole::Preview(_)) => return String::new(),
            _ if self.carving.is_some() => {
                return say!(
                    self.language,
                    "status-carving",
                    key = self.controls.of(Action::Strike)
                );
            }
            (_, Exit::Guarded(boss)) => {
                let name =
                    Phrase::name(Category::Monsters, boss, &self.content.monsters[boss].name);
                phrase!("goal-boss", name)
            }
            (_, Exit::Barred(_))
                if let Some(progress) = self.rooms.iter().find_map(MinedRoom::siege_progress) =>
            {
                phrase!("goal-siege", percent = (100.0 * progress) as u32)
            }
            (Recipe::Minefield(_), Exit::Barred(_)) => {
                stakes = self.stakes();
                phrase!("goal-board")
            }
            (Recipe::Arena, Exit::Barred(_)) => phrase!("goal-arena"),
            (_, _) if self.is_fighting_on_a_board() && self.level.minefield().is_none() => {
                phrase!("goal-waves")
            }
            _ if self.left_behind.has_prize() => phrase!("goal-prizes"),
            _ if self.role.is_last_floor() => phrase!("goal-crown"),
            (Recipe::Maze(_), _) => {
                phrase!("goal-maze", steps = self.hero_tile.single().map_or(0, |hero| hero.steps))
            }
            _ => phrase!("goal-stairs"),
        };
        let Some(run) = self.run() else {
            let time = clock(self.board.as_ref().map_or(self.stats.seconds, |board| board.seconds));
            return self.lines([time.into(), goal].into_iter().chain(stakes));
        };
        let biome = self.content.biome(&self.level.biome);
        let biome = Phrase::name(Category::Biomes, &biome.id, &biome.name);
        let time = clock(self.stats.seconds);
        let floor = phrase!("status-floor", floor = run.floor + 1, floors = run.floors(), time);
        self.lines([biome, floor, goal].into_iter().chain(stakes).chain(self.gift()))
    }

    /// How far the hero is from the floor's gift, if that has to be earned.
    fn gift(&self) -> Option<Phrase> {
        match self.quota.left_to_slay(&self.stats) {
            _ if self.quota.0 == 0 => None,
            0 => Some(phrase!("status-gift-earned")),
            monsters => Some(phrase!("status-gift-quota", monsters)),
        }
    }

    /// What the player can do here, or a lesson.
    pub(super) fn prompt(&self) -> Option<String> {
        if self.is_replay() {
            return None;
        }
        if self.holds.contains(Hold::READY) {
            return Some(say!(self.language, "prompt-ready"));
        }
        if self.holds.contains(Hold::MAP) {
            return Some(say!(self.language, "prompt-map", key = self.controls.of(Action::Map)));
        }
        if self.is_on_stairs() {
            return self.offer().or_else(|| Some(self.stairs()));
        }
        let Some(board) = self.board.as_ref().filter(|board| !board.is_cleared()) else {
            return self.offer().or_else(|| self.mined_room()).or_else(|| self.lesson());
        };
        let hint = board.hint.as_ref().map(|hint| {
            let is_misflagged = !hint.is_mine && board.game.face(hint.square) == Face::Flagged;
            let hint = hint.reason.phrase();
            if is_misflagged { phrase!("hint-pull-flag", hint) } else { hint }
        });
        if board.game.outcome() == BoardOutcome::Lost {
            let [retry, new_seed] = [Action::Retry, Action::NewSeed].map(|it| self.controls.of(it));
            let way_out = match hint {
                Some(hint) => phrase!("board-lost-hint", hint),
                None => phrase!("board-lost-guess"),
            };
            return Some(self.lines([phrase!("board-lost", retry, new_seed), way_out]));
        }
        hint.map(|hint| self.language.say(&hint)).or_else(|| self.lesson())
    }

    fn is_on_stairs(&self) -> bool {
        self.hero.single().is_ok_and(|(body, ..)| self.exit.is_open_under(body.at, &self.level))
    }

    /// How to take the stairs underfoot, and what leaving now would cost.
    fn stairs(&self) -> String {
        let (has_prize, key) = (self.left_behind.has_prize(), self.controls.of(Action::Interact));
        let how = match self.quota.left_to_slay(&self.stats) {
            _ if self.role.is_last_floor() => phrase!("stairs-crown", key),
            0 if has_prize => phrase!("stairs-without-prize", key),
            0 => phrase!("stairs-leave", key),
            monsters => phrase!("stairs-without-gift", key, monsters),
        };
        self.lines(has_prize.then(|| phrase!("stairs-prize-here")).into_iter().chain([how]))
    }

    fn lesson(&self) -> Option<String> {
        let (lesson, _) = self.teaching.0.as_ref().filter(|(lesson, _)| !lesson.is_a_callout())?;
        let mine_cost = self.run().map(|_| self.config.run.mine_damage as u32);
        Some(self.language.say(&lesson.words(&self.controls, mine_cost, 0)))
    }

    /// What a run's board pays or, in free play, the time to beat.
    fn stakes(&self) -> Option<Phrase> {
        if self.run().is_none() {
            let best = self.profile.best_time(&self.config, Scene::Minefield)?;
            return Some(phrase!("status-best-time", time = clock(best)));
        }
        let wage = self.config.loot.board_coins as u32;
        let board = self.board.as_ref().filter(|_| wage > 0)?;
        let (coins, seconds_left) = (board.pay(wage), board.par_seconds() - board.seconds);
        Some(if seconds_left > 0.0 {
            phrase!("status-pay-until", coins, time = clock(seconds_left))
        } else {
            phrase!("status-pay", coins)
        })
    }

    /// How to get at a mined room's chest, once its fight is over.
    fn mined_room(&self) -> Option<String> {
        let room = self.room()?;
        let is_over =
            *self.exit == Exit::Open && self.ambushes.iter().all(|ambush| ambush.room != room.room);
        let (device, key) = (self.controls.device(), self.controls.of(Action::Dig));
        (is_over && room.has_chest).then(|| say!(self.language, "prompt-chest", device, key))
    }

    /// What the ware in reach is, and what it costs.
    fn offer(&self) -> Option<String> {
        let (body, &health, inventory) = self.hero.single().ok()?;
        let offers = self.offers.iter().map(|offer| ((), offer));
        let ((), offer) = in_reach(offers, body.at, self.is_on_stairs())?;
        let goods = match &offer.ware.relic {
            Some(id) => {
                let relic = &self.content.relics[id];
                let name = Phrase::name(Category::Relics, id, &relic.name);
                phrase!("offer-relic", name, description = relic.words())
            }
            None => phrase!("offer-potion", hearts = self.config.loot.potion_heals),
        };
        let price = match offer.ware.price {
            Price::Coins(0) => phrase!("price-nothing"),
            Price::Coins(count) => phrase!("count-coins", count),
            Price::Hearts(count) => phrase!("count-hearts", count),
        };
        let key = self.controls.of(Action::Interact);
        let terms = match offer.obstacle(inventory, &self.content, health) {
            Some(Refusal::AlreadyHeld) => phrase!("offer-already-held", price),
            Some(Refusal::TooFewCoins) => phrase!("offer-too-few-coins", price),
            Some(Refusal::LastHeart) => phrase!("offer-last-heart", price),
            Some(Refusal::NotHurt) => phrase!("offer-not-hurt", price),
            None if offer.is_spare(inventory, &self.content) => {
                phrase!("offer-spare", key, coins = SPARE_COINS)
            }
            None => phrase!("offer-take", key, price),
        };
        Some(self.lines([goods, terms]))
    }

    /// The keys that matter here, two to a line.
    pub(super) fn keys(&self) -> String {
        use Action::{Dash, Dig, Hint, Interact, Map, NewSeed, NextScene, Strike};
        let (key_of, menu) = (|action| self.controls.first_of(action), self.controls.pausing());
        if self.is_replay() {
            let [pause, slower, faster, back, onward, up, down] =
                [Strike, Action::Left, Action::Right, Dash, Dig, Action::Up, Action::Down]
                    .map(key_of);
            return say!(
                self.language,
                "keys-replay",
                slower,
                faster,
                back,
                onward,
                up,
                down,
                pause,
                menu
            );
        }
        let is_digging = self.board.as_ref().is_some_and(|board| !board.is_cleared());
        if self.is_fighting_on_a_board() {
            let [flag, dig, attack, dash] = [Interact, Dig, Strike, Dash].map(key_of);
            return say!(self.language, "keys-board-fight", flag, dig, attack, dash);
        }
        let is_mined = self.room().is_some_and(|room| room.plan.is_none());
        let mut listed = vec![phrase!("keys-move", key = self.controls.walking())];
        if is_digging || is_mined {
            listed.push(phrase!("keys-dig", key = key_of(if is_digging { Strike } else { Dig })));
            listed.push(phrase!("keys-flag", key = key_of(Interact)));
        } else {
            listed.push(phrase!("keys-attack", key = key_of(Strike)));
            listed.push(phrase!("keys-dash", key = key_of(Dash)));
        }
        listed.push(phrase!("keys-hint", key = key_of(Hint)));
        listed.push(phrase!("keys-map", key = key_of(Map)));
        if self.run().is_none() {
            listed.push(phrase!("keys-new-seed", key = key_of(NewSeed)));
            listed.push(phrase!("keys-scene", key = key_of(NextScene)));
            listed.push(phrase!("keys-workshop", key = phrase!("key-workshop")));
        }
        listed.push(phrase!("keys-menu", key = menu));
        let listed: Vec<_> = listed.iter().map(|phrase| self.language.say(phrase)).collect();
        listed.chunks(2).map(|pair| pair.join(" · ")).collect::<Vec<_>>().join("\n")
    }
}

impl Reason {
    /// The sentence of a minefield's hint.
    pub(crate) fn phrase(self) -> Phrase {
        let placed = |PlacedNumber { side, number }| {
            phrase!("hint-number", side = format!("{side:?}"), number)
        };
        match self {
            Self::NumberIsMet { number } => phrase!("hint-number-safe", number),
            Self::NumberNeedsAll { number } => phrase!("hint-number-mine", number),
            Self::OverlapIsEnough { first, second, mines } => {
                phrase!("hint-overlap-safe", first = placed(first), second = placed(second), mines)
            }
            Self::OverlapIsTooSmall { first, second, lacks, most } => {
                let [first, second] = [first, second].map(placed);
                phrase!("hint-overlap-mine", first, second, lacks, most)
            }
            Self::CountIsMet { mines } => phrase!("hint-count-safe", mines),
            Self::OnlyMinesAreLeft => phrase!("hint-count-mine"),
        }
    }
}
