<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  /** A tag or a filter, which a click takes off. */
  const { text, onremove }: { text: string; onremove: () => unknown } = $props();
</script>

<button type="button" class="small" aria-label="Remove {text}" title="Remove {text}" onclick={onremove}>
  <span class="ellipsis">{text}</span><Icon name="close" size={10} />
</button>

<style>
  button.small {
    gap: 4px;
    max-width: 200px;
    padding: 0 7px 0 9px;
    border-color: transparent;
    border-radius: 12px;
    background: var(--sunk);
  }
</style>
