import type { Notice } from '../../shared/contract/campaigns';

export interface Toast extends Notice {
  action?: { label: string; run: () => unknown };
}

const FADES_AFTER_MS = 5000;
const MOST_SHOWN = 4;

let shown = $state.raw<Toast[]>([]);
let passing: Toast | undefined;
let perishable: Toast | undefined;

export function toasts(): Toast[] {
  return shown;
}

export function dismiss(gone: Toast): void {
  shown = shown.filter((other) => other !== gone);
}

/** Stays until it is dismissed. */
export function pin(pinned: Toast): void {
  shown = [...shown.filter((other) => other.message !== pinned.message), pinned].slice(-MOST_SHOWN);
}

export function dismissPassing(): void {
  if (passing) dismiss(passing);
}

/** Takes the place of the last, and fades by itself: later if it is bad news or offers an action. */
export function toast(message: string, tone: Notice['tone'] = 'info', action?: Toast['action']): Toast {
  const made = { message, tone, action };
  dismissPassing();
  pin((passing = made));
  setTimeout(() => dismiss(made), FADES_AFTER_MS * (tone === 'danger' || action ? 3 : 1));
  return made;
}

/** For an offer that is about the campaign as it stands: Undo of the last step, or overruling a warning. */
export function untilChange(offered: Toast): void {
  perishable = offered;
}

export const lastsUntilChange = (offered: Toast): boolean => offered === perishable;

export function dismissOutdated(): void {
  if (perishable) dismiss(perishable);
}

/** `leftOut` says which guns the file lacks. */
export function toastSaved({ path, leftOut }: { path: string; leftOut?: string }): void {
  toast(leftOut ? `Saved ${path}. ${leftOut}` : `Saved ${path}`);
}
