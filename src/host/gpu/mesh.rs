//! A frame's triangles, in the GPU's memory.

use macroquad::miniquad::*;

use crate::gfx::frame::{Frame, Vertex};

/// A buffer with more spare bytes than this is swapped for a smaller one.
const MOST_SPARE: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Mesh {
    pub vertices: BufferId,
    pub indices: BufferId,
}

impl Mesh {
    pub fn new(context: &mut dyn RenderingBackend) -> Self {
        Self {
            vertices: buffer::<Vertex>(context, BufferType::VertexBuffer, 1),
            indices: buffer::<u32>(context, BufferType::IndexBuffer, 1),
        }
    }

    pub fn fill(&mut self, context: &mut dyn RenderingBackend, frame: &Frame) {
        upload(context, &mut self.vertices, BufferType::VertexBuffer, &frame.vertices);
        upload(context, &mut self.indices, BufferType::IndexBuffer, &frame.indices);
    }

    pub fn delete(self, context: &mut dyn RenderingBackend) {
        context.delete_buffer(self.vertices);
        context.delete_buffer(self.indices);
    }
}

fn buffer<T>(context: &mut dyn RenderingBackend, kind: BufferType, length: usize) -> BufferId {
    context.new_buffer(kind, BufferUsage::Stream, BufferSource::empty::<T>(length.max(1)))
}

fn upload<T>(context: &mut dyn RenderingBackend, id: &mut BufferId, kind: BufferType, data: &[T]) {
    let spare = context.buffer_size(*id).checked_sub(size_of_val(data));
    if spare.is_none_or(|spare| spare > MOST_SPARE) {
        context.delete_buffer(*id);
        *id = buffer::<T>(context, kind, data.len() * 3 / 2);
    }
    context.buffer_update(*id, BufferSource::slice(data));
}
