/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 */
export function html(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A screen reader repeats a live region whenever it is written, even with the same words. @param {HTMLElement} element */
export function setText(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} className @param {string} label @param {Node[]} buttons */
export function group(className, label, ...buttons) {
  return html("div", { className: `buttons ${className}`, role: "group", ariaLabel: label }, ...buttons);
}

/** @param {string} label @param {string} purpose @param {string} key @param {(event: MouseEvent) => void} onclick */
export function button(label, purpose, key, onclick) {
  return html("button", { title: key ? `${purpose} (${key})` : purpose, ariaKeyShortcuts: key.replace("Ctrl", "Control"), onclick }, label);
}

/** @param {string} path @param {string} label @param {string} key @param {(event: MouseEvent) => void} onclick */
export function iconButton(path, label, key, onclick) {
  const element = Object.assign(button("", label, key, onclick), { className: "icon", ariaLabel: label });
  element.append(svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: path })));
  return element;
}
