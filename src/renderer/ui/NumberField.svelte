<script lang="ts" generics="Value extends number | undefined">
  import { number } from '../../shared/format';
  import { readNumber, readsTwoWays } from '../../shared/read-number';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    /** NaN while the text is no number, so that main refuses it with the field's own message. */
    value: Value;
    /** An empty field is `undefined` rather than NaN. */
    optional?: boolean;
    unit?: string;
    placeholder?: string;
    autofocus?: boolean;
    /** On Enter, on leaving the field, or on an arrow key. */
    oncommit?: (value: Value) => unknown;
  }

  let { value = $bindable(), optional = false, unit, placeholder, autofocus, oncommit, ...field }: Props = $props();

  let typed = $state<string>();
  const read = (text: string): Value => (optional && !text.trim() ? undefined : readNumber(text)) as Value;
  // What the DM typed stays as typed for as long as it means the value.
  const text = $derived(typed !== undefined && Object.is(read(typed), value) ? typed : String(value ?? ''));
  const readAs = $derived.by(() => {
    if (text !== typed || !readsTwoWays(text) || value === undefined) return undefined;
    return Number.isInteger(value) ? `Read as ${number(value)}` : `Read as a fraction, not ${text.replace('.', ',')}`;
  });

  function step(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    value = (Math.round(((value || 0) + by) * 1000) / 1000) as Value;
    oncommit?.(value);
  }
</script>

<Field {...field} hint={readAs ?? field.hint}>
  {#snippet control(named)}
    <span class="row">
      <input
        {...named}
        {...{ autofocus }}
        {placeholder}
        inputmode="decimal"
        size="3"
        value={text}
        oninput={({ currentTarget }) => (value = read((typed = currentTarget.value)))}
        onchange={() => oncommit?.(value)}
        onkeydown={step}
      />
      {#if unit}<span class="small faint">{unit}</span>{/if}
    </span>
  {/snippet}
</Field>

<style>
  .row {
    gap: 5px;
    white-space: nowrap;
  }

  input {
    flex: 1;
    width: 100%;
  }
</style>
