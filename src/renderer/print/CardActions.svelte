<script lang="ts">
  import type { CardsOrder } from '../../shared/contract/print';
  import { STAGE } from '../../shared/labels';
  import { offer } from '../ui/actions.svelte';
  import { act } from '../ui/client.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';
  import { toastSaved } from '../ui/toasts.svelte';

  /** Guns that are all `unknown` have no card yet, so theirs is the first that the players will get. */
  const { gunIds, unknown }: { gunIds: string[]; unknown: boolean } = $props();
  let busy = $state(false);

  const usual: CardsOrder = $derived({
    kind: 'cards',
    subject: { of: 'guns', ids: [...gunIds] },
    audience: 'players',
    stage: unknown ? 'seen' : 'now',
    changedOnly: false,
  });

  async function save(change: Partial<CardsOrder> = {}): Promise<void> {
    if (busy) return;
    busy = true;
    await act('print.pdf', { order: { ...usual, ...change } }, toastSaved);
    busy = false;
  }

  const cards = $derived(gunIds.length === 1 ? 'card' : 'cards');
  const label = $derived(`Save ${unknown ? `${STAGE.seen} ` : ''}${cards}…`);
  const items = $derived([
    ...(['seen', 'tried', 'known'] as const).map((stage) => ({
      label: `Save the ${STAGE[stage]} ${cards} as PDF…`,
      run: () => save({ stage }),
    })),
    { label: 'Save all three as PDF…', run: () => save({ stage: 'all' }) },
    { label: `Save the DM’s ${cards} as PDF…`, run: () => save({ audience: 'dm', stage: 'now' }) },
    { label: 'Open in Print', run: () => go('print', { gunIds: [...gunIds] }) },
  ]);
  offer(() => (unknown ? items : [{ label, run: () => save() }, ...items]));
</script>

<span class="row" style:--gap="2px">
  <button
    type="button"
    title={unknown ? 'What the players will get at first sight, as a PDF' : 'The players’ version, as a PDF'}
    aria-busy={busy}
    onclick={() => save()}
  >
    {label}
  </button>
  <Menu label="More ways to print" {items} compact />
</span>
