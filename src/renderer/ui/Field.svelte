<script lang="ts" module>
  export interface FieldProps {
    label: string;
    /** Keeps the label for screen readers alone, as in a table's cell. */
    bare?: boolean;
    hint?: string;
    error?: string;
  }

  /** To spread on the control. */
  interface Control {
    id: string;
    'aria-invalid': boolean;
    'aria-describedby': string | undefined;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, bare = false, hint, error, control }: FieldProps & { control: Snippet<[Control]> } = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id} class={bare ? 'visually-hidden' : 'caption'}>{label}</label>
  {@render control({ id, 'aria-invalid': !!error, 'aria-describedby': error || hint ? `${id}-note` : undefined })}
  {#if error}
    <span id="{id}-note" class="small danger" role="alert">{error}</span>
  {:else if hint}
    <span id="{id}-note" class="small faint">{hint}</span>
  {/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
  }
</style>
