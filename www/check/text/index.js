// The words of this view, and the hunt's, in the language in use.

import huntEn from "../../hunt/text/en.js";
import huntKo from "../../hunt/text/ko.js";
import { useText } from "../../text/index.js";
import en from "./en.js";
import ko from "./ko.js";

export const useCheckText = () => useText({ en, ko });
export const useHuntText = () => useText({ en: huntEn, ko: huntKo });
