export const PLATFORM = /Mac/.test(navigator.platform) ? 'darwin' : /Win/.test(navigator.platform) ? 'win32' : 'linux';

const MAC = PLATFORM === 'darwin';

/** The key that a Mac labels Delete is Backspace to the browser. */
const KEY_NAMES: Partial<Record<string, string>> = { ' ': 'Space', ...(MAC && { Backspace: 'Delete' }) };

/** Keys are written as Electron's accelerators are: `CmdOrCtrl+Shift+Z`, `F`, `Space`. */
export function matches(event: KeyboardEvent, keys: string): boolean {
  const parts = keys.split('+');
  const key = parts.at(-1) ?? '';
  const pressed = KEY_NAMES[event.key] ?? event.key;
  // On a Greek or Cyrillic keyboard the letter is known only by its place.
  // A French one has its minus on the 6, which is kept for dice.
  const byPlace = key === '-' ? event.code === 'Minus' : !/^[ -~]+$/.test(pressed) && event.code === `Key${key}`;
  return (
    (pressed.toLowerCase() === key.toLowerCase() || event.code === `Digit${key}` || byPlace) &&
    (MAC ? event.metaKey : event.ctrlKey) === parts.includes('CmdOrCtrl') &&
    event.altKey === parts.includes('Alt') &&
    // Some keyboards need Shift for punctuation, and French ones for digits.
    (event.shiftKey === parts.includes('Shift') || (!/[a-z]/i.test(key) && pressed === key))
  );
}

export function keysText(keys: string): string {
  if (!MAC) return keys.replace('CmdOrCtrl', 'Ctrl');
  return keys.replace('CmdOrCtrl+', '⌘').replace('Shift+', '⇧').replace('Alt+', '⌥').replace('Delete', '⌫');
}

/** Whether plain keys belong to the focused control. */
export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])')
  );
}

/** The digit on a key, also where the keyboard wants Shift for it, as French and Czech ones do. */
export function digitOf({ key, code, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): string | undefined {
  if (altKey || ctrlKey || metaKey) return undefined;
  return /^\d$/.test(key) ? key : shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}
