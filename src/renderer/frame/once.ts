/** What acts when it is pressed. One that is meant to be clicked in runs, such as Undo, says `data-repeats`. */
const ACTS = 'button, [role=button]';

const buttonOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(ACTS) : null);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double click or a held Enter act once. By the second the first has done its work, and something that the
 * DM never chose may be under the pointer: the next row's button, or whatever a dialog was covering.
 */
export function actOnce(): void {
  let first: Element | null = null;

  function onpress(event: MouseEvent): void {
    const button = buttonOf(event);
    if (event.detail === 1 && event.type === 'mousedown') first = button;
    const inRun = button === first && button?.hasAttribute('data-repeats');
    if (event.detail > 1 && (first ?? button) && !inRun) swallow(event);
  }

  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, onpress, true);
  addEventListener(
    'keydown',
    (event) => {
      if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement)) swallow(event);
    },
    true,
  );
}
