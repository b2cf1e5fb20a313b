declare global {
  interface Window {
    /** Passes on what was held for the parts of the page that React now has. `TakenOver` calls it. */
    releaseEarlyInput?: () => void;
  }
}

/** `_valueTracker` is React's note of a field's last value. It reports a change only when the two differ. */
type Field = HTMLInputElement & { _valueTracker?: { setValue: (value: string) => void } };

type Held = { target: Element; again: () => void };

/**
 * A page shows before its scripts arrive, and React hears nothing of what is done to it until then: a press is lost,
 * and a form is sent without what was typed. This holds such input back, and does it again once React is listening.
 * Links, and forms that the browser can send by itself, work at once and are left alone.
 *
 * React's own cure (Next's `hydrationChangeEvent`) needs its experimental build, which is 6 KB larger. Until that
 * changes, this reads two of React's private properties, and e2e/before-scripts.spec.ts tells if they move.
 *
 * It is sent as its own source text, so it can use nothing from outside itself.
 */
export function holdEarlyInput(): void {
  const FIELDS = "input, select, textarea";
  const CONTROLS = `${FIELDS}, button, form, details`;
  // One entry for each control, as someone who sees nothing happen presses again.
  const edits = new Map<Element | string, Held>();
  const presses = new Map<Element, Held>();
  let pageIsTakenOver = false;

  // What an extension or an error page adds later is not React's to take over.
  let fromServer: WeakSet<Element> | undefined;
  addEventListener("DOMContentLoaded", () => {
    fromServer = new WeakSet(document.querySelectorAll(CONTROLS));
  });

  function propsOf(node: Element): { checked?: boolean } | undefined {
    return Object.entries(node).find(([key]) => key.startsWith("__reactProps$"))?.[1];
  }

  function isWaiting(node: Element): boolean {
    return (fromServer?.has(node) ?? true) && !(pageIsTakenOver && propsOf(node));
  }

  /** Keeps the field's value, since React's first render may put the server's back. */
  function editOf(field: Field): () => void {
    const { type, value, checked } = field;
    return () => {
      if (type === "checkbox" || type === "radio") {
        field.checked = propsOf(field)?.checked ?? field.defaultChecked;
        if (field.checked !== checked) field.click();
        return;
      }
      if (field.value !== value) field.value = value;
      field._valueTracker?.setValue(`not ${value}`);
      field.dispatchEvent(new Event("change", { bubbles: true }));
    };
  }

  function holdPress(event: Event, button: HTMLElement, again: () => void): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (presses.has(button)) return;
    const dimmed = button.animate({ opacity: 0.6 }, { fill: "forwards" });
    presses.set(button, {
      target: button,
      again() {
        dimmed.cancel();
        again();
      },
    });
  }

  function hold(event: Event): void {
    const target = event.target instanceof Element && event.target.closest(CONTROLS);
    if (!target || !isWaiting(target)) return;
    if (target.matches(FIELDS)) {
      const field = target as Field;
      if (event.type === "click" && field.type !== "checkbox" && field.type !== "radio") return;
      event.stopImmediatePropagation();
      edits.set(field.type === "radio" ? field.name : field, { target, again: editOf(field) });
    } else if (event.type === "toggle") {
      edits.set(target, { target, again: () => target.dispatchEvent(new Event("toggle")) });
    } else if (event instanceof SubmitEvent && target instanceof HTMLFormElement) {
      const { submitter } = event;
      if (target.matches("[action^='/'], [method=post]")) return;
      holdPress(event, submitter ?? target, () => (submitter ? submitter.click() : target.requestSubmit()));
    } else if (target instanceof HTMLButtonElement && !(target.form && target.type === "submit")) {
      holdPress(event, target, () => target.click());
    }
  }

  // The scripts can add to the page between finger down and finger up. The press still goes to what it began on.
  const STILL_PX = 10;
  let down: PointerEvent | undefined;

  function keepAim(up: MouseEvent): void {
    const began = down;
    down = undefined;
    if (!(began?.target instanceof Element) || Math.hypot(up.x - began.x, up.y - began.y) > STILL_PX) return;
    const aim = began.target.closest<HTMLElement>("a, button, input, label, summary");
    if (!aim?.isConnected || up.composedPath().includes(aim)) return;
    up.preventDefault();
    up.stopImmediatePropagation();
    aim.click();
  }

  function noteAim(event: PointerEvent): void {
    down = pageIsTakenOver ? undefined : event;
  }

  addEventListener("pointerdown", noteAim, true);
  addEventListener("click", keepAim, true);
  for (const type of ["click", "input", "change", "submit", "toggle"]) addEventListener(type, hold, true);

  window.releaseEarlyInput = async (): Promise<void> => {
    pageIsTakenOver = true;
    // Edits go first, so that Save saves what the form shows.
    for (const held of [edits, presses] as Map<unknown, Held>[]) {
      for (const [key, { target, again }] of held) {
        // React renders in a microtask, and each step has to see the one before it.
        await null;
        if (!target.isConnected) held.delete(key);
        else if (!isWaiting(target) && held.delete(key)) again();
      }
    }
  };
}
