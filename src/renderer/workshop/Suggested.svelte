<script lang="ts">
  import IconButton from '../ui/IconButton.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    error?: string;
    onsuggest: () => unknown;
  }

  /** A text field with a die that fills it in. */
  let { value = $bindable(), onsuggest, ...field }: Props = $props();
</script>

<div>
  <TextField {...field} bind:value />
  <span class="brass"><IconButton icon="die" label="Suggest a {field.label.toLowerCase()}" onclick={onsuggest} /></span>
</div>

<style>
  div {
    position: relative;
    min-width: 0;
  }

  div :global(:is(input, textarea):not([type='checkbox'], [type='radio'])) {
    padding-right: 28px;
    text-overflow: ellipsis;
  }

  span {
    position: absolute;
    top: 19px;
    right: 2px;
    display: flex;
  }
</style>
