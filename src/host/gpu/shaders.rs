//! The two ways to colour a triangle.

use macroquad::miniquad::*;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 pixel;
attribute vec2 texel;
attribute vec4 color;
uniform vec4 projection;
varying vec2 place;
varying vec4 tint;
void main() {
    gl_Position = vec4(pixel * projection.xy + projection.zw, 0.0, 1.0);
    place = texel;
    tint = color / 255.0;
}";

pub const PLAIN_SHADER: &str = "#version 100
precision highp float;
varying vec4 tint;
void main() {
    gl_FragColor = tint;
}";

pub const ATLAS_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D atlas;
varying vec2 place;
varying vec4 tint;
void main() {
    gl_FragColor = tint * texture2D(atlas, place);
}";

pub fn pipeline(
    context: &mut dyn RenderingBackend,
    fragment: &str,
) -> Result<Pipeline, ShaderError> {
    let uniforms =
        UniformBlockLayout { uniforms: vec![UniformDesc::new("projection", UniformType::Float4)] };
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment };
    let shader =
        context.new_shader(source, ShaderMeta { uniforms, images: vec!["atlas".into()] })?;
    let attributes = [
        VertexAttribute::new("pixel", VertexFormat::Float2),
        VertexAttribute::new("texel", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
    let premultiplied = BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let params = PipelineParams { color_blend: Some(premultiplied), ..PipelineParams::default() };
    Ok(context.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
}
