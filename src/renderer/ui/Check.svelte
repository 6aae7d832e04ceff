<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    hint?: string;
    bare?: boolean;
    disabled?: boolean;
    oncommit?: (checked: boolean) => unknown;
  }

  let { label, checked = $bindable(), hint, bare = false, disabled, oncommit }: Props = $props();
</script>

<label>
  <input type="checkbox" bind:checked {disabled} onchange={({ currentTarget }) => oncommit?.(currentTarget.checked)} />
  <span class={{ 'visually-hidden': bare }}>
    {label}
    {#if hint}<span class="small faint hint">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
    gap: 6px;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 14px;
    height: 14px;
    margin: 3px 0 0;
  }

  .hint {
    display: block;
  }
</style>
