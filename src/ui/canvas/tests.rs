//! However large a scene is, painting it takes little memory and shows all that is in view.

use egui::epaint::Primitive;
use egui::{Context, Mesh, RawInput, TextureId, vec2};

use super::painting::MAX_MESH_BYTES;
use super::*;
use crate::render::scene::{Colour, Placement, Scene};

const WINDOW: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(400.0, 300.0));
const RED: Colour = Colour::rgb(255, 0, 0);

/// What one frame hands to the graphics driver.
struct Painted {
    meshes: Vec<Mesh>,
    pictures: Vec<std::sync::Arc<egui::ColorImage>>,
}

impl Painted {
    fn by(context: &Context, show: impl FnMut(&mut egui::Ui)) -> Self {
        let input = RawInput { screen_rect: Some(WINDOW), ..RawInput::default() };
        let mut output = context.run_ui(input, show);
        let mut painted = Self { meshes: Vec::new(), pictures: Vec::new() };
        for (id, changes) in &output.textures_delta.set {
            for change in changes.iter().filter(|_| *id != TextureId::default()) {
                let egui::ImageData::Color(image) = &change.image;
                painted.pictures.push(image.clone());
            }
        }
        output.textures_delta.clear();
        for clipped in context.tessellate(output.shapes, 1.0) {
            if let Primitive::Mesh(mesh) = clipped.primitive {
                painted.meshes.push(mesh);
            }
        }
        painted
    }

    fn of(scene: &Scene<ScreenPoints>) -> Self {
        Self::by(&Context::default(), |ui| paint(ui.painter(), scene, as_it_is()))
    }

    fn mesh_bytes(&self) -> usize {
        self.meshes.iter().map(Mesh::bytes_used).sum()
    }
}

fn as_it_is() -> Placement<ScreenPoints, ScreenPoints> {
    Placement::pinning(Spot::default(), Spot::default(), 1.0)
}

fn dash(x: f32, y: f32) -> Vec<Spot<ScreenPoints>> {
    vec![Spot::new(x, y), Spot::new(x + 10.0, y)]
}

#[test]
fn what_is_out_of_view_costs_nothing() {
    let mut scene = Scene::default();
    scene.stroke([dash(50.0, 50.0)], 4.0, RED);
    let bytes_in_view = Painted::of(&scene).mesh_bytes();
    assert!(bytes_in_view > 0);

    scene.stroke((0..1000).map(|row| dash(900.0, row as f32)), 4.0, RED);
    assert_eq!(Painted::of(&scene).mesh_bytes(), bytes_in_view);
}

#[test]
fn a_crowded_view_is_painted_whole_within_the_limit() {
    let mut scene = Scene::default();
    for _ in 0..20 {
        scene.stroke(vec![dash(50.0, 50.0); 1000], 4.0, RED);
    }
    scene.stroke([dash(300.0, 200.0)], 4.0, RED);

    let painted = Painted::of(&scene);
    assert!(painted.mesh_bytes() < MAX_MESH_BYTES);
    let picture = &painted.pictures[0];
    assert_eq!(picture[(305, 200)], egui::Color32::RED);
    assert_eq!(picture[(305, 100)], egui::Color32::TRANSPARENT);
}

#[test]
fn a_cached_scene_shows_what_a_larger_room_uncovers() {
    let context = Context::default();
    let mut cached = CachedScene::default();
    let mut bytes_within = |width: f32| {
        let painted = Painted::by(&context, |ui| {
            let painter = ui.painter_at(Rect::from_min_size(Pos2::ZERO, vec2(width, 300.0)));
            cached.paint(&painter, as_it_is(), (), || {
                let mut scene = Scene::default();
                scene.stroke([dash(300.0, 200.0)], 4.0, RED);
                scene
            });
        });
        painted.mesh_bytes()
    };
    assert_eq!(bytes_within(100.0), 0);
    assert!(bytes_within(400.0) > 0);
}
