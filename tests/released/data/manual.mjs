import { ConnectError } from "@connectrpc/connect";
import { createSolver, Level } from "rummy-solver";

const solver = await createSolver();

const tiles = ["3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H"];
const hint = await solver.suggestDiscard({ wild: "9D", tiles, options: { level: Level.EXPERT } });
console.log(hint.discard); // 13S

const round = await solver.playRound({ players: 2, seed: 7n });
console.log(round.turn, round.mayDrawOpen); // 0 true

await solver.arrangeHand({ wild: "9D", tiles: ["3H 4H"] }).catch((error) => {
  console.log(ConnectError.from(error).metadata.get("rummy-solver-reason")); // WRONG_TILE_COUNT
});
