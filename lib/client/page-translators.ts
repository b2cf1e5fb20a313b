// A browser's translator swaps text nodes for <font> elements. React still holds the old nodes, so it writes to text
// that nobody sees, and throws when it moves or removes one. Here the swap is undone, in that one element, at the
// moment when React needs it. The translator then translates the new text.

/** By element: what the translator did to its children, in order. */
const changes = new WeakMap<Node, MutationRecord[]>();
const formerParents = new WeakMap<Node, Node>();

const isFont = (node: Node): boolean => node.nodeName === "FONT";

function note(observer: MutationObserver, records: MutationRecord[]): void {
  const translated = new Set(records.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map((r) => r.target));
  for (const record of records) {
    const { target, type, removedNodes } = record;
    if (type === "characterData") {
      undo(observer, formerParents.get(target));
    } else if (translated.has(target)) {
      changes.set(target, [...(changes.get(target) ?? []), record]);
      for (const node of removedNodes) {
        formerParents.set(node, target);
        observer.observe(node, { characterData: true });
      }
    } else if (changes.has(target) && ![...target.childNodes].some(isFont)) {
      // React has replaced all of the text, or the reader has gone back to the original.
      changes.delete(target);
    }
  }
}

function undo(observer: MutationObserver, parent: Node | undefined): void {
  if (!(parent instanceof Element)) return;
  const records = changes.get(parent) ?? [];
  changes.delete(parent);
  const isHere = (node: Node | null | undefined): node is ChildNode => node?.parentNode === parent;
  for (const { addedNodes, removedNodes, previousSibling, nextSibling } of records.reverse()) {
    const before = [addedNodes[0], previousSibling].find(isHere);
    if (before) before.after(...removedNodes);
    else if (isHere(nextSibling)) nextSibling.before(...removedNodes);
    else parent.prepend(...removedNodes);
    for (const node of [...addedNodes].filter(isHere)) node.remove();
  }
  note(observer, observer.takeRecords());
}

/** Call once, before React starts. */
export function surviveTranslators(): void {
  const observer = new MutationObserver((records) => note(observer, records));
  observer.observe(document, { childList: true, subtree: true });

  function bringBack(parent: Node, child: Node | null): void {
    if (!child || child.parentNode === parent) return;
    note(observer, observer.takeRecords());
    undo(observer, parent);
  }
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <T extends Node>(this: Node, child: T): T {
    bringBack(this, child);
    removeChild.call(this, child);
    return child;
  };
  Node.prototype.insertBefore = function <T extends Node>(this: Node, node: T, child: Node | null): T {
    bringBack(this, child);
    insertBefore.call(this, node, child);
    return node;
  };
}
