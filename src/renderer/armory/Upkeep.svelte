<script lang="ts">
  import { signed } from '../../shared/format';
  import { KEEPING } from '../../shared/labels';
  import { MOST_ENCHANTMENT, type Keeping } from '../../shared/terms';
  import { act } from '../ui/client.svelte';
  import { listOptions, type Option } from '../ui/options';
  import SelectField from '../ui/SelectField.svelte';

  /** A value is null where the guns differ. */
  const { ids, enchantment, keeping }: { ids: string[]; enchantment: number | null; keeping: Keeping | null } =
    $props();

  const PLUSES = Array.from({ length: 2 * MOST_ENCHANTMENT + 1 }, (_, index) => MOST_ENCHANTMENT - index).map(
    (value) => ({ value, label: value ? `${signed(value)} ${value > 0 ? 'to hit and damage' : 'cursed'}` : 'None' }),
  );
  const various = (value: unknown): Option<null>[] => (value === null ? [{ value, label: 'Various' }] : []);
</script>

<SelectField
  label="Enchantment"
  value={enchantment}
  options={[...various(enchantment), ...PLUSES]}
  oncommit={(chosen) => act('guns.edit', { ids, enchantment: chosen ?? undefined })}
/>
<SelectField
  label="Kept"
  value={keeping}
  options={[...various(keeping), ...listOptions<Keeping>(KEEPING)]}
  oncommit={(chosen) => act('guns.edit', { ids, keeping: chosen ?? undefined })}
/>
