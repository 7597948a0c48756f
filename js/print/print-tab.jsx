// The Print tab: worksheets and their keys, for the printer or as a PDF.

import "./print.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { catalogue } from "../python/language.js";
import { useStore } from "../store.js";
import { publicAddress, usePublicAddress } from "../ui/public-address.jsx";
import { Alert } from "../ui/status.jsx";
import { useLinkedView } from "../ui/use-linked-view.js";
import { Workspace } from "../ui/workspace.jsx";
import { EditDialog } from "./edit-dialog.jsx";
import { names } from "./fields.jsx";
import { FIELDS_SHOWN, MainOptions, OtherOptions } from "./options.jsx";
import { Output } from "./output.jsx";
import { usePages } from "./pages.js";
import { Preview } from "./preview.jsx";

const LETTER_REGIONS = "US CA MX PR PH CL CO CR DO GT NI PA SV VE BZ".split(" ");

const NAMES_NOT_IN_USE = { message: tr("These sheets lack your latest names."), canRetry: true };

function localPaper() {
  const region = navigator.language.match(/-([A-Z]{2})\b/i)?.[1].toUpperCase() ?? "";
  return LETTER_REGIONS.includes(region) ? "letter" : "a4";
}

/** The set in which a ladder was last changed, so that a look at another does not undo a swap. */
let edited = /** @type {import("../ui/linked-view.js").Fields | undefined} */ (undefined);

/**
 * Names and the address go to Python beside the link, since no link or history may hold them.
 * @type {import("../ui/linked-view.js").Show<Py.PrintReply>}
 */
async function show(request, options) {
  const address = (await publicAddress().catch(() => null))?.address ?? "";
  const args = { ...request, names: names.value, address, paper: localPaper(), edited };
  const reply = await callPython("print.show", args, options);
  if (request.changes.puzzles) edited = reply.fields;
  return reply;
}

export function PrintTab() {
  const tab = useLinkedView("print", { ...catalogue.print.defaults, paper: localPaper() }, show);
  const { view, request, problem, drafts, linked } = tab;
  const pupils = useStore(names);
  const lacksNames = Boolean(view && !request && view.namesText !== pupils.text);
  const isRefused =
    lacksNames || Boolean(problem || Object.values(drafts).some((each) => each.problem?.message));
  const isTyping = Object.values(drafts).some(({ stage }) => stage === "typing");
  const { pages, drawing } = usePages(view, !(request || isRefused || isTyping));
  const address = usePublicAddress()?.address;
  useLayoutEffect(() => {
    if (view || request) linked.change({}, "replace");
    else if (problem) linked.retry();
  }, [pupils, address]);
  const isBusy = Boolean(request || (view && pages.length < view.pageCount && !drawing.problem));
  const [editing, setEditing] = useState(
    /** @type {import("./edit-dialog.jsx").Which | null} */ (null),
  );
  const add = () => setEditing({ number: 0, week: view?.fields.week ?? "" });
  const controls = (
    <>
      <MainOptions view={view} />
      <Output view={view} isBusy={isBusy} hasFailed={isRefused || Boolean(drawing.problem)} />
      <OtherOptions view={view} onRenew={() => linked.renew({})} onAdd={add} />
    </>
  );
  return (
    <Workspace tab={tab} fieldsShown={FIELDS_SHOWN} controls={controls} kind="print">
      {lacksNames && !problem && (
        <Alert problem={NAMES_NOT_IN_USE} onRetry={() => linked.change({}, "replace")} />
      )}
      {view && <Preview view={view} pages={pages} drawing={drawing} onEdit={setEditing} />}
      {view && !request && editing !== null && (
        <EditDialog
          view={view}
          which={editing}
          onChange={linked.change}
          onClose={() => setEditing(null)}
        />
      )}
    </Workspace>
  );
}
