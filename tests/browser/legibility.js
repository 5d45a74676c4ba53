// Lists the text on this screen that cannot be read. With `growing`, text must also have grown
// since the last look without it. With `sofa`, it must be large and clear of a TV's edges.
({ growing, sofa }) => {
  const SLACK = 1;
  const LEAST_OF_A_NAME = 6;
  const LEAST_GROWTH = 1.5;
  // These lie over the screen on purpose, and hide what is under them.
  const LAYERS = "dialog, [popover], .notices, .claim, .dials, .keys[open], .tv-banner, .tv-interval";
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", size: "Width", edge: "Left" },
    { from: "top", to: "bottom", overflow: "overflowY", size: "Height", edge: "Top" },
  ];

  const styles = new Map();
  const style = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const lineage = (element) => element ? [element, ...lineage(element.parentElement)] : [];
  const scrolls = (element, axis) => ["auto", "scroll"].includes(style(element)[axis.overflow]);
  const inside = (a, b, { from, to }) => a[from] >= b[from] - SLACK && a[to] <= b[to] + SLACK;
  const cross = (a, b) =>
    AXES.every(({ from, to }) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK);

  function shows(element) {
    return element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !element.closest("[inert]") &&
      lineage(element).every((each) => style(each).clipPath !== "inset(50%)");
  }

  /** The element and those round it that can clip it. A positioned box escapes the others. */
  function holders(element) {
    const { position } = style(element);
    if (position === "fixed" || element.parentElement === document.body) return [element];
    const holds = (each) => position !== "absolute" || style(each).position !== "static";
    const holder = lineage(element.parentElement).find(holds);
    return holder ? [element, ...holders(holder)] : [element];
  }

  /** A line's box is taller than its letters, so that close lines would seem to touch. */
  function inked({ left, right, top, bottom, width, height }, size) {
    const sideways = height > size * 1.7 && width < size * 1.7;
    const trim = Math.max(0, ((sideways ? width : height) - size * 0.75) / 2);
    const [x, y] = sideways ? [trim, 0] : [0, trim];
    return { left: left + x, right: right - x, top: top + y, bottom: bottom - y };
  }

  function linesOf(node, size, end = node.length) {
    const range = new Range();
    range.setStart(node, 0);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((r) => r.width > 0).map((r) => inked(r, size));
  }

  /** Those that CSS writes, and the text of a field, are taken to fill their elements. */
  function texts(scope) {
    return [...scope.querySelectorAll("*")]
      .filter((element) => element instanceof HTMLElement && !element.matches("option"))
      .flatMap((element) => {
        const nodes = [...element.childNodes].filter((n) => n instanceof Text && n.data.trim());
        const whole = wholeText(element);
        if ((!whole && nodes.length === 0) || !shows(element)) return [];
        const size = parseFloat(style(element).fontSize);
        if (whole) {
          return [{ element, size, said: whole, lines: [inked(element.getBoundingClientRect(), size)] }];
        }
        return nodes.map((node) => (
          { element, node, size, said: node.data.trim(), lines: linesOf(node, size) }
        ));
      });
  }

  function wholeText(element) {
    if (element.matches("select")) return element.selectedOptions[0]?.text;
    if (element.matches("textarea")) return "field";
    // What is typed can be scrolled, so a field need only show its prompt, or a few letters.
    if (element.matches("input[type=text]")) return (!element.value && element.placeholder) || "MMMM";
    return element.textContent ? null : getComputedStyle(element, "::after").content.match(/^"(.+)"$/)?.[1];
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  function widthOf(words, element) {
    const { fontWeight, fontSize, fontFamily } = style(element);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return ruler.measureText(words).width;
  }

  function fieldIsTooNarrow({ element, said }) {
    if (!element.matches("input, select")) return false;
    const { paddingLeft, paddingRight } = style(element);
    const arrow = element.matches("select") ? 16 : 0;
    const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    // The whole of an option shows when its list opens.
    const shortened = arrow && style(element).textOverflow === "ellipsis";
    const needed = shortened && said.length > LEAST_OF_A_NAME + 1
      ? `${said.slice(0, LEAST_OF_A_NAME)}…`
      : said;
    return widthOf(needed, element) > room + SLACK;
  }

  /** A long name may end in an ellipsis, if its start shows and its tooltip has the rest. */
  function shortenName(text) {
    const { element, node, size, said } = text;
    if (!element.matches("bdi") || element.title !== said) return;
    if (style(element).textOverflow !== "ellipsis" || said.length <= LEAST_OF_A_NAME) return;
    const box = element.getBoundingClientRect();
    const [start] = linesOf(node, size, LEAST_OF_A_NAME);
    const spare = Math.max(box.width - start.right + start.left, box.height - start.bottom + start.top - size);
    if (spare + SLACK < widthOf("…", element)) return;
    text.lines = text.lines.map((line) => within(line, box));
  }

  const within = (line, box) => ({
    left: Math.max(line.left, box.left),
    right: Math.min(line.right, box.right),
    top: Math.max(line.top, box.top),
    bottom: Math.min(line.bottom, box.bottom),
  });

  /** Whether no scrolling would bring the whole line into view. Only a strip scrolls sideways. */
  function isClipped(element, line, axis) {
    const { from, to, overflow, size, edge } = axis;
    const chain = holders(element);
    for (const holder of chain) {
      if (style(holder)[overflow] === "visible" || style(holder).display === "inline") continue;
      const box = holder.getBoundingClientRect();
      const mayScroll = scrolls(holder, axis) && (axis === AXES[1] || !scrolls(holder, AXES[1]));
      if (!mayScroll) {
        if (!inside(line, box, axis)) return true;
        continue;
      }
      const hidden = holder[`scroll${size}`] - holder[`client${size}`];
      const backwards = style(holder).flexDirection.endsWith("reverse") ? hidden : 0;
      const start = box[from] - holder[`scroll${edge}`] - backwards;
      const reach = { [from]: start, [to]: start + box[to] - box[from] + hidden };
      if (!inside(line, reach, axis)) return true;
      if (axis === AXES[1] && line[to] - line[from] > box.height) return true;
      if (hidden > 0) line = box;
    }
    const page = document.documentElement;
    const fixed = style(chain.at(-1)).position === "fixed";
    const [top, bottom] = fixed ? [0, innerHeight] : [-scrollY, page.scrollHeight - scrollY];
    return !inside(line, { left: 0, right: page.clientWidth, top, bottom }, axis);
  }

  /** Whether it runs out of the button or the coloured box that it belongs in. */
  function spills({ element, lines }) {
    for (const holder of lineage(element)) {
      const { backgroundColor, position, overflow } = style(holder);
      if (overflow !== "visible") return false;
      if (holder.matches("button") || backgroundColor !== "rgba(0, 0, 0, 0)") {
        const box = holder.getBoundingClientRect();
        return !lines.every((line) => AXES.every((axis) => inside(line, box, axis)));
      }
      if (position === "absolute" || position === "fixed") return false;
    }
  }

  /** Texts that scroll together are compared wherever they are, and others only where they show. */
  function overlap(a, b) {
    if (a.layer !== b.layer) return false;
    const showing = (text, other) =>
      text.windows.filter((each) => !other.windows.includes(each)).reduce(
        (lines, each) => lines.map((line) => within(line, each.getBoundingClientRect())),
        text.lines,
      );
    const touch = (ours, theirs) => ours.some((one) => theirs.some((other) => cross(one, other)));
    return touch(a.lines, b.lines) && touch(showing(a, b), showing(b, a));
  }

  // A room's code is drawn by chance, and the widest must fit.
  const code = location.pathname.match(/\/r\/(\w+)/)?.[1];
  const codes = [...document.querySelectorAll("p, b")].map((each) => each.lastChild)
    .filter((node) => code && node?.data === code);
  for (const node of codes) node.data = "W".repeat(code.length);

  const all = texts([...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body);
  const found = all.length === 0 ? ["no text at all"] : [];
  const named = ({ element, said }) =>
    `“${said.slice(0, 40)}” in .${element.closest("[class]")?.classList[0]}`;
  for (const [index, text] of all.entries()) {
    const { element } = text;
    shortenName(text);
    text.layer = element.closest(LAYERS);
    text.windows = holders(element).filter((each) => AXES.some((axis) => scrolls(each, axis)));
    const clipped = text.lines.some((line) => AXES.some((axis) => isClipped(element, line, axis)));
    if (clipped || fieldIsTooNarrow(text)) found.push(`clipped: ${named(text)}`);
    else if (spills(text)) found.push(`spills: ${named(text)}`);
    for (const other of all.slice(0, index)) {
      if (overlap(text, other)) found.push(`overlap: ${named(other)} and ${named(text)}`);
    }
    if (sofa) {
      const [x, y] = [innerWidth * 0.04, innerHeight * 0.04];
      const safe = { left: x, right: innerWidth - x, top: y, bottom: innerHeight - y };
      const isSafe = (line) => AXES.every((axis) => inside(line, safe, axis));
      if (text.size < innerHeight * 28 / 1080) found.push(`too small: ${named(text)}`);
      if (!text.lines.every(isSafe)) found.push(`at the edge: ${named(text)}`);
      const hides = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
      if (text.windows.some(hides)) found.push(`scrolls: ${named(text)}`);
    }
    if (!growing) element.usualSize = text.size;
    // A game's cover is a picture, and any letter in it is part of the drawing.
    else if (text.size < element.usualSize * LEAST_GROWTH && !element.closest(".cover")) {
      found.push(`stays small: ${named(text)}`);
    }
  }
  for (const node of codes) node.data = code;
  return found;
};
