//! Showing a frame's quads.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Equation,
    PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, TextureId, TextureParams,
    UniformBlockLayout, VertexAttribute, VertexFormat, gl, window,
};

use crate::app::shell::App;
use crate::app::ui::canvas::Quad;

const QUADS_PER_BATCH: usize = 4096;

/// The atlas holds premultiplied colours, so the tint is premultiplied too.
const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec2 texcoord;
attribute vec4 color;
varying highp vec2 uv;
varying lowp vec4 tint;
void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    tint = vec4(color.rgb * color.a / 255.0, color.a) / 255.0;
    uv = texcoord;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 tint;
uniform sampler2D atlas;
void main() {
    gl_FragColor = tint * texture2D(atlas, uv);
}";

#[repr(C)]
struct Vertex {
    position: [f32; 2],
    texcoord: [f32; 2],
    color: [u8; 4],
}

pub struct Gpu {
    renderer: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    vertex_buffer: BufferId,
    index_buffer: BufferId,
    /// The atlas's texture and its side.
    texture: Option<(TextureId, u32)>,
    vertices: Vec<Vertex>,
}

impl Gpu {
    pub fn new() -> Gpu {
        let mut renderer = window::new_rendering_backend();
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let meta = ShaderMeta { images: vec!["atlas".to_owned()], uniforms: UniformBlockLayout { uniforms: vec![] } };
        let shader = renderer.new_shader(source, meta).expect("the graphics driver compiles GLSL 1.00");
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("texcoord", VertexFormat::Float2),
            VertexAttribute::new("color", VertexFormat::Byte4),
        ];
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let params = PipelineParams { color_blend: Some(over), ..Default::default() };
        let indices: Vec<u16> =
            (0..QUADS_PER_BATCH as u16).flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| quad * 4 + corner)).collect();
        let room = BufferSource::empty::<Vertex>(QUADS_PER_BATCH * 4);
        Gpu {
            pipeline: renderer.new_pipeline(&[BufferLayout::default()], &attributes, shader, params),
            vertex_buffer: renderer.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room),
            index_buffer: renderer.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            renderer,
            texture: None,
            vertices: Vec::new(),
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
        let (texture, side) = self.upload(app);
        let [r, g, b, a] = app.theme().ground.0.map(|channel| f32::from(channel) / 255.0);
        self.renderer.begin_default_pass(PassAction::Clear { color: Some((r, g, b, a)), depth: None, stencil: None });
        self.renderer.apply_pipeline(&self.pipeline);
        let window = window::screen_size();
        for batch in app.quads().chunks(QUADS_PER_BATCH) {
            self.vertices.clear();
            self.vertices.extend(batch.iter().flat_map(|&quad| corners(quad, window, side as f32)));
            self.renderer.buffer_update(self.vertex_buffer, BufferSource::slice(&self.vertices));
            self.renderer.apply_bindings_from_slice(&[self.vertex_buffer], self.index_buffer, &[texture]);
            self.renderer.draw(0, batch.len() as i32 * 6, 1);
        }
        self.renderer.end_render_pass();
        self.renderer.commit_frame();
    }

    /// Renders now, so that a key that ends the idle wait does not wait for this frame too.
    pub fn flush(&self) {
        // SAFETY: a context is current.
        unsafe { gl::glFlush() };
    }

    /// Brings the texture up to date with the atlas, and returns it with its side.
    fn upload(&mut self, app: &mut App) -> (TextureId, u32) {
        let side = app.art().atlas_side();
        if let Some((outgrown, _)) = self.texture.take_if(|(_, old_side)| *old_side != side) {
            self.renderer.delete_texture(outgrown);
        }
        let params = TextureParams { width: side, height: side, ..Default::default() };
        let (texture, _) = *self.texture.get_or_insert_with(|| (self.renderer.new_render_texture(params), side));
        for upload in app.art().take_uploads() {
            let [x, y, width, height] =
                [upload.x, upload.y, upload.pixels.width(), upload.pixels.height()].map(|n| n as i32);
            self.renderer.texture_update_part(texture, x, y, width, height, upload.pixels.data());
        }
        (texture, side)
    }
}

fn corners(Quad { screen, source, color }: Quad, (width, height): (f32, f32), atlas_side: f32) -> [Vertex; 4] {
    [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(right, low)| Vertex {
        position: [2.0 * (screen.x + right * screen.w) / width - 1.0, 1.0 - 2.0 * (screen.y + low * screen.h) / height],
        texcoord: [(source.x + right * source.w) / atlas_side, (source.y + low * source.h) / atlas_side],
        color: color.0,
    })
}
