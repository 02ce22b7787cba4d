import { useText } from "../../text/index.js";
import en from "./en.js";
import ko from "./ko.js";

export const useEditorText = () => useText({ en, ko });
