import { isTyping } from '../ui/keys';

const CLICKABLE = 'button, summary, label, [role=button], [role=option], [type=checkbox], [type=radio]';

const isIn = ({ x, y }: MouseEvent, { left, right, top, bottom }: DOMRect): boolean =>
  x >= Math.floor(left) && x <= right && y >= Math.floor(top) && y <= bottom;

/**
 * A press leaves a field, which saves it, and that can re-sort a list or shift a button before the release.
 * The browser then clicks nothing. This clicks what was pressed, unless it was the pointer that moved away.
 */
export function clickWhatWasPressed(): void {
  let pressed: { control: Element; stood: DOMRect } | undefined;

  function onmousedown({ target, button }: MouseEvent): void {
    const control = button === 0 && target instanceof Element ? target.closest(CLICKABLE) : null;
    pressed = control ? { control, stood: control.getBoundingClientRect() } : undefined;
  }

  function onmouseup(event: MouseEvent): void {
    if (!pressed) return;
    const { control, stood } = pressed;
    pressed = undefined;
    if (!control.isConnected || event.composedPath().includes(control)) return;
    if (isIn(event, stood) && !isIn(event, control.getBoundingClientRect()))
      control.dispatchEvent(new MouseEvent('click', event));
  }

  addEventListener('mousedown', onmousedown, true);
  addEventListener('mouseup', onmouseup, true);
}

/**
 * For the press of a button about the last step. Leaving a field would save another step on top of it, so the field
 * stays as it is. One that saves as it is typed is that step, and is left.
 */
export function stayInField(press: MouseEvent): void {
  const field = document.activeElement;
  if (isTyping(field) && !field?.hasAttribute('data-saves-as-typed')) press.preventDefault();
}
