import type { Command } from "commander";
import { type AnswerData, type Puzzle, type Question, type RouteData, routeLetters } from "#wasm";
import { describeAnswer, describeRoute } from "../../common/describe.ts";
import { en } from "../../common/words/en/index.ts";
import { publicAnswer, publicTradeoffs, whyNoTradeoffs } from "../../library/answers.ts";
import { decode, readBytes, readPuzzles } from "../input.ts";
import { BAD_INPUT, explain } from "../messages.ts";
import { type InputFlags, takesInput } from "../options.ts";

interface Flags extends InputFlags {
  json?: boolean;
  tradeoffs?: boolean;
  scenarios?: string;
}

export function addSolve(program: Command) {
  takesInput(program.command("solve").description("answer a question about each maze in the input"))
    .option("--tradeoffs", "list every undominated route")
    .option("--scenarios <file>", "answer each scenario of a Moving AI .scen file, with diagonal moves")
    .option("--json", "print one line of JSON for each answer")
    .action(async (input: string, flags: Flags) => {
      const { puzzles } = await readPuzzles(input, flags);
      const scenarios = flags.scenarios && decode(await readBytes(flags.scenarios));
      const jobs = puzzles.flatMap((puzzle) => {
        const asked = puzzle.question();
        const ends = scenarios ? puzzle.scenarios(scenarios) : undefined;
        const questions = ends?.map(({ from, to }) => ({
          ...asked,
          diagonal: flags.diagonal ?? true,
          from,
          to,
        }));
        return (questions ?? [asked]).map((question) => ({ puzzle, question }));
      });
      for (const [index, { puzzle, question }] of jobs.entries()) {
        const label = jobs.length > 1 && !flags.json ? `${en.caseNumber(index + 1)}: ` : "";
        console.log(label + (flags.json ? asJson : asText)(puzzle, question, flags.tradeoffs));
      }
    });
}

/** A search that gave up has not answered, so the command fails. */
function noteBudget(reason: string | undefined) {
  if (reason !== "budget") return;
  console.error(`mazelab: ${explain({ cause: { code: "budget" } })}`);
  process.exitCode = BAD_INPUT;
}

function asJson(puzzle: Puzzle, question: Question, tradeoffs?: boolean) {
  const answer = tradeoffs ? publicTradeoffs(puzzle, question) : publicAnswer(puzzle.solve(question));
  if (!answer.found) noteBudget(answer.reason);
  const pairs = (path: Uint32Array) =>
    Array.from({ length: path.length / 2 }, (_, at) => [path[2 * at], path[2 * at + 1]]);
  return JSON.stringify(answer, (_, value) => (value instanceof Uint32Array ? pairs(value) : value));
}

function asText(puzzle: Puzzle, question: Question, tradeoffs?: boolean) {
  const moves = ({ path }: RouteData) =>
    `  from ${puzzle.coordinates(path[0] ?? 0, path[1] ?? 0)}: ${routeLetters(path)}`;
  const describe = (answer: AnswerData) => {
    noteBudget(answer.reason);
    const summary = `${describeAnswer(en, answer)}  (${answer.algorithm}${answer.exact ? "" : ", not guaranteed the best"})`;
    return answer.route?.steps && !answer.reason ? `${summary}\n${moves(answer.route)}` : summary;
  };
  if (!tradeoffs) return describe(puzzle.solve(question));
  const { routes, complete } = puzzle.tradeoffs(question);
  if (!routes.length) return describe(whyNoTradeoffs(puzzle, question, complete));
  const lines = routes.flatMap((route) => [describeRoute(en, route), moves(route)]);
  return [...lines, ...(complete ? [] : [en.tradeoffsIncomplete])].join("\n");
}
