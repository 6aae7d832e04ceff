<script lang="ts">
  import type { Scene } from '../../shared/scene';
  import Fight from './Fight.svelte';
  import Handout from './Handout.svelte';
  import Title from './Title.svelte';

  /** A scene is set for 1280 by 720 and scaled to its box, so a television and the DM's live copy show the same. */
  const { scene, animated = false }: { scene: Scene; animated?: boolean } = $props();

  const held = $derived(!!scene.held);
  let width = $state(0);
  let height = $state(0);
  const scale = $derived(Math.min(width / 1280, height / 720));
</script>

<div class={['box', { blank: scene.kind === 'blank' }]} bind:clientWidth={width} bind:clientHeight={height}>
  {#if scale > 0 && scene.kind !== 'blank'}
    <div
      class={['page', { still: !animated }]}
      style:width="{width / scale}px"
      style:height="{height / scale}px"
      style:scale
    >
      {#if scene.kind === 'fight'}
        <Fight {scene} {animated} {held} />
      {:else if scene.kind === 'handout'}
        <Handout {scene} {held} />
      {:else}
        <Title name={scene.name} />
      {/if}
    </div>
  {/if}
</div>

<style>
  .box {
    width: 100%;
    height: 100%;
    background: var(--plate);
    contain: strict;
  }

  .blank {
    background: #000;
  }

  /* Some televisions crop their edges, so nothing that matters stands outside the rule. */
  .page {
    padding: 26px 40px 28px;
    outline: 4px double var(--edge);
    outline-offset: -16px;
    font: 28px / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
    transform-origin: 0 0;
  }

  .still :global(*) {
    transition: none !important;
  }
</style>
