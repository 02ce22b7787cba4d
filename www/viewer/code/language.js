import { CODE_LANGUAGES } from "../../base/state/choices.js";
import { useAppState } from "../../base/state/state.js";

/** The learner's language, as the listings name it. */
export const useListingLanguage = () => CODE_LANGUAGES[useAppState("codeLanguage").codeLanguage].extension;
