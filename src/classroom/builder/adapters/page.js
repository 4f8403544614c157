// Runs in a learner's page before its own scripts, to click and to look as a person would.
// tictactoeDriver() is the page's side of Viewer::act().
(() => {
  const clock = window.tictactoeClock;
  const errors = [];
  const lackedScripts = [];
  const lackedStyles = [];
  let looks = [];
  let cells = null;
  let hasAsked = false;

  const names = ["Kim", "Sam"];
  const nextName = () => names.reverse()[0];
  let dialogs = 0;
  function dialog(message, answer) {
    // It may ask for ever, if our answers are not what it wants.
    if (answer !== undefined && ++dialogs > 100) throw new Error("It took none of our answers");
    look(String(message ?? "").split("\n"));
    return answer;
  }
  window.alert = (message) => dialog(message);
  window.confirm = (message) => {
    hasAsked = true;
    return dialog(message, true);
  };
  window.prompt = (message, usual) => {
    hasAsked = true;
    return dialog(message, /\bx\b.*\bo\b/i.test(message) ? "X" : usual || nextName());
  };
  // Chrome had this until version 109.
  Object.defineProperty(Event.prototype, "path", { get: Event.prototype.composedPath });
  HTMLMediaElement.prototype.play = async () => {};
  const noteError = (event) => {
    const address = event.target.src ?? event.target.href ?? "";
    if (event.message) errors.push(`${event.message} (line ${event.lineno})`);
    const [, bareModule] = /resolve module specifier "(.*?)"/.exec(event.message) ?? [];
    if (bareModule) lackedScripts.push(bareModule);
    const isServed = window.jQuery && /jquery[-.\d]*(slim\.)?(min\.)?js/i.test(address);
    const isScript = event.target.tagName === "SCRIPT" && !isServed;
    const isStyle = event.target.rel === "stylesheet" || (isScript && /css/i.test(address));
    if (/^http.*(font|icon)/i.test(address)) return;
    if (isStyle && address.startsWith("http")) lackedStyles.push(address);
    if (isScript) lackedScripts.push(decodeURIComponent(address.replace("file://", "")));
  };
  addEventListener("error", noteError, true);

  const boxOf = (element) => element.getBoundingClientRect();
  const isVisible = (element) =>
    element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }) &&
    boxOf(element).width > 0 &&
    boxOf(element).bottom + scrollY > 0 &&
    boxOf(element).right + scrollX > 0;
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out.
  const textOf = (element) => element.innerText?.trim() ?? "";
  const fileOf = (address) =>
    address.includes("data:") ? hashOf(address) : address.replace(/.*\/|"\)$/g, "");

  // In reading order if they stand three by three; else null.
  function asGrid(elements) {
    const centres = elements.map((element) => {
      const box = boxOf(element);
      return { element, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    centres.sort((a, b) => a.y - b.y);
    const rows = [0, 3, 6].map((at) => centres.slice(at, at + 3).sort((a, b) => a.x - b.x));
    const isRow = (row, index) =>
      row[2].x - row[1].x > 10 &&
      row[1].x - row[0].x > 10 &&
      (index === 0 || row[0].y - rows[index - 1][0].y > 10);
    return rows.every(isRow) ? rows.flat().map((centre) => centre.element) : null;
  }

  // Nine elements of one kind and depth under one ancestor. Without its style sheet from afar, a
  // board may not look like one, and is then taken in the order of the page.
  function findCells() {
    let fallback = null;
    for (const ancestor of document.querySelectorAll("body, body *")) {
      let level = [ancestor];
      for (let depth = 0; depth < 4 && level.length < 100; depth++) {
        level = level.flatMap((parent) => [...parent.children]);
        const shown = level.filter((element) => element.tagName !== "BR" && isVisible(element));
        for (const kindOf of [(one) => one.tagName, (one) => one.classList[0] ?? one.tagName]) {
          for (const kind of new Set(shown.map(kindOf))) {
            const nine = shown.filter((element) => kindOf(element) === kind);
            if (nine.length !== 9) continue;
            if (asGrid(nine)) return asGrid(nine);
            if (nine.every((element) => element.textContent.trim().length < 3)) fallback ??= nine;
          }
        }
      }
    }
    return fallback;
  }

  function currentCells() {
    if (!cells?.every((cell) => cell.isConnected)) cells = findCells();
    return cells;
  }

  const boardCanvas = () =>
    [...document.querySelectorAll("canvas")].find(
      (one) => isVisible(one) && one.width > 60 && Math.abs(one.width / one.height - 1) < 0.2,
    );

  function hashOf(text) {
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = (hash * 31 + text.charCodeAt(at)) | 0;
    return hash;
  }

  function featuresOf(cell) {
    const text = String(cell.value || textOf(cell)).trim();
    const features = text ? [`text ${text}`] : [];
    for (const part of [cell, ...cell.querySelectorAll("*")]) {
      if (!part.checkVisibility({ checkOpacity: part !== cell, checkVisibilityCSS: true }))
        continue;
      const style = getComputedStyle(part);
      features.push(`tag ${part.tagName}`, `colour ${style.backgroundColor}`);
      for (const name of part.classList) features.push(`class ${name}`);
      for (const value of Object.values(part.dataset)) features.push(`class ${value}`);
      if (part.src) features.push(`image ${fileOf(part.src)}`);
      if (part.matches("path, use"))
        features.push(`image ${hashOf(part.getAttribute("d") ?? part.href?.baseVal ?? "")}`);
      if (part.value && part !== cell) features.push(`text ${part.value}`);
      if (part.tagName === "CANVAS") features.push(`image ${hashOf(part.toDataURL())}`);
      if (style.backgroundImage !== "none") features.push(`image ${fileOf(style.backgroundImage)}`);
    }
    return features;
  }

  function lookAtCells() {
    if (currentCells()) return cells.some(isVisible) ? cells.map(featuresOf) : null;
    const canvas = boardCanvas();
    return canvas ? window.tictactoeReadCanvas(canvas) : null;
  }

  // A line for each block, without the board's own text and the buttons'.
  function lookAtText() {
    const blocks = new Map();
    const add = (element, text) => {
      let block = element;
      while (block.parentElement && getComputedStyle(block).display === "inline") {
        block = block.parentElement;
      }
      blocks.set(block, `${blocks.get(block) ?? ""} ${text}`);
    };
    const styles = [];
    for (const element of document.querySelectorAll("body, body *")) {
      if (!isVisible(element)) continue;
      styles.push(`${element.tagName} ${element.getAttribute("class")} ${element.style.cssText}`);
      if (cells?.some((cell) => cell.contains(element))) continue;
      // Words that are painted cannot be read, but they differ.
      if (element.tagName === "CANVAS") styles.push(`painted ${hashOf(element.toDataURL())}`);
      if (element.tagName === "IMG") add(element, `[${fileOf(element.src)}]`);
      if (element.matches("input:not([type=radio], [type=checkbox]), textarea")) {
        add(element, element.value);
      }
      for (const side of ["::before", "::after"]) {
        const content = getComputedStyle(element, side).content;
        if (content.startsWith('"')) add(element, content.slice(1, -1));
      }
      for (const node of element.childNodes) {
        if (node.nodeType === Node.TEXT_NODE) add(element, node.data);
      }
    }
    // A message may be written into the cells.
    for (const cell of cells ?? []) styles.push(`cell ${textOf(cell)}`);
    const lines = [...blocks.values()].map((line) => line.replace(/\s+/g, " ").trim());
    return { text: lines.filter(Boolean), styles: [...new Set(styles)] };
  }

  // As by a message, which would take the click.
  function isCovered(element) {
    const box = boxOf(element);
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return top && !top.contains(element) && !element.contains(top);
  }

  // By their labels. Two that read alike are told apart by a number.
  function findControls() {
    const controls = new Map();
    const isButton = (element) =>
      element.matches("button, a, label, [onclick], [role=button], input[type=button]") ||
      element.matches("input[type=submit], input[type=reset], [type=radio], [type=checkbox]") ||
      clickable.has(element) ||
      element.onclick;
    for (const element of document.querySelectorAll("body *")) {
      const isOption = element.tagName === "OPTION" && !element.selected;
      if (!(isOption || isButton(element)) || element.disabled) continue;
      if (!isVisible(isOption ? element.closest("select") : element)) continue;
      if (cells?.some((cell) => cell.contains(element) || element.contains(cell))) continue;
      if (/^(https?|mailto):/.test(element.getAttribute("href")) || element.labels?.length)
        continue;
      const isCaption =
        element.tagName === "LABEL" && !element.control?.matches("[type=radio], [type=checkbox]");
      if (element.tagName === "CANVAS" || isCaption || (!isOption && isCovered(element))) continue;
      const words = textOf(element) || element.text || element.value || element.title;
      let label = (words || element.id || element.getAttribute("class") || "button").slice(0, 60);
      label = label.replace(/\s+/g, " ").toWellFormed();
      while (controls.has(label)) label += " 2";
      controls.set(label, element);
    }
    return controls;
  }

  const clickable = new WeakSet();
  const listen = Element.prototype.addEventListener;
  Element.prototype.addEventListener = function (type, ...rest) {
    if (type === "click") clickable.add(this);
    return listen.call(this, type, ...rest);
  };

  function look(said = []) {
    if (!document.body) return;
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Number.POSITIVE_INFINITY)
        animation.finish();
    }
    const board = lookAtCells();
    const { text, styles } = lookAtText();
    const lines = [...text, ...said].map((line) => line.slice(0, 300).toWellFormed());
    const controls = [...findControls().keys()];
    // A script from afar matters if the page then fails, and a style sheet if it was to hide something.
    const hides = (style) =>
      /\b(hide|hidden|d-none|invisible|collapse|modal|pointer-events-none)\b/.test(style);
    const missing = [
      ...(window.tictactoeBundle?.lacks ?? []),
      ...(errors.length ? lackedScripts : []),
      ...(styles.some(hides) ? lackedStyles : []),
    ];
    looks.push({ cells: board, text: lines, styles, controls, errors, missing, hasAsked });
  }

  const nextTask = () =>
    new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });

  let isLeaving = false;
  addEventListener("beforeunload", () => {
    isLeaving = true;
  });
  let changeCount = 0;
  const changes = new MutationObserver(() => changeCount++);
  changes.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });

  // Between two of its timers, the page's promises go on, and React draws and runs its effects.
  async function breathe() {
    let quiet = 0;
    for (let tasks = 0; tasks < 20 && quiet < (window.tictactoeBundle ? 3 : 1); tasks++) {
      if (isLeaving) return;
      const before = changeCount;
      await nextTask();
      quiet = changeCount === before ? quiet + 1 : 0;
    }
  }

  function announce(field) {
    for (const type of ["input", "keyup", "change"])
      field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  // Each field gets another value, since a form may refuse two alike.
  function valueFor(field, taken) {
    if (field.type === "number") return String(Math.max(Number(field.min), 3));
    const wantsMark =
      field.maxLength === 1 || /mark|symbol|sign/i.test(field.id + field.name + field.placeholder);
    const values = wantsMark ? ["X", "O"] : [nextName(), "Sam", "Kim", "Lee", "Max"];
    return values.find((value) => !taken.includes(value)) ?? values[0];
  }

  function fillInFields() {
    const fields = [...document.querySelectorAll("input")];
    for (const field of fields) {
      const isCell = currentCells()?.some((cell) => cell.contains(field));
      const isFilled =
        field.value && !(field.value === field.defaultValue && /name/i.test(field.value));
      if (
        !["text", "number"].includes(field.type) ||
        isFilled ||
        field.readOnly ||
        isCell ||
        !isVisible(field)
      )
        continue;
      const taken = fields.filter(isVisible).map((each) => each.value);
      // React ignores a value that is set through the field's own property.
      Reflect.set(HTMLInputElement.prototype, "value", valueFor(field, taken), field);
      announce(field);
    }
  }

  async function settle(patience) {
    if (window.tictactoeBundle) await breathe();
    if (clock.hasTimers()) look();
    for (const action of clock.advance(patience)) {
      if (isLeaving) break;
      const before = changeCount;
      try {
        action();
      } catch (error) {
        errors.push(String(error));
      }
      await breathe();
      if (changeCount > before && looks.length < 12) look();
    }
    if (!isLeaving) {
      await breathe();
      if ([...document.images].some((image) => !image.complete)) await clock.reallyWait(10);
    }
    fillInFields();
    if (window.tictactoeBundle) await breathe();
    look();
    return looks.splice(0);
  }

  // On whatever lies on top there, so that a cover over the board takes the click.
  function clickAt(element, across = 0.5, down = 0.5) {
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = boxOf(element);
    const [clientX, clientY] = [box.x + box.width * across, box.y + box.height * down];
    const top = box.height > 0 ? document.elementFromPoint(clientX, clientY) : element;
    const inner = element.children.length === 1 && isVisible(element.firstElementChild);
    const isMissed = !top || (top.contains(element) && inner);
    let target = top;
    if (isMissed && getComputedStyle(element).pointerEvents !== "none") {
      target = inner ? element.firstElementChild : element;
    }
    // Cells that have slipped may overlap, and a person would aim at what is left.
    if (cells?.includes(element) && cells.some((cell) => cell !== element && cell.contains(top)))
      target = element;
    if (!target || target.closest(":disabled")) return;
    const options = { bubbles: true, cancelable: true, view: window, clientX, clientY };
    // A hand moves on after its click, and some pages wait for that.
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "mousemove"]) {
      target.dispatchEvent(new MouseEvent(type, options));
    }
    target.dispatchEvent(new MouseEvent("mouseout", options));
    target.dispatchEvent(new MouseEvent("mouseleave"));
  }

  function clickCell(at) {
    if (currentCells()) {
      if (isVisible(cells[at])) clickAt(cells[at]);
    } else if (boardCanvas()) {
      clickAt(boardCanvas(), ((at % 3) + 0.5) / 3, (Math.floor(at / 3) + 0.5) / 3);
    }
  }

  // A form that asks for one name.
  const nameForm = () =>
    [...document.forms].find((form) => {
      const [field, ...others] = form.querySelectorAll(
        "input:not([type=submit], [type=button]), select",
      );
      return field?.type === "text" && others.length === 0 && isVisible(field);
    });

  function use(label) {
    const hadForm = nameForm();
    const control = findControls().get(label);
    if (control?.tagName === "OPTION") {
      control.selected = true;
      announce(control.closest("select"));
    } else if (control) {
      clickAt(control);
    }
    // One that this click has opened is sent at once, or the way to a game would be too long.
    if (!hadForm && nameForm()?.querySelector("[type=submit]")) {
      fillInFields();
      nameForm().requestSubmit();
    }
  }

  window.tictactoeDriver = (target, patience) => {
    if (target !== null) {
      looks = [];
      (typeof target === "number" ? clickCell : use)(target);
    }
    return settle(patience);
  };
})();
