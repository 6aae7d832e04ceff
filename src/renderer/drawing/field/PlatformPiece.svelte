<script lang="ts">
  import { outlineOf } from '../../../shared/engraving/elevation';
  import PlatformDrawing from '../PlatformDrawing.svelte';
  import Flames from './Flames.svelte';
  import { lookIn, type Built } from './layout';

  /** A structure, a stronghold or a ship, with its ground or its waterline on the foot of its box. */
  const { picture }: { picture: Built } = $props();
  const look = $derived(lookIn(picture));
  const { marked = [], alight = [] } = $derived(picture.kind === 'platform' ? picture : { marked: [], alight: [] });
  const { below } = $derived(outlineOf(look));
</script>

<div style:height="{100 / (1 - below)}%" style:--below="{below * 100}%">
  <PlatformDrawing {look}>
    {#snippet over(spans)}
      {#each spans as [from, to], part (part)}
        <span
          data-part={part}
          class={{ marked: marked.includes(part) }}
          style:left="{from * 100}%"
          style:width="{(to - from) * 100}%"
          style:bottom="{below * 100}%"
        >
          {#if alight.includes(part)}<Flames />{/if}
        </span>
      {/each}
    {/snippet}
  </PlatformDrawing>
</div>

<style>
  /* The bar and the name lie where its ripples would. */
  div {
    clip-path: inset(-1em -1em calc(var(--below) - 0.4em));
  }

  span {
    position: absolute;
    top: 0;
  }

  .marked {
    background: linear-gradient(transparent, color-mix(in srgb, var(--brass-bright) 22%, transparent));
    box-shadow: 0 0.2em var(--brass);
  }
</style>
