//! Everyday work, at the usual size and at ten times that.

use std::f64::consts::TAU;
use std::sync::Arc;

use crate::base::geometry::{Point, Vector};
use crate::base::language::Language;
use crate::base::unknown_fields::UnknownFields;
use crate::design::editor::{Editor, Input};
use crate::design::generator::{Recipe, TrackKind};
use crate::engine::check;
use crate::engine::rules::{Action, Preset};
use crate::engine::solver::Terrain;
use crate::engine::track::layout::{self, CentreLine, StartAt};
use crate::engine::track::{Course, Shape, ShapeKind, SheetSize, Track, Width};
use crate::files::formats;
use crate::play::GameSetup;
use crate::render::draw::{self, Medium, Style};
use crate::render::print::{PrintItem, PrintOptions, PrintProgress, Printable, Printout};
use crate::ui;

/// Something to time.
pub struct Task {
    /// What it does.
    pub name: String,
    /// Does it once, and says what came of it.
    pub run: Box<dyn FnMut() -> String>,
}

fn task(name: String, run: impl FnMut() -> String + 'static) -> Task {
    Task { name, run: Box::new(run) }
}

/// All of them.
#[must_use]
pub fn tasks() -> Vec<Task> {
    let mut tasks = vec![task("first frame, without a window".to_owned(), || {
        format!("{} triangles", ui::bench::first_frame())
    })];
    let page = Arc::new(Course::new(circuit(1)));
    tasks.push(task("a whole race, without a window".to_owned(), move || {
        let game = super::three_levels(Preset::Agent).begin(&page, &[], 0);
        format!("{} actions", game.map_or(0, ui::bench::race))
    }));
    for kind in TrackKind::ALL {
        let mut seeds = 0..;
        tasks.push(task(format!("generate {kind:?}"), move || {
            let track =
                Recipe::standard(kind, seeds.next().unwrap_or(0)).track(Language::default());
            format!("{} points", track.map_or(0, |track| track.points().count()))
        }));
    }
    tasks.extend([1, 10].into_iter().flat_map(at_size));
    tasks
}

/// A wavy circuit with `times` the area and the points of a page.
fn circuit(times: u32) -> Track {
    let (grown, count) = (f64::from(times).sqrt(), 40 * times);
    let size = SheetSize { width: (36.0 * grown) as u32, height: (46.0 * grown) as u32 };
    let point = |step: u32| {
        let angle = TAU * f64::from(step) / f64::from(count);
        let radius = grown * (0.82 + 0.16 * (angle * (4.0 * grown).round()).cos());
        size.bounds().centre()
            + Point::from_squares(15.0 * radius * angle.cos(), 20.0 * radius * angle.sin())
    };
    let road = Shape {
        kind: ShapeKind::Road(Width::Even(Width::DEFAULT)),
        points: (0..count).map(point).collect(),
        smooth: true,
        closed: true,
        unknown: UnknownFields::default(),
    };
    let (centre, mut track) =
        (CentreLine::of_road(&road), Track { size, shapes: vec![road], ..Track::default() });
    centre.inspect(|centre| layout::lay_route(&mut track, centre, StartAt::BestStraight));
    track
}

fn at_size(times: u32) -> Vec<Task> {
    let (track, name) = (circuit(times), |name: &str| format!("{name}, {times}x"));
    let (text, course) = (formats::write_track(&track), Arc::new(Course::new(track.clone())));
    let [to_check, to_draw, to_print] = [0; 3].map(|_| Arc::clone(&course));
    let race = GameSetup::default().begin(&course, &[], 0).map_or(String::new(), |mut game| {
        (0..1000 * times).for_each(|_| {
            _ = game.apply_at_shared_screen(crate::play::Command::Play(Action::Drive(Vector::ZERO)))
        });
        formats::write_game(&game)
    });
    let opened =
        |text: &str| formats::read(text).map(|read| crate::files::export::subject(read.content));
    vec![
        task(name("open"), move || {
            format!(
                "{} walls",
                opened(&text).map_or(0, |subject| subject.course().outline().walls.len())
            )
        }),
        task(name("check"), move || {
            format!("{} problems", check::problems(&Terrain::new(&to_check), &|_| true).len())
        }),
        task(name("draw"), move || triangles(&to_draw)),
        task(name("replay"), move || {
            format!(
                "{} actions",
                opened(&race)
                    .ok()
                    .and_then(|subject| Some(subject.race()?.steps().len()))
                    .unwrap_or(0)
            )
        }),
        task(name("print, without solving"), move || {
            let printout = Printout::of(
                &[PrintItem { subject: Printable::Track(Arc::clone(&to_print)), par: None }],
                &PrintOptions::default(),
                &[],
                PrintProgress::new(&|_| true),
            );
            printout
                .and_then(|printout| {
                    Ok(format!(
                        "{} pages, {} KB",
                        printout.pages.len(),
                        printout.to_pdf()?.len() / 1000
                    ))
                })
                .unwrap_or_default()
        }),
        task(name("a frame of dragging a point"), dragging(track)),
    ]
}

fn triangles(course: &Course) -> String {
    let sheet = course.track().size.bounds().into();
    format!(
        "{} triangles",
        ui::bench::triangles(
            &draw::track(course, sheet, Style::new(Medium::Screen, Language::default())),
            sheet
        )
    )
}

fn dragging(track: Track) -> impl FnMut() -> String {
    let (held, mut editor) = (track.shapes[0].points[5], Editor::new(track));
    for input in [Input::Press(held), Input::Release, Input::Press(held)] {
        _ = editor.handle(input);
    }
    let mut offsets = (1..5).cycle();
    move || {
        _ = editor.handle(Input::Move(held + Point::new(50 * offsets.next().unwrap_or(0), 0)));
        let scene =
            draw::rough_track(editor.track(), Style::new(Medium::Screen, Language::default()));
        format!(
            "{} handles, {} triangles",
            editor.grips().handles.len(),
            ui::bench::triangles(&scene, editor.track().size.bounds().into())
        )
    }
}
