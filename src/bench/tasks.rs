//! Everyday work, at the usual size and at ten times that.

use std::f64::consts::TAU;
use std::sync::Arc;

use crate::base::geometry::{Point, Vector};
use crate::base::language::Language;
use crate::design::decorate::decorate;
use crate::design::editor::{Editor, Input};
use crate::design::generator::{Recipe, TrackKind};
use crate::engine::check;
use crate::engine::rules::{Action, Driver, Preset};
use crate::engine::solver::Terrain;
use crate::engine::track::layout::{self, CentreLine, StartAt};
use crate::engine::track::{Course, Shape, ShapeKind, SheetSize, Track, TrackTheme, Width};
use crate::files::formats::{self, Content};
use crate::play::{Command, GameSetup};
use crate::render::draw::{self, Medium, Style};
use crate::render::print::{PrintItem, PrintOptions, PrintProgress, Printable, Printout};
use crate::ui;

/// Something to time.
pub struct TimedTask {
    /// What it does.
    pub name: String,
    /// Does it once, and says what came of it.
    pub run: Box<dyn FnMut() -> String>,
}

fn task(name: String, run: impl FnMut() -> String + 'static) -> TimedTask {
    TimedTask { name, run: Box::new(run) }
}

/// All of them.
#[must_use]
pub fn tasks() -> Vec<TimedTask> {
    let mut tasks = vec![task("first frame, without a window".to_owned(), || {
        format!("{} triangles", ui::bench::first_frame())
    })];
    let page = Arc::new(Course::new(circuit(1)));
    tasks.push(task("a whole race, without a window".to_owned(), move || {
        let levels = [Driver::NOVICE, Driver::CLUB, Driver::EXPERT];
        let game = super::contests::begin(&page, Preset::Agent, &levels, 0);
        format!("{} actions", game.map_or(0, ui::bench::race))
    }));
    for kind in TrackKind::ALL {
        let mut seeds = 0..;
        tasks.push(task(format!("generate {kind:?}"), move || {
            let recipe = Recipe::standard(kind, seeds.next().unwrap_or(0));
            let track = recipe.track(Language::default());
            format!("{} points", track.map_or(0, |track| track.points().count()))
        }));
    }
    tasks.extend([1, 10].into_iter().flat_map(at_size));
    tasks.extend([1, 10].into_iter().flat_map(decorated_at_size));
    tasks
}

/// A wavy circuit with `times` the area and the points of a page.
fn circuit(times: u32) -> Track {
    let grown = f64::from(times).sqrt();
    let count = 40 * times;
    let size = SheetSize { width: (36.0 * grown) as u32, height: (46.0 * grown) as u32 };
    let point = |step: u32| {
        let angle = TAU * f64::from(step) / f64::from(count);
        let radius = grown * (0.82 + 0.16 * (angle * (4.0 * grown).round()).cos());
        size.bounds().centre()
            + Point::from_squares(15.0 * radius * angle.cos(), 20.0 * radius * angle.sin())
    };
    let kind = ShapeKind::Road(Width::Even(Width::DEFAULT));
    let points = (0..count).map(point).collect();
    let road = Shape { smooth: true, closed: true, ..Shape::straight(kind, points) };
    let centre = CentreLine::of_road(&road);
    let mut track = Track { size, shapes: vec![road], ..Track::default() };
    if let Some(centre) = centre {
        layout::lay_route(&mut track, &centre, StartAt::BestStraight);
    }
    track
}

fn at_size(times: u32) -> Vec<TimedTask> {
    let name = |name: &str| format!("{name}, {times}x");
    let track = circuit(times);
    let course = Arc::new(Course::new(track.clone()));
    let track_text = formats::write_track(&track);
    let race_text = standing_race(&course, 1000 * times);
    let on_course = |work: fn(&Arc<Course>) -> String| {
        let course = Arc::clone(&course);
        move || work(&course)
    };
    vec![
        task(name("open"), move || open(&track_text)),
        task(name("check"), on_course(check)),
        task(name("draw"), on_course(draw)),
        task(name("replay"), move || open(&race_text)),
        task(name("print, without solving"), on_course(print)),
        task(name("a frame of dragging a point"), dragging(track)),
    ]
}

/// In the theme with the most scenery to draw.
fn decorated_at_size(times: u32) -> Vec<TimedTask> {
    let name = |name: &str| format!("{name}, decorated, {times}x");
    let bare = Track { name: "Wavy".to_owned(), theme: Some(TrackTheme::Forest), ..circuit(times) };
    let bare_course = Course::new(bare.clone());
    let track = Track { decor: decorate(&bare_course, 0), ..bare };
    let course = Arc::new(Course::new(track.clone()));
    let printed = Arc::clone(&course);
    vec![
        task(format!("decorate, {times}x"), move || {
            format!("{} pieces", decorate(&bare_course, 0).len())
        }),
        task(name("draw"), move || draw(&course)),
        task(name("print, without solving"), move || print(&printed)),
        task(name("a frame of dragging a point"), dragging(track)),
    ]
}

/// The file of a race in which the cars stand still for so many actions.
fn standing_race(course: &Arc<Course>, actions: u32) -> String {
    let Ok(mut game) = GameSetup::default().begin(course, &[], 0) else { return String::new() };
    for _ in 0..actions {
        _ = game.apply_at_shared_screen(Command::Play(Action::Drive(Vector::ZERO)));
    }
    formats::write_game(&game)
}

fn open(text: &str) -> String {
    match formats::read(text).map(|read| read.content) {
        Ok(Content::Track(track)) => format!("{} walls", Course::new(track).outline().walls.len()),
        Ok(Content::Game(game)) => format!("{} actions", game.race().steps().len()),
        Err(_) => "failed".to_owned(),
    }
}

fn check(course: &Arc<Course>) -> String {
    format!("{} problems", check::problems(&Terrain::new(course), &|_| true).len())
}

fn draw(course: &Arc<Course>) -> String {
    let sheet = course.track().size.bounds().into();
    let scene = draw::track(course, sheet, screen_style());
    format!("{} triangles", ui::bench::triangles(&scene, sheet))
}

fn print(course: &Arc<Course>) -> String {
    let item = PrintItem { subject: Printable::Track(Arc::clone(course)), par: None };
    let progress = PrintProgress::new(&|_| true);
    let Ok(printout) = Printout::of(&[item], &PrintOptions::default(), &[], progress) else {
        return "failed".to_owned();
    };
    let bytes = printout.to_pdf().map_or(0, |pdf| pdf.len());
    format!("{} pages, {} KB", printout.pages.len(), bytes / 1000)
}

/// Takes hold of a point of the road. Each call then moves it, and draws the result.
fn dragging(track: Track) -> impl FnMut() -> String {
    let held = track.shapes[0].points[5];
    let sheet = track.size.bounds().into();
    let mut editor = Editor::new(track);
    for input in [Input::Press(held), Input::Release, Input::Press(held)] {
        _ = editor.handle(input);
    }
    let mut window =
        ui::bench::over_backdrop(draw::rough_backdrop(editor.course(), screen_style()), sheet);
    let mut offsets = (1..5).cycle();
    move || {
        let offset = Point::new(50 * offsets.next().unwrap_or(0), 0);
        _ = editor.handle(Input::Move(held + offset));
        let scene = draw::rough_track(editor.track(), screen_style());
        let triangles = window(&scene);
        format!("{} handles, {triangles} triangles", editor.grips().handles.len())
    }
}

fn screen_style() -> Style {
    Style::new(Medium::Screen, Language::default())
}
