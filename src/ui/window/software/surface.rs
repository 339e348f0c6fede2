//! A native window that egui is run in, and whose pixels are set without OpenGL.
//!
//! egui-winit turns the window's events into egui's input and carries out egui's requests, as it
//! does for eframe. So the clipboard, dropped files and screen readers work the same in both.

use std::num::NonZeroU32;
use std::rc::Rc;

use egui::{
    ClippedPrimitive, Context, PlatformOutput, RawInput, ViewportBuilder, ViewportCommand,
    ViewportEvent, ViewportId, ViewportInfo,
};
use egui_winit::accesskit_winit;
use softbuffer::{SoftBufferError, Surface};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::LoopEvent;
use super::painter::{PixelBuffer, SoftwarePainter};
use super::pixels;
use crate::ui::window::failure::WindowFailure;
use crate::ui::window::guarded_app::GuardedApp;

const MAX_TEXTURE_SIDE: usize = 8192;

pub struct SoftwareWindow {
    pub window: Rc<Window>,
    pub context: Context,
    input: egui_winit::State,
    /// What came while no frame was drawn.
    unused_input: RawInput,
    info: ViewportInfo,
    surface: Surface<Rc<Window>, Rc<Window>>,
    painter: SoftwarePainter,
    is_closed: bool,
}

impl SoftwareWindow {
    /// The window starts hidden.
    pub fn new(
        event_loop: &ActiveEventLoop,
        viewport: ViewportBuilder,
        proxy: EventLoopProxy<LoopEvent>,
    ) -> Result<Self, WindowFailure> {
        let context = Context::default();
        let window = egui_winit::create_window(&context, event_loop, &viewport.with_visible(false));
        let window = Rc::new(window.map_err(|error| WindowFailure::of_display(&error))?);
        let display = softbuffer::Context::new(Rc::clone(&window))?;
        let surface = Surface::new(&display, Rc::clone(&window))?;

        let mut input = egui_winit::State::new(
            context.clone(),
            ViewportId::ROOT,
            &window,
            Some(window.scale_factor() as f32),
            event_loop.system_theme(),
            Some(MAX_TEXTURE_SIDE),
        );
        input.init_accesskit(event_loop, &window, proxy);
        let mut info = ViewportInfo::default();
        egui_winit::update_viewport_info(&mut info, &context, &window, true);
        Ok(Self {
            window,
            context,
            input,
            unused_input: RawInput::default(),
            info,
            surface,
            painter: SoftwarePainter::default(),
            is_closed: false,
        })
    }

    /// Whether the window was asked to close, and the app did not object.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Returns whether the event calls for a frame.
    pub fn hear(&mut self, event: &WindowEvent) -> bool {
        if matches!(event, WindowEvent::CloseRequested) {
            self.info.events.push(ViewportEvent::Close);
        }
        self.input.on_window_event(&self.window, event).repaint
    }

    pub fn hear_screen_reader(&mut self, event: accesskit_winit::WindowEvent) {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => self.context.enable_accesskit(),
            accesskit_winit::WindowEvent::ActionRequested(request) => {
                self.input.on_accesskit_action_request(request);
            }
            accesskit_winit::WindowEvent::AccessibilityDeactivated => {
                self.context.disable_accesskit();
            }
        }
    }

    /// Runs the app for one frame, and shows it.
    pub fn draw_frame(&mut self, app: &mut GuardedApp) -> Result<(), SoftBufferError> {
        let input = self.take_input();
        let mut output = self.context.run_ui(input, |ui| {
            app.update(ui.ctx(), &self.window);
            app.show(ui);
        });
        let commands = output.viewport_output.remove(&ViewportId::ROOT).map(|root| root.commands);
        self.carry_out(output.platform_output, commands.unwrap_or_default());

        let primitives = self.context.tessellate(output.shapes, output.pixels_per_point);
        self.painter.update_textures(&output.textures_delta);
        let outcome = self.present(&primitives, output.pixels_per_point);
        self.painter.free_textures(output.textures_delta);
        outcome
    }

    /// Runs the half of the app that goes on while the window is hidden.
    pub fn update_unseen(&mut self, app: &mut GuardedApp) {
        let input = self.take_input();
        let mut output =
            self.context.run_logic(&input, |context| app.update(context, &self.window));
        self.unused_input = input;
        let commands = output.viewport_commands.remove(&ViewportId::ROOT);
        self.carry_out(output.platform_output, commands.unwrap_or_default());
    }

    fn take_input(&mut self) -> RawInput {
        egui_winit::update_viewport_info(&mut self.info, &self.context, &self.window, false);
        let mut input = std::mem::take(&mut self.unused_input);
        input.append(self.input.take_egui_input(&self.window));
        input.viewports.insert(ViewportId::ROOT, self.info.clone());
        input
    }

    fn carry_out(&mut self, output: PlatformOutput, commands: Vec<ViewportCommand>) {
        if self.info.close_requested() && !commands.contains(&ViewportCommand::CancelClose) {
            self.is_closed = true;
        }
        self.info.events.clear();
        self.input.handle_platform_output(&self.window, output);
        let mut other_requests = Vec::new();
        egui_winit::process_viewport_commands(
            &self.context,
            &mut self.info,
            commands,
            &self.window,
            &mut other_requests,
        );
        // The others would be screenshots, cutting and copying, which the app never asks for.
        if other_requests.iter().any(|it| matches!(it, egui_winit::ActionRequested::Paste))
            && let Some(text) = self.input.clipboard_text()
        {
            self.unused_input.events.push(egui::Event::Paste(text));
            self.context.request_repaint();
        }
    }

    fn present(
        &mut self,
        primitives: &[ClippedPrimitive],
        pixels_per_point: f32,
    ) -> Result<(), SoftBufferError> {
        // A window that is minimised on Windows has no size.
        let size = self.window.inner_size();
        let Some(width) = NonZeroU32::new(size.width) else { return Ok(()) };
        let Some(height) = NonZeroU32::new(size.height) else { return Ok(()) };
        self.surface.resize(width, height)?;

        let mut screen = self.surface.buffer_mut()?;
        screen.fill(pixels::from_colour(self.context.global_style().visuals.panel_fill));
        let size = [size.width as usize, size.height as usize];
        let mut buffer = PixelBuffer { pixels: &mut screen, size, pixels_per_point };
        self.painter.paint(primitives, &mut buffer);
        // softbuffer wants no alpha.
        for pixel in screen.iter_mut() {
            *pixel &= 0x00ff_ffff;
        }
        self.window.pre_present_notify();
        screen.present()
    }
}
