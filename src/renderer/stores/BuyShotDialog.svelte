<script lang="ts">
  import type { ShotSize } from '../../shared/contract/stores';
  import type { Ball, Item } from '../../shared/model/stores';
  import Segmented from '../ui/Segmented.svelte';
  import BuyDialog from './BuyDialog.svelte';
  import SizeField from './SizeField.svelte';

  const KINDS: Record<Ball | 'mold', string> = {
    iron: 'Iron',
    stone: 'Stone',
    lead: 'Lead',
    hollow: 'Hollow',
    bolt: 'Bolts',
    mold: 'A mold',
  };

  let { sizes, index, onclose }: { sizes: ShotSize[]; index: number; onclose: () => void } = $props();
  const size = $derived(sizes[index]);
  let kind: Ball | 'mold' = $derived(size?.kind ?? 'iron');
</script>

{#if size}
  {const { boreIn, ballLb } = $derived(size)}
  {const item: Item = $derived(kind === 'mold' ? { type: 'mold', boreIn } : { type: 'balls', kind, boreIn })}
  <BuyDialog title="Buy shot" {item} {ballLb} {onclose}>
    <SizeField {sizes} bind:index />
    <Segmented label="Kind" options={KINDS} bind:value={kind} />
  </BuyDialog>
{/if}
