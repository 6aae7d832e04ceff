<script lang="ts">
  import type { TargetView } from '../../../shared/contract/fights';
  import { ruinOf } from './ruin';
  import { GROUND, noise, steps, stroke, WIDTH } from './sketch';

  /** A structure as far as it has crumbled, or creatures as many as still stand. */
  const { target }: { target: TargetView } = $props();

  const MOST_FIGURES = 10;
  const MAN =
    'M-3.5 0l1-13l-2.5-1l1.2-13q3.8-2.4 7.6 0l1.2 13l-2.5 1l1 13h-2.6l-.9-11l-.9 11zM-2.6-31a2.7 3 0 1 0 5.2 0zM-4.6-31q4.6-8 9.2 0z';
  const MAN_ARMS = 'M7 0v-40l-1.3 0l1.3-5l1.3 5h-1.3M3.8-25l3.2 4M-4.7-17h9.4';
  const SHIELD = 'M-8-25h8v6q0 5-4 7q-4-2-4-7z';
  const HORSE =
    'M-13-20q-5 1-5 11q3-3 4-7l1 6l-2 5l1 5h2l-.4-5l4-6h11l1 11h2l.5-12q3-3 3.5-10l4 2.5l2-2l-5-8l-.5-3l-2 2.5q-5 2-7 9z M-3-20l-.5-11q3-2 6 0l.5 10l1.5 8h-2.5zM-2.5-34a2.3 2.5 0 1 0 4.5 0q-2.2-6-4.5 0z';
  const TURF = steps(4, WIDTH - 4, 5).map((x) => stroke(x, GROUND + 1.5 + noise(x) * 4, 2 + noise(x, 1) * 5, 0));

  // Each is its own value, so that the stones are laid again only when one of them changes.
  const structureId = $derived(target.kind === 'structure' ? target.structureId : null);
  const material = $derived(target.kind === 'structure' && target.material);
  const ruin = $derived(1 - target.left / target.points);
  const parts = $derived(material ? ruinOf({ structureId, material }, ruin) : []);

  const { count, fallen } = $derived(target.kind === 'creature' ? target : { count: 1, fallen: 0 });
  const mounted = $derived(target.size === 'horse');
  const figures = $derived(Math.min(count, mounted ? MOST_FIGURES / 2 : MOST_FIGURES));
  const standing = $derived(Math.ceil((figures * (count - fallen)) / count));
  const scale = $derived(figures > (mounted ? 2 : 4) ? 1.25 : target.size === 'man' ? 1.6 : 1.95);
  const pitch = $derived(Math.min(mounted ? 56 : 34, (WIDTH - 50) / Math.max(1, figures - 1)));
</script>

<svg viewBox="0 0 {WIDTH} 100" preserveAspectRatio="xMidYMax" aria-hidden="true">
  <path d="M2 {GROUND}H{WIDTH - 2}" />
  <path class="hatching" d={TURF.join('')} />
  {#each parts as part, index (index)}
    <g class={['part', { debris: part.debris }]} style:transform={part.fallen}>
      <path class={part.stuff} d={part.body} />
      {#if part.hatching}<path class="hatching" d={part.hatching} />{/if}
    </g>
  {/each}
  {#if target.kind === 'creature'}
    {#each steps(0, figures, 1) as index (index)}
      <g
        transform="translate({WIDTH / 2 + (index - (figures - 1) / 2) * pitch} {GROUND +
          (index % 2) * 2}) scale({scale})"
      >
        <g class={['figure', { down: index >= standing }]}>
          <path class={mounted ? 'wood' : 'iron'} d={mounted ? HORSE : MAN} />
          {#if !mounted}<path d={MAN_ARMS} /><path class="wood" d={SHIELD} />{/if}
        </g>
      </g>
    {/each}
  {/if}
  {#if target.burning}
    {#each [62, 112, 88] as x (x)}
      <path class="flame" d="M{x} {GROUND}c-12-3-9-13-5-19c0 5 2 6 3 6c-1-8 1-14 6-19c-1 10 8 14 7 23c0 6-5 9-11 9z" />
    {/each}
  {/if}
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

  .figure {
    stroke-width: 0.45;
    transition: 0.5s ease-in;
  }

  .down {
    opacity: 0.4;
    transform: translateY(-2px) rotate(84deg) scale(0.5);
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

  .flame {
    fill: color-mix(in srgb, #e08a2a 75%, var(--plate));
    stroke: var(--danger);
  }
</style>
