//! Showing a frame's quads, as macroquad meshes on the atlas's texture.
#![allow(unsafe_code, reason = "it asks OpenGL three things that macroquad does not")]

use macroquad::color::Color;
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Vec4, vec2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource, TextureParams, gl,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{Image, Texture2D};
use macroquad::window::{clear_background, get_internal_gl, screen_dpi_scale};

use crate::app::shell::App;
use crate::app::ui::canvas::Quad;

/// macroquad's draw calls are given room for one mesh of this many.
pub const QUADS_PER_MESH: usize = 4096;

/// macroquad's own material will not do, because the atlas holds premultiplied colours and needs precise coordinates.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Projection;
varying highp vec2 uv;
varying lowp vec4 tint;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    tint = vec4(color0.rgb * color0.a / 255.0, color0.a) / 255.0;
    uv = texcoord;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 tint;
uniform sampler2D Texture;
void main() {
    gl_FragColor = tint * texture2D(Texture, uv);
}";

pub struct Gpu {
    material: Material,
    /// Filled anew for each batch of quads. Its texture is the atlas.
    mesh: Mesh,
}

impl Gpu {
    pub fn new() -> Gpu {
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let pipeline_params = PipelineParams { color_blend: Some(over), ..Default::default() };
        let material = load_material(source, MaterialParams { pipeline_params, ..Default::default() });
        Gpu {
            material: material.expect("the graphics driver compiles GLSL 1.00"),
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
        }
    }

    /// The side of the largest texture that the graphics card allows.
    pub fn largest_texture(&self) -> u32 {
        let mut side = 0;
        // SAFETY: a context is current, and the answer is one integer.
        unsafe { gl::glGetIntegerv(gl::GL_MAX_TEXTURE_SIZE, &mut side) };
        side as u32
    }

    pub fn draw(&mut self, app: &mut App) {
        self.upload(app);
        let (side, scale) = (app.art().atlas_side() as f32, screen_dpi_scale());
        clear_background(Color::from(app.theme().ground.0));
        gl_use_material(&self.material);
        for batch in app.quads().chunks(QUADS_PER_MESH) {
            let Mesh { vertices, indices, .. } = &mut self.mesh;
            vertices.clear();
            vertices.extend(batch.iter().flat_map(|&quad| corners(quad, scale, side)));
            indices.clear();
            indices.extend((0..batch.len() as u16).flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| quad * 4 + corner)));
            draw_mesh(&self.mesh);
        }
    }

    /// Renders now, so that a key that ends the idle wait does not wait for this frame too.
    pub fn flush(&self) {
        // SAFETY: a context is current, and nothing else holds macroquad's state.
        unsafe {
            get_internal_gl().flush();
            gl::glFlush();
        }
    }

    /// Brings the texture up to date with the atlas.
    fn upload(&mut self, app: &mut App) {
        let side = app.art().atlas_side();
        // `Texture2D`'s own constructors fill every pixel, so that even the atlas's empty part would take up memory.
        if let Some(outgrown) = self.mesh.texture.take_if(|atlas| atlas.width() as u32 != side) {
            let id = outgrown.raw_miniquad_id();
            // SAFETY: nothing else holds macroquad's state.
            unsafe { get_internal_gl() }.quad_context.delete_texture(id);
        }
        let atlas = self.mesh.texture.get_or_insert_with(|| {
            let params = TextureParams { width: side, height: side, ..Default::default() };
            // SAFETY: as above.
            Texture2D::from_miniquad_texture(unsafe { get_internal_gl() }.quad_context.new_render_texture(params))
        });
        for upload in app.art().take_uploads() {
            let (width, height) = (upload.pixels.width() as u16, upload.pixels.height() as u16);
            let image = Image { bytes: upload.pixels.take(), width, height };
            atlas.update_part(&image, upload.x as i32, upload.y as i32, width.into(), height.into());
        }
    }
}

/// Quads are in pixels, and macroquad draws in the system's points.
fn corners(Quad { screen, source, color }: Quad, scale: f32, atlas_side: f32) -> [Vertex; 4] {
    [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(right, low)| Vertex {
        position: (vec2(screen.x + right * screen.w, screen.y + low * screen.h) / scale).extend(0.0),
        uv: vec2(source.x + right * source.w, source.y + low * source.h) / atlas_side,
        color: color.0,
        normal: Vec4::ZERO,
    })
}
