<script lang="ts">
  import type { ActionId } from '../../shared/actions';
  import { keysOf, offer, runAction } from '../ui/actions.svelte';
  import { act } from '../ui/client.svelte';
  import Icon from '../ui/Icon.svelte';
  import { playersWindow } from './state.svelte';

  /** What the players see, in small. */
  const shown = $derived(playersWindow());
  const kind = $derived(shown?.held ? undefined : shown?.scene.kind);
  const takeDown = $derived(
    (kind === 'fight' || kind === 'handout') && {
      label: `Take down the ${kind}`,
      run: () => act('players.takeDown', {}),
    },
  );

  offer(() => (takeDown ? [takeDown] : []));
</script>

{#snippet toggle(id: ActionId, label: string, on: boolean)}
  <button class={['quiet small', { selected: on }]} aria-pressed={on} onclick={() => runAction(id)}>
    {label}<span class="faint" aria-hidden="true">{keysOf(id)}</span>
  </button>
{/snippet}

{#if shown}
  <section aria-label="Players’ window">
    <div class={['copy', { held: shown.held }]} inert>
      {#await import('../scene/SceneView.svelte') then { default: SceneView }}<SceneView scene={shown.scene} />{/await}
    </div>
    {#if takeDown}
      <button class="down" title={takeDown.label} aria-label={takeDown.label} onclick={takeDown.run}>
        <Icon name="close" size={12} />
      </button>
    {/if}
    <div class="row">
      {@render toggle('players.blank', 'Blank', shown.blank)}
      {@render toggle('players.hold', 'Hold', shown.held)}
    </div>
  </section>
{/if}

<style>
  section {
    position: relative;
    flex: none;
  }

  .copy {
    outline: 1px solid var(--edge);
    aspect-ratio: 16 / 9;
    /* On a layer of its own, it is not drawn again with whatever changes beside it. */
    contain: strict;
    will-change: transform;
  }

  .held {
    outline: 3px solid var(--brass-bright);
  }

  button.down {
    position: absolute;
    top: -8px;
    right: -4px;
    width: 24px;
    min-height: 24px;
    padding: 0;
    border-radius: 50%;
  }

  .row {
    --gap: 2px;
    margin-top: 3px;
  }

  .row button {
    flex: 1;
    padding-inline: 0;
  }
</style>
