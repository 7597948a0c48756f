// Starts the page. The language comes first, since modules translate their labels as they load.

import { loadLanguage } from "./python/language.js";

loadLanguage().then(() => import("./app.jsx"));
