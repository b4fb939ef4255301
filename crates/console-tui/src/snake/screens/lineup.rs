//! The page where a match is set up, with the wins and losses so far.

use player_core::snake::arena::{Hunger, Level, Lineup};
use player_core::snake::{Command, Snake};
use ratatui::layout::Size;

use super::offers::Offers;
use crate::app::{Context, Frontend, Request, Scene, Screen};
use crate::text;
use crate::ui::{Canvas, Input, Item, Menu, Shortcut, Turn};

const WIDTH: u16 = 50;

#[derive(Clone, Copy)]
enum Entry {
    Play,
    Players,
    Rivals,
    Level,
    Hunger,
    Back,
}

impl Entry {
    fn explanation(self, scene: &Scene<Snake>) -> String {
        let keys = scene.preferences.keys.movement();
        match self {
            Self::Play => "The last snake left takes a round. First to three.".to_owned(),
            Self::Players => format!("Two players steer with {keys} and the arrows."),
            Self::Rivals => "The computer's snakes score as one side.".to_owned(),
            Self::Level => "Head-on, the longer snake wins.".to_owned(),
            Self::Hunger => "A snake starves after 100 steps with no food.".to_owned(),
            Self::Back => String::new(),
        }
    }

    fn turn(self, turn: Turn, lineup: &mut Lineup) {
        match self {
            Self::Players => {
                lineup.players = turn.apply(&[1, 2], &lineup.players);
                lineup.rivals = u8::from(lineup.players == 1);
            }
            Self::Rivals => {
                let counts = Vec::from_iter(u8::from(lineup.players == 1)..=Lineup::MAX_RIVALS);
                lineup.rivals = turn.apply(&counts, &lineup.rivals);
            }
            Self::Level => lineup.level = turn.apply(Level::ALL, &lineup.level),
            Self::Hunger => lineup.hunger = turn.apply(Hunger::ALL, &lineup.hunger),
            Self::Play | Self::Back => {}
        }
    }
}

fn entries(scene: &Scene<Snake>) -> [Item<Entry>; 6] {
    let lineup = scene.choices.lineup;
    [
        Item::action(Entry::Play, "Play", ""),
        Item::setting(Entry::Players, "Players", lineup.players),
        Item::setting(Entry::Rivals, "Rivals", lineup.rivals),
        Item::setting(Entry::Level, "Level", lineup.level),
        Item::setting(Entry::Hunger, "Hunger", lineup.hunger),
        Item::action(Entry::Back, "Back", ""),
    ]
}

#[derive(Default)]
pub struct LineupScreen(Menu);

impl Screen<Snake> for LineupScreen {
    fn handle(&mut self, input: Input, context: &mut Context<Snake>) {
        let scene = context.scene();
        match self.0.handle(input, &entries(&scene)) {
            _ if input.is_back() => context.request(Request::Close),
            None => {}
            Some((Entry::Back, _)) => context.request(Request::Close),
            Some((Entry::Play, _)) => match Offers::of(&scene).match_setup(scene.choices) {
                Ok(setup) => {
                    context.send(Command::Start(setup));
                    context.request(Request::Play);
                }
                Err(error) => context.request(Request::Tell(text::sentence(error))),
            },
            Some((entry, turn)) => context.remember(|it| entry.turn(turn, &mut it.lineup)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        let (items, palette) = (entries(scene), canvas.palette());
        let explanation = self.0.selected(&items).map(|it| it.explanation(scene));
        let tallies = Level::ALL
            .iter()
            .map(|&it| scene.records.match_tally(it).summary());
        let notes = [
            String::new(),
            explanation.unwrap_or_default(),
            String::new(),
        ];
        let lines = Vec::from_iter(notes.into_iter().chain(tallies));
        canvas.top_bar(Snake::NAME, "Match", "");
        let content = Size::new(WIDTH, (items.len() + lines.len()) as u16);
        let inner = canvas.panel(canvas.body(), "Against the computer or a friend", content);
        self.0.draw(canvas, inner, &items);
        for (line, row) in lines.iter().zip(inner.rows().skip(items.len())) {
            canvas.text_centred(row, line, palette.panel_quiet);
        }
        canvas.key_bar(&[Menu::CHOOSE, Menu::CHANGE, Menu::CONFIRM, Shortcut::BACK]);
    }
}
