<script lang="ts">
  import { keysOf, onAction } from './actions.svelte';
  import Icon from './Icon.svelte';
  import Keys from './Keys.svelte';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
  let input = $state<HTMLInputElement>();

  onAction('search', () => input?.select());
</script>

<label>
  <span class="icon faint"><Icon name="search" size={14} /></span>
  <input type="search" aria-label={label} placeholder={label} bind:value bind:this={input} />
  {#if !value}<span class="keys faint"><Keys keys={keysOf('search')} /></span>{/if}
</label>

<style>
  label {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }

  label input[type='search'] {
    width: 100%;
    padding-left: 27px;
  }

  span {
    position: absolute;
    display: flex;
    pointer-events: none;
  }

  .icon {
    left: 8px;
  }

  .keys {
    right: 6px;
  }
</style>
