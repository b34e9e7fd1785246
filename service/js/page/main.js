// The page: one session, and the panels that show it.

import "../element/element.js";
import { $, connectCopying } from "./panels.js";
import { showAnalysis } from "./analysis.js";
import { connectControls, showControls } from "./controls.js";
import { MODE, addressOfOtherMode } from "./entries.js";
import { connectOpponent, showOpponent } from "./opponent.js";
import { Practice } from "./practice.js";
import { connectResult, showResult } from "./result.js";
import { showReview } from "./review.js";
import { guardSecondPresses } from "./second-press.js";
import { Session } from "./session.js";
import { SetUp } from "./setup.js";
import { showSharing } from "./sharing.js";
import { showSnippets } from "./snippets.js";

if (MODE === "practice") {
  new Practice();
} else {
  const panels = [showControls, showOpponent, showResult, showAnalysis, showReview, showSharing, showSnippets];
  const pageSession = new Session($("board"), () => {
    for (const show of panels) show(pageSession);
  });
  for (const connect of [connectControls, connectOpponent, connectResult]) connect(pageSession);
  new SetUp(pageSession);
  pageSession.openAddress();
}
connectCopying();
guardSecondPresses();
addEventListener("pageshow", () => ($("mode").href = addressOfOtherMode()));
document.body.classList.add("ready"); // until now, the markup's settings were not the link's
