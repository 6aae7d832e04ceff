import { isTyping } from '../ui/keys';

/** What acts when it is pressed. One that is meant to be clicked in runs, such as Undo, says `data-repeats`. */
const ACTS = 'button, [role=button], [role=option]';

const buttonOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(ACTS) : null);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double click or a held key act once. By the second the first has done its work, and something that the
 * DM never chose may be under the pointer: the next row's button, or whatever a dialog was covering.
 */
export function actOnce(): void {
  let first: Element | null = null;
  let pressedIn: EventTarget | null = null;

  function onpress(event: MouseEvent): void {
    const button = buttonOf(event);
    if (event.detail === 1 && event.type === 'mousedown') first = button;
    const inRun = button === first && button?.hasAttribute('data-repeats');
    if (event.detail > 1 && (first ?? button) && !inRun) swallow(event);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, repeat, target } = event;
    if (!repeat) return void (pressedIn = target);
    const confirms = key === 'Enter' && !(target instanceof HTMLTextAreaElement);
    // The key that opened a dialog would go on to type in its first field.
    const spills = key.length === 1 && target !== pressedIn && isTyping(target);
    if (confirms || spills || key === 'Escape') swallow(event);
  }

  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, onpress, true);
  addEventListener('keydown', onkeydown, true);
}
