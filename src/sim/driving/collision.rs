//! A car against another car, or against something that does not move. Headings are left alone.

use glam::DVec2;

use super::{Car, Torus, Tuning, car::RADIUS};

/// For bumps a car is a capsule: a line this far each way from its centre, `RADIUS` thick.
const HALF_LENGTH: f64 = 5.5;
/// Cars whose centres are this far apart cannot touch.
const LENGTH: f64 = 2.0 * (RADIUS + HALF_LENGTH);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub at: DVec2,
    /// The speed at which the two were closing.
    pub force: f64,
}

/// Parts two cars and bounces them off each other, if they touch.
pub fn bump(first: &mut Car, second: &mut Car, torus: Torus, tuning: &Tuning) -> Option<Impact> {
    let gap = torus.between(first.position, second.position);
    if gap.length_squared() >= LENGTH * LENGTH {
        return None;
    }
    let nearest = |car: &Car, to: DVec2| {
        car.forward() * to.dot(car.forward()).clamp(-HALF_LENGTH, HALF_LENGTH)
    };
    let on_second = gap + nearest(second, nearest(first, gap) - gap);
    let on_first = nearest(first, on_second);
    let overlap = 2.0 * RADIUS - on_first.distance(on_second);
    if overlap <= 0.0 {
        return None;
    }
    let normal = (on_second - on_first).try_normalize().unwrap_or(first.forward().perp());
    let force = (first.velocity - second.velocity).dot(normal).max(0.0);
    for (car, way) in [(&mut *first, -normal), (second, normal)] {
        // Parted gently, so that a crowd can never shove a car through a wall.
        car.position = torus.shift(car.position, way * (overlap / 2.0).min(2.0));
        car.velocity += way * force * (1.0 + tuning.car_bounce) / 2.0;
    }
    Some(Impact { at: torus.shift(first.position, gap / 2.0), force })
}

/// Moves a car that is `depth` into a wall out along the wall's `normal`, and slides it along.
pub fn scrape(car: &mut Car, normal: DVec2, depth: f64, torus: Torus, tuning: &Tuning) -> Impact {
    let force = (-car.velocity.dot(normal)).max(0.0);
    car.position = torus.shift(car.position, normal * depth);
    car.velocity =
        (car.velocity + normal * force * (1.0 + tuning.wall_bounce)) * (1.0 - tuning.wall_friction);
    Impact { at: torus.shift(car.position, -normal * RADIUS), force }
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;
    use crate::sim::driving::Degrees;

    #[test]
    fn two_cars_with_no_track_bump_across_the_seam_of_their_own_torus() {
        let [mut first, mut second] =
            [290.0, 18.0].map(|x| Car::at(dvec2(x, 50.0), Degrees::new(0.0)));
        first.velocity = dvec2(4.0, 0.0);
        let mut tuning = Tuning::default();
        tuning.car_bounce = 0.5;
        assert_eq!(bump(&mut first, &mut second, Torus::STANDARD, &tuning), None);
        let impact = bump(&mut first, &mut second, Torus::new(300, 200), &tuning);
        assert_eq!(impact, Some(Impact { at: dvec2(2.5, 50.0), force: 4.0 }));
        assert_eq!((first.velocity, second.velocity), (dvec2(1.0, 0.0), dvec2(3.0, 0.0)));
    }
}
