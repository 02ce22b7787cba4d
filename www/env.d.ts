/** Whether this is the build for dist/puzzle-fill.html. */
declare const __SINGLE_FILE__: boolean;
/** The address that shared links and embeds point at, or "" for the page's own. */
declare const __PUBLIC_URL__: string;
