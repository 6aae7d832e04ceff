/**
 * Runs in the page. Gives the words and controls that lie over one another, or are cut off at the side with no ellipsis,
 * in the top dialog or else in the window.
 */
export function overlaps() {
  const { document, getComputedStyle, NodeFilter } = globalThis;
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const CONTROLS = 'button:not(.opens, .link), select, textarea, input:not([type=radio], [type=checkbox])';
  const faults = [];
  const boxes = [];

  function add(element, name, { left, top, right, bottom }, control) {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return;
    if (element.closest('svg, .visually-hidden')) return;
    // What is clipped away is for screen readers.
    if (getComputedStyle(element).clipPath !== 'none') return;
    let shortened = false;
    for (let around = control ? element.parentElement : element; around; around = around.parentElement) {
      const { overflowX, textOverflow } = getComputedStyle(around);
      shortened ||= textOverflow === 'ellipsis';
      if (overflowX === 'visible') continue;
      const edge = around.getBoundingClientRect();
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      if (bottom > top && right > edge.right + 2 && !shortened) faults.push(`“${name}” is cut off`);
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      if (around === root) break;
    }
    boxes.push({ element, name, control, left, top, right, bottom });
  }

  for (const control of root.querySelectorAll(CONTROLS))
    add(control, control.ariaLabel || control.innerText.slice(0, 30), control.getBoundingClientRect(), true);
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const range = document.createRange();
    range.selectNode(text);
    // A line's box is taller than its letters.
    for (const { left, right, top, height } of text.data.trim() ? range.getClientRects() : [])
      add(text.parentElement, text.data.trim().slice(0, 30), {
        left,
        right,
        top: top + height / 4,
        bottom: top + height * 0.75,
      });
  }

  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  for (const [at, a] of boxes.entries()) {
    for (const b of boxes.slice(at + 1)) {
      if (a.element === b.element || shared(a, b, 'left', 'right') <= 2 || shared(a, b, 'top', 'bottom') <= 2) continue;
      // Rows scroll under their table's head.
      if (!a.element.closest('thead') !== !b.element.closest('thead')) continue;
      // A field may hold its own unit or button.
      const within = (inner, outer) => outer.control && inner.left >= outer.left && inner.right <= outer.right + 1;
      const held = (inner, outer) => within(inner, outer) && outer.element.matches('input');
      if (!(within(b, a) && a.element.contains(b.element)) && !held(a, b) && !held(b, a))
        faults.push(`“${a.name}” overlaps “${b.name}”`);
    }
  }
  return [...new Set(faults)];
}
