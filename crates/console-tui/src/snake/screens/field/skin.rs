//! The field's colours in each theme.

use crate::ui::{Glyphs, Look, Theme};

/// What a spot of the field shows, from the least to the most important.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    Ground,
    /// Every second square of the floor.
    Chequer,
    /// A dot in the middle of such a square, for where it has no shade of its own.
    Guide,
    Hazard,
    Numeral,
    OpenEdge,
    Wall,
    /// A shade of the body, where 0 is nearest to the head's.
    Body(usize),
    /// The body of the snake with this number, which is not the first.
    Other(u8),
    Leaf,
    /// The light on an apple, and the white of a small eye.
    Glint,
    Tail,
    Food,
    OtherHead(u8),
    Head,
    Eye,
    Crash,
}

impl Paint {
    /// This part of the snake with the number `seat`. The first looks as in a game for one.
    pub fn of_seat(self, seat: u8) -> Self {
        match self {
            Self::Body(_) | Self::Tail if seat > 0 => Self::Other(seat),
            Self::Head if seat > 0 => Self::OtherHead(seat),
            _ => self,
        }
    }
}

/// The character that tells the body of a snake after the first from the others, with no colour.
pub fn marking(seat: u8, look: Look) -> &'static str {
    const LETTERS: &str = "s+zvenucwakmrhg";
    let index = usize::from(seat - 1) % LETTERS.len();
    match ["╬", "≡", "¥", "▓"].get(index) {
        Some(pattern) if look.glyphs != Glyphs::Ascii => pattern,
        _ => &LETTERS[index..=index],
    }
}

/// Palette indexes. Those of two digits are preferred where they serve, as each step sends them.
pub struct Skin {
    ground: u8,
    chequer: u8,
    numeral: u8,
    open_edge: u8,
    wall: u8,
    body: &'static [u8],
    leaf: u8,
    glint: u8,
    tail: u8,
    food: u8,
    head: u8,
    crash: u8,
    hazard: u8,
    /// The body and the head of each snake after the first. More snakes take them again.
    others: [[u8; 2]; 4],
    /// The nearest of the first 16 colours to the head, the tail, the food and the leaf.
    brief: [u8; 4],
}

// Every body leans towards blue. A pure green looks like the red of food to colour-blind eyes.
const CLASSIC: Skin = Skin {
    ground: 16,
    chequer: 233,
    numeral: 240,
    open_edge: 68,
    wall: 26,
    body: &[49, 42, 36, 30],
    leaf: 76,
    glint: 231,
    tail: 231,
    food: 196,
    head: 226,
    crash: 201,
    hazard: 52,
    others: [[214, 223], [141, 189], [219, 225], [195, 231]],
    brief: [11, 15, 9, 10],
};

const DARK: Skin = Skin {
    ground: 233,
    chequer: 234,
    numeral: 241,
    open_edge: 103,
    wall: 60,
    body: &[45, 38, 37, 31],
    leaf: 71,
    glint: 231,
    tail: 231,
    food: 202,
    head: 227,
    crash: 201,
    hazard: 52,
    others: [[216, 223], [165, 219], [195, 231], [131, 181]],
    brief: [11, 15, 9, 10],
};

const LIGHT: Skin = Skin {
    ground: 231,
    chequer: 255,
    numeral: 249,
    open_edge: 67,
    wall: 67,
    body: &[23, 29, 65],
    leaf: 28,
    glint: 217,
    tail: 16,
    food: 196,
    head: 21,
    crash: 163,
    hazard: 224,
    others: [[88, 130], [135, 91], [17, 61], [16, 242]],
    brief: [12, 0, 9, 2],
};

/// Only indexes below 8 can be backgrounds here, so the wide areas have those.
const CONSOLE: Skin = Skin {
    ground: 0,
    chequer: 0,
    numeral: 8,
    open_edge: 12,
    wall: 4,
    body: &[6, 2],
    leaf: 2,
    glint: 15,
    tail: 15,
    food: 9,
    head: 11,
    crash: 13,
    hazard: 1,
    others: [[3, 15], [5, 15], [7, 15], [1, 15]],
    brief: [11, 15, 9, 10],
};

impl Skin {
    /// `None` where there is no colour.
    pub fn of(theme: Theme) -> Option<&'static Self> {
        match theme {
            Theme::Classic => Some(&CLASSIC),
            Theme::Dark => Some(&DARK),
            Theme::Light => Some(&LIGHT),
            Theme::Console => Some(&CONSOLE),
            Theme::Mono => None,
        }
    }

    pub fn colour(&self, paint: Paint) -> u8 {
        match paint {
            Paint::Ground | Paint::Eye => self.ground,
            Paint::Chequer => self.chequer,
            Paint::Guide if self.chequer != self.ground => self.chequer,
            Paint::Guide | Paint::Numeral => self.numeral,
            Paint::OpenEdge => self.open_edge,
            Paint::Wall => self.wall,
            Paint::Body(shade) => self.body[shade.min(self.body.len() - 1)],
            Paint::Other(seat) => self.other(seat)[0],
            Paint::OtherHead(seat) => self.other(seat)[1],
            Paint::Hazard => self.hazard,
            Paint::Leaf => self.leaf,
            Paint::Glint => self.glint,
            Paint::Tail => self.tail,
            Paint::Food => self.food,
            Paint::Head => self.head,
            Paint::Crash => self.crash,
        }
    }

    /// A colour that is shorter to send, for where a step has no bytes to spare. Its exact hue is
    /// the terminal's choice.
    pub fn brief(&self, paint: Paint) -> u8 {
        let [head, tail, food, leaf] = self.brief;
        match paint {
            Paint::Head => head,
            Paint::Tail => tail,
            Paint::Food => food,
            Paint::Leaf => leaf,
            _ => self.colour(paint),
        }
    }

    pub fn shades(&self) -> usize {
        self.body.len()
    }

    fn other(&self, seat: u8) -> [u8; 2] {
        self.others[usize::from(seat - 1) % self.others.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{contrast, paint};

    type Matrix = [[f64; 3]; 3];

    /// Ordinary sight, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes (2009).
    const EYES: [Matrix; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ],
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ],
        [
            [1.255528, -0.076749, -0.178779],
            [-0.078411, 0.930809, 0.147602],
            [0.004733, 0.691367, 0.303900],
        ],
    ];
    /// From linear sRGB to XYZ, with white at 1 in each.
    const XYZ: Matrix = [
        [0.4339, 0.3762, 0.1899],
        [0.2126, 0.7152, 0.0722],
        [0.0177, 0.1095, 0.8728],
    ];

    /// The CIELAB coordinates of a palette entry, as `eye` sees it.
    fn seen(index: u8, eye: Matrix) -> [f64; 3] {
        let apply = |matrix: Matrix, colour: [f64; 3]| {
            matrix.map(|row| {
                (0..3)
                    .map(|i| row[i] * colour[i])
                    .sum::<f64>()
                    .clamp(0.0, 1.0)
            })
        };
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let cube = index - 16;
        let linear = [cube / 36, cube / 6 % 6, cube % 6]
            .map(|step| (f64::from(level(step)) / 255.0).powf(2.2));
        let [x, y, z] = apply(XYZ, apply(eye, linear)).map(f64::cbrt);
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    #[test]
    fn everything_stands_out_from_the_floor() {
        for skin in [CLASSIC, DARK, LIGHT] {
            let others = [skin.wall, skin.head, skin.tail, skin.food, skin.crash];
            for &colour in skin
                .body
                .iter()
                .chain(&others)
                .chain(skin.others.as_flattened())
            {
                let ratio = contrast(paint(colour, skin.ground));
                assert!(ratio >= 2.9, "{colour} on {}: {ratio}", skin.ground);
            }
            assert!(contrast(paint(skin.ground, skin.head)) >= 4.5);
        }
    }

    /// The pairs among `marks`, and of a mark and a shade of the body, that some eye could confuse.
    fn alike(marks: fn(&Skin) -> Vec<u8>, eyes: &[Matrix]) -> Vec<(u8, u8, f64)> {
        let mut alike = Vec::new();
        for (skin, &eye) in [CLASSIC, DARK, LIGHT]
            .iter()
            .flat_map(|skin| eyes.iter().map(move |eye| (skin, eye)))
        {
            let marks = marks(skin);
            for (index, &one) in marks.iter().enumerate() {
                for &other in marks[index + 1..].iter().chain(skin.body) {
                    let (a, b) = (seen(one, eye), seen(other, eye));
                    let difference = (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f64>().sqrt();
                    if difference < 20.0 {
                        alike.push((one, other, difference));
                    }
                }
            }
        }
        alike
    }

    #[test]
    fn colour_blind_eyes_tell_the_head_the_body_the_tail_and_the_food_apart() {
        assert_eq!(
            alike(|skin| vec![skin.head, skin.tail, skin.food], &EYES[..3]),
            []
        );
    }

    #[test]
    fn colour_blind_eyes_tell_five_snakes_and_the_food_apart() {
        let marks = |skin: &Skin| [&skin.others.map(|other| other[0])[..], &[skin.food]].concat();
        assert_eq!(alike(marks, &EYES), []);
    }
}
