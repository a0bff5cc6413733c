//! A level that is being worked on, and need not be playable yet.

use std::fmt;

use super::{
    Stage, TextError,
    driving::track::{self, check},
    maze,
    text_file::{Document, Kind},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Draft {
    Maze(maze::Design),
    /// Its numbers are all in range, so it can always be laid out.
    Track(track::Design),
}

impl Draft {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        let document = Document::parse(text)?;
        match document.kind {
            Kind::Maze => maze::Design::read(document).map(Self::Maze),
            Kind::Track => {
                let mut design = document.read()?;
                check::prepare(&mut design).map_err(|fault| fault.in_file(&document))?;
                Ok(Self::Track(design))
            }
        }
    }

    pub fn of(stage: &Stage) -> Self {
        match stage {
            Stage::Maze(maze) => Self::Maze(maze.design.clone()),
            Stage::Track(track) => Self::Track(track.design.clone()),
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
            Self::Maze(design) => &design.name,
            Self::Track(design) => &design.name,
        }
    }

    pub fn name_mut(&mut self) -> &mut String {
        match self {
            Self::Maze(design) => &mut design.name,
            Self::Track(design) => &mut design.name,
        }
    }
}

/// The text of its file.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Maze(design) => design.fmt(f),
            Self::Track(design) => design.fmt(f),
        }
    }
}
