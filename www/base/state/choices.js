export { MISTAKES, STRATEGIES, TRAVERSALS } from "../../core/ids.js";
