// The words of a result, and the hunt's, in the language in use.

import { useText } from "../../../base/state/words.js";
import huntEn from "../../../checker/report/en.js";
import huntKo from "../../../checker/report/ko.js";
import en from "./en.js";
import ko from "./ko.js";

export const useResultText = () => useText({ en, ko });
export const useHuntText = () => useText({ en: huntEn, ko: huntKo });
