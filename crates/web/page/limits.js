/**
 * The most cells a side. Up to here a save of Minesweeper fits the browser's storage many times over
 * and is written between two frames. Beyond it a cell of Snake would be a speck, and the autopilot's
 * step would outlast a frame.
 */
export const LONGEST_SIDE = { mines: 1024, snake: 200 };
