<script lang="ts">
  import { armorFault, rescaled } from '../../shared/armor';
  import { query } from './client.svelte';
  import type { FieldProps } from './Field.svelte';
  import NumberField from './NumberField.svelte';

  interface Props extends Partial<FieldProps> {
    /** Descending, however the campaign has it typed. */
    value: number;
    oncommit?: (value: number) => unknown;
  }

  let { value = $bindable(), label = 'Armor class', error, oncommit, ...field }: Props = $props();
  const setting = query('people.armorScale', () => ({}), ['singles']);
  const scale = $derived(setting.value ?? 'descending');
  const shown = $derived(rescaled(value, scale));
</script>

<!-- Main's refusal would give the descending figures. -->
<NumberField
  {label}
  {...field}
  error={error && (armorFault(shown, scale) ?? error)}
  bind:value={() => shown, (typed) => (value = rescaled(typed, scale))}
  oncommit={(typed) => oncommit?.(rescaled(typed, scale))}
/>
