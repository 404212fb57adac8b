// The protos' messages as JSON. Their types are generated, by `make js/generated`.

import type * as advice from "../../../../js/generated/rummy_solver/v1/advice_pb.js";
import type * as hand from "../../../../js/generated/rummy_solver/v1/hand_pb.js";
import type * as round from "../../../../js/generated/rummy_solver/v1/round_pb.js";
import type * as rules from "../../../../js/generated/rummy_solver/v1/rules_pb.js";
import type * as solver from "../../../../js/generated/rummy_solver/v1/solver_pb.js";
import type { MessageJsonType } from "../../../../js/node_modules/@bufbuild/protobuf/dist/esm/index.js";

/** A reply has every field, apart from the optional ones, and only finite numbers. */
type Sent<Json> = Json extends object
  ? { [Name in keyof Json]-?: Sent<Exclude<Json[Name], undefined | "NaN" | "Infinity" | "-Infinity">> }
  : Json;

type Calls = typeof solver.SolverService.method;
export type Method = Capitalize<keyof Calls>;
export type Request<Name extends Method> = MessageJsonType<Calls[Uncapitalize<Name>]["input"]>;
export type Reply<Name extends Method> = Sent<MessageJsonType<Calls[Uncapitalize<Name>]["output"]>>;
export type Ask = <Name extends Method>(method: Name, request: Request<Name>) => Promise<Reply<Name>>;

export type Rules = rules.RulesJson & Record<string, unknown>;
export type Level = advice.LevelJson;
export type Reason = Sent<advice.ReasonJson>;
export type Choice = Sent<advice.ChoiceJson>;
export type Candidate = Sent<advice.CandidateJson>;
export type Arrangement = Sent<hand.ArrangementJson>;
export type Group = Sent<hand.CheckedGroupJson>;
export type Description = Sent<hand.TileDescriptionJson>;
export type Kind = round.MoveKindJson;
export type Move = Sent<round.MoveJson>;
export type Play = round.PlayJson & { kind: Kind };
export type Result = round.RoundResultJson;
export type Decision = Sent<round.DecisionJson>;
export type Round = Reply<"PlayRound">;
export type RoundRecord = Round["record"];
export type Advice = Reply<"SuggestDraw"> | Reply<"SuggestDiscard">;
