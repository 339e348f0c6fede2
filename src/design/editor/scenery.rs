//! The Scenery tool: themes, Decorate, and placing, moving, turning and removing pieces by hand.
//!
//! One piece at a time is *picked*, and commands act on that. Wherever a piece is put, it *lands*
//! in the nearest place off the road, and is pinned there so that Decorate leaves it alone.
//!
//! A piece that is dragged is lifted out of the shown track and *carried*. So the sheet under it is
//! drawn once, and only the piece itself in each frame.

use super::Editor;
use super::gesture::Gesture;
use crate::base::geometry::{Point, SQUARE, Transform, Vector};
use crate::base::language::{Message, message};
use crate::design::decorate;
use crate::engine::track::{Decor, DecorKind, TrackTheme};

/// In degrees. A piece that is turned this near to a quarter is set on it.
const TURN_SNAP: u32 = 4;
/// From the top of a piece to the knob that turns it, in reaches of the pointer.
const KNOB_DISTANCE: f64 = 2.2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SceneryCommand {
    /// Scenery that Decorate has planted is planted anew, from the seed.
    Theme(TrackTheme, u64),
    Decorate(u64),
    Clear,
    /// A new piece, beside the picked one or else in the middle of the sheet.
    Add,
    /// Picks the piece that comes so many later in the track.
    PickNext(isize),
    Nudge(Vector),
    /// Clockwise, in degrees.
    Turn(i32),
    /// By so many percent of the usual size.
    Grow(i32),
    NextVariant,
    Reword(String),
    Remove,
}

/// What the tool remembers.
#[derive(Default)]
pub struct SceneryHand {
    /// That of the next new piece.
    pub kind: DecorKind,
    /// What a new label says.
    pub label: String,
    picked: Option<Pick>,
}

#[derive(Clone, Copy)]
struct Pick {
    index: usize,
    /// How many pieces the track had. If undo changes that, the index means another piece.
    among: usize,
}

/// A piece that the pointer holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Carry {
    /// A new piece has none.
    index: Option<usize>,
    /// As it was when the pointer went down.
    decor: Decor,
    from: Point,
    is_turning: bool,
    is_lifted: bool,
}

/// What a view shows of the tool.
impl Editor {
    pub fn picked_decor(&self) -> Option<&Decor> {
        Some(&self.document.settled().decor[self.picked_index()?])
    }

    pub fn unpick_decor(&mut self) {
        self.scenery.picked = None;
    }

    /// Where the picked piece is held to turn it.
    pub fn decor_knob(&self) -> Option<Point> {
        let decor = self.picked_decor()?;
        let distance = f64::from(decor.extent().y) / 2.0 + KNOB_DISTANCE * self.reach;
        let above = decor.at - Point::rounded(0.0, distance);
        Some(Transform::turn(decor.at, decor.turn.into()).point(above))
    }

    /// The piece that is being carried, where it would land.
    pub fn carried_decor(&self) -> Option<Decor> {
        match &self.gesture {
            Gesture::Carrying(carry) if carry.is_lifted => {
                let carried = carry.taken_to(self.pointer?);
                Some(self.landed(&carried).unwrap_or(carried))
            }
            _ => None,
        }
    }

    /// The piece that a click would pick, or else the one that it would add.
    pub fn pointed_decor(&self) -> Option<Decor> {
        let at = self.pointer.filter(|&at| !self.is_busy() && !self.is_on_knob(at))?;
        match self.decor_at(at) {
            Some(index) => Some(self.document.settled().decor[index].clone()),
            None => self.landed(&self.new_decor(at)).ok(),
        }
    }

    pub(super) fn scenery_hint(&self) -> Message {
        if self.picked_index().is_some() {
            message!("hint-decor")
        } else {
            message!("hint-scenery")
        }
    }
}

/// The pointer.
impl Editor {
    pub(super) fn grab_decor(&mut self, at: Point) -> Gesture {
        let is_turning = self.is_on_knob(at);
        let index = if is_turning { self.picked_index() } else { self.decor_at(at) };
        self.pick(index);
        let decor = self.picked_decor().cloned().unwrap_or_else(|| self.new_decor(at));
        Gesture::Carrying(Carry { index, decor, from: at, is_turning, is_lifted: index.is_none() })
    }

    pub(super) fn carry_decor(&mut self, to: Point) -> Result<(), Message> {
        if let Gesture::Carrying(carry) = &mut self.gesture
            && let Some(index) = carry.index
            && !carry.is_lifted
            && carry.from.distance(to) > self.reach / 2.0
        {
            carry.is_lifted = true;
            self.document.try_out(|track| _ = track.decor.remove(index))?;
        }
        Ok(())
    }

    pub(super) fn drop_decor(&mut self, carry: &Carry, at: Point) -> Result<(), Message> {
        if !carry.is_lifted {
            return Ok(());
        }
        let landed = self.landed(&carry.taken_to(at))?;
        match carry.index {
            Some(index) => self.put_down(landed, Some(index)),
            None => self.put_down(landed, None),
        }
    }

    /// The topmost piece there.
    fn decor_at(&self, at: Point) -> Option<usize> {
        let pieces = self.document.settled().decor.iter().enumerate();
        let is_near =
            |decor: &Decor| decor.at.distance(at) < f64::from(decor.extent().x + decor.extent().y);
        let under = pieces.filter(|(_, decor)| is_near(decor) && decor.footprint(0).surrounds(at));
        under.max_by_key(|(_, decor)| decor.depth()).map(|(index, _)| index)
    }

    fn is_on_knob(&self, at: Point) -> bool {
        self.decor_knob().is_some_and(|knob| knob.distance(at) <= 1.4 * self.reach)
    }
}

/// Buttons and keys.
impl Editor {
    /// One step of undo, as is a run of nudges, turns or typing.
    pub fn apply_to_scenery(&mut self, command: SceneryCommand) -> Result<(), Message> {
        self.cancel_gesture();
        match command {
            SceneryCommand::Theme(theme, seed) => {
                self.pick(None);
                self.document.edit(|track| decorate::change_theme(track, theme, seed))
            }
            SceneryCommand::Decorate(seed) => self.decorate(seed),
            SceneryCommand::Clear => self.document.edit(|track| track.decor.clear()),
            SceneryCommand::Add => self.add_decor_anywhere(),
            SceneryCommand::PickNext(step) => {
                self.pick_next(step);
                Ok(())
            }
            SceneryCommand::Nudge(way) => self.nudge_decor(way),
            SceneryCommand::Turn(degrees) => {
                self.change_decor("turn", &|decor| decor.turned(degrees))
            }
            SceneryCommand::Grow(percent) => self.change_decor("grow", &|decor| {
                let size = decor.size.saturating_add_signed(percent);
                Decor { size: size.clamp(*Decor::SIZES.start(), *Decor::SIZES.end()), ..decor }
            }),
            SceneryCommand::NextVariant => self.change_decor("variant", &|decor| Decor {
                variant: (decor.variant + 1) % Decor::VARIANTS,
                ..decor
            }),
            SceneryCommand::Reword(text) => {
                self.change_decor("label", &|decor| Decor { text: text.clone(), ..decor })
            }
            SceneryCommand::Remove => match self.picked_index() {
                Some(index) => self.document.edit(|track| _ = track.decor.remove(index)),
                None => Ok(()),
            },
        }
    }

    fn decorate(&mut self, seed: u64) -> Result<(), Message> {
        let decor = decorate::decorate(self.course(), seed);
        if decor.iter().all(Decor::is_users_own) {
            return Err(message!("scenery-no-verge"));
        }
        self.pick(None);
        self.document.edit(|track| track.decor = decor)
    }

    fn add_decor_anywhere(&mut self) -> Result<(), Message> {
        let near =
            self.picked_decor().map_or(self.track().size.bounds().centre(), |decor| decor.at);
        let new = self.new_decor(near);
        let placed = decorate::free_place(self.course(), &new).unwrap_or(new);
        self.put_down(self.landed(&placed)?, None)
    }

    /// As a new piece, or in place of the one with the `old` index. What Decorate has planted under
    /// it gives way.
    fn put_down(&mut self, decor: Decor, old: Option<usize>) -> Result<(), Message> {
        let ground = decor.footprint(0);
        let gives_way = |other: &Decor| {
            let is_under = ground.surrounds(other.at) || other.footprint(0).surrounds(decor.at);
            is_under && !other.is_users_own() && !other.kind.is_lettering()
        };
        let mut pieces = self.document.settled().decor.clone();
        let later = pieces.split_off(old.unwrap_or(pieces.len()));
        pieces.retain(|other| !gives_way(other));
        let index = pieces.len();
        pieces.extend(later.into_iter().skip(1).filter(|other| !gives_way(other)));
        pieces.insert(index, decor);
        self.document.edit(|track| track.decor = pieces)?;
        self.pick(Some(index));
        Ok(())
    }

    fn pick_next(&mut self, step: isize) {
        let count = self.track().decor.len() as isize;
        let next = self.picked_index().map_or(step.min(0), |index| index as isize + step);
        self.pick(next.checked_rem_euclid(count).map(|index| index as usize));
    }

    /// A piece that meets the road hops over it.
    fn nudge_decor(&mut self, way: Vector) -> Result<(), Message> {
        let Some(decor) = self.picked_decor() else { return Ok(()) };
        let step = if self.held.shift { SQUARE } else { SQUARE / 4 };
        let sheet = self.track().size.bounds();
        let onwards =
            (1..).map(|steps| decor.moved(Point::new(way.x * step * steps, way.y * step * steps)));
        let mut on_sheet = onwards.take_while(|moved| sheet.contains(moved.at));
        match on_sheet.find(|moved| self.course().verge().holds(moved, 0)) {
            Some(moved) => self.change_decor("move", &|_| moved.clone()),
            None => Ok(()),
        }
    }

    fn change_decor(
        &mut self,
        setting: &'static str,
        change: &dyn Fn(Decor) -> Decor,
    ) -> Result<(), Message> {
        let Some(index) = self.picked_index() else { return Ok(()) };
        let landed = self.landed(&change(self.track().decor[index].clone()))?;
        self.document.adjust(setting, |track| track.decor[index] = landed)
    }

    fn new_decor(&self, at: Point) -> Decor {
        let mut decor = Decor::new(self.scenery.kind, at);
        if decor.kind == DecorKind::Label {
            decor.text.clone_from(&self.scenery.label);
        }
        // So that a row of trees is not all one tree.
        decor.variant = self.document.settled().decor.len() as u32 % Decor::VARIANTS;
        decor
    }

    fn landed(&self, decor: &Decor) -> Result<Decor, Message> {
        match self.course().verge().nearest_place(decor, self.track().size.bounds()) {
            Some(landed) => Ok(Decor { is_pinned: true, ..landed }),
            None => Err(message!("scenery-no-room")),
        }
    }

    fn pick(&mut self, index: Option<usize>) {
        let among = self.document.settled().decor.len();
        self.scenery.picked = index.map(|index| Pick { index, among });
        // What is done to this piece is no part of a run of changes to the last.
        self.document.commit();
    }

    fn picked_index(&self) -> Option<usize> {
        let Pick { index, among } = self.scenery.picked?;
        (among == self.document.settled().decor.len()).then_some(index)
    }
}

impl Carry {
    fn taken_to(&self, to: Point) -> Decor {
        if !self.is_turning {
            return self.decor.moved(to - self.from);
        }
        let turned = self.decor.clone().pointing((to - self.decor.at).to_the_right());
        let nearest_quarter = (turned.turn + 45) / 90 * 90;
        if turned.turn.abs_diff(nearest_quarter) <= TURN_SNAP {
            return Decor { turn: nearest_quarter % 360, ..turned };
        }
        turned
    }
}
