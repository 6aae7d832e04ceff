<script lang="ts" module>
  export type AskedFate = 'transfer' | 'sell' | 'lose' | 'capture';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { GunFacets } from '../../shared/contract/gun-search';
  import { capital, coin } from '../../shared/format';
  import { gold } from '../../shared/units';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    fate: AskedFate;
    ids: string[];
    name: string;
    valueCp: number;
    facets: GunFacets;
    onclose: () => void;
  }

  const { fate, ids, name, valueCp, facets, onclose }: Props = $props();
  const submission = new Submission();
  const people = $derived(facets.holders.map((person) => person.name));
  let who = $state('');
  let place = $state('');
  let how = $state('');
  let gp = $state(untrack(() => gold(valueCp)));

  const HELP: Record<AskedFate, string> = {
    transfer: 'A field left empty stays as it is. A new name is added to your people.',
    sell: 'A sold gun keeps its page and history. If you track gold, the price goes to the treasury.',
    lose: 'A lost gun keeps its page and history, and can be recovered.',
    capture: 'By either side. A captured gun leaves its battery, and its captor can fire it.',
  };

  function confirm(): Promise<void> {
    if (fate === 'sell') return submission.run('guns.sell', { ids, gp, buyer: who }, onclose);
    if (fate === 'lose') return submission.run('guns.lose', { ids, how }, onclose);
    if (fate === 'capture') return submission.run('guns.capture', { ids, captor: who, place }, onclose);
    const to = { holder: who.trim() || undefined, place: place.trim() || undefined };
    return submission.run('guns.transfer', { ids, ...to }, onclose);
  }
</script>

{#snippet person(label: string, field: string)}
  <TextField {label} bind:value={who} suggestions={people} error={submission.errorFor(field)} />
{/snippet}

<Dialog title="{capital(fate)} {name}" confirm={capital(fate)} {submission} {onclose} onconfirm={confirm}>
  <div class="fields">
    {#if fate === 'sell'}
      {@render person('Buyer', 'buyer')}
      <NumberField
        label="Price"
        unit="gp"
        hint="Worth {coin(valueCp)}"
        bind:value={gp}
        error={submission.errorFor('gp')}
      />
    {:else if fate === 'lose'}
      <TextField label="How" placeholder="sunk at the ford" bind:value={how} error={submission.errorFor('how')} />
    {:else}
      {@render person(fate === 'capture' ? 'Captor' : 'New holder', fate === 'capture' ? 'captor' : 'holder')}
      <TextField
        label="New place"
        bind:value={place}
        suggestions={facets.places}
        error={submission.errorFor('place')}
      />
    {/if}
  </div>
  <p class="small faint">{HELP[fate]}</p>
</Dialog>
