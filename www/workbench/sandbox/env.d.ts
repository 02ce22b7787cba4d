/** Where the site keeps Pyodide, and each file's size in bytes. The single file has none. */
declare const __PYODIDE__: { folder: string; sizes: Record<string, number> };
