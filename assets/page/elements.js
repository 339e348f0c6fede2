// Finds and makes elements. All text goes in as text, so a name can never become markup.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | null | undefined | false)[]} children What is not there is left out.
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  for (const child of children) {
    if (child) made.append(child);
  }
  return made;
}

/** @param {string} character */
export function icon(character) {
  const made = element("span", "icon", character);
  made.setAttribute("aria-hidden", "true");
  return made;
}

/**
 * @param {string} className
 * @param {() => void} onPress
 * @param {(Node | string)[]} children
 */
export function button(className, onPress, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onPress);
  return made;
}
