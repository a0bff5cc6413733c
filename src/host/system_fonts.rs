//! Finding the system's faces for characters that the embedded ones lack. Nothing is read, and no
//! thread is started, until there is such a character.

use std::{
    cell::LazyCell,
    sync::mpsc::{Receiver, Sender, TryRecvError, channel},
    thread,
};

use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};

use crate::gfx::{Canvas, Fallback};

/// Tried first, in this order. The Japanese families come before any other that has kanji, whose
/// forms differ by country.
const FAMILIES: [&str; 14] = [
    "Noto Sans",
    "DejaVu Sans",
    "Segoe UI",
    "Helvetica Neue",
    "Arial",
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "Hiragino Sans",
    "Yu Gothic",
    "Meiryo",
    "IPAexGothic",
    "IPAGothic",
    "VL Gothic",
];

/// Least for the face that is most like the game's own: an upright bold sans.
fn rank(face: &FaceInfo) -> impl Ord + use<> {
    let is_named = |name: &&str| face.families.iter().any(|(family, _)| family == name);
    (
        FAMILIES.iter().position(is_named).unwrap_or(FAMILIES.len()),
        face.style != Style::Normal,
        face.monospaced,
        !face.post_script_name.contains("Sans"),
        face.stretch != Stretch::Normal,
        face.weight.0.abs_diff(Weight::BOLD.0),
        face.post_script_name.clone(),
    )
}

/// A face of pictures, such as colour emoji, has glyphs but no outlines to draw.
fn can_draw(face: &FontRef, character: char) -> bool {
    let glyph = face.glyph_id(character);
    glyph.0 != 0 && (character.is_whitespace() || face.outline(glyph).is_some())
}

pub struct SystemFonts {
    database: Database,
    best_first: Vec<ID>,
}

impl SystemFonts {
    pub fn scan() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self::of(database)
    }

    fn of(database: Database) -> Self {
        let mut faces: Vec<&FaceInfo> = database.faces().collect();
        faces.sort_by_cached_key(|face| rank(face));
        Self { best_first: faces.iter().map(|face| face.id).collect(), database }
    }

    /// The best face for each of the characters that any face can draw.
    pub fn find(&mut self, mut lacking: Vec<char>) -> Vec<Fallback> {
        let mut found = Vec::new();
        for &id in &self.best_first {
            if lacking.is_empty() {
                break;
            }
            let drawable = self.database.with_face_data(id, |bytes, index| {
                let face = FontRef::try_from_slice_and_index(bytes, index).ok()?;
                Some(lacking.extract_if(.., |&mut character| can_draw(&face, character)).collect())
            });
            let characters: Vec<char> = drawable.flatten().unwrap_or_default();
            if !characters.is_empty() {
                found.extend(map(&mut self.database, id).map(|face| Fallback { face, characters }));
            }
        }
        found
    }
}

/// Maps a face's file into memory for the rest of the run. Only the pages in use are ever read.
fn map(database: &mut Database, id: ID) -> Option<FontRef<'static>> {
    // SAFETY: the file must not change while it is mapped. Installers replace fonts, not edit them.
    let (file, index) = unsafe { database.make_shared_face_data(id) }?;
    let file = &**Box::leak(Box::new(file));
    FontRef::try_from_slice_and_index(file.as_ref(), index).ok()
}

struct Worker {
    requests: Sender<Vec<char>>,
    answers: Receiver<Vec<Fallback>>,
}

fn start_worker() -> Worker {
    let ((requests, queue), (answerer, answers)) = (channel(), channel());
    thread::spawn(move || {
        let mut fonts = SystemFonts::scan();
        queue.into_iter().try_for_each(|lacking| answerer.send(fonts.find(lacking)).ok())
    });
    Worker { requests, answers }
}

/// Searches in the background, so that no frame waits.
pub struct FontFinder {
    worker: LazyCell<Worker>,
    unanswered: usize,
}

impl FontFinder {
    pub fn new() -> Self {
        Self { worker: LazyCell::new(start_worker), unanswered: 0 }
    }

    /// Asks for what the canvas lacks, and gives it what has been found. Says whether its last
    /// picture may have had boxes that a later one will not.
    pub fn serve(&mut self, canvas: &mut Canvas) -> bool {
        let lacking = canvas.take_lacking();
        // Should the search have failed, the characters stay boxes.
        if !lacking.is_empty() && self.worker.requests.send(lacking).is_ok() {
            self.unanswered += 1;
        }
        let was_waiting = self.unanswered > 0;
        while self.unanswered > 0 {
            match self.worker.answers.try_recv() {
                Err(TryRecvError::Empty) => break,
                answer => answer.into_iter().flatten().for_each(|found| canvas.add_fallback(found)),
            }
            self.unanswered -= 1;
        }
        was_waiting
    }
}

#[cfg(test)]
mod tests {
    use fontdb::Language;

    use super::*;
    use crate::gfx::TEST_FACE;

    fn test_database() -> Database {
        let mut database = Database::new();
        database.load_font_data(b"not a font".to_vec());
        database.load_font_data(TEST_FACE.to_vec());
        database
    }

    #[test]
    fn a_face_is_found_only_for_what_it_has_an_outline_of() {
        let found = SystemFonts::of(test_database()).find(vec!['Ω', 'Ж', '東']);
        assert!(matches!(&found[..], [only] if only.characters == ['Ж']));
        assert!(SystemFonts::of(Database::new()).find(vec!['Ж']).is_empty());
    }

    #[test]
    fn a_bold_japanese_sans_comes_first() {
        let model = test_database().faces().next().unwrap().clone();
        let ranks = [
            ("Noto Sans CJK JP", Weight::BOLD),
            ("Noto Sans CJK JP", Weight::NORMAL),
            ("Noto Sans CJK HK", Weight::BOLD),
            ("AR PL UMing", Weight::BOLD),
        ]
        .map(|(family, weight)| {
            rank(&FaceInfo {
                families: vec![(family.into(), Language::English_UnitedStates)],
                post_script_name: family.into(),
                weight,
                ..model.clone()
            })
        });
        assert!(ranks.is_sorted_by(|a, b| a < b));
    }
}
