// A move's reasons, each beside a mark that says whether it is for the move, against it, or only a fact.

import { element } from "../dom.js";
import { withChips } from "./tile.js";

const STANCES = {
  STANCE_FOR: { name: "for", mark: "+" },
  STANCE_AGAINST: { name: "against", mark: "−" },
  STANCE_NEUTRAL: { name: "fact", mark: "·" },
};

export function listReasons(reasons, wild) {
  const item = (reason) => {
    const { name, mark } = STANCES[reason.stance];
    const sign = element("span", { class: "stance", role: "img", "aria-label": name, title: name }, mark);
    return element("li", { class: name }, sign, element("p", {}, withChips(reason, wild)));
  };
  return element("ul", { class: "reasons" }, reasons.map(item));
}
