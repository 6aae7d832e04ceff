import type { HTMLButtonAttributes } from 'svelte/elements';
import { isTyping } from '../ui/keys';

/** For a button about the last step. Leaving a field would save another on top of it, so the button acts first. */
export function beforeSaving(run: () => unknown): HTMLButtonAttributes {
  return {
    onmousedown: (event) => isTyping(document.activeElement) && event.preventDefault(),
    onclick() {
      run();
      const field = document.activeElement;
      if (isTyping(field) && field instanceof HTMLElement) field.blur();
    },
  };
}
