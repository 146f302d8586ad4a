// The Share dialog, and Copy as judge input.

import { isLocal, linkTo } from "../shell/address.js";
import { $, field, onClick, openDialog } from "../shell/dom.js";
import { run } from "../state/run.js";
import { copy, copyUnlessStale, download } from "./download.js";

function openShare() {
  const { fitsLink } = run.puzzle;
  $("share-link").hidden = !fitsLink;
  $("share-file").hidden = fitsLink;
  $("loopback").hidden = !isLocal();
  field("link").value = fitsLink ? linkTo() : "";
  openDialog("share-dialog");
  field("link").select();
}

function saveInput() {
  const { puzzle } = run;
  download(`${puzzle.problem}-${puzzle.rows}x${puzzle.cols}.txt`, puzzle.text());
}

export function wireShare() {
  onClick("copy-input", (pressed) => copyUnlessStale(run.puzzle.text(), pressed));
  onClick("share", openShare);
  onClick("copy-link", (pressed) => copy(field("link").value, pressed));
  onClick("save-input", saveInput);
}
