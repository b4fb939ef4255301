/**
 * The most cells a side. Up to here a save of Minesweeper fits the browser's storage many times over
 * and is written between two frames. Beyond it a cell of Snake would be a speck, and the autopilot's
 * step would outlast a frame.
 */
export const LONGEST_SIDE = { mines: 1024, snake: 200 };

/** The module refuses a file of more than 64 MiB, so nothing past that needs to be read. */
export const MOST_BYTES = (64 << 20) + 1;
