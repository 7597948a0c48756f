// What the build gives the page's code.

/** Each file that is fetched on demand: its name, where it is, and its size in bytes. */
declare const ASSETS: Record<string, { url: string; size: number }>;

/** Changes when any of those files does. */
declare const RELEASE: string;

/** Where the site is published, if the build was told. */
declare const PUBLIC_URL: string;

/** What Pyodide is told in place of its list of packages. */
declare const PYODIDE_LOCK: string;

/** Each file of the site, for the service worker to keep. */
declare const PRECACHE: { url: string; revision: string | null; integrity: string }[];

declare module "*.css";
declare module "pyodide/pyodide.asm.mjs";
