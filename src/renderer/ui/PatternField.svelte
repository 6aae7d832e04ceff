<script lang="ts">
  import type { PatternListing } from '../../shared/contract/patterns';
  import { FAMILY } from '../../shared/labels';
  import { query } from './client.svelte';
  import type { FieldProps } from './Field.svelte';
  import SelectField from './SelectField.svelte';

  interface Props extends Partial<FieldProps> {
    value: string;
    oncommit?: (patternId: string) => unknown;
  }

  let { value = $bindable(), label = 'Pattern', ...rest }: Props = $props();
  const patterns = query('patterns.list', () => ({}), ['patterns', 'singles']);

  const option = ({
    id,
    name,
    nature,
    family,
    hidden,
  }: PatternListing): { value: string; label: string; group: string } => ({
    value: id,
    label: nature ? `${name} (${nature})` : name,
    group: hidden ? 'Not sold in this campaign' : FAMILY[family],
  });
  const options = $derived(
    (patterns.value ?? [])
      .filter((pattern) => !pattern.retired || pattern.id === value)
      .toSorted((a, b) => Number(!!a.hidden) - Number(!!b.hidden))
      .map(option),
  );
</script>

<SelectField {label} {options} bind:value {...rest} />
