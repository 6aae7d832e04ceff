<script lang="ts">
  import { act, onEvent } from '../ui/client.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { dismiss, dismissPassing, pin, toast, toasts } from '../ui/toasts.svelte';

  const takeNotices = (): void => void act('notices.take', {}, (notices) => notices.forEach(pin));
  onEvent('notice', takeNotices);
  takeNotices();
  // An action is for the campaign that offered it: its ids mean other guns in the next.
  onEvent('changed', ({ opened }) => {
    if (opened) dismissPassing();
  });

  function showError(cause: unknown): void {
    // The browser reports a resize that took two frames as an error, which it is not.
    if (String(cause).includes('ResizeObserver loop')) return;
    toast(`Something went wrong: ${String(cause)}. The details are in logs/errors.log.`, 'danger');
  }
</script>

<svelte:window
  onerror={(event) => showError('message' in event ? event.message : event.type)}
  onunhandledrejection={({ reason }) => showError(reason)}
/>

<div class="toasts stack" role="status">
  {#each toasts() as shown (shown)}
    <div class={['callout row', { danger: shown.tone === 'danger' }]}>
      <span class="grow">{shown.message}</span>
      {#if shown.action}
        <button
          class="small"
          onclick={() => {
            shown.action?.run();
            dismiss(shown);
          }}
        >
          {shown.action.label}
        </button>
      {/if}
      <IconButton icon="close" label="Dismiss" onclick={() => dismiss(shown)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    /* Clear of the bar at the foot of a screen. */
    bottom: 56px;
    left: 178px;
    z-index: 10;
    align-items: start;
    gap: 6px;
    max-width: 480px;
    pointer-events: none;
  }

  .callout {
    padding-right: 4px;
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .callout :global(button) {
    pointer-events: auto;
  }
</style>
