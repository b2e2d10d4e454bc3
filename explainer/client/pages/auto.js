// A page that arrives in parts names the op that brings the next one. It is sent only while no tap is waiting.
import { one, site } from "../elements.js";
import { enqueue } from "../queue.js";

function askForMore() {
  const op = one("[data-auto]")?.dataset.auto;
  if (op && !site.hasAttribute("data-busy")) enqueue({ op: op.split(" ") });
}

site.addEventListener("painted", () => setTimeout(askForMore));
