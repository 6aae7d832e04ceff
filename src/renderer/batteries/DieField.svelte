<script lang="ts">
  import { faceOf } from './typed-dice.svelte';

  interface Props {
    label: string;
    sides: number;
    value: string;
    disabled?: boolean;
  }

  /** A physical die. Left empty, the app rolls it. */
  let { label, sides, value = $bindable(), disabled }: Props = $props();
</script>

<input
  class={{ typed: value }}
  data-sides={sides}
  inputmode="numeric"
  maxlength="3"
  autocomplete="off"
  aria-label={label}
  aria-invalid={faceOf(value, sides) === null}
  {disabled}
  bind:value
  onfocus={({ currentTarget }) => currentTarget.select()}
/>

<style>
  input[data-sides] {
    width: 40px;
    min-height: 24px;
    padding: 0;
    border-color: var(--line);
    font-weight: 600;
    text-align: center;
  }

  input[data-sides].typed {
    border-color: var(--brass);
    background: var(--brass-wash);
  }

  input:disabled {
    visibility: hidden;
  }
</style>
