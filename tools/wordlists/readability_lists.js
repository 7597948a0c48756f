// Prints the two published lists of words that children know, as JSON.

import { daleChall } from "dale-chall";
import { spache } from "spache";

console.log(JSON.stringify({ spache, daleChall }));
