<script lang="ts">
  import { readNumber } from '../../shared/read-number';
  import type { Result } from '../../shared/result';
  import type { FieldProps } from '../ui/Field.svelte';
  import SavedField from '../ui/SavedField.svelte';

  interface Props extends Omit<FieldProps, 'error'> {
    /** Without one it is a field for damage, which empties once it is entered. */
    value?: number;
    save: (value: number) => Promise<Result<unknown>>;
  }

  /** A number that is saved on Enter. */
  const { value, save, ...field }: Props = $props();
</script>

<SavedField
  {...field}
  value={String(value ?? '')}
  clears={value === undefined}
  save={(text) => save(readNumber(text))}
/>
