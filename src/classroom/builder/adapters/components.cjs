// Stands in for any package that a React project lacks. Whatever is taken from it is a component.
// One that is named after a tag, as motion.button is, is that tag. Any other shows its name, as an
// icon does, and its children. Called with a template, as styled.div is, it has that style.
const { createElement } = require("react");

const isTag = (name) =>
  /^[a-z]+\d?$/.test(name) && !(document.createElement(name) instanceof HTMLUnknownElement);
const isForReact = (key) =>
  typeof key !== "string" || /^(__|\$|default.|context|child|get)/.test(key);
const classes = new Map();

function classFor(css) {
  if (!classes.has(css)) {
    classes.set(css, `styled-${classes.size}`);
    document.head.appendChild(document.createElement("style")).textContent =
      `.${classes.get(css)} { ${css} }`;
  }
  return classes.get(css);
}

function render(name, props, ownClass) {
  const tag = isTag(name) ? name : /Button$/.test(name) ? "button" : "span";
  const className = [ownClass, props?.className].filter(Boolean).join(" ");
  return createElement(tag, { ...props, className });
}

function styled(name, template, parts) {
  return (props) => {
    const values = parts.map((part) =>
      typeof part === "function" ? part({ theme: {}, ...props }) : part,
    );
    return render(name, props, classFor(String.raw(template, ...values.map((each) => each || ""))));
  };
}

function named(name) {
  function component(given, ...parts) {
    return given?.raw ? styled(name, given, parts) : render(name, given, isTag(name) ? "" : name);
  }
  return new Proxy(component, {
    get: (own, key) => (isForReact(key) || key in own ? own[key] : named(key)),
  });
}

module.exports = Object.setPrototypeOf(named("default"), named(""));
