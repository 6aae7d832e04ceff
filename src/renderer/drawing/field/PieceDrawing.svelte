<script lang="ts">
  import type { Piece } from '../../../shared/likeness';
  import GunDrawing from '../GunDrawing.svelte';
  import Creatures from './Creatures.svelte';
  import Flames from './Flames.svelte';
  import { drawnOf, GUN_PITCH, GUN_WIDE, isAfloat, widthOf } from './layout';
  import PlatformPiece from './PlatformPiece.svelte';

  /** One piece's picture, filling its box and facing its enemy. */
  const { piece }: { piece: Piece } = $props();
  const { picture, foe } = $derived(piece);
  const drawn = $derived(drawnOf(piece));
  const standing = $derived(Math.ceil((drawn * piece.standing) / piece.count));
  const faces = $derived(picture.kind === 'creature' || picture.kind === 'gun' || isAfloat(piece));
  const share = (units: number): string => `${(100 * units) / widthOf(piece)}%`;
</script>

<div class={['picture', { turned: faces && foe !== !!piece.fleeing }]}>
  {#if picture.kind === 'creature'}
    <Creatures likeness={picture.likeness} arm={picture.arm} {foe} {drawn} {standing} />
  {:else if picture.kind === 'gun'}
    {#each { length: drawn }, rank (rank)}
      {const behind = $derived(drawn - 1 - rank)}
      <div
        class={['gun', { behind, down: behind >= standing }]}
        style:left={share(rank * GUN_PITCH)}
        style:width={share(GUN_WIDE)}
      >
        <GunDrawing look={picture.look} grounded />
      </div>
    {/each}
  {:else}
    <PlatformPiece {picture} />
  {/if}
  {#if piece.burning && picture.kind !== 'platform'}<Flames />{/if}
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
    bottom: 0;
    height: 68%;
  }

  .behind {
    opacity: 0.5;
  }

  .down {
    opacity: 0.3;
  }
</style>
