<script lang="ts" generics="Value extends string | number | null">
  import { listOptions, type Options } from './options';

  interface Props {
    label: string;
    value: Value;
    options: Options<NoInfer<Value>>;
    bare?: boolean;
    /** Underlined words, for the parts of a screen. */
    tabs?: boolean;
    oncommit?: (value: Value) => unknown;
  }

  let { label, value = $bindable(), options, bare = false, tabs = false, oncommit }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value): void {
    value = chosen;
    oncommit?.(chosen);
  }
</script>

<fieldset>
  <legend class={{ 'visually-hidden': bare || tabs }}>{label}</legend>
  <div class={tabs ? 'tabs' : 'segments'}>
    {#each listOptions(options) as option (option.value)}
      <label>
        <input
          type="radio"
          class="covering"
          {name}
          checked={option.value === value}
          onchange={() => choose(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset,
  label {
    position: relative;
  }

  div {
    display: flex;
  }

  label {
    white-space: nowrap;
  }

  label:has(:focus-visible) {
    z-index: 1;
    outline: 2px solid var(--brass);
  }

  .segments {
    flex-wrap: wrap;
    gap: 1px;
    overflow: clip;
    overflow-clip-margin: 2px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--line);
  }

  .segments label {
    flex: 1 1 auto;
    padding: 3.5px 9px;
    background: var(--plate);
    text-align: center;
  }

  .segments label:hover {
    background: var(--brass-wash);
  }

  .segments label:has(:checked) {
    background: var(--brass-wash);
    box-shadow: inset 0 -2px var(--brass);
  }

  .tabs {
    gap: clamp(11px, 4vw - 29px, 18px);
  }

  .tabs label {
    padding: 5px 1px 3px;
    border-bottom: 2px solid transparent;
    color: var(--faint);
    font: 16px var(--serif);
  }

  .tabs label:hover,
  .tabs label:has(:checked) {
    color: var(--ink);
  }

  .tabs label:has(:checked) {
    border-color: var(--brass);
  }
</style>
