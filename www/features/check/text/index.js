// The words of this view, in the language in use.

import { useText } from "../../../base/state/words.js";
import en from "./en.js";
import ko from "./ko.js";

export const useCheckText = () => useText({ en, ko });
