// Stands in for the packages with which learners read a line or dress it up, since a submission
// seldom brings its node_modules. It is written once under each of their names.
// It keeps to what Node.js 12 knows, which Ubuntu 22.04 has.
// biome-ignore-all lint/style/useNodejsImportProtocol: see above.
const fs = require("fs");
const path = require("path");

function question(text = "") {
  fs.writeSync(1, text);
  const buffer = Buffer.alloc(4096);
  return buffer.toString("utf8", 0, fs.readSync(0, buffer)).replace(/\n$/, "");
}

async function inquire({ type, message, choices, validate, filter }) {
  if (type === "confirm") return /^y/i.test(question(`${message} (y/n) `));
  const names = (choices || []).map((choice) => String(choice.name || choice));
  for (;;) {
    const line = question(`${message} ${names.join(" or ")} `);
    const choice = (choices || [])[names.indexOf(line)];
    if (choices && choice === undefined) continue;
    if (choices) return choice.value === undefined ? choice.name || choice : choice.value;
    const typed = type === "number" ? Number.parseFloat(line) : line;
    const answer = filter ? await filter(typed) : typed;
    const verdict = validate ? await validate(answer) : true;
    if (verdict === true) return answer;
    console.log(verdict || "");
  }
}

async function prompt(questions) {
  const answers = {};
  for (const each of [questions].flat()) answers[each.name] = await inquire(each);
  return answers;
}

// As in chalk.bold.red("text") and chalk.hex("#f00")("text").
const chalk = new Proxy((...texts) => texts.join(" "), {
  get: (_, name) => (/^(bg)?(hex|rgb|keyword)$/i.test(String(name)) ? () => chalk : chalk),
});

// The package "prompt" takes a name, a list of names or of fields, or a schema.
async function get(wanted, then) {
  const fields = wanted.properties
    ? Object.entries(wanted.properties).map(([key, field]) => ({ name: key, ...field }))
    : [wanted].flat().map((field) => (typeof field === "string" ? { name: field } : field));
  const answers = await prompt(
    fields.map((field) => ({
      name: field.name,
      message: `${field.description || field.name}:`,
      validate: (line) =>
        line === "" ? !field.required : !field.pattern || RegExp(field.pattern).test(line),
    })),
  );
  return then ? then(null, answers) : answers;
}

const name = path.basename(__dirname);

// This one also adds "text".red.
if (name === "colors") {
  const styles = "red green blue yellow cyan magenta white grey gray bold underline rainbow";
  for (const style of styles.split(" ")) {
    Object.defineProperty(String.prototype, style, { get: String.prototype.toString });
  }
}

const standIn = {
  "prompt-sync": () => question,
  "readline-sync": { question, prompt: () => question("> ") },
  inquirer: { prompt },
  prompt: { start: () => {}, get },
  chalk,
  colors: chalk,
  figlet: Object.assign((text, ...rest) => rest.pop()(null, text), { textSync: (text) => text }),
  clear: () => console.clear(),
}[name];

// What we lack must look like a missing package, and not like the learner's own mistake.
module.exports = new Proxy(standIn, {
  get(_, key) {
    if (standIn[key] !== undefined || key === "__esModule" || typeof key === "symbol")
      return standIn[key];
    throw new Error(`Cannot find module '${name}', and our stand-in has no ${key}`);
  },
});
