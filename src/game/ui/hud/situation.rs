//! The words for where the player stands: the goal, a prompt, and the keys.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::lessons::Teaching;
use crate::{
    config::ConfigError,
    content::verbs::effects::counted,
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
            items::wares::{Offer, SPARE_COINS, in_reach},
            monsters::ambush::Ambush,
            physics::Body,
            run_stats::{GiftQuota, RunStats},
            terrain::{exit::Exit, stairs::LeftBehind},
        },
        ui::{names::Names, words::clock},
    },
    levels::{
        Recipe, Scene,
        minefield::rules::{BoardOutcome, Face},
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
    names: Names<'w>,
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

    fn name(&self, action: Action) -> String {
        self.names.of(action)
    }

    pub(super) fn problem(&self) -> String {
        let scene =
            if self.session.mode == Mode::FreePlay { self.session.scene } else { Scene::Dungeon };
        let problems = self
            .live_config
            .problem(scene)
            .into_iter()
            .chain(self.live_content.config_problem.clone())
            .chain(self.live_content.loaded.check().err());
        ConfigError::gather(problems).err().map(|problems| problems.summary()).unwrap_or_default()
    }

    pub(super) fn status(&self) -> String {
        let goal = match (&self.request.recipe, &*self.exit) {
            _ if matches!(*self.role, LevelRole::Exhibit(_)) => return String::new(),
            _ if self.carving.is_some() => {
                return format!("The maze is being dug\n{} skips", self.name(Action::Strike));
            }
            (_, Exit::Guarded(boss)) => {
                format!("Slay the {}", self.content.monsters[boss].name)
            }
            (Recipe::Minefield(_), Exit::Barred(_)) => {
                format!("Dig every safe tile{}", self.stakes())
            }
            (Recipe::Arena, Exit::Barred(_)) => "Something stirs".to_owned(),
            _ if self.left_behind.has_prize() => "Take your prizes".to_owned(),
            _ if self.role.is_last_floor() => "Take the crown".to_owned(),
            (Recipe::Maze(_), _) => format!(
                "Reach the flag\n{} steps",
                self.hero_tile.single().map_or(0, |hero_tile| hero_tile.steps)
            ),
            _ => "Find the stairs".to_owned(),
        };
        match self.run() {
            Some(run) => format!(
                "{}\nFloor {} of {} · {}\n{goal}{}",
                self.content.biome(&self.level.biome).name,
                run.floor + 1,
                run.floors(),
                clock(self.stats.seconds),
                self.gift()
            ),
            None => format!(
                "{}\n{goal}",
                clock(self.board.as_ref().map_or(self.stats.seconds, |board| board.seconds))
            ),
        }
    }

    /// On a line of its own, where the gift has to be earned.
    fn gift(&self) -> String {
        match self.quota.left_to_slay(&self.stats) {
            _ if self.quota.0 == 0 => String::new(),
            0 => "\nThe gift is earned".to_owned(),
            more => format!("\nSlay {more} for a gift"),
        }
    }

    pub(super) fn prompt(&self) -> Option<String> {
        if self.is_replay() {
            return None;
        }
        if self.holds.contains(Hold::READY) {
            return Some("Press anything to go on.".to_owned());
        }
        if self.holds.contains(Hold::MAP) {
            return Some(format!("Time stands still. {} closes the map.", self.name(Action::Map)));
        }
        if self.is_on_stairs() {
            return self.offer().or_else(|| Some(self.stairs()));
        }
        let Some(board) = self.board.as_ref().filter(|board| !board.is_cleared()) else {
            return self.offer().or_else(|| self.mined_room()).or_else(|| self.lesson());
        };
        let reason = board.hint.as_ref().map(|hint| {
            let is_misflagged = !hint.is_mine && board.game.face(hint.square) == Face::Flagged;
            format!(
                "{}{}",
                hint.reason,
                if is_misflagged { " Pull your flag to dig it." } else { "" }
            )
        });
        if board.game.outcome() == BoardOutcome::Lost {
            let lesson = reason.map_or("The numbers proved no safe cell.".to_owned(), |reason| {
                format!("The lit cell was there to dig. {reason}")
            });
            return Some(format!(
                "A mine! {} retries this board, {} takes a new one.\n{lesson}",
                self.name(Action::Retry),
                self.name(Action::NewSeed)
            ));
        }
        reason.or_else(|| self.lesson())
    }

    fn is_on_stairs(&self) -> bool {
        self.hero.single().is_ok_and(|(body, ..)| self.exit.is_open_under(body.at, &self.level))
    }

    /// How to take the stairs underfoot, and what leaving now would cost.
    fn stairs(&self) -> String {
        let has_prize = self.left_behind.has_prize();
        let deed = match self.quota.left_to_slay(&self.stats) {
            _ if self.role.is_last_floor() => "takes the crown".to_owned(),
            0 if has_prize => "leaves without it".to_owned(),
            0 => "leaves by this way".to_owned(),
            more => format!("leaves without a gift. Slay {more} more to earn it"),
        };
        let warning = if has_prize { "A prize is still here.\n" } else { "" };
        format!("{warning}{} {deed}.", self.name(Action::Interact))
    }

    fn lesson(&self) -> Option<String> {
        let mine_cost = self.run().map(|_| self.config.run.mine_damage as u32);
        self.teaching.0.as_ref().map(|(lesson, _)| lesson.words(&self.names, mine_cost))
    }

    /// On a line of its own: what a run's board pays, or the time to beat.
    fn stakes(&self) -> String {
        let wage = self.config.loot.board_coins as u32;
        match (self.run(), &self.board) {
            (None, _) => self
                .profile
                .best_time(&self.config, Scene::Minefield)
                .map(|best| format!("\nBest {}", clock(best)))
                .unwrap_or_default(),
            (Some(_), Some(board)) if wage > 0 => {
                let left = board.par_seconds() - board.seconds;
                format!(
                    "\nPays {}{}",
                    counted(board.pay(wage), "coin"),
                    if left > 0.0 { format!(" for {}", clock(left)) } else { String::new() }
                )
            }
            _ => String::new(),
        }
    }

    /// Once the fight is over, how to get at the chest.
    fn mined_room(&self) -> Option<String> {
        let room = self
            .rooms
            .iter()
            .find(|room| self.hero_tile.single().is_ok_and(|hero| room.holds(hero.tile)))?;
        let is_over =
            *self.exit == Exit::Open && self.ambushes.iter().all(|ambush| ambush.room != room.room);
        (is_over && room.has_chest).then(|| {
            format!(
                "Dig every safe tile to unlock the chest: {} on it{}.",
                self.name(Action::Dig),
                self.names.with_mouse(", or a middle click")
            )
        })
    }

    /// What the ware in reach is, and what it takes.
    fn offer(&self) -> Option<String> {
        let (body, &health, inventory) = self.hero.single().ok()?;
        let offers = self.offers.iter().map(|offer| ((), offer));
        let ((), offer) = in_reach(offers, body.at, self.is_on_stairs())?;
        let goods = match offer.ware.relic.as_ref().map(|id| &self.content.relics[id]) {
            Some(relic) => format!("{}: {}.", relic.name, relic.words()),
            None => {
                format!("Potion: heal {}.", counted(self.config.loot.potion_heals as u32, "heart"))
            }
        };
        let price = match offer.ware.price {
            Price::Coins(0) => "nothing".to_owned(),
            Price::Coins(coins) => counted(coins, "coin"),
            Price::Hearts(hearts) => counted(hearts, "heart"),
        };
        Some(match offer.obstacle(inventory, &self.content, health) {
            Some(obstacle) => format!("{goods}\nIt costs {price}. {obstacle}"),
            None if offer.is_spare(inventory, &self.content) => format!(
                "{goods}\nYou have one. {} takes {SPARE_COINS} coins in its place.",
                self.name(Action::Interact)
            ),
            None => format!("{goods}\n{} takes it for {price}.", self.name(Action::Interact)),
        })
    }

    pub(super) fn keys(&self) -> String {
        use Action::{Dash, Hint, Interact, Map, NewSeed, NextScene, Strike};
        if self.is_replay() {
            let [pause, slower, faster, back, onward, up, down] =
                [Strike, Action::Left, Action::Right, Dash, Action::Dig, Action::Up, Action::Down]
                    .map(|action| self.names.first_of(action));
            return format!(
                "{slower} slower · {faster} faster\n{back} back · {onward} onward\n\
                 {up}, {down} change floor\n{pause} pause · {} menu",
                self.names.pausing()
            );
        }
        let is_digging = self.board.as_ref().is_some_and(|board| !board.is_cleared());
        let is_mined = self
            .hero_tile
            .single()
            .is_ok_and(|hero| self.rooms.iter().any(|room| room.holds(hero.tile)));
        let hands = if is_digging {
            [(Strike, "dig"), (Interact, "flag")]
        } else if is_mined {
            [(Action::Dig, "dig"), (Interact, "flag")]
        } else {
            [(Strike, "attack"), (Dash, "dash")]
        };
        let free = [(NewSeed, "new seed"), (NextScene, "scene")]
            .into_iter()
            .filter(|_| self.run().is_none());
        let bound = hands.into_iter().chain([(Hint, "hint"), (Map, "map")]).chain(free);

        let listed: Vec<_> = [format!("{} move", self.names.walking())]
            .into_iter()
            .chain(bound.map(|(action, does)| format!("{} {does}", self.names.first_of(action))))
            .chain(self.run().is_none().then(|| "F1 tune".to_owned()))
            .chain([format!("{} menu", self.names.pausing())])
            .collect();
        listed.chunks(2).map(|pair| pair.join(" · ")).collect::<Vec<_>>().join("\n")
    }
}
