//! The form for a field of any size.

use player_core::Dimensions;
use player_core::snake::{Choices, FieldSize, Snake};

use super::field;
use crate::app::{Context, Frontend, Request, Scene, Screen};
use crate::ui::{Canvas, Form, FormAction, Input};

pub struct CustomSize(Form<2>);

impl CustomSize {
    pub fn new(Dimensions { width, height }: Dimensions) -> Self {
        Self(Form::new(
            "Custom size",
            [("Width", width), ("Height", height)],
        ))
    }

    /// The choices with this size, if a game can be played with them in this window.
    fn apply(&self, scene: &Scene<Snake>) -> Result<Choices, String> {
        let [width, height] = self.0.values()?;
        let custom = Dimensions { width, height };
        let mut choices = scene.choices.clone();
        (choices.size, choices.custom, choices.maze) = (FieldSize::Custom, custom, None);
        let setup = choices.setup(custom).map_err(|error| error.to_string())?;
        let (needed, window) = (
            field::window_needed(field::cells_of(&setup.config), scene.look),
            scene.window,
        );
        if needed.width > window.width || needed.height > window.height {
            return Err(format!(
                "this field needs a window of {}x{}, and yours is {}x{}",
                needed.width, needed.height, window.width, window.height
            ));
        }
        Ok(choices)
    }
}

impl Screen<Snake> for CustomSize {
    fn handle(&mut self, input: Input, context: &mut Context<Snake>) {
        match (self.0.handle(input), self.apply(&context.scene())) {
            (Some(FormAction::Submit), Ok(choices)) => {
                context.remember(|remembered| *remembered = choices);
                context.request(Request::Close);
            }
            (Some(FormAction::Cancel), _) => context.request(Request::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        canvas.top_bar(Snake::NAME, "Custom size", "");
        self.0.draw(canvas, self.apply(scene).err().as_deref());
    }

    fn is_typing(&self) -> bool {
        true
    }
}
