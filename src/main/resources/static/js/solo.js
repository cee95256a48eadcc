// Goes on to the report as soon as the turn is played.
import { finished } from "./waiting.js";

if (await finished(document.querySelector("progress"))) {
  location.reload();
}
