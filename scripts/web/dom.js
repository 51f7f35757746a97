// Makes elements. A string always becomes text, never markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes a function listens for the event of that name
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children. If the focus was among them, it goes to the new one with the same `data-key`.
 * @template {Element} T
 * @param {T} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  const heir = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export const html = (tag, attributes = {}, ...children) => furnish(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {Attributes} attributes
 */
export const button = (label, click, attributes = {}) =>
  html("button", { type: "button", "data-key": label, click, ...attributes }, label);

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} value
 * @param {Attributes} attributes
 */
export const select = (choices, value, attributes) =>
  html(
    "select",
    attributes,
    ...choices.map(([v, label]) => html("option", { value: v, selected: v === value }, label)),
  );

/**
 * A sentence of the prompt's, in which `backquotes` mark a move or a command.
 * @param {string} sentence
 */
export const prose = (sentence) => sentence.split(/`([^`]*)`/).map((part, i) => (i % 2 ? html("b", {}, part) : part));

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * Shows why something was refused, in the dialog that is open or else under the board.
 * @param {string} why "" clears it
 */
export function complain(why) {
  fill(document.querySelector("dialog[open] [role=alert]") ?? byId("refusal"), ...prose(why));
}
