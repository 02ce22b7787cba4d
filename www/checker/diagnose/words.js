// The words for readings and findings, by language, for the page and the command alike.

import en from "./en.js";
import ko from "./ko.js";

export const words = { en, ko };
