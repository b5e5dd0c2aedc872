/** The fields for every term of a series, a weekday, a planned day or a round, each with its explanation. */

import { html } from "../dom.js";
import { FieldError } from "../parts/errors.js";
import { choiceField, fieldGrid, textField, wholeOrText } from "../parts/fields.js";
import { folded, note } from "../parts/layout.js";
import { goalFields } from "./goal.js";
import { goalText, RANKINGS, rulesText, SCORINGS, SCOUTINGS } from "./words.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Record<string, any>} Terms as a request gives them */
/** @typedef {{element: HTMLElement, read: () => unknown}} Part */
/** @typedef {{label: string, help: string, choices?: [unknown, string][], unit?: number, none?: string}} Term */

/** @type {[unknown, string][]} */
const FLAG = [
  [true, "Yes"],
  [false, "No"],
];

/** What a new series or round starts from: the terms that `daily` comes with. @type {Terms} */
export const DEFAULTS = {
  variant: "turn-one",
  winnable: true,
  difficulty: null,
  goal: { type: "win" },
  scouting: "ranked_lower",
  rank_by: "time",
  attempts: 1,
  time_limit_seconds: 3600,
  hints: false,
  peek: true,
  guests: true,
  rank_suspect: false,
};

/** A term without choices is a number. `none` names its `null`. @type {Record<string, Term>} */
const GAME = {
  winnable: {
    label: "Proved winnable",
    help: "Only deals where the solver has found a way to the goal.",
    choices: FLAG,
  },
  difficulty: {
    label: "Difficulty",
    help: "How often a simulated player wins the deal. For winnable deals that the service chooses.",
    choices: [
      [null, "Any"],
      ["easy", "Easy"],
      ["medium", "Medium"],
      ["hard", "Hard"],
    ],
  },
  move_limit: {
    label: "Move limit",
    help: "The game is lost after this many moves, undone ones too. Type none for no limit.",
    none: "None",
  },
};

/** @type {Record<string, Term>} */
const CONTEST = {
  rank_by: {
    label: "Ranking",
    help: "By time or moves, the goal comes first, and then more cards.",
    choices: Object.entries(RANKINGS),
  },
  attempts: { label: "Attempts", help: "For each player, whose best counts. A second attempt knows the cards." },
  time_limit_seconds: {
    label: "Time limit, in minutes",
    help: "For each attempt. When it runs out, the attempt counts as it stands.",
    unit: 60,
  },
  scouting: {
    label: "Peeking by undo",
    help: "A player can turn a card and undo. Allow it, rank them below all who got as far without it, or block it.",
    choices: Object.entries(SCOUTINGS),
  },
  hints: { label: "Hints", help: "Fair hints, which use only the cards that the player can see.", choices: FLAG },
  hint_limit: {
    label: "Limit on hints",
    help: "For each game, where hints are allowed. Your back end can grant more. Type none for no limit.",
    none: "None",
  },
  undo_limit: {
    label: "Limit on undos",
    help: "For each game. Your back end can grant more. Type none for no limit.",
    none: "None",
  },
  peek: {
    label: "Solver's help in practice",
    help: "Hints that use the hidden cards. A ranked attempt never gets one.",
    choices: FLAG,
  },
  guests: {
    label: "Guests may enter",
    help: "Anyone can make many guests. For a prize, admit only players who sign in.",
    choices: FLAG,
  },
  rank_suspect: {
    label: "Rank impossibly fast wins",
    help: "Those of under 150 ms a move. If not, they stay off the board until you reinstate them.",
    choices: FLAG,
  },
};

/** @type {Record<string, Term>} */
const RULES = {
  draw: {
    label: "Cards drawn",
    help: "Turned from the stock at a time.",
    choices: [1, 2, 3].map((n) => [n, String(n)]),
  },
  passes: { label: "Passes", help: "Trips through the stock. Type none for no limit.", none: "None" },
  scoring: {
    label: "Scoring",
    help: "Needed to rank by score, or for a goal of points.",
    choices: Object.entries(SCORINGS),
  },
  undo: { label: "Undo", help: "Moves can be taken back.", choices: FLAG },
  partial_runs: { label: "Split runs", help: "Part of a run may move between piles.", choices: FLAG },
  take_back: { label: "Take back", help: "A foundation's top card may return to the table.", choices: FLAG },
  reshuffle: {
    label: "Reshuffle",
    help: "The waste is shuffled for each pass. It needs a limit on passes.",
    choices: FLAG,
  },
  blind_draw: { label: "Blind draw", help: "Only the waste's top card is ever shown.", choices: FLAG },
  thoughtful: { label: "Every card shown", help: "Nothing is face down. Not with a blind draw.", choices: FLAG },
};

/** @type {(term: Term, value: any) => string} */
const shown = ({ choices, unit = 1, none = "" }, value) =>
  choices?.find(([one]) => one === value)?.[1] ?? (value === null ? none : String(Number((value / unit).toFixed(3))));

/** `inherited` says what an empty field means. @type {(name: string, term: Term, value: any, inherited?: string) => Part} */
function termField(name, term, value, inherited) {
  const { label, help, choices, unit, none } = term;
  if (choices)
    return choiceField({
      name,
      label,
      help,
      value,
      choices: inherited ? [[undefined, inherited], ...choices] : choices,
    });
  const typed = value === undefined ? "" : shown(term, value);
  const { element, read } = textField({
    name,
    label,
    help,
    value: typed,
    placeholder: inherited ?? none,
    required: !inherited && !none,
  });
  function number() {
    if (!read()) return undefined;
    if (none && read().toLowerCase() === none.toLowerCase()) return null;
    if (!unit) return wholeOrText(read());
    const seconds = Math.round(Number(read().replace(/,(\d\d?)$/, ".$1")) * unit);
    if (!(seconds >= 1 && seconds <= 7 * 86_400))
      throw new FieldError(name, "Give a number of minutes, up to 10080: a week.");
    return seconds;
  }
  return { element, read: number };
}

/** @type {(parts: Record<string, Part>) => Terms} */
const readAll = (parts) =>
  Object.fromEntries(
    Object.entries(parts)
      .map(([name, part]) => [name, part.read()])
      .filter(([, value]) => value !== undefined),
  );

/** @param {Record<string, Part>} parts */
const gridOf = (parts) => fieldGrid(Object.values(parts).map((part) => part.element));

/**
 * @param {object} options
 * @param {Schemas["Variant"][]} options.variants
 * @param {Terms} options.given
 * @param {string} [options.path] where in the request these terms lie, ending in a dot
 * @param {Terms | "series"} [options.usual] makes every term optional, and gives what it is when left out
 * @returns {{element: HTMLElement, read: () => Terms}}
 */
export function termsEditor({ variants, given, path = "", usual }) {
  /** @type {(describe: (terms: Terms) => string) => string | undefined} */
  const inherited = (describe) => usual && (usual === "series" ? "As the series" : `Usual: ${describe(usual)}`);
  /** @type {(terms: Record<string, Term>) => Record<string, Part>} */
  const fieldsFor = (terms) =>
    Object.fromEntries(
      Object.entries(terms).map(([name, term]) => [
        name,
        termField(
          path + name,
          term,
          given[name],
          inherited((all) => shown(term, all[name])),
        ),
      ]),
    );

  const title = textField({
    name: `${path}title`,
    label: "Title",
    help: "Players see it. Optional.",
    value: given.title,
    placeholder: inherited((all) => all.title ?? "none"),
  });
  /** @type {Term} */
  const variantTerm = {
    label: "Variant",
    help: "The kind of Klondike. Single rules, below, can change it further.",
    choices: variants.map(({ name, description }) => [name, description]),
  };
  const variant = termField(
    `${path}variant`,
    variantTerm,
    given.variant,
    inherited((all) => rulesText(all.rules)),
  );
  const describeVariant = () => {
    const help = /** @type {HTMLElement} */ (variant.element.querySelector(".help"));
    help.textContent = variants.find(({ name }) => name === variant.read())?.description ?? variantTerm.help;
  };
  variant.element.addEventListener("change", describeVariant);
  describeVariant();

  const game = {
    title: { element: title.element, read: () => title.read() || (given.title === null && usual ? null : undefined) },
    variant,
    ...fieldsFor(GAME),
    goal: goalFields(
      `${path}goal`,
      given.goal,
      inherited((all) => goalText(all.goal)),
    ),
  };
  const contest = fieldsFor(CONTEST);
  const rules = Object.fromEntries(
    Object.entries(RULES).map(([name, term]) => [
      name,
      termField(`${path}rules.${name}`, term, given.rules?.[name], usual ? "Unchanged" : "As the variant"),
    ]),
  );

  const contestFold = folded("Ranking and fair play", gridOf(contest));
  contestFold.open = !usual || Object.keys(CONTEST).some((name) => name in given);
  const rulesFold = folded("Single rules", note("Each departs from the variant."), gridOf(rules));
  rulesFold.open = Object.keys(given.rules ?? {}).length > 0;

  function read() {
    const changedRules = readAll(rules);
    return { ...readAll(game), ...readAll(contest), ...(Object.keys(changedRules).length && { rules: changedRules }) };
  }

  return { element: html("div", { class: "stack" }, gridOf(game), contestFold, rulesFold), read };
}

/** A reply's terms as a request would give them: only the rules that depart from the variant.
 * @type {(setup: Schemas["Setup"], variants: Schemas["Variant"][]) => Terms} */
export function asGiven(setup, variants) {
  /** @type {Terms} */
  const own = variants.find(({ name }) => name === setup.variant)?.rules ?? {};
  return {
    ...setup,
    rules: Object.fromEntries(Object.entries(setup.rules).filter(([name, value]) => own[name] !== value)),
  };
}
