<script lang="ts">
  import type { Piece } from '../../shared/likeness';

  /** A flash at the muzzle, and a cloud that rolls toward the enemy and thins. */
  const { piece }: { piece: Piece } = $props();
  const PUFFS = [
    { out: 0.2, up: 0.15, size: 0.7 },
    { out: 0.7, up: 0.4, size: 1 },
    { out: 1.3, up: 0.1, size: 1.2 },
    { out: 1.9, up: 0.45, size: 0.9 },
  ];
</script>

<div class={['smoke', piece.picture.kind, { foe: piece.foe }]} aria-hidden="true">
  {#each PUFFS as { out, up, size }, index (index)}
    <svg class="puff" viewBox="0 0 60 44" style:--out={out} style:--up={up} style:--size={size}>
      <path
        d="M13 37a9 9 0 0 1-3-17a10 10 0 0 1 12-10a12 12 0 0 1 21 2a10 10 0 0 1 8 14a8 8 0 0 1-9 11a11 11 0 0 1-15 1a10 10 0 0 1-14-1z"
      />
      <path class="curl" d="M22 10a10 10 0 0 1 5 6M51 26a8 8 0 0 0-9-2M14 29a8 8 0 0 0 11 2M30 32a8 8 0 0 0 8-2" />
    </svg>
  {/each}
  <svg class="flash" viewBox="0 0 60 44">
    <path d="M0 22 17 15 21 4 27 15 46 9 39 19 60 22 39 25 46 35 27 29 21 40 17 29z" />
  </svg>
</div>

<style>
  .smoke {
    position: absolute;
    inset: 0;
    --muzzle: 44%;
  }

  .gun,
  .platform {
    --muzzle: 62%;
  }

  .foe {
    scale: -1 1;
  }

  svg {
    position: absolute;
    top: var(--muzzle);
    left: 97%;
    height: 3.4em;
    margin-top: -1.7em;
    overflow: visible;
    opacity: 0;
    stroke-linecap: round;
    stroke-linejoin: round;
    transform-origin: 0 50%;
  }

  .flash {
    fill: #ffd35c;
    stroke: #e08a2a;
    stroke-width: 1.5;
    animation: flash 0.45s ease-out;
  }

  .puff {
    fill: light-dark(#f1ebdf, #59524a);
    stroke: var(--faint);
    stroke-width: 0.7;
    animation: puff 2.2s cubic-bezier(0.1, 0.7, 0.3, 1);
  }

  .curl {
    fill: none;
  }

  @keyframes flash {
    0% {
      opacity: 1;
      scale: 0.4;
    }
    35% {
      opacity: 1;
      scale: 1.15;
    }
  }

  @keyframes puff {
    0% {
      opacity: 0.95;
      scale: 0.15;
    }
    60% {
      opacity: 0.9;
      scale: var(--size);
      translate: calc(var(--out) * 2em) calc(var(--up) * -1.5em);
    }
    100% {
      scale: calc(var(--size) * 1.2);
      translate: calc(var(--out) * 2.4em) calc(var(--up) * -2em - 0.6em);
    }
  }
</style>
