<script lang="ts">
  import { act, onEvent } from '../ui/client.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import {
    dismiss,
    dismissOutdated,
    dismissPassing,
    lastsUntilChange,
    pin,
    toast,
    toasts,
    untilChange,
  } from '../ui/toasts.svelte';
  import { stayInField } from './pressed';

  const takeNotices = (): void => void act('notices.take', {}, (notices) => notices.forEach(pin));
  onEvent('notice', takeNotices);
  takeNotices();

  onEvent('changed', ({ opened, removed }) => {
    // An action is for the campaign that offered it.
    if (opened) dismissPassing();
    dismissOutdated();
    if (removed) untilChange(toast(removed, 'info', { label: 'Undo', run: () => act('history.undo', {}) }));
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

<div class="toasts grow" role="status">
  {#each toasts() as shown (shown)}
    <div class={['toast row', { danger: shown.tone === 'danger' }]}>
      <span class="grow">{shown.message}</span>
      {#if shown.action}
        <button
          class="small"
          onmousedown={(press) => lastsUntilChange(shown) && stayInField(press)}
          onclick={() => {
            shown.action?.run();
            dismiss(shown);
          }}
        >
          {shown.action.label}
        </button>
      {/if}
      <IconButton icon="close" label="Dismiss" class="quiet small" onclick={() => dismiss(shown)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    max-height: 40vh;
    overflow: hidden auto;
  }

  .toast {
    min-height: 29px;
    padding: 0 6px 0 12px;
    background: var(--brass-wash);
    box-shadow: inset 3px 0 var(--brass-bright);
    overflow-wrap: anywhere;
    white-space: pre-line;
    animation: arrive 0.5s;
  }

  .toast + .toast {
    border-top: 1px solid var(--line);
  }

  .toast span {
    padding-block: 4px;
  }

  .danger {
    background: var(--danger-wash);
    box-shadow: inset 3px 0 var(--danger);
    color: var(--ink);
  }

  @keyframes arrive {
    from {
      background: var(--brass-bright);
    }
  }

  @media (prefers-reduced-motion) {
    .toast {
      animation: none;
    }
  }
</style>
