//! A contact sheet in line art, laid out as the PNG one is.

use std::io::{self, Write};

use svg::{
    Node,
    node::element::{Group, Text},
};

use super::{SvgDrawing, TILE, blank_page, draw, write_page};
use crate::export::{
    sheet::{LABEL, Layout, THUMBNAIL},
    shown_level::ShownLevel,
};

/// A level's drawing, shrunk to fit a cell of the sheet, under its label.
pub(crate) struct Thumbnail {
    group: Group,
    height: u32,
}

pub(crate) fn thumbnail(shown_level: &ShownLevel, seed: u64) -> Thumbnail {
    let (_, SvgDrawing { frame, mut body, .. }) = draw(shown_level);
    // An id may stand only once in a file, and each drawing has the same ones.
    for child in body.get_children_mut().into_iter().flatten() {
        if let Some(attributes) = child.get_attributes_mut() {
            attributes.remove("id");
        }
    }
    let scale = f64::from(THUMBNAIL) / f64::from(frame.width.max(frame.height) * TILE);
    let (left, top) = (-frame.x * TILE, -frame.y * TILE);
    let place = format!("translate(0 {LABEL}) scale({scale:.5}) translate({left} {top})");
    let label = Text::new(format!("seed {seed}")).set("y", LABEL - 8).set("font-size", 16);
    Thumbnail {
        group: Group::new().add(label).add(body.set("transform", place)),
        height: LABEL + (f64::from(frame.height * TILE) * scale).ceil() as u32,
    }
}

pub(crate) fn write(thumbnails: Vec<Thumbnail>, out: &mut dyn Write) -> io::Result<()> {
    let tallest = thumbnails.iter().map(|it| it.height).max().unwrap_or(0);
    let layout = Layout::new(thumbnails.len(), tallest);
    let [width, height] = layout.size();
    let mut page = blank_page("Contact sheet".to_owned(), width.into(), height.into())
        .set("width", width)
        .set("height", height);
    for (index, thumbnail) in (0..).zip(thumbnails) {
        let [x, y] = layout.corner(index);
        page.append(thumbnail.group.set("transform", format!("translate({x} {y})")));
    }
    write_page(&page, out)
}
