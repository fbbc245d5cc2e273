//! The map: every node of a round, on a disc.
//!
//! A node's distance from the centre is its g, and its angle comes from its path alone. So a path
//! is in the same place in every search from one start, and two maps can be compared.

use std::f32::consts::TAU;

use super::{
    Replay,
    raster::{Point, Raster},
};
use crate::{
    Move,
    search::tree::{Index, Node, NodeState, Tree},
};

/// The order in which moves share a wedge, whatever order the search tries them in.
const CLOCKWISE: [Move; 4] = [Move::Left, Move::Up, Move::Right, Move::Down];

/// About a millisecond's worth of nodes to place, and of nodes and pixels to paint.
const PLACED_AT_ONCE: usize = 2_000;
const PAINTED_AT_ONCE: usize = 100_000;

/// Opacities. The more opaque mark wins a pixel, so a dot lies on its edge, and OPEN on top of all.
const FADED_EDGE: u8 = 120;
const EDGE: u8 = 253;
const OPEN_DOT: u8 = 255;

/// A part of the disc, in turns clockwise from the top. A node is in the middle of its wedge.
#[derive(Clone, Copy)]
struct Wedge {
    start: f32,
    width: f32,
}

impl Wedge {
    const WHOLE: Self = Self { start: 0.0, width: 1.0 };

    /// A child's share of its parent's wedge. The legal moves share the wedge equally, except the
    /// one that undoes the last move. If a search keeps that child, it gets the whole wedge, and so
    /// lies straight on from its parent.
    fn share(self, child: &Node, tree: &Tree) -> Self {
        let (parent, size) = (&tree[child.parent], tree.puzzle().start().size());
        let (mut shares, mut own) = (0.0, None);
        for step in CLOCKWISE {
            let undoes = parent.step == Some(step.opposite());
            if !undoes && size.neighbour(parent.blank.into(), step).is_some() {
                own = if child.step == Some(step) { Some(shares) } else { own };
                shares += 1.0;
            }
        }
        let width = self.width / shares;
        own.map_or(self, |own| Self { start: self.start + own * width, width })
    }

    /// The position of a node at depth `g` in this wedge, in moves from the centre, with y
    /// downwards.
    fn point(self, g: u32) -> Point {
        let (sin, cos) = (TAU * (self.start + self.width / 2.0)).sin_cos();
        [g as f32 * sin, g as f32 * -cos]
    }
}

/// What is worked out once for each node, and then serves every painting of its round.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    wedge: Wedge,
    pub(super) point: Point,
    /// The node's f, or 0 in a search that has none. An `Option` would cost 4 more bytes a node.
    f: f32,
}

/// Where the discs lie in a picture, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Discs {
    /// The centre of the start's disc, and that of the goal's in a bidirectional search.
    pub(crate) centres: [Point; 2],
    /// The length of one move.
    pub(crate) scale: f32,
}

impl Discs {
    fn pixel(&self, node: &Node, [x, y]: Point) -> Point {
        let [left, top] = self.centres[node.side as usize];
        [left + x * self.scale, top + y * self.scale]
    }
}

/// A picture of the map, which [`Replay::paint`] fills in a little at a time.
pub(crate) struct Painting {
    pub(crate) raster: Raster,
    pub(crate) discs: Discs,
    /// The width of a thin line, in pixels.
    pub(crate) pen: f32,
    /// Colours as 0xRRGGBB. The first is for OPEN. The rest are a ramp that runs upwards from the
    /// least f or, in a search with no f, from the first expansion.
    pub(crate) colours: Vec<u32>,
    /// How many nodes have been painted.
    pub(crate) painted: usize,
}

impl Replay {
    /// Goes on with a painting. Once it is finished, gives the values at the two ends of its ramp.
    pub(crate) fn paint(&mut self, painting: &mut Painting) -> Option<[f32; 2]> {
        if !self.place_more() {
            return None;
        }
        let (tree, picture) = (&self.search.state.tree, &self.picture);
        let Painting { raster, discs, pen, colours, painted } = painting;
        let [least, most] = picture.f_range.unwrap_or([1.0, picture.expansions.max(1) as f32]);
        let last_shade = (colours.len() - 2) as f32;
        // The more nodes there are, the finer the lines. Each radius is a multiple of the pen's
        // width.
        let finest = (1.2 - 0.045 * (picture.spots.len() + 1).ilog2() as f32).max(0.45);

        let mut work = 0;
        while let Some(spot) = picture.spots.get(*painted) {
            if work > PAINTED_AT_ONCE {
                return None;
            }
            let (node, history) = (&tree[*painted as Index], picture.nodes[*painted]);
            *painted += 1;
            let parent = node.parent as usize;
            let Some(parent_spot) = picture.spots.get(parent) else { continue };
            let value = match (picture.f_range, history.order) {
                (Some(_), _) => spot.f,
                (None, 0) => picture.nodes[parent].order as f32,
                (None, order) => order as f32,
            };
            let colour = colours[1 + ((value - least) / (most - least) * last_shade) as usize];
            let waits = matches!(
                self.state_on_show(*painted as Index - 1),
                NodeState::New | NodeState::Open
            );
            let is_held = matches!(history.state, NodeState::Closed | NodeState::Cutoff);
            let opacity = if waits || (is_held && !self.forgets) { EDGE } else { FADED_EDGE };

            // A node with room around it has a thicker edge, and a dot.
            let room = (TAU * spot.wedge.width * node.g as f32).min(1.0) * discs.scale / *pen;
            let line = *pen * (0.04 * room).clamp(finest, 1.5);
            let dot = *pen * (0.13 * room).clamp(2.4 * finest + 0.1, 5.0);
            let (from, to) = (discs.pixel(node, parent_spot.point), discs.pixel(node, spot.point));
            work += 4 + raster.stroke(from, to, line, colour, opacity);
            if waits {
                work += raster.stroke(to, to, dot, colours[0], OPEN_DOT);
            } else if room > 16.0 {
                work += raster.stroke(to, to, 0.8 * dot, colour, opacity + 1);
            }
        }
        Some([least, most])
    }

    /// The points of the path from its root to a node.
    pub(crate) fn trail(&self, index: Index) -> Vec<Point> {
        let tree = &self.search.state.tree;
        let lineage: Vec<_> =
            std::iter::successors(Some(&tree[index]), |node| tree.parent(node)).collect();
        let mut wedge = Wedge::WHOLE;
        let points = lineage.iter().rev().skip(1).map(|node| {
            wedge = wedge.share(node, tree);
            wedge.point(node.g)
        });
        std::iter::once([0.0; 2]).chain(points).collect()
    }

    /// The painted node that is nearest to a pixel, if any is `within` that distance of it.
    pub(crate) fn nearest(&self, discs: Discs, [x, y]: Point, within: f32) -> Option<Index> {
        let (mut nearest, mut least) = (None, within * within);
        for (index, spot) in (0..).zip(&self.picture.spots) {
            let pixel = discs.pixel(&self.search.state.tree[index], spot.point);
            let (dx, dy) = (pixel[0] - x, pixel[1] - y);
            // RBFS makes a node again on each visit, and the last is the one that it still holds.
            if dx * dx + dy * dy <= least {
                (nearest, least) = (Some(index), dx * dx + dy * dy);
            }
        }
        nearest
    }

    /// Gives spots to some of the nodes that have none. Says whether all have one now, or as many
    /// as there is memory for.
    fn place_more(&mut self) -> bool {
        let (state, picture) = (&self.search.state, &mut self.picture);
        let (tree, spots) = (&state.tree, &mut picture.spots);
        let estimator = state.estimator.as_ref().filter(|_| self.search.has_f());
        let mut board = tree.puzzle().start().clone();
        // Room for all at once spares a large map from being copied as it grows.
        if spots.try_reserve(picture.nodes.len() - spots.len()).is_err() {
            return true;
        }
        for index in (spots.len()..picture.nodes.len()).take(PLACED_AT_ONCE) {
            let node = &tree[index as Index];
            let parent = spots.get(node.parent as usize);
            let wedge = parent.map_or(Wedge::WHOLE, |parent| parent.wedge.share(node, tree));
            let mut f = 0.0;
            if let Some(estimator) = estimator {
                tree.write_board(node, &mut board);
                let h = estimator.estimate(&board).unwrap_or(0.0);
                f = (state.f_of(node.g, h) as f32).min(f32::MAX);
                let [least, most] = picture.f_range.unwrap_or([f, f]);
                picture.f_range = Some([least.min(f), most.max(f)]);
            }
            spots.push(Spot { wedge, point: wedge.point(node.g), f });
        }
        spots.len() == picture.nodes.len()
    }
}
