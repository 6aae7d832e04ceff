<script lang="ts">
  import type { CardsOrder } from '../../shared/contract/print';
  import type { Audience } from '../../shared/terms';
  import { offer } from '../ui/actions.svelte';
  import { act } from '../ui/client.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';
  import { toastSaved } from '../ui/toasts.svelte';
  import { elsewhere } from './elsewhere';

  const { gunIds }: { gunIds: string[] } = $props();
  let busy = $state(false);

  function orderFor(audience: Audience): CardsOrder {
    return { kind: 'cards', subject: { of: 'guns', ids: [...gunIds] }, audience, changedOnly: false, stage: 'now' };
  }

  async function save(audience: Audience): Promise<void> {
    if (busy) return;
    busy = true;
    await act('print.pdf', { order: orderFor(audience) }, toastSaved);
    busy = false;
  }

  const cards = $derived(gunIds.length === 1 ? 'card' : 'cards');
  const items = $derived([
    { label: `Save the DM’s ${cards} as PDF…`, run: () => save('dm') },
    ...elsewhere(orderFor('players'), gunIds.length === 1),
    { label: 'Open in Print', run: () => go('print', { gunIds: [...gunIds] }) },
  ]);
  offer(() => [{ label: `Save ${cards}…`, run: () => save('players') }, ...items]);
</script>

<span class="row" style:--gap="2px">
  <button type="button" title="The players’ version, as a PDF" aria-busy={busy} onclick={() => save('players')}>
    Save {cards}…
  </button>
  <Menu label="More ways to print" {items} compact />
</span>
