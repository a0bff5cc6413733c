//! Shows each player where to go, and when to change.

use glam::{Vec2, vec2};

use super::{
    advice::{Advice, Aim},
    areas::{TILE, bounds, middle_of, wrapped},
    figures::MUNCHER_RADIUS,
    palette::{FLAG, HUNT},
    sprites,
};
use crate::{
    games::maze::palette::FOOD,
    gfx::{Canvas, Color, centred, grown, palette::GROUND},
    sim::{
        Direction,
        maze::Tile,
        switchback::{
            DOTS_TO_A_RALLY, Player, Switchback,
            town::{Mover, Town, UNREACHABLE},
        },
    },
    ui::{hints, input::Cap, layout::radius},
};

const LONGEST_ROUTE: usize = 48;
/// The key is shown beside the player until they have changed this often.
const CHANGES_TO_LEARN: u32 = 12;
/// A car this many tiles from an alley's mouth can change and be carried in.
const NEAR_MOUTH: usize = 5;

type Route = Vec<(Tile, Direction)>;

/// Each tile of a shortest way, and the way out of it.
fn route(town: &Town, mover: Mover, from: Tile, to: Tile, mut way: Direction) -> Route {
    let (mut tile, mut route) = (from, Route::new());
    while (1..UNREACHABLE).contains(&town.distance(mover, tile, to)) && route.len() < LONGEST_ROUTE
    {
        way = town.way_to(mover, tile, to, way);
        route.push((tile, way));
        tile = town.plan().wrap(tile.next(way));
    }
    route
}

/// By the nearest street to the flag, or else to a frightened ghost. With neither, it leads from a
/// street to the nearest food.
fn route_for(game: &Switchback, player: &Player) -> (Route, Color) {
    let (town, here) = (&*game.town, player.tile(&game.town));
    let kerb = town.kerb(here).unwrap_or(here);
    let frightened = game.ghosts.iter().filter(|ghost| ghost.is_frightened);
    let prey = frightened.filter_map(|ghost| town.kerb(ghost.pacman.position.tile()));
    let prey = prey.min_by_key(|&tile| town.distance(Mover::Car, tile, kerb));
    if let Some((goal, color)) =
        game.rally.flag.map(|flag| (flag.post, FLAG)).or(prey.map(|tile| (tile, HUNT)))
    {
        let on_foot = route(town, Mover::Walker, here, kerb, player.course);
        let way = on_foot.last().map_or(player.course, |&(_, way)| way);
        return ([on_foot, route(town, Mover::Car, kerb, goal, way)].concat(), color);
    }
    let food = game.food.iter().min_by_key(|&food| town.distance(Mover::Walker, food, here));
    let food = food.filter(|_| town.at(here).is_street());
    (
        food.map_or_else(Route::new, |food| route(town, Mover::Walker, here, food, player.course)),
        FOOD,
    )
}

/// Under everything that moves.
pub fn draw_route(canvas: &mut Canvas, game: &Switchback, player: &Player, time: f32) {
    let (route, color) = route_for(game, player);
    for (to_go, &(tile, way)) in route.iter().skip(1).rev().enumerate() {
        let light = 0.65 + 0.3 * (0.9 * to_go as f32 + 9.0 * time).sin();
        let stamp =
            sprites::POINTER.sized(19.0).tinted(color.faded(light)).pointing(way.unit().as_vec2());
        if !game.food.contains(tile) {
            wrapped(canvas, game.town.torus(), middle_of(tile), 10.0, &mut |canvas, at| {
                canvas.stamp(at, stamp)
            });
        }
    }
}

/// A ring that fills as the muncher eats towards the next rally.
pub fn draw_appetite(canvas: &mut Canvas, game: &Switchback, at: Vec2) {
    if game.rally.flag.is_none() && game.rally.dots > 0 {
        let share = (game.rally.dots as f32 / DOTS_TO_A_RALLY as f32).min(1.0);
        canvas.arc(at, MUNCHER_RADIUS + 5.0, [-90.0, 360.0 * share], 3.5, FLAG);
    }
}

/// The action key, beside a learner who should press it now.
pub fn draw_key(
    canvas: &mut Canvas,
    game: &Switchback,
    player: &Player,
    at: Vec2,
    cap: &Cap,
    time: f32,
) {
    let advice = Advice::for_player(game, player);
    if !advice.needs_change || game.tally.changes >= CHANGES_TO_LEARN || player.is_down() {
        return;
    }
    let is_street = |&(tile, _): &(Tile, Direction)| game.town.at(tile).is_street();
    let is_due = match advice.aim {
        Aim::Eat => {
            route_for(game, player).0.into_iter().take_while(is_street).count() <= NEAR_MOUTH
        }
        _ => game.town.at(player.tile(&game.town)).is_street(),
    };
    if is_due {
        let room = grown(bounds(game.town.plan()), -TILE);
        let side = if at.y < 2.0 * TILE { 1.0 } else { -1.0 };
        let middle =
            vec2(at.x.clamp(room.x, room.right()), at.y + side * (50.0 + 3.0 * (9.0 * time).sin()));
        let plate = centred(middle, vec2(76.0, 36.0));
        canvas.plate(plate, radius::ROW, GROUND);
        canvas.border(plate, radius::ROW, 2.5, advice.color());
        hints::caps(canvas, std::slice::from_ref(cap), plate);
    }
}
