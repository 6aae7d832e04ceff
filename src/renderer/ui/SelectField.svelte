<script lang="ts" generics="Value extends string | number | null">
  import Field, { type FieldProps } from './Field.svelte';
  import { listOptions, type Option, type Options } from './options';

  interface Props extends FieldProps {
    value: Value;
    options: Options<NoInfer<Value>>;
    oncommit?: (value: Value) => unknown;
  }

  let { value = $bindable(), options, oncommit, ...field }: Props = $props();
  const groups = $derived(Map.groupBy(listOptions(options), (option) => option.group));
</script>

{#snippet list(members: Option<Value>[])}
  {#each members as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
{/snippet}

<Field {...field}>
  {#snippet control(named)}
    <select
      {...named}
      bind:value={
        () => value,
        (chosen) => {
          value = chosen;
          oncommit?.(chosen);
        }
      }
    >
      {#each groups as [group, members] (group)}
        {#if group}<optgroup label={group}>{@render list(members)}</optgroup>{:else}{@render list(members)}{/if}
      {/each}
    </select>
  {/snippet}
</Field>
