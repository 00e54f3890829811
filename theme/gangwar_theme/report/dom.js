// Drawing by patching, so that a field keeps its focus and a tap keeps its target while the
// engine's answer arrives. Text only ever becomes a text node.

/**
 * @param {string} tag
 * @param {Record<string, Tree>} props Attributes, `on…` handlers, `value`, and a `key`.
 * @param {Content[]} content
 * @returns {Sketch}
 */
export function h(tag, props = {}, ...content) {
  return { tag, props, children: flatten(content) };
}

/** @type {(content: Content) => (Sketch | string)[]} */
function flatten(content) {
  if (Array.isArray(content)) return content.flatMap(flatten);
  if (typeof content === "number") return [String(content)];
  return content ? [content] : [];
}

/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/** @param {Sketch | string | undefined} sketch */
const identity = (sketch) =>
  typeof sketch === "object" ? `${sketch.tag} ${sketch.props.key ?? ""}` : "text";

/**
 * @param {Element} parent
 * @param {Content} content
 */
export function draw(parent, content) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const kind = identity(drawn.get(node));
    spare
      .set(kind, spare.get(kind) ?? [])
      .get(kind)
      ?.push(node);
  }
  const nodes = flatten(content).map((sketch) =>
    update(spare.get(identity(sketch))?.shift(), sketch),
  );
  // Removing first means that a node which stays is never moved, since moving it would blur it.
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/**
 * @param {ChildNode | undefined} node
 * @param {Sketch | string} sketch
 */
function update(node, sketch) {
  if (typeof sketch === "string") {
    if (node && node.nodeValue !== sketch) node.nodeValue = sketch;
    return node ?? document.createTextNode(sketch);
  }
  const element = node instanceof Element ? node : document.createElement(sketch.tag);
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, sketch);
  draw(element, sketch.children);
  for (const name of Object.keys({ ...old, ...sketch.props })) {
    const value = sketch.props[name];
    if (name === "key" || value === old[name]) continue;
    if (name.startsWith("on") || name === "value") Reflect.set(element, name, value ?? "");
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}
