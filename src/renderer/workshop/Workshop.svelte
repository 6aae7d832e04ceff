<script lang="ts">
  import { untrack } from 'svelte';
  import { offer } from '../ui/actions.svelte';
  import type { Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Age from './Age.svelte';
  import Build from './Build.svelte';
  import { BuildForm } from './build-form.svelte';
  import Gunsmiths from './Gunsmiths.svelte';
  import Treasure from './Treasure.svelte';

  const { to }: { to: Destination } = $props();

  const TABS = { build: 'Build', age: 'Age', treasure: 'Treasure', gunsmiths: 'Gunsmiths' };
  type Tab = keyof typeof TABS;
  const opened = untrack(() => to);
  let tab = $state((opened.tab && opened.tab in TABS ? opened.tab : opened.gunIds ? 'age' : 'build') as Tab);
  let gunIds = $state.raw(opened.gunIds ?? []);
  // Kept here, so that a look at another tab loses no choice.
  const form = new BuildForm(opened.patternId);

  offer(() => [
    { label: 'Build a gun', keys: 'B', run: () => (tab = 'build') },
    { label: 'Age guns', keys: 'A', run: () => (tab = 'age') },
    { label: 'Roll guns for a treasure', keys: 'T', run: () => (tab = 'treasure') },
    { label: 'Gunsmiths', keys: 'G', run: () => (tab = 'gunsmiths') },
  ]);
</script>

<Screen title="Workshop">
  {#snippet beside()}<Segmented tabs label="Part of the workshop" options={TABS} bind:value={tab} />{/snippet}
  {#if tab === 'build'}
    <Build {form} onbuilt={(ids) => (gunIds = ids)} />
  {:else if tab === 'age'}
    <Age bind:gunIds />
  {:else if tab === 'treasure'}
    <Treasure />
  {:else}
    <Gunsmiths
      oncommission={(smithId) => {
        Object.assign(form.order, { how: 'commission', smithId });
        tab = 'build';
      }}
    />
  {/if}
</Screen>
