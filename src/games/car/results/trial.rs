//! A time trial's best lap, among the medals, the record and the ghost.

use strum::VariantArray;

use crate::{
    games::{
        Choice, Ending,
        car::{messages::CarMsg, palette::GHOST_CAR, sprites},
        metal,
    },
    gfx::{
        Rect, Style, grown, icons,
        palette::{AMBER, INK, OUTLINE},
    },
    sim::{
        Medal, Splits, Ticks,
        driving::{CarId, Race, track::Medals},
    },
    ui::{
        BUTTON_HEIGHT, Decor, Page,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::{Messages, Msg, clock},
    },
};

/// What a trial was driven against.
#[derive(Clone, Copy)]
pub struct TrialTargets {
    pub medals: Medals,
    pub ghost: Option<Ticks>,
}

fn best_lap(race: &Race) -> Ticks {
    race.racer(CarId(0)).lap.best.unwrap_or_default().lap()
}

fn medal_name(medal: Medal) -> CarMsg {
    match medal {
        Medal::Gold => CarMsg::Gold,
        Medal::Silver => CarMsg::Silver,
        Medal::Bronze => CarMsg::Bronze,
    }
}

impl TrialTargets {
    /// Whether the ghost was beaten, or with none, gold was won.
    pub fn is_met(self, race: &Race) -> bool {
        self.ghost.map_or(self.medals.earned_by(best_lap(race)) == Some(Medal::Gold), |ghost| {
            best_lap(race) < ghost
        })
    }

    pub fn verdict(self, text: &Messages, race: &Race) -> String {
        let best = best_lap(race);
        let by = |message, gap: Ticks| text.fill(message, [("gap", clock(gap).into())]);
        match self.ghost {
            Some(ghost) if best < ghost => by(CarMsg::BeatTheGhost, ghost.since(best)),
            Some(ghost) if best > ghost => by(CarMsg::LostToTheGhost, best.since(ghost)),
            Some(_) => text[CarMsg::TiedWithTheGhost].to_owned(),
            None => text[self.medals.earned_by(best).map_or(CarMsg::Finish, medal_name)].to_owned(),
        }
    }
}

pub fn add(
    page: &mut Page<Choice>,
    ending: &Ending<'_>,
    race: &Race,
    TrialTargets { medals, ghost }: TrialTargets,
    area: Rect,
) {
    let (text, best) = (ending.resources.text, best_lap(race));
    let record =
        ending.board.and_then(|board| ending.resources.profile.records.lap(board)).map(Splits::lap);
    let [own, targets] = area.columns([REST, REST], space::HUGE);
    let [prize, time, verdict] = own
        .rows([REST, Fixed(font::line(font::HERO)), Fixed(font::line(font::TITLE))], space::SMALL);
    let (sprite, paint) = medals
        .earned_by(best)
        .map_or((sprites::STOPWATCH, OUTLINE), |medal| (icons::MEDAL, metal(medal)));
    page.decor.push(Decor::Stamp {
        at: prize.center(),
        stamp: sprite.sized(prize.h - space::HUGE).painted(paint),
    });
    page.text(clock(best), time, Style::display(font::HERO, AMBER).centred());
    let words = match (ending.run.is_ranked, record == Some(best)) {
        (false, _) => &text[Msg::Unranked],
        // Against a ghost that won, the headline is the news.
        (true, true) if ghost.is_none_or(|ghost| best < ghost) => &text[Msg::NewBest],
        (true, _) => &text[CarMsg::BestLap],
    };
    page.text(words, verdict, Style::heavy(font::LARGE, INK).centred());

    let medal_line =
        |&medal: &Medal| (medals.time(medal), medal_name(medal), icons::MEDAL, metal(medal));
    let mut lines: Vec<_> = Medal::VARIANTS.iter().map(medal_line).collect();
    lines.extend(record.map(|time| (time, CarMsg::YourRecord, sprites::STOPWATCH, AMBER)));
    lines.extend(
        ghost
            .filter(|&time| Some(time) != record)
            .map(|time| (time, CarMsg::Ghost, sprites::CAR, GHOST_CAR)),
    );
    lines.sort_by_key(|&(time, ..)| time);
    let rows = grown(targets, -space::LARGE).grid(1, lines.len(), space::SMALL);
    for ((time, name, sprite, paint), row) in lines.into_iter().zip(rows) {
        let [icon, label, figure] = row
            .padded_across(space::LARGE)
            .columns([Fixed(BUTTON_HEIGHT), Share(3.0), Share(2.0)], space::SMALL);
        page.decor.push(Decor::Row { area: row, is_lit: name == CarMsg::YourRecord });
        page.decor
            .push(Decor::Stamp { at: icon.center(), stamp: sprite.sized(icon.w).painted(paint) });
        page.text(&text[name], label, Style::heavy(font::BODY, INK));
        page.text(clock(time), figure, Style::heavy(font::LARGE, INK).right());
    }
}
