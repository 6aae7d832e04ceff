<script lang="ts">
  import type { Piece } from '../../../shared/likeness';
  import GunDrawing from '../GunDrawing.svelte';
  import Ruin from '../ruin/Ruin.svelte';
  import Creatures from './Creatures.svelte';
  import { drawnOf, GUN_PITCH, GUN_WIDE, widthOf } from './layout';

  /** One piece's picture, filling its box and facing its enemy. */
  const { piece }: { piece: Piece } = $props();
  const { picture, foe } = $derived(piece);
  const drawn = $derived(drawnOf(piece));
  const standing = $derived(Math.ceil((drawn * piece.standing) / piece.count));
  const share = (units: number): string => `${(100 * units) / widthOf(piece)}%`;
</script>

<div class={['picture', { turned: picture.kind !== 'structure' && foe !== !!piece.fleeing }]}>
  {#if picture.kind === 'creature'}
    <Creatures likeness={picture.likeness} arm={picture.arm} {foe} {drawn} {standing} />
  {:else if picture.kind === 'gun'}
    {#each { length: drawn }, rank (rank)}
      {const behind = $derived(drawn - 1 - rank)}
      <div
        class={['gun', { down: behind >= standing }]}
        style:left={share(rank * GUN_PITCH)}
        style:width={share(GUN_WIDE)}
        style:bottom="{behind * 9}%"
      >
        <GunDrawing look={picture.look} detail={behind ? 'thumb' : 'full'} grounded />
      </div>
    {/each}
  {:else}
    <Ruin structureId={picture.structureId} material={picture.material} ruin={picture.ruin} />
  {/if}
  {#if piece.burning}
    <svg class="flames" viewBox="45 50 85 42" preserveAspectRatio="xMidYMax" aria-hidden="true">
      {#each [62, 112, 88] as x (x)}
        <path d="M{x} 92c-12-3-9-13-5-19c0 5 2 6 3 6c-1-8 1-14 6-19c-1 10 8 14 7 23c0 6-5 9-11 9z" />
      {/each}
    </svg>
  {/if}
</div>

<style>
  .picture {
    position: relative;
    height: 100%;
  }

  .turned {
    scale: -1 1;
  }

  .gun {
    position: absolute;
    height: 68%;
  }

  .down {
    opacity: 0.45;
  }

  .flames {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: 40%;
    fill: color-mix(in srgb, #e08a2a 75%, var(--plate));
    stroke: var(--danger);
    stroke-width: 0.6;
  }
</style>
