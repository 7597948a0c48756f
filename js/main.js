// Starts the page. The language comes first, since modules translate their labels as they load.

import { loadLanguage } from "./python/language.js";
import { wantedLanguage } from "./ui/language-choice.js";

loadLanguage(wantedLanguage).then(() => import("./app.jsx"));
