"""A game as text, as an array of pixels and as a PNG file."""

import functools
import struct
import zlib
from collections.abc import Callable
from itertools import pairwise
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
Colour: TypeAlias = tuple[int, int, int]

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
HEAD, DEAD_HEAD, NECK, TAIL = (255, 236, 140), (235, 64, 64), (110, 225, 170), (40, 120, 190)


class Game(Protocol):
    width: int
    height: int

    def grid(self) -> NDArray[np.uint8]: ...


class Snake(Game, Protocol):
    body: list[tuple[int, int]]
    heading: int
    status: str


def mines_text(game: Game) -> str:
    return _text(game, MINES_LETTERS)


def snake_text(game: Game) -> str:
    return _text(game, SNAKE_LETTERS)


def _text(game: Game, letters: str) -> str:
    return "\n".join(" ".join(letters[code] for code in row) for row in game.grid().tolist())


def mines_png(game: Game) -> bytes | None:
    return _png(game, lambda: mines_picture(game))


def snake_png(game: Snake) -> bytes | None:
    return _png(game, lambda: snake_picture(game))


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


def snake_picture(game: Snake) -> Pixels:
    grid, body = game.grid(), game.body
    pixels = _tiled(_snake_tiles(), 2 * grid + (np.indices(grid.shape).sum(0) % 2).astype(np.uint8))

    def paint(cell: tuple[int, int], colour: Colour, towards: tuple[int, int] = (0, 0)) -> Pixels:
        """Fills the middle of a cell, and on to its edge in one direction."""
        tile = pixels[cell[1] * TILE :, cell[0] * TILE :][:TILE, :TILE]
        across, down = (slice(0 if way < 0 else 2, TILE if way > 0 else -2) for way in towards)
        tile[down, across] = colour
        return tile

    shades = np.linspace(NECK, TAIL, len(body)).astype(int).tolist()
    for (ahead, behind), shade in zip(pairwise(body), shades, strict=False):
        # A difference of more than one cell is a step over a wrapping edge, the other way.
        dx, dy = (a - b if abs(a - b) <= 1 else b - a for a, b in zip(ahead, behind, strict=True))
        paint(behind, shade, (dx, dy))
        paint(ahead, shade, (-dx, -dy))
    head = paint(body[0], DEAD_HEAD if game.status == "lost" else HEAD)
    facing_up = np.rot90(head, game.heading)
    facing_up[4:7, 4:6] = facing_up[4:7, 10:12] = BLACK
    return pixels
