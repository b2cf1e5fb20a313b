/**
 * Runs in the page. Lists text that is cut off or off the screen, text printed over other text, and numbers so close
 * that they read as one. A user's text may end in an ellipsis, and a list may scroll up and down.
 */
export function unreadableText() {
  type Box = { left: number; right: number; top: number; bottom: number };
  const faults = new Set<string>();
  const shown: (Box & { word: string; em: number; parent: Element; place: object })[] = [];
  const root = document.querySelector("dialog:modal") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();

  /** What is left of a word inside everything that clips it. */
  function visiblePart(word: string, box: Box, parent: Element) {
    const part = { ...box };
    for (let holder = parent; holder !== document.documentElement; holder = holder.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      const edge = holder.getBoundingClientRect();
      const before = { ...part };
      if (overflowX !== "visible")
        Object.assign(part, { left: Math.max(part.left, edge.left), right: Math.min(part.right, edge.right) });
      if (overflowY !== "visible")
        Object.assign(part, { top: Math.max(part.top, edge.top), bottom: Math.min(part.bottom, edge.bottom) });
      const lost = (side: keyof Box) => Math.abs(part[side] - before[side]) > 1.5;
      const cut = lost("left") || lost("right") || (overflowY !== "auto" && (lost("top") || lost("bottom")));
      if (cut && holder !== parent.closest("bdi")) faults.add(`"${word}" is cut off by .${holder.classList[0]}`);
      if (part.left >= part.right || part.top >= part.bottom) return null;
      if (holder === root) break;
    }
    if (part.left < -1 || part.right > document.documentElement.clientWidth + 1)
      faults.add(`"${word}" is off the screen`);
    return part;
  }

  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (parent.closest("svg, select, .sr-only, [data-dock]") || !parent.checkVisibility({ opacityProperty: true }))
      continue;
    const em = Number.parseFloat(getComputedStyle(parent).fontSize);
    for (const { 0: word, index } of node.textContent.matchAll(/\d[\d:.,/]*\d|\d|[^\s\d·\p{Cf}]+/gu)) {
      // A word that ends in an ellipsis has two boxes.
      const place = {};
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      for (const { left, right, top, bottom } of range.getClientRects()) {
        // A font's box is taller than its letters.
        const middle = (top + bottom) / 2;
        const part = visiblePart(word, { left, right, top: middle - 0.35 * em, bottom: middle + 0.35 * em }, parent);
        if (part) shown.push({ ...part, word, em, parent, place });
      }
    }
  }

  const level = (a: Box, b: Box) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const gap = (a: Box, b: Box) => Math.max(a.left, b.left) - Math.min(a.right, b.right);
  function tileOf(element: Element) {
    const plain = element.parentElement && getComputedStyle(element).backgroundColor === "rgba(0, 0, 0, 0)";
    return plain ? tileOf(element.parentElement) : element;
  }
  for (const [index, a] of shown.entries()) {
    const neighbours = shown.slice(index + 1).filter((b) => a.place !== b.place && level(a, b));
    for (const b of neighbours) {
      if (gap(a, b) < -1.5) faults.add(`"${a.word}" is printed over "${b.word}"`);
      if (!/^\d/.test(a.word) || !/^\d/.test(b.word) || gap(a, b) > 0.9 * Math.min(a.em, b.em)) continue;
      const [from, to] = [Math.min(a.right, b.right), Math.max(a.left, b.left)];
      const parted = shown.some((other) => level(a, other) && other.left > from - 1 && other.right < to + 1);
      if (!parted && tileOf(a.parent) === tileOf(b.parent)) faults.add(`${a.word} and ${b.word} read as one number`);
    }
  }
  return [...faults];
}
