//! The Journey's tab: a shelf of stars for each region.

use glam::Vec2;

use super::{
    RecordChoice,
    advice::{self, Advice},
    panel::Panel,
    row::Row,
    shelves::{self, SHADOW, above_and_edge},
    showcase::{Showcase, Tile, Viewing},
};
use crate::{
    games::journey::{
        Best, Mission, Progress, missions, regions,
        stars::{self, LOCK, STAR},
    },
    gfx::{
        Rect, Style,
        palette::{AMBER, INK, MUTED},
    },
    screens::{context::Context, menus::button},
    sim::STARS,
    ui::{
        Decor, Picture,
        layout::{Length::Fixed, REST, Split, font, space, stroke},
        messages::{Messages, RecordMsg},
    },
};

const TARGET_HEIGHT: f32 = 40.0;

pub fn showcase(viewing: Viewing<'_>) -> Showcase {
    let (context, text) = (viewing.context, &viewing.context.text);
    let progress = Progress::of(&context.profile.records);
    let (boards, furniture) = shelves::fit(regions().len(), viewing.area);
    let longest = regions().iter().map(|region| region.missions.len()).max().unwrap_or(1);
    let (mut decor, mut tiles, mut perfect) = (vec![furniture], Vec::new(), Vec::new());
    for (region, shelf) in regions().iter().zip(boards) {
        let style = Style::heavy(font::LABEL, region.color().mix(INK, 0.3));
        let area = shelf.name.padded_across(space::SMALL);
        decor.push(Decor::Text { text: region.name(text), area, style });
        for (index, area) in region.missions.clone().zip(shelf.room.grid(longest, 1, space::NONE)) {
            let mission = &missions()[index];
            let is_open = progress.is_open(mission);
            let caption = if is_open { mission.goal_line(text) } else { progress.lock_words(text) };
            let picture = picture(is_open.then(|| (mission.name(text), progress.stars(mission))));
            perfect.extend((progress.stars(mission) == STARS).then_some(above_and_edge(area)[0]));
            tiles.push(Tile { index, area, label: mission.name(text), caption, picture });
        }
    }
    decor.push(shelves::glints(perfect));
    Showcase {
        heading: shelves::tally(vec![(STAR, AMBER, progress.total())], progress.most()),
        turns: None,
        decor,
        tiles,
        panel: panel(&missions()[viewing.chosen], &progress, viewing),
        advice: advice(&progress, context),
    }
}

/// A mission's name and stars, or a lock.
fn picture(open: Option<(String, usize)>) -> Picture {
    Picture::new(open.clone(), move |canvas, area| {
        let [above, edge] = above_and_edge(area);
        let (at, size) = (above.center(), (0.8 * above.h).min(0.26 * above.w));
        let Some((name, won)) = &open else {
            return canvas.stamp(at, LOCK.sized(size).tinted(SHADOW));
        };
        for star in 0..STARS {
            let across = star as f32 - (STARS - 1) as f32 / 2.0;
            canvas.stamp(at + Vec2::X * across * size, stars::stamp(star < *won, size));
        }
        let style = Style::heavy(font::LABEL, if *won > 0 { INK } else { MUTED });
        canvas.label(name, edge.padded_across(stroke::PLAIN), style.centred());
    })
}

fn panel(mission: &'static Mission, progress: &Progress, viewing: Viewing<'_>) -> Panel {
    let (context, text, won) = (viewing.context, &viewing.context.text, progress.stars(mission));
    let run = context.profile.records.holder(&Progress::board(mission));
    let best = (won > 0).then(|| Row {
        award: Some((STAR, AMBER)),
        rank: None,
        label: text[RecordMsg::YourBest].to_owned(),
        figure: Best::of(&context.profile.records, mission)
            .map_or(format!("{won} / {STARS}"), |best| best.describe(mission, text)),
        replay: run.and_then(|run| viewing.replays.of_run(run)).cloned(),
    });
    let play = progress.is_open(mission).then(|| {
        let plan = mission.plan(&context.profile.library);
        button(RecordMsg::PlayThis, RecordChoice::Play(plan), context)
            .captioned(&mission.goal_line(text))
    });
    Panel {
        title: mission.name(text),
        subtitle: mission.region().name(text),
        picture: targets(mission, won, text),
        rows: Vec::from_iter(best),
        buttons: Vec::from_iter(play),
    }
}

/// Its goal, over what each star takes.
fn targets(mission: &Mission, won: usize, text: &Messages) -> Picture {
    let (goal, targets) = (mission.goal_line(text), mission.targets(text));
    Picture::new((goal.clone(), targets.clone(), won), move |canvas, area: Rect| {
        let [words, list] = area.rows([REST, Fixed(STARS as f32 * TARGET_HEIGHT)], space::LARGE);
        canvas.paragraph(&goal, words, Style::body(font::BODY, INK).centred());
        let list = list.padded_across(list.w / 3.5);
        for (star, (target, row)) in
            targets.iter().zip(list.grid(1, STARS, space::TIGHT)).enumerate()
        {
            let [icon, words] = row.columns([Fixed(row.h), REST], space::MEDIUM);
            canvas.stamp(icon.center(), stars::stamp(star < won, icon.h));
            canvas.label(target, words, Style::heavy(font::BODY, INK));
        }
    })
}

/// The next along the road, and then those that lack the fewest stars.
fn advice(progress: &Progress, context: &Context) -> Vec<Advice> {
    let (text, next) = (&context.text, progress.next());
    let mut open: Vec<_> = missions().iter().filter(|mission| progress.is_open(mission)).collect();
    open.retain(|mission| progress.stars(mission) < STARS);
    open.sort_by_key(|mission| (mission.index != next.index, STARS - progress.stars(mission)));
    let advice = |mission: &'static Mission| {
        let target = mission.targets(text)[progress.stars(mission)].clone();
        Advice {
            plan: mission.plan(&context.profile.library),
            title: mission.name(text),
            goal: text.fill(RecordMsg::NextStar, [("goal", target.into())]),
            award: (STAR, AMBER),
        }
    };
    open.into_iter().take(advice::MOST).map(advice).collect()
}
