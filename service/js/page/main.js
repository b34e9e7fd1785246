// The page: one session, and the panels that show it.

import "../element/element.js";
import { $ } from "./panels.js";
import { showAnalysis } from "./analysis.js";
import { connectControls, showControls } from "./controls.js";
import { Practice } from "./practice.js";
import { showReview } from "./review.js";
import { Session } from "./session.js";
import { SetUp } from "./setup.js";
import { showSharing } from "./sharing.js";

if (new URLSearchParams(location.search).has("practice")) {
  new Practice();
} else {
  const pageSession = new Session($("board"), () => {
    for (const show of [showControls, showAnalysis, showReview, showSharing]) show(pageSession);
  });
  connectControls(pageSession);
  new SetUp(pageSession);
  pageSession.openAddress();
}
document.body.classList.add("ready"); // until now, the markup's settings were not the link's
