//! Draws the open page, and notes where it can be clicked.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Menu, Page, Shown, Target, Targets, cards::Card, pages::PageText};
use crate::game::{
    core::schedule::FrameSystems,
    ui::{
        theme::{self, ALARM, BODY, DIM, EDGE, FAINT, GOLD, INK, SELECTED},
        words::abridged,
    },
    view::{art::ArtAssets, camera::Covered},
};

pub(crate) fn plugin(app: &mut App) {
    let centred = Node {
        align_items: AlignItems::Center,
        padding: UiRect::horizontal(px(MARGIN)),
        ..default()
    };
    app.world_mut().spawn((MenuRoot, theme::layer(1, centred)));
    app.add_systems(Last, note_targets);
    app.add_systems(
        Update,
        (redraw_page.run_if(resource_changed::<Shown>), share_window, highlight_selected)
            .chain()
            .in_set(FrameSystems::Draw),
    );
}

/// In interface pixels.
const PAGE_WIDTH: f32 = 440.0;
const WIDEST_PAGE: f32 = 680.0;
const MARGIN: f32 = 16.0;
const PADDING: f32 = 28.0;
/// This many icons fill two rows.
const MOST_ICONS: usize = 24;
const CARD_WIDTH: f32 = 556.0;

#[derive(Component)]
struct MenuRoot;

/// The row of the entry with this index.
#[derive(Component)]
struct Row(usize);

/// Something to click: an entry's index, and the turn that a click gives it.
#[derive(Component)]
struct Clickable(usize, i32);

fn redraw_page(
    mut commands: Commands,
    art: Res<ArtAssets>,
    shown: Res<Shown>,
    root: Single<(Entity, &mut Node, &mut BackgroundColor), With<MenuRoot>>,
) {
    let (root, mut layout, mut backdrop) = root.into_inner();
    let is_title = shown.as_ref().as_ref().is_some_and(|content| content.page == Page::Title);
    // The title and the results stand to one side, so that what lies behind them shows.
    let is_aside = stands_aside(&shown);
    layout.justify_content = if is_aside { JustifyContent::Start } else { JustifyContent::Center };
    backdrop.0 = Color::BLACK.with_alpha(if shown.is_none() || is_aside { 0.0 } else { 0.55 });
    commands.entity(root).despawn_children();
    let Some(content) = &**shown else { return };
    let is_long = content.entries.len()
        + 2 * (content.cards.len() + content.icons.len())
        + content.portrait.iter().len() * 2
        > 8;
    let widest = if is_aside && !is_title { PAGE_WIDTH } else { WIDEST_PAGE - 2.0 * MARGIN };
    let node = Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        min_width: px(PAGE_WIDTH),
        max_width: px(widest),
        padding: UiRect::axes(px(PADDING), px(if is_long { 6 } else { 20 })),
        ..default()
    };
    commands.spawn((ChildOf(root), theme::panel(EDGE, node))).with_children(|page| {
        // Without a limit of its own, text is measured against the page's width with its padding.
        let wrapped = (
            TextLayout { justify: Justify::Center, linebreak: LineBreak::WordOrCharacter },
            Node { max_width: px(widest - 2.0 * PADDING), ..default() },
        );
        if let Some(picture) = &content.portrait {
            page.spawn((
                art.named_icon(picture),
                Node { width: px(96), height: px(96), flex_shrink: 0.0, ..default() },
            ));
        }
        let size = if is_title {
            60.0
        } else if is_aside && content.heading.chars().count() > 20 {
            30.0
        } else {
            40.0
        };
        page.spawn((
            theme::label(
                &content.heading,
                size,
                if content.page == Page::Death { ALARM } else { GOLD },
            ),
            wrapped.clone(),
        ));
        for row in &content.icons {
            page.spawn(Node {
                flex_wrap: FlexWrap::Wrap,
                justify_content: JustifyContent::Center,
                max_width: px(widest - 2.0 * PADDING),
                ..default()
            })
            .with_children(|icons| {
                for (picture, is_lit) in row.iter().take(MOST_ICONS) {
                    icons.spawn((
                        art.named_icon(picture).with_color(if *is_lit {
                            Color::WHITE
                        } else {
                            FAINT.with_alpha(0.25)
                        }),
                        theme::icon_node(),
                    ));
                }
            });
        }
        for line in &content.lines {
            page.spawn((theme::label(abridged(line, 160), BODY, DIM), wrapped.clone()));
        }
        content
            .news
            .iter()
            .for_each(|line| _ = page.spawn((theme::label(line, BODY, GOLD), wrapped.clone())));
        content
            .cards
            .iter()
            .for_each(|card| spawn_card(page, card, true, &art, widest - 2.0 * PADDING));
        page.spawn(Node { height: px(if is_long { 2 } else { 16 }), ..default() });
        (0..content.entries.len()).for_each(|index| {
            spawn_row(page, &art, content, index, if is_long { 24.0 } else { 34.0 })
        });
        // The longest page has no room for it.
        if content.entries.len() < 15 {
            page.spawn((
                theme::label(&content.prompt, BODY, FAINT),
                Node { margin: UiRect::top(px(if is_long { 0 } else { 10 })), ..default() },
            ));
        }
    });
}

fn stands_aside(shown: &Shown) -> bool {
    let page = shown.as_ref().map(|text| &text.page);
    matches!(page, Some(Page::Title | Page::Death | Page::Victory | Page::MazeWalked))
}

/// Keeps the page off the sidebar where there is room for both, and tells the camera what it covers.
fn share_window(
    shown: Res<Shown>,
    scale: Res<UiScale>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut root: Single<&mut Node, With<MenuRoot>>,
    mut covered: ResMut<Covered>,
) {
    let beside_sidebar = (window.width() - covered.right) / scale.0;
    let right = px(if beside_sidebar >= WIDEST_PAGE { covered.right / scale.0 } else { 0.0 });
    if root.right != right {
        root.right = right;
    }
    covered.left = if stands_aside(&shown) { (PAGE_WIDTH + 2.0 * MARGIN) * scale.0 } else { 0.0 };
}

fn spawn_card(
    parent: &mut ChildSpawnerCommands,
    card: &Card,
    is_lit: bool,
    art: &ArtAssets,
    width: f32,
) {
    let row = Node {
        width: px(width),
        align_items: AlignItems::Center,
        column_gap: px(10),
        padding: UiRect::vertical(px(2)),
        ..default()
    };
    parent.spawn(row).with_children(|row| {
        let mut icon = row.spawn(theme::icon_node());
        card.picture.iter().for_each(|picture| {
            _ = icon.insert(art.named_icon(picture).with_color(if is_lit {
                Color::WHITE
            } else {
                FAINT
            }))
        });
        let words = (
            TextSpan::new(format!("  {}", card.words)),
            theme::font(BODY),
            TextColor(if is_lit { INK } else { FAINT }),
        );
        let text =
            (theme::label(&card.name, BODY, if is_lit { GOLD } else { FAINT }), children![words]);
        // In a row, text is measured as if every word had a line to itself.
        let column = Node {
            width: px(width - 42.0),
            flex_direction: FlexDirection::Column,
            flex_shrink: 0.0,
            ..default()
        };
        row.spawn((column, children![text]));
    });
}

fn spawn_row(
    page: &mut ChildSpawnerCommands,
    art: &ArtAssets,
    content: &PageText,
    index: usize,
    height: f32,
) {
    let entry = &content.entries[index];
    let node = Node {
        align_self: AlignSelf::Stretch,
        align_items: AlignItems::Center,
        min_height: px(height),
        padding: UiRect::horizontal(px(12)),
        border: UiRect::left(px(4)),
        ..default()
    };
    let mut row = page.spawn((Row(index), node));
    row.insert_if(Clickable(index, 0), || entry.is_enabled).with_children(|row| {
        if let Some(card) = &entry.card {
            row.spawn(Node { padding: UiRect::vertical(px(6)), ..default() })
                .with_children(|cell| spawn_card(cell, card, entry.is_enabled, art, CARD_WIDTH));
            return;
        }
        let grows = Node { flex_grow: 1.0, margin: UiRect::right(px(24)), ..default() };
        row.spawn((
            theme::label(&entry.label, BODY, if entry.is_enabled { INK } else { FAINT }),
            grows,
        ));
        let arrow = |text, turn| {
            (
                Clickable(index, turn),
                theme::label(text, BODY, DIM),
                Node { padding: UiRect::horizontal(px(10)), ..default() },
            )
        };
        if entry.choice.is_dial() {
            row.spawn(arrow("<", -1));
        }
        let width =
            Node { min_width: if entry.choice.is_dial() { px(52) } else { auto() }, ..default() };
        row.spawn((
            theme::label(&entry.value, BODY, GOLD),
            TextLayout { justify: Justify::Center, ..default() },
            width,
        ));
        if entry.choice.is_dial() {
            row.spawn(arrow(">", 1));
        }
    });
}

fn highlight_selected(
    menu: Res<Menu>,
    mut rows: Query<(&Row, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (row, mut background, mut border) in &mut rows {
        let (fill, edge) =
            if row.0 == menu.selected() { (SELECTED, GOLD) } else { (Color::NONE, Color::NONE) };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge));
    }
}

fn note_targets(
    window: Single<&Window, With<PrimaryWindow>>,
    clickables: Query<(&Clickable, &ComputedNode, &UiGlobalTransform)>,
    mut targets: ResMut<Targets>,
) {
    let target = |(&Clickable(entry, turn), node, place): (
        &Clickable,
        &ComputedNode,
        &UiGlobalTransform,
    )| {
        let [centre, size] = [place.translation, node.size].map(|it| it / window.scale_factor());
        Target { area: Rect::from_center_size(centre, size), entry, turn }
    };
    targets.0 = clickables.iter().map(target).collect();
    targets.0.sort_by_key(|target| target.turn == 0);
}
