export { BLANK, EMPTY, FOUND, NAMED, UNSEEN, USED, VISITED, WAITING } from "../../core/ids.js";
