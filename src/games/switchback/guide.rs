//! Shows each player where to go, and when to change.

use glam::{Vec2, vec2};

use super::{
    advice::{Advice, Aim},
    areas::{TILE, bounds, middle_of, wrapped},
    figures::MUNCHER_RADIUS,
    palette::{BOOST, FLAG, HUNT, SLEEPER},
    sprites,
};
use crate::{
    games::maze::palette::FOOD,
    gfx::{Canvas, Color, centred, grown, icons, palette::GROUND},
    sim::{
        Direction,
        maze::Tile,
        switchback::{
            Body, DOTS_TO_A_RALLY, FRIGHT, FULL_BOOST, Player, Switchback,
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
/// In pixels a tick.
const STALLED: f64 = 2.0;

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

/// Through a stampede, or by the nearest street to a frightened ghost or the flag. With none of
/// those, it leads from a street to the nearest food.
fn route_for(game: &Switchback, player: &Player) -> (Route, Color) {
    let (town, here) = (&*game.town, player.tile(&game.town));
    let kerb = town.kerb(here).unwrap_or(here);
    if let Some(&sleeper) = game.stampede.places.last().filter(|_| player.is_driving()) {
        return (route(town, Mover::Car, here, sleeper, player.course), SLEEPER);
    }
    let frightened = game.ghosts.iter().filter(|ghost| ghost.is_frightened);
    let prey = frightened.filter_map(|ghost| town.kerb(ghost.pacman.position.tile()));
    let prey = prey.min_by_key(|&tile| town.distance(Mover::Car, tile, kerb));
    let prey = prey.filter(|_| game.food.count() > 0).map(|tile| (tile, HUNT));
    if let Some((goal, color)) = prey.or(game.rally.flag.map(|flag| (flag.post, FLAG))) {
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

/// Where to turn a car that is burning its boost against a wall, if its route leads on along a street.
pub fn way_off_a_wall(game: &Switchback, player: &Player) -> Option<Direction> {
    let (town, here) = (&game.town, player.tile(&game.town));
    let is_slow = matches!(player.body, Body::Car(car) if car.velocity.length() < STALLED);
    if !is_slow || !game.is_boosting(player) || town.run(Mover::Car, here, player.course, 1) > 0 {
        return None;
    }
    let mut ways = route_for(game, player).0.into_iter().map(|(_, way)| way);
    let way = ways.find(|way| way.is_across(player.course))?;
    (town.run(Mover::Car, here, way, 1) > 0).then_some(way)
}

/// Under everything that moves.
pub fn draw_route(canvas: &mut Canvas, game: &Switchback, player: &Player, time: f32) {
    let (route, color) = route_for(game, player);
    let is_alley = |&&(tile, _): &&(Tile, Direction)| game.town.at(tile).is_alley();
    if let Some(&(mouth, _)) = route.iter().find(is_alley).filter(|_| player.is_driving()) {
        let light = icons::GLOW
            .sized(34.0)
            .tinted(color.faded(0.8))
            .scaled(1.7 + 0.25 * (8.0 * time).sin());
        wrapped(canvas, game.town.torus(), middle_of(mouth), TILE, &mut |canvas, at| {
            canvas.stamp(at, light)
        });
    }
    for (to_go, &(tile, way)) in route.iter().skip(1).rev().enumerate() {
        let light = 0.8 + 0.2 * (0.9 * to_go as f32 + 9.0 * time).sin();
        let stamp =
            sprites::POINTER.sized(19.0).tinted(color.faded(light)).pointing(way.unit().as_vec2());
        if !game.food.contains(tile) {
            wrapped(canvas, game.town.torus(), middle_of(tile), 10.0, &mut |canvas, at| {
                canvas.stamp(at, stamp)
            });
        }
    }
}

/// A ring round the player: what is left of a hunt or of the boost, or how near the muncher is to the next rally.
pub fn draw_ring(canvas: &mut Canvas, game: &Switchback, player: &Player, at: Vec2) {
    let (radius, share, color) = if !game.fright_left.is_zero() {
        (0.9 * TILE, game.fright_left.0 as f32 / FRIGHT.0 as f32, HUNT)
    } else if game.is_boosting(player) {
        (0.9 * TILE, game.boost_left.0 as f32 / FULL_BOOST.0 as f32, BOOST)
    } else if game.rally.flag.is_none() && game.rally.dots > 0 && !player.is_driving() {
        (MUNCHER_RADIUS + 6.0, game.rally.dots as f32 / DOTS_TO_A_RALLY as f32, FLAG)
    } else {
        return;
    };
    canvas.arc(at, radius, [-90.0, 360.0 * share.min(1.0)], 4.0, color);
}

/// Whether a change just now would do what the bar advises.
pub fn is_time_to_change(game: &Switchback, player: &Player) -> bool {
    let advice = Advice::for_player(game, player);
    let is_street = |&(tile, _): &(Tile, Direction)| game.town.at(tile).is_street();
    let has_room = || match advice.aim {
        Aim::Eat => {
            route_for(game, player).0.into_iter().take_while(is_street).count() <= NEAR_MOUTH
        }
        _ => game.town.at(player.tile(&game.town)).is_street(),
    };
    Advice::for_all(game).needs_change && !player.is_down() && has_room()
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
    if game.tally.changes < CHANGES_TO_LEARN && is_time_to_change(game, player) {
        let room = grown(bounds(game.town.plan()), -TILE);
        let side = if at.y < 2.0 * TILE { 1.0 } else { -1.0 };
        let middle =
            vec2(at.x.clamp(room.x, room.right()), at.y + side * (50.0 + 3.0 * (9.0 * time).sin()));
        let plate = centred(middle, vec2(76.0, 36.0));
        canvas.plate(plate, radius::ROW, GROUND);
        canvas.border(plate, radius::ROW, 2.5, Advice::for_player(game, player).color());
        hints::caps(canvas, std::slice::from_ref(cap), plate);
    }
}
