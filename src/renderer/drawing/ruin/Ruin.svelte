<script lang="ts">
  import type { Material } from '../../../shared/terms';
  import { ruinOf } from './ruin';
  import { GROUND, WIDTH } from './sketch';

  /** A structure as far as it has crumbled, standing on the foot of its box. */
  const props: { structureId: string | null; material: Material; ruin: number } = $props();

  // Each is its own value, so that the stones are laid again only when one of them changes.
  const { structureId, material, ruin } = $derived(props);
  const parts = $derived(ruinOf({ structureId, material }, ruin));
</script>

<svg viewBox="0 0 {WIDTH} {GROUND}" preserveAspectRatio="xMidYMax" aria-hidden="true">
  {#each parts as part, index (index)}
    <g class={['part', { debris: part.debris }]} style:transform={part.fallen}>
      <path class={part.stuff} d={part.body} />
      {#if part.hatching}<path class="hatching" d={part.hatching} />{/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.6;
  }

  .hatching {
    stroke-width: 0.35;
  }

  .part {
    transform-box: fill-box;
    transform-origin: center;
    transition: transform 0.7s cubic-bezier(0.5, 0, 0.9, 0.6);
  }

  @starting-style {
    .debris {
      transform: none !important;
    }
  }

  .stone {
    fill: color-mix(in srgb, #968a72 20%, var(--plate));
  }

  .wood {
    fill: color-mix(in srgb, #a8703a 36%, var(--plate));
  }

  .earth {
    fill: color-mix(in srgb, #8a7a45 32%, var(--plate));
  }

  .iron {
    fill: color-mix(in srgb, #66707a 42%, var(--plate));
  }

  .dark {
    fill: light-dark(#4a3e30, #0d0b09);
  }
</style>
