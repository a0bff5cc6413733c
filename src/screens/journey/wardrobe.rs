//! Where rewards are chosen: a row for each kind and one for the duels' prizes, with what the locked ones still need.

use glam::vec2;

use super::prizes::duel_terms;
use crate::{
    games::journey::{Earnings, JourneyMsg, PRIZES, REWARDS, Reward, stars},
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
        layout::{Length::Fixed, REST, Split, font, space, stroke},
        messages::{Messages, Msg},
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

/// The label of one that is locked, and what it needs.
fn needs(reward: Reward, price: Option<usize>, points: usize, text: &Messages) -> [String; 2] {
    let name = &text[reward.name()];
    let Some(price) = price else {
        let terms = duel_terms(reward, text).unwrap_or_default();
        return [name.to_owned(), terms];
    };
    let values = [("name", name.into()), ("count", (price - points).into())];
    let mut needs = text.fill(JourneyMsg::RewardNeeds, values);
    if let Some(rival) = reward.duel().and_then(|duel| duel.opponent()) {
        needs += &text.fill(JourneyMsg::OrBeat, [("name", text[rival.name].into())]);
    }
    [format!("{name} · {price}"), needs]
}

impl MenuScreen for Wardrobe {
    type Choice = Reward;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Reward>> {
        let (text, resources, areas) = (&context.text, context.resources(), ScreenAreas::default());
        let (earnings, mut page) =
            (Earnings::of(resources), Page::screen(&text[JourneyMsg::Rewards]));
        let held = text.fill(JourneyMsg::RewardPoints, [("points", earnings.points.into())]);
        page.text(held, areas.chips, Style::heavy(font::BODY, AMBER).right());
        let bought = KINDS.map(|kind| {
            let rewards = REWARDS.iter().filter(|(_, reward)| reward.kind() == kind);
            (kind, Vec::from_iter(rewards.map(|&(price, reward)| (reward, Some(price)))))
        });
        let won = (JourneyMsg::DuelPrizes, PRIZES.map(|(_, [prize, _])| (prize, None)).into());
        let rows = areas.body.grid(1, KINDS.len() + 1, space::MEDIUM);
        for ((kind, rewards), row) in bought.into_iter().chain([won]).zip(rows) {
            let [title, cells] = row.columns([Fixed(140.0), REST], space::MEDIUM);
            page.text(&text[kind], title, Style::heavy(font::LARGE, INK));
            for (&(reward, price), cell) in
                rewards.iter().zip(cells.grid(rewards.len(), 1, space::MEDIUM))
            {
                let [stand, label] = cell.rows([REST, Fixed(34.0)], stroke::PLAIN);
                let is_worn = reward.is_worn(resources.look().outfit);
                let (picture, item) = if earnings.has(reward) {
                    (
                        reward.picture(),
                        Item::chip(&text[reward.name()], is_worn, Action::Own(reward)),
                    )
                } else {
                    let [label, needs] = needs(reward, price, earnings.points, text);
                    let item = Item::chip(&label, false, Action::Tell(needs.clone()));
                    (locked(reward.picture()), item.captioned(&needs))
                };
                page.decor.push(Decor::Row { area: stand, is_lit: is_worn });
                page.decor.push(Decor::Picture { area: grown(stand, -space::TIGHT), picture });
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
