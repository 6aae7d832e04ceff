import type { HTMLButtonAttributes } from 'svelte/elements';
import { isTyping } from '../ui/keys';

/** What is saved as it is typed is the last step already, and must be left before that is undone. */
function unsavedField(): HTMLElement | undefined {
  const field = document.activeElement;
  return isTyping(field) && field instanceof HTMLElement && !('savesAsTyped' in field.dataset) ? field : undefined;
}

/** For a button about the last step. Leaving a field would save another on top of it, so the button acts first. */
export function beforeSaving(run: () => unknown): HTMLButtonAttributes {
  return {
    onmousedown: (event) => unsavedField() && event.preventDefault(),
    onclick() {
      run();
      unsavedField()?.blur();
    },
  };
}
