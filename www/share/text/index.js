import { useText } from "../../text/index.js";
import en from "./en.js";
import ko from "./ko.js";

export const useShareText = () => useText({ en, ko });
