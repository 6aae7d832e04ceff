<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { fold } from '../../shared/format';
  import type { Result } from '../../shared/result';
  import Field, { type FieldProps } from './Field.svelte';
  import { toast } from './toasts.svelte';

  interface Props extends Omit<FieldProps, 'error'> {
    /** As it is saved. */
    value: string;
    /** Called on Enter or on leaving the field. A refusal is shown beside it, and the text stays to be put right. */
    save: (text: string) => Promise<Result<unknown>>;
    placeholder?: string;
    multiline?: boolean;
    suggestions?: readonly string[];
    /** Reads as a heading until it is pointed at. */
    heading?: boolean;
    /** Empties once it is saved, for a field that adds to a list. */
    clears?: boolean;
  }

  const { value, save, placeholder, multiline, suggestions, heading, clears, ...field }: Props = $props();
  const MOST_SUGGESTIONS = 300;
  const list = $props.id();

  let typed = $state<string>();
  let error = $state<string>();
  let unsaved = false;
  let gone = false;
  onDestroy(() => (gone = true));

  // Only a change of this very text replaces what is shown, and never while the DM is typing.
  const saved = $derived(value);
  $effect.pre(() => {
    void saved;
    if (!unsaved) untrack(revert);
  });

  function revert(): void {
    typed = error = undefined;
    unsaved = false;
  }

  async function commit(): Promise<void> {
    if (!unsaved || typed === undefined) return;
    unsaved = false;
    if (typed === saved) return revert();
    const [sent, was, { label }] = [typed, saved, field];
    const result = await save(sent);
    if (result.ok) {
      error = undefined;
      // A text that was tidied back to what it had been brings no change to replace it.
      if (!unsaved && (clears || fold(sent) === fold(was))) revert();
    } else if (gone) toast(`${label} was not saved. ${result.error.message}`, 'danger');
    else [error, unsaved] = [result.error.message, true];
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Enter' && !multiline) event.preventDefault();
    else if (event.key === 'Escape' && unsaved) {
      event.preventDefault();
      revert();
    } else return;
    // The window learns from this that undo is the campaign's again.
    if (!event.isComposing) event.currentTarget.dispatchEvent(new Event('change', { bubbles: true }));
  }

  const common = $derived({
    placeholder,
    value: typed ?? saved,
    onkeydown,
    onchange: commit,
    onblur: commit,
    oninput({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
      typed = currentTarget.value;
      unsaved = true;
    },
  });
</script>

<Field {...field} {error}>
  {#snippet control(named)}
    {#if multiline}
      <textarea {...named} {...common}></textarea>
    {:else}
      <input {...named} {...common} class={{ heading }} size="3" list={suggestions && list} />
      {#if suggestions}
        <datalist id={list}>
          {#each suggestions.slice(0, MOST_SUGGESTIONS) as suggestion (suggestion)}
            <option value={suggestion}></option>
          {/each}
        </datalist>
      {/if}
    {/if}
  {/snippet}
</Field>

<style>
  input.heading {
    margin-left: -7px;
    padding: 0 6px;
    font: 600 27px / 34px var(--serif);
    font-variant-numeric: lining-nums;
    text-overflow: ellipsis;
  }

  input.heading:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
</style>
