<script lang="ts">
  import { cancelShown, shownProgress } from './progress.svelte';

  const shown = $derived(shownProgress());
  const id = $props.id();
</script>

{#if shown}
  <div class="long-work row" role="group" aria-label="Work under way">
    <span {id} class="grow ellipsis">{shown.doing}…</span>
    {#if shown.share === null}
      <progress aria-labelledby={id}></progress>
    {:else}
      <progress aria-labelledby={id} value={shown.share}></progress>
    {/if}
    <button type="button" class="small" disabled={!shown.cancellable} onclick={cancelShown}>Cancel</button>
  </div>
{/if}

<style>
  .long-work {
    flex: none;
    width: 380px;
    height: 29px;
    margin-left: auto;
    padding: 0 6px 0 12px;
    background: var(--sunk);
  }

  span {
    text-align: right;
  }

  progress {
    flex: none;
    width: 120px;
    accent-color: var(--brass);
  }

  /* A dialog puts the status bar out of reach, so it brings its own to the same place. */
  :global(dialog) .long-work {
    position: fixed;
    inset: auto 0 0 auto;
  }
</style>
