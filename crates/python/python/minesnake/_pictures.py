"""A game as text, as an array of pixels and as a PNG file."""

import colorsys
import functools
import string
import struct
import zlib
from collections.abc import Callable
from itertools import pairwise
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
Colour: TypeAlias = tuple[int, int, int]
Cell: TypeAlias = tuple[int, int]

TILE = 16
MAX_PNG_CELLS = 256 * 256

# Indexed by a cell's code.
MINES_LETTERS = " 12345678#F?*X!"
SNAKE_LETTERS = ".*@o#"

BLACK, WHITE, RED = (20, 20, 20), (255, 255, 255), (220, 30, 30)
OPEN, COVER, SHADOW = (226, 226, 226), (186, 190, 196), (122, 126, 132)
DIGIT_COLOURS = [
    (20, 50, 230),
    (10, 125, 30),
    RED,
    (15, 15, 125),
    (125, 15, 15),
    (0, 125, 125),
    BLACK,
    (110, 110, 110),
]
# Each is five rows of five squares.
GLYPHS = {
    "1": "..#.. .##.. ..#.. ..#.. .###.",
    "2": "####. ....# .###. #.... #####",
    "3": "####. ....# .###. ....# ####.",
    "4": "#..#. #..#. ##### ...#. ...#.",
    "5": "##### #.... ####. ....# ####.",
    "6": ".###. #.... ####. #...# .###.",
    "7": "##### ....# ...#. ..#.. ..#..",
    "8": ".###. #...# .###. #...# .###.",
    "?": ".###. ....# ..##. ..... ..#..",
    "flag": "..##. ####. ..##. ..... .....",
    "pole": "..... ..... ..... ...#. .####",
    "mine": "#.#.# .###. ##### .###. #.#.#",
    "cross": "#...# .#.#. ..#.. .#.#. #...#",
}

FLOORS = ((24, 28, 36), (30, 35, 44))
WALL, FOOD, STALK = (116, 124, 142), (255, 112, 67), (130, 200, 90)
HAZARD = (84, 36, 60)
HEAD, DEAD_HEAD, NECK, TAIL = (255, 236, 140), (235, 64, 64), (110, 225, 170), (40, 120, 190)


class Game(Protocol):
    width: int
    height: int

    def grid(self) -> NDArray[np.uint8]: ...


class Snake(Game, Protocol):
    body: list[Cell]
    heading: int
    status: str


class Arena(Game, Protocol):
    ids: list[str]
    hazards: list[Cell]

    def body(self, snake: str) -> list[Cell]: ...
    def heading(self, snake: str) -> int: ...


def mines_text(game: Game) -> str:
    return _text(game, MINES_LETTERS)


def snake_text(game: Game) -> str:
    return _text(game, SNAKE_LETTERS)


def arena_text(game: Arena) -> str:
    """The first snake is `a` and the second `b`, with capitals for heads. A hazard is `~`."""
    rows = [[SNAKE_LETTERS[code] for code in row] for row in game.grid().tolist()]
    for x, y in game.hazards:
        rows[y][x] = rows[y][x].replace(".", "~")
    for letter, snake in zip(string.ascii_lowercase, game.ids, strict=False):
        for index, (x, y) in enumerate(dict.fromkeys(game.body(snake))):
            rows[y][x] = letter if index else letter.upper()
    return "\n".join(map(" ".join, rows))


def _text(game: Game, letters: str) -> str:
    return "\n".join(" ".join(letters[code] for code in row) for row in game.grid().tolist())


def mines_png(game: Game) -> bytes | None:
    return _png(game, lambda: mines_picture(game))


def snake_png(game: Snake) -> bytes | None:
    return _png(game, lambda: snake_picture(game))


def arena_png(game: Arena) -> bytes | None:
    return _png(game, lambda: arena_picture(game))


def _png(game: Game, draw: Callable[[], Pixels]) -> bytes | None:
    """The picture for a notebook, which shows the `repr` of a game too large to draw."""
    if game.width * game.height > MAX_PNG_CELLS:
        return None
    pixels = draw()
    height, width, _ = pixels.shape
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels)),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def _tiled(tiles: Pixels, indices: NDArray[np.uint8]) -> Pixels:
    height, width = indices.shape
    return tiles[indices].swapaxes(1, 2).reshape(height * TILE, width * TILE, 3)


def _plain(colour: Colour) -> Pixels:
    return np.full((TILE, TILE, 3), colour, np.uint8)


def _stamped(tile: Pixels, glyph: str, colour: Colour) -> Pixels:
    squares = np.array([[square == "#" for square in row] for row in GLYPHS[glyph].split()])
    stamped = tile.copy()
    stamped[3:13, 3:13][squares.repeat(2, axis=0).repeat(2, axis=1)] = colour
    return stamped


@functools.cache
def _mines_tiles() -> Pixels:
    opened, exploded, cover = _plain(OPEN), _plain(RED), _plain(COVER)
    opened[0] = opened[:, 0] = COVER
    cover[0] = cover[:, 0] = WHITE
    cover[-1] = cover[:, -1] = SHADOW
    flag = _stamped(_stamped(cover, "flag", RED), "pole", BLACK)
    digits = [_stamped(opened, str(n), colour) for n, colour in enumerate(DIGIT_COLOURS, 1)]
    marks = [flag, _stamped(cover, "?", BLACK)]
    after_a_loss = [
        _stamped(cover, "mine", BLACK),
        _stamped(exploded, "mine", BLACK),
        _stamped(cover, "cross", RED),
    ]
    return np.stack([opened, *digits, cover, *marks, *after_a_loss])


def mines_picture(game: Game) -> Pixels:
    return _tiled(_mines_tiles(), game.grid())


@functools.cache
def _snake_tiles() -> Pixels:
    """For each code, its tile on each of the two floors. The snake is drawn over them."""
    tiles = np.stack([_plain(floor) for _ in SNAKE_LETTERS for floor in FLOORS])
    y, x = np.ogrid[:TILE, :TILE]
    for tile in tiles[2:4]:
        tile[(x - 7.5) ** 2 + (y - 8.5) ** 2 <= 30] = FOOD
        tile[1:4, 8:10] = STALK
    tiles[8:] = WALL
    return tiles


def _field(grid: NDArray[np.uint8]) -> Pixels:
    return _tiled(_snake_tiles(), 2 * grid + (np.indices(grid.shape).sum(0) % 2).astype(np.uint8))


def snake_picture(game: Snake) -> Pixels:
    pixels, head = _field(game.grid()), DEAD_HEAD if game.status == "lost" else HEAD
    _draw_snake(pixels, game.body, game.heading, (head, NECK, TAIL))
    return pixels


def arena_picture(game: Arena) -> Pixels:
    pixels = _field(game.grid())
    for x, y in set(game.hazards):
        tile = pixels[y * TILE :, x * TILE :][:TILE, :TILE]
        np.maximum(tile, np.array(HAZARD, np.uint8), out=tile)
    for number, snake in enumerate(game.ids):
        if body := game.body(snake):
            # Steps of 7/16 of the circle keep the first few hues far apart, and all 16 distinct.
            hue = (0.42 + number * 7 / 16) % 1
            shades = [colorsys.hsv_to_rgb(hue, *it) for it in [(0.3, 255), (0.6, 235), (0.8, 160)]]
            head, neck, tail = ((int(r), int(g), int(b)) for r, g, b in shades)
            _draw_snake(pixels, list(dict.fromkeys(body)), game.heading(snake), (head, neck, tail))
    return pixels


def _draw_snake(
    pixels: Pixels, body: list[Cell], heading: int, colours: tuple[Colour, Colour, Colour]
) -> None:
    """The colours are those of the head, the neck and the tail."""

    def paint(cell: Cell, colour: Colour, towards: tuple[int, int] = (0, 0)) -> Pixels:
        """Fills the middle of a cell, and on to its edge in one direction."""
        tile = pixels[cell[1] * TILE :, cell[0] * TILE :][:TILE, :TILE]
        across, down = (slice(0 if way < 0 else 2, TILE if way > 0 else -2) for way in towards)
        tile[down, across] = colour
        return tile

    shades = np.linspace(colours[1], colours[2], len(body)).astype(int).tolist()
    for (ahead, behind), shade in zip(pairwise(body), shades, strict=False):
        # A difference of more than one cell is a step over a wrapping edge, the other way.
        dx, dy = (a - b if abs(a - b) <= 1 else b - a for a, b in zip(ahead, behind, strict=True))
        paint(behind, shade, (dx, dy))
        paint(ahead, shade, (-dx, -dy))
    head = paint(body[0], colours[0])
    facing_up = np.rot90(head, heading)
    facing_up[4:7, 4:6] = facing_up[4:7, 10:12] = BLACK
