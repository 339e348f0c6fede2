//! A frame of each gesture that shapes a road, on a circuit with tokens and slicks to follow it.

use super::tasks::{TimedTask, circuit, screen_style, task};
use crate::base::geometry::{Bounds, Point, Polygon, SQUARE};
use crate::design::editor::{EditCommand, Editor, Input, Tool, ToolPreview};
use crate::engine::track::layout;
use crate::engine::track::{Course, Shape, ShapeKind, TokenKind, Track};
use crate::render::draw;
use crate::ui;

/// The length of a pixel, in squares.
const PIXEL: f32 = 0.07;

pub fn at_size(times: u32) -> Vec<TimedTask> {
    let gestures = [
        ("dragging ten points", Tool::Select),
        ("pushing", Tool::Push),
        ("erasing a stretch", Tool::Eraser),
        ("drawing over", Tool::Road),
        ("pulling a stamp", Tool::Stamp),
    ];
    let track = laden_circuit(times);
    let timed =
        |(name, tool)| task(format!("a frame of {name}, {times}x"), gesture(track.clone(), tool));
    gestures.map(timed).into()
}

fn laden_circuit(times: u32) -> Track {
    let mut track = circuit(times);
    let road = track.shapes[0].clone();
    track.shapes[0].round = true;
    track.tokens =
        layout::scatter(&Course::new(track.clone()), &road.line(), &[TokenKind::Turbos], 0);
    for &at in road.points.iter().step_by(20) {
        let patch = Polygon::from(Bounds::between(at, at).grown(SQUARE));
        track.shapes.push(Shape::of_polygon(ShapeKind::Slick, &patch));
    }
    track
}

/// Presses on the road and goes along a quarter of it. Each call then moves on, and draws the result.
fn gesture(track: Track, tool: Tool) -> impl FnMut() -> String {
    let points = track.shapes[0].points.clone();
    let sheet = track.size.bounds().into();
    let mut editor = Editor::new(track);
    for _ in 0..10 {
        _ = editor.apply(EditCommand::SelectNextPoint { adds: true });
    }
    if tool != Tool::Select {
        _ = editor.choose_tool(tool);
    }
    let way = &points[5..5 + points.len() / 4];
    _ = editor.handle(Input::Press(way[0]));
    for &at in way {
        _ = editor.handle(Input::Move(at));
    }
    let last = way[way.len() - 1];
    let mut window =
        ui::bench::over_backdrop(draw::rough_backdrop(editor.course(), screen_style()), sheet);
    let mut offsets = (1..5).cycle();
    move || {
        _ = editor.handle(Input::Move(last + Point::new(40 * offsets.next().unwrap_or(0), 0)));
        let mut scene = draw::rough_track(editor.track(), screen_style());
        if let Some(ToolPreview::Pieces { shapes, .. }) = editor.preview() {
            for shape in &shapes {
                scene.append(draw::sketch(shape, PIXEL));
            }
        }
        std::hint::black_box((editor.hint(), editor.grips(), editor.open_ends()));
        format!("{} tokens, {} triangles", editor.track().tokens.len(), window(&scene))
    }
}
