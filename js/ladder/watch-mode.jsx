// Watching the search for a ladder.

import { tr, trIn } from "../messages.js";
import { catalogue } from "../python/language.js";
import { Code, VisitsChart } from "../timeline/panels.jsx";
import { AskSwitch } from "../timeline/questions.jsx";
import { LinkedTimeline } from "../timeline/timeline.jsx";
import { ButtonsField } from "../ui/fields.jsx";
import { Share } from "../ui/share.jsx";
import { Workspace } from "../ui/workspace.jsx";
import { EndsForm } from "./ends-form.jsx";
import { WordSearch } from "./word-search.jsx";

const { solvers } = catalogue.ladder;

/**
 * @param {object} props
 * @param {import("./ladder-tab.jsx").Tab} props.tab
 * @param {Py.LadderReply} props.view
 * @param {import("../timeline/player.js").Player} props.player
 */
export function WatchMode({ tab, view, player }) {
  const { linked } = tab;
  const controls = (
    <>
      <div class="row">
        <button type="button" onClick={() => linked.change({ mode: "" })}>
          {tr("Done")}
        </button>
        <Share link={view.link} />
      </div>
      <ButtonsField name="solver" label={tr("Search")} choices={solvers} />
      <AskSwitch player={player} />
      <Code player={player} />
      <VisitsChart
        player={player}
        title={tr("Words visited")}
        solvers={solvers}
        current={view.fields.solver}
      />
      <EndsForm kind="row ends">
        <button type="submit" value="watch">
          {trIn("verb", "Search")}
        </button>
      </EndsForm>
    </>
  );
  return (
    <Workspace tab={tab} fieldsShown={[]} controls={controls} kind="watching">
      <WordSearch player={player} />
      <LinkedTimeline player={player} linked={linked} />
    </Workspace>
  );
}
