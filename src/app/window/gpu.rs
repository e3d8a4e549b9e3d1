//! Showing a frame's quads.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, TextureId, TextureParams, window as native};
use macroquad::prelude::*;

use crate::app::shell::App;
use crate::app::ui::canvas::Quad;

pub const QUADS_PER_BATCH: usize = 4096;

/// macroquad's own shader has too little precision for a large atlas, and blends straight alpha.
const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 tint;
void main() {
    gl_Position = vec4(position, 1.0);
    tint = vec4(color0.rgb * color0.a / 255.0, color0.a) / 255.0;
    uv = texcoord;
}";

const FRAGMENT: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 tint;
uniform sampler2D Texture;
void main() {
    gl_FragColor = tint * texture2D(Texture, uv);
}";

pub struct Gpu {
    material: Material,
    /// Made through miniquad, because macroquad keeps a note of every texture for good.
    atlas: Option<(TextureId, u32)>,
    mesh: Mesh,
}

impl Gpu {
    pub fn new() -> Gpu {
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let pipeline_params = PipelineParams { color_blend: Some(over), ..Default::default() };
        let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let material = load_material(shader, MaterialParams { pipeline_params, ..Default::default() })
            .expect("the graphics driver compiles GLSL 1.00");
        Gpu { material, atlas: None, mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None } }
    }

    pub fn draw(&mut self, app: &mut App) {
        let side = self.upload(app) as f32;
        let [r, g, b, a] = app.theme().ground.0;
        clear_background(Color::from_rgba(r, g, b, a));
        gl_use_material(&self.material);
        let (width, height) = native::screen_size();
        for batch in app.quads().chunks(QUADS_PER_BATCH) {
            self.mesh.vertices.clear();
            self.mesh.indices.clear();
            for &Quad { screen, source, color } in batch {
                let first = self.mesh.vertices.len() as u16;
                self.mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
                self.mesh.vertices.extend([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(right, low)| {
                    let (x, y) = (screen.x + right * screen.w, screen.y + low * screen.h);
                    Vertex {
                        position: vec3(2.0 * x / width - 1.0, 1.0 - 2.0 * y / height, 0.0),
                        uv: vec2(source.x + right * source.w, source.y + low * source.h) / side,
                        color: color.0,
                        normal: Vec4::ZERO,
                    }
                }));
            }
            draw_mesh(&self.mesh);
        }
    }

    /// Renders now, so that a key that ends the idle wait does not wait for this frame too.
    pub fn flush(&self) {
        // SAFETY: this is the main thread, and no other borrow of the context is alive.
        unsafe {
            get_internal_gl().flush();
            macroquad::miniquad::gl::glFlush();
        }
    }

    /// Brings the texture up to date with the atlas, and returns its side.
    fn upload(&mut self, app: &mut App) -> u32 {
        // SAFETY: as in `flush`.
        let gl = unsafe { get_internal_gl() }.quad_context;
        let side = app.art().atlas_side();
        if let Some((outgrown, _)) = self.atlas.take_if(|(_, old_side)| *old_side != side) {
            gl.delete_texture(outgrown);
        }
        let params = TextureParams { width: side, height: side, ..Default::default() };
        let (texture, _) = *self.atlas.get_or_insert_with(|| (gl.new_render_texture(params), side));
        for upload in app.art().take_uploads() {
            let [x, y, width, height] =
                [upload.x, upload.y, upload.pixels.width(), upload.pixels.height()].map(|n| n as i32);
            gl.texture_update_part(texture, x, y, width, height, upload.pixels.data());
        }
        self.mesh.texture = Some(Texture2D::from_miniquad_texture(texture));
        side
    }
}
