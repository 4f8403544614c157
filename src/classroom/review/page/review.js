// The class at a glance, and each case with its answers.
import { button, Evidence, element, row } from "./evidence.js";

/**
 * @typedef {{criterion: string, demand: string, worth: number, earned: number | null, value: string,
 *            comment: string}} Item
 * @typedef {{name: string, points: number, lost: number, undecided: number, remark: string,
 *            comment: string, settings: Record<string, string>, items: Item[]}} Student
 * @typedef {{kind: string, criteria: string[], topic: string, members: number[]}} Case
 * @typedef {{title: string, students: Student[], cases: Case[], absentees: string[], upload: string}} Book
 * @typedef {{student: number, criterion: string, value: string, comment: string}} Decision
 */

const MOST_NAMED = 3; // A case with more criteria is about the whole program.
const SETTINGS = { answers: "These answers, as in 1,X", entry: "This file to start it" };
const HEADINGS = { doubt: "Doubts", own: "Your own lines", fail: "Lost points: check if you like" };

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Book} */
let book = { title: "", students: [], cases: [], absentees: [], upload: "" };
/** @type {Case | undefined} None while the class is shown. */
let current;
let member = 0; // The student of that case who is shown.
let isForAll = true;
/** @type {Evidence | undefined} */
let evidence;
/** @type {{before: Decision[], open: Case, member: number}[]} */
const history = [];
let queue = Promise.resolve();

/**
 * Keys may come faster than answers, and each must act on what the last has left.
 * @param {() => unknown} action
 */
function inTurn(action) {
  queue = queue.then(async () => {
    try {
      await action();
    } catch (error) {
      const isOffline = error instanceof TypeError;
      const { message } = /** @type {Error} */ (error);
      part("#error").textContent = isOffline ? "Not stored: grade --review has ended." : message;
    }
  });
}

/**
 * @param {string} path
 * @param {Decision[]} [decisions]
 */
async function ask(path, decisions) {
  const reply = await fetch(path, decisions && { method: "POST", body: JSON.stringify(decisions) });
  if (!reply.ok) throw new Error(await reply.text());
  part("#error").textContent = "";
  return reply.json();
}

/** @param {number} place */
const studentAt = (place) => /** @type {Student} */ (book.students[place]);

/**
 * @param {Case} each
 * @param {number} place
 */
const itemsOf = (each, place) =>
  studentAt(place).items.filter((item) => each.criteria.includes(item.criterion));

/**
 * @param {Case} each
 * @param {number} place
 */
const isOpenFor = (each, place) => itemsOf(each, place).some((item) => item.earned === null);

/** @param {Case} each */
const isOpen = (each) => each.members.some((place) => isOpenFor(each, place));

/** A student's own sheet is no case of the list, and is at -1 as the class is. */
const placeInList = () =>
  book.cases.findIndex((each) => JSON.stringify(each) === JSON.stringify(current));

/**
 * @param {Case | undefined} wanted
 * @param {number} [place]
 */
async function show(wanted, place) {
  if (wanted !== current) isForAll = wanted?.kind !== "fail";
  const first = wanted?.members.find((each) => isOpenFor(wanted, each)) ?? wanted?.members[0];
  const shown = place ?? first ?? 0;
  evidence =
    wanted && new Evidence(await ask(String(shown)), wanted.criteria, wanted.kind === "own");
  [current, member] = [wanted, shown];
  draw();
  part("main").scrollTop = 0;
  part("main").focus();
}

/** @param {number} place */
function showStudent(place) {
  const criteria = studentAt(place).items.map((item) => item.criterion);
  return show({ kind: "student", criteria, topic: "", members: [place] });
}

function showNextOpen() {
  const after = [...book.cases.slice(Math.max(placeInList(), 0)), ...book.cases];
  const next = after.find(isOpen);
  return show(next === book.cases[placeInList()] ? next && current : next);
}

/**
 * An answer for all leaves alone those who have one of their own.
 * @param {(item: Item) => Partial<Item> | undefined} change
 */
async function decide(change) {
  const open = current;
  if (!open) return;
  book = await ask("class"); // Another tab may have added a comment.
  const answers = (/** @type {number} */ place) =>
    itemsOf(open, place)
      .map((item) => item.value)
      .join();
  const places = open.members.filter(
    (place) => place === member || (isForAll && answers(place) === answers(member)),
  );
  const changed = places.flatMap((student) =>
    itemsOf(open, student)
      .filter(change)
      .map((item) => ({ student, ...item })),
  );
  book = await ask(
    "class",
    changed.map((each) => ({ ...each, ...change(each) })),
  );
  history.push({ before: changed, open, member });
}

/** @param {string} value */
async function answer(value) {
  if (!current || current.kind === "student") return;
  // Points that were typed for some of its criteria stay.
  const isPartly = isOpenFor(current, member);
  await decide((item) => (isPartly && item.earned !== null ? undefined : { value }));
  if (value && current.kind !== "fail") return showNextOpen();
  draw();
}

async function undo() {
  const last = history.at(-1);
  if (!last) return;
  book = await ask("class", last.before);
  history.pop();
  return show(last.open, last.member);
}

/**
 * It is stored when it is left, or with Enter.
 * @param {{className: string, value: string, placeholder: string, ariaLabel: string}} properties
 * @param {(text: string) => Promise<unknown>} store
 */
function field(properties, store) {
  const input = element("input", {});
  Object.assign(input, properties);
  input.addEventListener("change", () =>
    inTurn(() => store(input.value.trim()).then(drawProgress)),
  );
  return input;
}

/** @param {Item} item */
function itemRow(item) {
  /** @param {Partial<Item>} change */
  const set = (change) =>
    decide((each) => (each.criterion === item.criterion ? change : undefined));
  const label = `Points for ${item.criterion}`;
  const points = field(
    { className: "points", value: String(item.earned ?? ""), placeholder: "?", ariaLabel: label },
    (value) => set({ value }),
  );
  const cells = [element("b", {}, item.criterion), points, `of ${item.worth}`, item.demand];
  return element(
    "tr",
    {},
    ...[...cells, item.value && "Your decision"].map((cell) => element("td", {}, cell)),
  );
}

/**
 * @param {Item[]} items
 * @param {"worth" | "earned"} what
 */
const sumOf = (items, what) =>
  Math.round(100 * items.reduce((sum, item) => sum + (item[what] ?? 0), 0)) / 100;

/**
 * A program that we could not play gets one mark. Its open criteria share that by their worth.
 * @param {Case} open
 */
function wholeMark(open) {
  const properties = {
    className: "points whole",
    value: "",
    placeholder: "?",
    ariaLabel: "Points in all",
  };
  const input = field(properties, (text) => {
    const all = itemsOf(open, member);
    const items = isOpenFor(open, member) ? all.filter((item) => item.earned === null) : all;
    const least = sumOf(all, "earned") - sumOf(items, "earned");
    const room = sumOf(items, "worth");
    const given = Number(text.replace(",", ".")) - least;
    if (!text || !(given >= 0 && given <= room))
      throw new Error(`Give ${least} to ${least + room} points.`);
    // Rounding the running sums makes the shares add up.
    const upTo = (/** @type {number} */ end) =>
      Math.round((100 * given * sumOf(items.slice(0, end), "worth")) / room);
    return decide(({ criterion }) => {
      const at = items.findIndex((item) => item.criterion === criterion);
      return at < 0 ? undefined : { value: String((upTo(at + 1) - upTo(at)) / 100) };
    });
  });
  return row("In all: ", input, `of ${sumOf(itemsOf(open, member), "worth")}`);
}

/** They are stored as corrections are, and the next run of grade plays the program with them. */
function settingsRow() {
  const student = member;
  const fields = Object.entries(SETTINGS).map(([criterion, placeholder]) => {
    const value = studentAt(student).settings[criterion] ?? "";
    return field(
      { className: "setting", value, placeholder, ariaLabel: criterion },
      async (value) => {
        book = await ask("class", [{ student, criterion, value, comment: "" }]);
      },
    );
  });
  return row("Or have the next run play it with: ", ...fields);
}

/** @param {Case} open */
const isWhole = (open) => open.kind === "doubt" && open.criteria.length > MOST_NAMED;

/** @param {Case} open */
function commentField(open) {
  const properties = {
    className: "comment",
    placeholder: "A comment for the student (C)",
    ariaLabel: "Comment",
  };
  const [first] = itemsOf(open, member);
  if (open.kind !== "student" && !isWhole(open)) {
    return field({ ...properties, value: first?.comment ?? "" }, (comment) =>
      decide((item) => (item.criterion === first?.criterion ? { comment } : undefined)),
    );
  }
  const student = member;
  return field({ ...properties, value: studentAt(student).comment }, async (comment) => {
    book = await ask("class", [{ student, criterion: "comment", value: "", comment }]);
  });
}

/** @param {Case} open */
function titleOf({ criteria, members }) {
  const what = criteria.length > MOST_NAMED ? `${criteria.length} criteria` : criteria.join(", ");
  return `${what}: ${members.length > 1 ? `${members.length} students` : studentAt(members[0] ?? 0).name}`;
}

/** @param {Case} open */
function caseView(open) {
  const count = open.members.length;
  const keyed = (/** @type {string} */ label, /** @type {string} */ key) =>
    button(element("span", {}, `${label} `, element("kbd", {}, key.toUpperCase())), () =>
      press(key),
    );
  const names = open.members.map((place) =>
    button(studentAt(place).name, () => inTurn(() => show(open, place)), place === member),
  );
  const answers = [keyed("All points", "p"), keyed("No points", "f"), keyed("Some points", "n")];
  const scope = keyed(
    isForAll ? `Your answer is for all ${count}` : "Your answer is for this one",
    "o",
  );
  const table = element("table", {}, ...itemsOf(open, member).map(itemRow));
  return [
    element("h2", {}, open.kind === "student" ? studentAt(member).name : titleOf(open)),
    count > 1 ? row(...names) : "",
    row(
      ...(open.kind === "student" ? [] : answers),
      keyed("Undo", "u"),
      count > 1 ? scope : "",
      commentField(open),
    ),
    ...(isWhole(open) ? [wholeMark(open), settingsRow()] : [table]),
    open.kind === "fail" ? element("p", {}, open.topic) : "",
    evidence?.node ?? "",
    isWhole(open) ? table : "",
  ];
}

/**
 * @param {Student} student
 * @param {number} place
 */
function studentRow({ name, points, lost, undecided, remark }, place) {
  const bar = element("div", { className: "bar" });
  for (const [className, share] of Object.entries({ earned: points, lost, undecided })) {
    bar.appendChild(element("span", { className })).style.flexGrow = String(share);
  }
  const opener = button(name, () => inTurn(() => showStudent(place)));
  const note = element("span", { title: remark }, remark);
  const cells = [opener, bar, `${points}`, `${lost || ""}`, `${undecided || ""}`, note];
  return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
}

function classView() {
  const head = ["", "", "Earned", "Lost", "Undecided", ""].map((text) => element("th", {}, text));
  const start = element("span", {}, "Start deciding ", element("kbd", {}, "J"));
  return [
    element("h2", {}, `${book.students.length} submissions`),
    book.cases.some(isOpen)
      ? row(button(start, () => press("j")))
      : element("p", {}, `Everything is decided. ${book.upload} and feedback.zip are ready.`),
    book.absentees.length > 0
      ? element("p", {}, `Handed in nothing: ${book.absentees.join("; ")}.`)
      : "",
    element(
      "table",
      { className: "class" },
      element("tr", {}, ...head),
      ...book.students.map(studentRow),
    ),
  ];
}

function drawProgress() {
  const left = book.cases.filter(isOpen).length;
  const decided = book.students.filter(({ items }) => items.every((item) => item.earned !== null));
  part("h1").textContent = book.title || "Review";
  part("#progress").textContent =
    `Cases left: ${left}. Students wholly decided: ${decided.length} of ${book.students.length}.`;
  const here = placeInList();
  /** @type {HTMLElement[]} */
  const entries = [button("The class", () => press("h"), !current)];
  for (const [kind, heading] of Object.entries(HEADINGS)) {
    if (book.cases.some((each) => each.kind === kind)) entries.push(element("h3", {}, heading));
    for (const [at, each] of book.cases.entries()) {
      if (each.kind !== kind) continue;
      const isDone = kind !== "fail" && !isOpen(each);
      const entry = button(
        `${isDone ? "✓ " : ""}${titleOf(each)}`,
        () => inTurn(() => show(each)),
        at === here,
      );
      entry.classList.toggle("done", isDone);
      entries.push(entry);
    }
  }
  part("nav").replaceChildren(...entries);
  part("nav [aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

function draw() {
  drawProgress();
  part("main").replaceChildren(...(current ? caseView(current) : classView()));
}

/** @param {string} selector */
function edit(selector) {
  const input = document.querySelector(selector);
  if (input instanceof HTMLInputElement) input.select();
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  p: () => answer("pass"),
  f: () => answer("fail"),
  u: undo,
  n: () => edit("main .points"),
  c: () => part("main .comment")?.focus(),
  h: () => show(undefined),
  j: () => show((placeInList() < 0 && book.cases.find(isOpen)) || book.cases[placeInList() + 1]),
  k: () => show(book.cases[placeInList() - 1]),
  m: () =>
    current &&
    show(current, current.members[(current.members.indexOf(member) + 1) % current.members.length]),
  o: () => {
    isForAll = !isForAll;
    draw();
  },
  g: () => evidence?.nextGame(),
  s: () => evidence?.nextSource(),
  arrowleft: () => evidence?.stepBy(-1),
  arrowright: () => evidence?.stepBy(1),
};

/** @param {string} key */
const press = (key) => inTurn(() => ACTIONS[key]?.());

/**
 * Enter goes on to the next points, and after the last to the next case.
 * @param {HTMLInputElement} input
 */
function leave(input) {
  const inputs = [...document.querySelectorAll("input.points")];
  const next = input.matches(".points:not(.whole)") && inputs[inputs.indexOf(input) + 1];
  if (next instanceof HTMLInputElement) return next.select();
  part("main").focus();
  inTurn(() => {
    if (part("#error").textContent || !current) return;
    const goesOn = inputs.includes(input) && ["doubt", "own"].includes(current.kind);
    return goesOn && !isOpenFor(current, member) ? showNextOpen() : draw();
  });
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target instanceof HTMLInputElement) {
    if (key === "enter") leave(event.target);
    if (key === "escape") part("main").focus();
  } else if (key in ACTIONS && !(event.repeat && "pf".includes(key))) {
    event.preventDefault();
    press(key);
  } else if (/^\d$/.test(key)) {
    edit("main .points");
  }
});

// Another tab, or an editor, may have changed the corrections.
async function refresh() {
  book = await ask("class");
  if (document.activeElement instanceof HTMLInputElement) drawProgress();
  else draw();
}
for (const type of ["visibilitychange", "focus"]) addEventListener(type, () => inTurn(refresh));
inTurn(refresh);
