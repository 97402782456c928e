//! Chooses what the label in the level is about, and words it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Subject, Words};
use crate::{
    content::{
        Category,
        phrase::{Phrase, phrase},
    },
    game::{
        core::{
            level::LevelRole,
            rules::{ActiveConfig, ActiveContent},
            schedule::{Hold, Holds},
            space::{self, TILE},
        },
        input::{board_cursor::HeldCursor, hero::glowing_number},
        plugin::CurrentLevel,
        session::bindings::Action,
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            combat::health::Health,
            hero::{HeroTile, inventory::Inventory},
            items::wares::{Offer, Refusal, SPARE_COINS, in_reach},
            mazes::hunter::MazeHunt,
            monsters::ambush::Ambush,
            physics::Body,
            run_stats::{GiftQuota, RunStats},
            terrain::{exit::Exit, ground::Ground, stairs::LeftBehind},
        },
        ui::{
            board_hints::hint_words,
            control_names::ControlNames,
            hud::{
                fading::figure_of,
                lessons::{Lesson, Teaching, is_hazard, nearest_chord, snare_near, weak_wall_near},
            },
            relic_words::kin_of,
            theme::{COST, GAIN, INK},
            widgets::frames::Rim,
        },
        view::{boards::proof_marks::MarkedProof, creatures::held_up::HeldUp},
    },
    levels::{
        grid::{Area, Pos},
        minefield::rules::Face,
        stock::item::Price,
    },
};

type Topic = Option<(Words, Subject)>;

/// Tiles round the hero that a lesson about fighting keeps clear.
const FIGHTING_ROOM: f32 = 2.5;

#[derive(SystemParam)]
pub(super) struct Topics<'w, 's> {
    level: Res<'w, CurrentLevel>,
    role: Res<'w, LevelRole>,
    config: Res<'w, ActiveConfig>,
    content: Res<'w, ActiveContent>,
    ground: Res<'w, Ground>,
    holds: Res<'w, Holds>,
    exit: Res<'w, Exit>,
    stats: Res<'w, RunStats>,
    quota: Res<'w, GiftQuota>,
    hunt: Res<'w, MazeHunt>,
    teaching: Res<'w, Teaching>,
    marked: Res<'w, MarkedProof>,
    cursor: Res<'w, HeldCursor>,
    held_up: Res<'w, HeldUp>,
    board: Option<Res<'w, MinefieldBoard>>,
    controls: ControlNames<'w>,
    hero: Query<'w, 's, HeroParts>,
    rooms: Query<'w, 's, &'static MinedRoom>,
    ambushes: Query<'w, 's, &'static Ambush>,
    offers: Query<'w, 's, &'static Offer>,
    left_behind: LeftBehind<'w, 's>,
}

#[derive(bevy::ecs::query::QueryData)]
struct HeroParts {
    place: &'static HeroTile,
    body: &'static Body,
    health: &'static Health,
    inventory: &'static Inventory,
}

impl Words {
    fn line(rim: Rim, line: Phrase) -> Self {
        Self { rim, name: None, lines: vec![(line, INK)], key: None }
    }
}

impl Subject {
    fn thing(area: Rect) -> Self {
        Self { area, is_one_thing: true, pointed: None }
    }

    fn tile(tile: Pos) -> Self {
        Self::thing(space::rect(Area::around(tile, 0)))
    }

    /// The part of a mined room in which things happen. On the first board the monsters wait.
    fn board(room: &MinedRoom, pointed: Option<Pos>) -> Self {
        let area = if room.is_teaching { room.floor.area().grown(1) } else { room.room };
        Self { area: space::rect(area), is_one_thing: false, pointed }
    }
}

impl Topics<'_, '_> {
    pub(super) fn most_pressing(&self) -> Topic {
        let hero = self.hero.single().ok()?;
        if self.holds.contains(Hold::READY) {
            let words = Words::line(Rim::Gold, phrase!("prompt-ready"));
            return Some((words, Subject::thing(figure_of(hero.body))));
        }
        let room = self.rooms.iter().find(|room| room.holds(hero.place.tile));
        room.and_then(|room| self.keys_at_cursor(room))
            .or_else(|| self.ware(&hero))
            .or_else(|| self.stairs(&hero))
            .or_else(|| self.hint())
            // A lesson would lie on the relic that the hero holds up.
            .or_else(|| self.lesson(&hero, room).filter(|_| !self.held_up.is_showing()))
            .or_else(|| self.chest(room?))
    }

    fn keys_at_cursor(&self, room: &MinedRoom) -> Topic {
        let cursor = self.cursor.0.filter(|cursor| !cursor.is_a_tap())?;
        let [attack, dig] = [Action::Strike, Action::Dig].map(|it| self.controls.first_of(it));
        let line = match room.game.face(room.floor.square_at(cursor.tile)?) {
            _ if glowing_number(room, cursor.tile, &self.config).is_some() => {
                phrase!("cursor-chord", attack)
            }
            _ if !cursor.flags_on_release => return None,
            Face::Hidden if room.flags_in_hand() == 0 => phrase!("cursor-no-flag", dig),
            Face::Hidden => phrase!("cursor-flag", dig),
            Face::Flagged => phrase!("cursor-unflag"),
            _ => return None,
        };
        Some((Words::line(Rim::Cold, line), Subject::board(room, None)))
    }

    fn is_on_stairs(&self, hero: &HeroPartsItem) -> bool {
        self.exit.is_open_under(hero.body.at, &self.level)
    }

    /// What the ware in reach is, and what it costs.
    fn ware(&self, hero: &HeroPartsItem) -> Topic {
        let offers = self.offers.iter().map(|offer| ((), offer));
        let ((), offer) = in_reach(offers, hero.body.at, self.is_on_stairs(hero))?;
        let (name, effect) = match &offer.ware.relic {
            Some(id) => {
                let relic = &self.content.relics[id];
                (Phrase::name(Category::Relics, id, &relic.name), relic.perk.words())
            }
            None if let Some(boon) = offer.ware.boon => {
                let (count, boon) = (boon.amount(), boon.name());
                (phrase!("boon-name", boon), phrase!("boon-effect", boon, count))
            }
            None => {
                let hearts = self.config.loot.potion_heals;
                (phrase!("offer-potion"), phrase!("effect-heal", hearts))
            }
        };
        let price = match offer.ware.price {
            Price::Coins(0) => phrase!("price-nothing"),
            Price::Coins(count) => phrase!("count-coins", count),
            Price::Hearts(count) => phrase!("count-hearts", count),
        };
        let mut words = Words { name: Some(name), ..Words::line(Rim::Gold, effect) };
        let kin =
            (offer.ware.relic.as_ref()).and_then(|id| kin_of(id, hero.inventory, &self.content));
        words.lines.extend(kin.map(|line| (line, GAIN)));
        if self.content.gives_only_one_ware(&self.level) {
            words.lines.push((phrase!("offer-only-one"), COST));
        }
        let terms = match offer.obstacle(hero.inventory, &self.content, *hero.health) {
            Some(Refusal::AlreadyHeld) => Err(phrase!("offer-already-held", price)),
            Some(Refusal::TooFewCoins) => Err(phrase!("offer-too-few-coins", price)),
            Some(Refusal::LastHeart) => Err(phrase!("offer-last-heart", price)),
            Some(Refusal::NotHurt) => Err(phrase!("offer-not-hurt", price)),
            None if offer.is_spare(hero.inventory, &self.content) => {
                Ok(phrase!("offer-spare", coins = SPARE_COINS))
            }
            None => Ok(phrase!("offer-take", price)),
        };
        match terms {
            Ok(deal) => words.key = Some([self.controls.first_of(Action::Interact), deal]),
            Err(refusal) => {
                words.rim = Rim::Plain;
                words.lines.push((refusal, COST));
            }
        }
        // A ware stands on a counter, with its price below.
        let area =
            Rect::from_center_size(offer.at + Vec2::Y * 0.3 * TILE, Vec2::new(1.0, 2.4) * TILE);
        Some((words, Subject::thing(area)))
    }

    /// How to take the stairs underfoot, and what leaving now would cost.
    fn stairs(&self, hero: &HeroPartsItem) -> Topic {
        if !self.is_on_stairs(hero) {
            return None;
        }
        let (has_prize, monsters) =
            (self.left_behind.has_prize(), self.quota.left_to_slay(&self.stats));
        let is_last = self.role.is_last_floor();
        let warnings = [
            has_prize.then(|| phrase!("stairs-prize-here")),
            (monsters > 0 && !is_last).then(|| phrase!("stairs-gift-unearned", monsters)),
        ];
        let lines: Vec<_> = warnings.into_iter().flatten().map(|line| (line, COST)).collect();
        let action = match () {
            () if is_last => phrase!("stairs-crown"),
            () if lines.is_empty() => phrase!("stairs-leave"),
            () => phrase!("stairs-leave-anyway"),
        };
        let key = Some([self.controls.first_of(Action::Interact), action]);
        let area = Subject::tile(self.level.exit).area.union(figure_of(hero.body));
        Some((Words { rim: Rim::Gold, name: None, lines, key }, Subject::thing(area)))
    }

    /// A pure minefield's hint. It keeps off the board, whose numbers the player needs.
    fn hint(&self) -> Topic {
        let board = self.board.as_ref().filter(|board| !board.is_cleared())?;
        Some((Words::line(Rim::Gold, hint_words(board)?), self.whole_level()))
    }

    fn whole_level(&self) -> Subject {
        Subject { area: space::rect(self.level.tiles.area()), ..default() }
    }

    fn lesson(&self, hero: &HeroPartsItem, room: Option<&MinedRoom>) -> Topic {
        let (&(lesson, _), here) = (self.teaching.0.as_ref()?, hero.place.tile);
        let proof = room.zip(self.marked.0);
        let number = proof.and_then(|(room, (_, it))| Some(room.floor.board.number(it.number?)));
        let mine_cost =
            (*self.role != LevelRole::Free).then_some(self.config.run.mine_damage as u32);
        let words =
            Words::line(Rim::Gold, lesson.words(&self.controls, mine_cost, number.unwrap_or(0)));
        let tile = match lesson {
            Lesson::Lead => room.and_then(|room| room.tiles_showing(Face::Flagged).next()),
            Lesson::Chord => room.and_then(|room| nearest_chord(room, here, &self.config)),
            Lesson::Snare => snare_near(&self.hunt, hero.body.at),
            Lesson::Cut => weak_wall_near(here, &self.level, &self.config, &self.ground),
            Lesson::Shove => Area::around(here, 4)
                .tiles()
                .filter(|&tile| is_hazard(&self.ground, tile))
                .min_by_key(|tile| tile.distance_squared(here)),
            _ => None,
        };
        let figure = figure_of(hero.body);
        let subject = match (lesson, room) {
            (_, Some(room)) if room.is_in_fight || lesson.is_about_a_fight_on_a_board() => {
                Subject::board(room, tile)
            }
            (Lesson::Dig | Lesson::Mines, _) => self.whole_level(),
            (
                Lesson::Attack | Lesson::Dash | Lesson::Ability | Lesson::Shove | Lesson::Hunter,
                _,
            ) => Subject {
                area: figure.inflate(FIGHTING_ROOM * TILE),
                is_one_thing: false,
                pointed: tile,
            },
            _ => {
                let marked = tile.map(|tile| Subject::tile(tile).area.inflate(TILE / 2.0));
                Subject { pointed: tile, ..Subject::thing(figure.union(marked.unwrap_or(figure))) }
            }
        };
        Some((words, subject))
    }

    /// How to get at a mined room's chest, once its fight is over.
    fn chest(&self, room: &MinedRoom) -> Topic {
        let is_over =
            *self.exit == Exit::Open && self.ambushes.iter().all(|ambush| ambush.room != room.room);
        (is_over && room.has_chest && room.plan.is_none()).then(|| {
            let (device, key) = (self.controls.device(), self.controls.of(Action::Dig));
            let words = Words::line(Rim::Plain, phrase!("prompt-chest", device, key));
            (words, Subject::board(room, Some(room.chest_tile())))
        })
    }
}
