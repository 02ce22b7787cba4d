// What a cell of a frame's layer shows. The numbers are those of src/trace/layer.rs.

export const BLANK = 0;
export const UNSEEN = 1;
export const WAITING = 2;
export const VISITED = 3;
export const FOUND = 4;
export const USED = 5;
export const EMPTY = 6;
/** Added to the one cell of each shape that shows its name. */
export const NAMED = 0x80;
