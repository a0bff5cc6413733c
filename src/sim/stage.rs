//! What a level file holds, for either game.

use std::sync::Arc;

use super::{
    TextError,
    driving::Track,
    maze::Maze,
    text_file::{Document, Kind},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Maze(Arc<Maze>),
    Track(Arc<Track>),
}

impl Stage {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        let document = Document::parse(text)?;
        match document.kind {
            Kind::Maze => Ok(Self::Maze(Arc::new(Maze::read(document)?))),
            Kind::Track => Track::read(document).map(Self::Track),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Maze(_) => Kind::Maze,
            Self::Track(_) => Kind::Track,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Maze(maze) => &maze.design.name,
            Self::Track(track) => &track.design.name,
        }
    }

    pub fn about(&self) -> &str {
        match self {
            Self::Maze(maze) => &maze.design.about,
            Self::Track(track) => &track.design.about,
        }
    }

    /// The same for two levels that play the same, whatever they are called.
    pub fn fingerprint(&self) -> u32 {
        match self {
            Self::Maze(maze) => maze.fingerprint,
            Self::Track(track) => track.fingerprint,
        }
    }

    pub fn maze(&self) -> Option<&Arc<Maze>> {
        match self {
            Self::Maze(maze) => Some(maze),
            Self::Track(_) => None,
        }
    }

    pub fn track(&self) -> Option<&Arc<Track>> {
        match self {
            Self::Track(track) => Some(track),
            Self::Maze(_) => None,
        }
    }
}
