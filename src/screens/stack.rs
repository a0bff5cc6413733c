//! One game's screens. Every change of screen goes through here, so none can forget to save.

use super::{
    context::{Context, Side},
    play::Play,
    screen::{Answer, Layer, Request, Screen, Transition},
};
use crate::{games::Game, gfx::Canvas};

pub struct Stack {
    pub game: &'static Game,
    play: Box<dyn Screen>,
    above: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new(game: &'static Game, play: Play) -> Self {
        Self { game, play: Box::new(play), above: Vec::new() }
    }

    /// From the top down.
    pub fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.above.iter().rev().chain([&self.play]).map(|screen| &**screen)
    }

    /// Whether there is nothing over play.
    pub fn is_bare(&self) -> bool {
        self.above.is_empty()
    }

    pub fn top(&self) -> &dyn Screen {
        &**self.above.last().unwrap_or(&self.play)
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        &mut **self.above.last_mut().unwrap_or(&mut self.play)
    }

    pub fn push(&mut self, screen: Box<dyn Screen>, context: &mut Context) {
        self.top_mut().cover(context);
        if screen.layer() != Layer::Dialog {
            context.slide_in(Side::Right);
        }
        self.above.push(screen);
    }

    /// Says whether there was anything over play.
    pub fn pop(&mut self, context: &mut Context) -> bool {
        let Some(mut closed) = self.above.pop() else { return false };
        closed.close(context);
        if closed.layer() != Layer::Dialog {
            context.slide_in(Side::Left);
        }
        true
    }

    pub fn ask(&mut self, mut request: Request, context: &mut Context) -> Transition {
        loop {
            match self.top_mut().answer(request, context) {
                Answer::Break(transition) => return transition,
                Answer::Continue(unanswered) if self.pop(context) => request = unanswered,
                Answer::Continue(_) => return Transition::Stay,
            }
        }
    }

    /// Closes its menus, and leaves the scene waiting for the player's return.
    pub fn put_away(&mut self, context: &mut Context) {
        while self.top().layer() != Layer::Scene && self.pop(context) {}
        self.top_mut().cover(context);
    }

    pub fn close(&mut self, context: &mut Context) {
        while self.pop(context) {}
        self.play.close(context);
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        // A dialog that a page has opened has nothing to do with the game under both.
        let beneath = self.screens().find(|screen| screen.layer() != Layer::Dialog);
        let scene = beneath.filter(|screen| screen.layer() == Layer::Scene);
        self.top().draw(canvas, context, &|canvas| {
            scene.inspect(|scene| scene.draw(canvas, context, &|_| ()));
        });
        self.top().draw_prompt(canvas, context);
    }
}
