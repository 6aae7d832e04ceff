import type { CardsOrder } from '../../shared/contract/print';
import type { Offer } from '../ui/actions.svelte';
import { act } from '../ui/client.svelte';
import { toast, toastSaved } from '../ui/toasts.svelte';

/** The ways for cards to leave other than on paper. A picture is of one card. */
export function elsewhere(order: CardsOrder, single: boolean): Offer[] {
  const copy = (markdown: boolean) => (): Promise<void> =>
    act('print.statBlock', { order, markdown }, ({ leftOut }) =>
      toast(`The stat block is on the clipboard. ${leftOut}`),
    );
  return [
    ...(single ? [{ label: 'Save as PNG…', run: () => act('print.png', { order }, toastSaved) }] : []),
    { label: 'Copy stat block as text', run: copy(false) },
    { label: 'Copy stat block as Markdown', run: copy(true) },
    { label: 'Save for rpg-cards…', run: () => act('print.rpgCards', { order }, toastSaved) },
  ];
}
