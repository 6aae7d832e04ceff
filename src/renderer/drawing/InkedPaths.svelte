<script lang="ts">
  import type { Inked } from '../../shared/engraving/inking';

  /** Goes inside an `svg`. */
  const { paths }: { paths: Inked[] } = $props();
</script>

<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">
  {#each paths as { outline, fill, opacity, evenOdd, weight }, index (index)}
    <path
      d={outline.toString()}
      style:fill
      fill-opacity={opacity}
      fill-rule={evenOdd ? 'evenodd' : undefined}
      stroke={weight ? undefined : 'none'}
      stroke-width={weight}
    />
  {/each}
</g>
