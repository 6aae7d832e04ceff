<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  /** A button that opens a panel. The panel is rendered only while open, since a table may hold hundreds. */
  const {
    trigger,
    children,
    ...button
  }: { trigger: Snippet; children: Snippet<[close: () => void]> } & Omit<HTMLButtonAttributes, 'children'> = $props();
  const id = $props.id();
  let open = $state(false);
  let panel = $state<HTMLElement>();
</script>

<button type="button" popovertarget={id} {...button}>{@render trigger()}</button>
<div {id} popover class="popover" bind:this={panel} onbeforetoggle={({ newState }) => (open = newState === 'open')}>
  {#if open}{@render children(() => panel?.hidePopover())}{/if}
</div>
