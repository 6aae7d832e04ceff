<script lang="ts">
  import { untrack } from 'svelte';
  import { offer } from '../ui/actions.svelte';
  import type { Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Age from './Age.svelte';
  import { bench, bringToAge, TABS, type Tab } from './bench.svelte';
  import Build from './Build.svelte';
  import Gunsmiths from './Gunsmiths.svelte';
  import Treasure from './Treasure.svelte';

  const { to }: { to: Destination } = $props();

  const { tab, gunIds, patternId } = untrack(() => to);
  if (gunIds) {
    bench.tab = 'age';
    bringToAge(gunIds);
  }
  if (patternId) [bench.tab, bench.form.order.patternId] = ['build', patternId];
  if (tab && tab in TABS) bench.tab = tab as Tab;

  offer(() => [
    { label: 'Build a gun', keys: 'B', run: () => (bench.tab = 'build') },
    { label: 'Age guns', keys: 'A', run: () => (bench.tab = 'age') },
    { label: 'Roll guns for a treasure', keys: 'T', run: () => (bench.tab = 'treasure') },
    { label: 'Gunsmiths', keys: 'G', run: () => (bench.tab = 'gunsmiths') },
  ]);
</script>

<Screen title="Workshop">
  {#snippet beside()}<Segmented tabs label="Part of the workshop" options={TABS} bind:value={bench.tab} />{/snippet}
  {#if bench.tab === 'build'}
    <Build form={bench.form} onbuilt={bringToAge} />
  {:else if bench.tab === 'age'}
    <Age />
  {:else if bench.tab === 'treasure'}
    <Treasure />
  {:else}
    <Gunsmiths
      oncommission={(smithId) => {
        Object.assign(bench.form.order, { how: 'commission', smithId });
        bench.tab = 'build';
      }}
    />
  {/if}
</Screen>
