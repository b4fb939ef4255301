//! What the menu offers: only the fields that the window can show.

use player_core::snake::{Choices, FieldSize, Setup, Snake, USUAL_SIZE};
use player_core::{Dimensions, SetupError};
use ratatui::layout::Size;
use snake_core::Maze;

use super::field;
use crate::app::Scene;
use crate::ui::Look;

pub const SMALL_SIZE: Dimensions = Dimensions::new(20, 12);
const SIZES: [FieldSize; 6] = [
    FieldSize::Fixed(SMALL_SIZE),
    FieldSize::Fixed(USUAL_SIZE),
    FieldSize::Fixed(Dimensions::new(40, 20)),
    FieldSize::Fixed(Dimensions::new(100, 50)),
    FieldSize::FitWindow,
    FieldSize::Custom,
];
const FOODS: [u32; 5] = [1, 2, 3, 5, 10];

#[derive(Clone, Copy)]
pub struct Offers {
    window: Size,
    look: Look,
}

impl Offers {
    pub fn of(scene: &Scene<Snake>) -> Self {
        Self {
            window: scene.window,
            look: scene.look,
        }
    }

    fn shows(self, width: u32, height: u32) -> bool {
        let [width, height] = [width, height].map(|side| side.try_into().unwrap_or(u16::MAX));
        let needed = field::window_needed(Size::new(width, height), self.look);
        needed.width <= self.window.width && needed.height <= self.window.height
    }

    fn shows_size(self, size: FieldSize, custom: Dimensions) -> bool {
        match size {
            FieldSize::Fixed(size) => self.shows(size.width, size.height),
            FieldSize::Custom => self.shows(custom.width, custom.height),
            _ => true,
        }
    }

    fn shows_maze(self, name: &str) -> bool {
        Maze::built_in(name)
            .is_some_and(|maze| self.shows(maze.width().into(), maze.height().into()))
    }

    pub fn sizes(self, choices: &Choices) -> Vec<FieldSize> {
        let sizes = SIZES.into_iter();
        sizes
            .filter(|&size| self.shows_size(size, choices.custom))
            .collect()
    }

    /// No maze, then each maze.
    pub fn mazes(self) -> Vec<Option<String>> {
        let names = Maze::built_in_names().filter(|name| self.shows_maze(name));
        [None]
            .into_iter()
            .chain(names.map(|name| Some(name.to_owned())))
            .collect()
    }

    /// The numbers of foods that the field of `choices` has room for.
    pub fn foods(self, choices: &Choices) -> Vec<u32> {
        let has_room = |&foods: &u32| {
            let mut choices = choices.clone();
            choices.foods = foods;
            foods == 1 || choices.setup(field::fitting(self.window)).is_ok()
        };
        FOODS.into_iter().filter(has_room).collect()
    }

    /// `choices` with whatever does not fit replaced. They stay stored for a larger window.
    pub fn nearest(self, choices: &Choices) -> Choices {
        let mut choices = choices.clone();
        choices.maze.take_if(|name| !self.shows_maze(name));
        if !self.shows_size(choices.size, choices.custom) {
            choices.size = FieldSize::FitWindow;
        }
        if choices.setup(field::fitting(self.window)).is_err() {
            choices.foods = self.foods(&choices).pop().unwrap_or(1);
        }
        choices
    }

    /// The game that the menu shows for `choices`.
    pub fn setup(self, choices: &Choices) -> Result<Setup, SetupError> {
        self.nearest(choices).setup(field::fitting(self.window))
    }

    /// The match on that field.
    pub fn match_setup(self, choices: &Choices) -> Result<Setup, SetupError> {
        self.nearest(choices)
            .match_setup(field::fitting(self.window))
    }
}
