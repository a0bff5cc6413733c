//! Where rewards are chosen: a row for each kind, with what the locked ones still need.

use glam::vec2;

use crate::{
    games::journey::{self, JourneyMsg, Progress, REWARDS, Reward, stars},
    gfx::{
        Style, grown,
        palette::{AMBER, INK, MUTED},
    },
    screens::{
        context::Context,
        menus::{Action, MenuScreen, back_button},
        screen::Transition,
    },
    ui::{
        Decor, Item, Page, Picture, ScreenAreas,
        layout::{Length::Fixed, REST, Split, font, space},
        messages::Msg,
    },
};

const KINDS: [JourneyMsg; 3] = [JourneyMsg::Livery, JourneyMsg::Costume, JourneyMsg::Trail];

pub struct Wardrobe;

/// Dimmed, behind a lock.
fn locked(picture: Picture) -> Picture {
    Picture::new((picture.key(), "locked"), move |canvas, area| {
        canvas.faded(0.55, |canvas| picture.draw(canvas, area));
        canvas.stamp(
            vec2(area.right(), area.y) + vec2(-10.0, 12.0),
            stars::LOCK.sized(24.0).painted(MUTED),
        );
    })
}

impl MenuScreen for Wardrobe {
    type Choice = Reward;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Reward>> {
        let (text, resources, areas) = (&context.text, context.resources(), ScreenAreas::default());
        let (points, progress) =
            (journey::points(resources), Progress::of(&context.profile.records));
        let mut page = Page::screen(&text[JourneyMsg::Rewards]);
        let held = text.fill(JourneyMsg::RewardPoints, [("points", points.into())]);
        page.text(held, areas.chips, Style::heavy(font::BODY, AMBER).right());
        for (kind, row) in KINDS.into_iter().zip(areas.body.grid(1, KINDS.len(), space::LARGE)) {
            let [title, cells] = row.columns([Fixed(140.0), REST], space::MEDIUM);
            page.text(&text[kind], title, Style::heavy(font::LARGE, INK));
            let rewards = REWARDS.iter().filter(|(_, reward, _)| reward.kind() == kind);
            for (&(price, reward, name), cell) in
                rewards.zip(cells.grid(REWARDS.len() / KINDS.len(), 1, space::MEDIUM))
            {
                let [stand, label] = cell.rows([REST, Fixed(40.0)], space::TIGHT);
                let is_worn = reward.is_worn(resources.look().outfit);
                let (picture, item) = if price <= points || reward.is_won_in_duel(&progress) {
                    (reward.picture(), Item::chip(&text[name], is_worn, Action::Own(reward)))
                } else {
                    let mut needs = text.fill(
                        JourneyMsg::RewardNeeds,
                        [("name", text[name].into()), ("count", (price - points).into())],
                    );
                    if let Some(opponent) = reward.duel().and_then(|duel| duel.opponent()) {
                        needs +=
                            &text.fill(JourneyMsg::OrBeat, [("name", text[opponent.name].into())]);
                    }
                    let item = Item::chip(
                        &format!("{} · {price}", &text[name]),
                        false,
                        Action::Tell(needs.clone()),
                    );
                    (locked(reward.picture()), item.captioned(&needs))
                };
                page.decor.push(Decor::Row { area: stand, is_lit: is_worn });
                page.decor.push(Decor::Picture { area: grown(stand, -space::SMALL), picture });
                page.add(label, item);
            }
        }
        page.add_footer(vec![back_button(Msg::Back, context)]);
        page
    }

    fn choose(&mut self, reward: Reward, context: &mut Context) -> Transition {
        context.configure(|settings| reward.wear(settings));
        Transition::Stay
    }
}
