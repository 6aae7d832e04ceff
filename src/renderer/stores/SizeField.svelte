<script lang="ts">
  import type { ShotSize } from '../../shared/contract/stores';
  import { weight } from '../../shared/format';
  import { boreText } from '../../shared/items';
  import SelectField from '../ui/SelectField.svelte';

  /** `index` is the place of the chosen size in `sizes`. */
  let { sizes, index = $bindable() }: { sizes: ShotSize[]; index: number } = $props();
  const options = $derived(
    sizes.map(({ pattern, boreIn, ballLb, held }, value) => ({
      value,
      label: `${pattern}: ${boreText(boreIn)}, ${weight(ballLb)} ball`,
      group: held ? 'In the armory' : 'Other patterns',
    })),
  );
</script>

<SelectField label="To fit" {options} bind:value={index} />
