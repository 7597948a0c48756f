// Drawing the page holds up all else. So Python is set going first, and waited for if there is no
// picture to show.

import { readyMaze, recallMaze } from "./maze/ready-maze.js";
import { startPython } from "./python/client.js";
import { currentLink, tabOf } from "./ui/address.js";

// Enough for files that the browser already has. A download is not waited for.
const MOST_MILLISECONDS = 250;

export async function headStart() {
  const link = currentLink();
  if (tabOf(link) === "help" || readyMaze(link)) return;
  const python = startPython();
  if (tabOf(link) === "maze") await recallMaze(link);
  if (readyMaze(link)) return;
  const tooLong = new Promise((resolve) => setTimeout(resolve, MOST_MILLISECONDS));
  await Promise.race([python.handedOver, tooLong]);
}
