// What an element takes from the page around and inside it.

const BLOCKS = /^(BR|P|DIV|PRE|LI|TR|H[1-6]|BLOCKQUOTE|SECTION|FIGURE|UL|OL|TABLE)$/;

/** A node's text, with the line breaks that blog editors turn into tags. */
export function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  const inside = [...node.childNodes].map(textOf).join("");
  if (node.nodeName === "BR") return "\n";
  if (BLOCKS.test(node.nodeName)) return `\n${inside}\n`;
  return /^T[DH]$/.test(node.nodeName) ? `${inside}\t` : inside;
}

/** The nearest `lang`, through any shadow roots. */
export function inheritedLang(element: Element): string | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return (
    element.closest("[lang]")?.getAttribute("lang") ||
    (host instanceof Element ? inheritedLang(host) : undefined)
  );
}
