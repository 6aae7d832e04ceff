<script lang="ts">
  import { act } from '../../ui/client.svelte';
  import IconButton from '../../ui/IconButton.svelte';

  interface Props {
    batteryId: string;
    gunId: string;
    name: string;
    men: number;
    least: number;
    /** In a fight the keys do this, and Tab should go from die to die. */
    tabindex?: number;
  }

  const { batteryId, gunId, name, men, least, tabindex }: Props = $props();
  const add = (moreMen: number): Promise<void> => act('batteries.man', { id: batteryId, gunIds: [gunId], moreMen });
</script>

<span class="row">
  <IconButton
    icon="minus"
    label="One man fewer at {name}"
    data-repeats
    disabled={men === 0}
    {tabindex}
    onclick={() => add(-1)}
  />
  <span class={['men', { danger: men < least }]} title={men < least ? `It needs ${least}` : undefined}>{men}</span>
  <IconButton icon="plus" label="One man more at {name}" data-repeats {tabindex} onclick={() => add(1)} />
</span>

<style>
  .row {
    gap: 0;
  }

  .row :global(button) {
    color: var(--faint);
  }

  .row :global(svg) {
    width: 11px;
  }

  .men {
    min-width: 16px;
    text-align: center;
  }
</style>
