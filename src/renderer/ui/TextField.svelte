<script lang="ts">
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    value?: string;
    placeholder?: string;
    multiline?: boolean;
    autofocus?: boolean;
    suggestions?: readonly string[];
    /** On Enter or on leaving the field, if the text changed. */
    oncommit?: (value: string) => unknown;
  }

  let { value = $bindable(''), placeholder, multiline, autofocus, suggestions, oncommit, ...field }: Props = $props();
  const list = $props.id();
  const common = $derived({ placeholder, autofocus, onchange: () => oncommit?.(value) });
</script>

<Field {...field}>
  {#snippet control(named)}
    {#if multiline}
      <textarea {...named} {...common} bind:value></textarea>
    {:else}
      <input {...named} {...common} list={suggestions && list} bind:value />
      {#if suggestions}
        <datalist id={list}>
          {#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
        </datalist>
      {/if}
    {/if}
  {/snippet}
</Field>
