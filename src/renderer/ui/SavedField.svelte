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
    save: (text: string, typing: string) => Promise<Result<unknown>>;
    /** Also saves at each pause, so that a crash loses nothing. `typing` is the same until the field is left. */
    savesAsTyped?: boolean;
    placeholder?: string;
    multiline?: boolean;
    suggestions?: readonly string[];
    /** Reads as a heading until it is pointed at. */
    heading?: boolean;
    /** Empties once it is saved, for a field that adds to a list. */
    clears?: boolean;
  }

  const { value, save, savesAsTyped, placeholder, multiline, suggestions, heading, clears, ...field }: Props = $props();
  const MOST_SUGGESTIONS = 300;
  const PAUSE_MS = 600;
  /** For one who never pauses. */
  const MOST_UNSAVED_MS = 3000;
  const list = $props.id();

  let typed = $state<string>();
  let error = $state<string>();
  let unsaved = false;
  let gone = false;
  /** The present spell of typing: the text before it, and the last that it saved. */
  let spell: { id: string; before: string; sent: string; sentAt: number } | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;
  onDestroy(() => (gone = true));

  // Only a change of this very text replaces what is shown, and never while the DM is typing.
  const saved = $derived(value);
  $effect.pre(() => {
    void saved;
    if (!unsaved) untrack(revert);
  });

  function revert(): void {
    typed = error = spell = undefined;
    unsaved = false;
    clearTimeout(pause);
  }

  function type(text: string): void {
    typed = text;
    unsaved = true;
    const now = (spell ??= { id: crypto.randomUUID(), before: saved, sent: saved, sentAt: Date.now() });
    clearTimeout(pause);
    if (!savesAsTyped) return;
    const saveSoFar = async (): Promise<void> => {
      if (gone) return;
      Object.assign(now, { sent: text, sentAt: Date.now() });
      const result = await save(text, now.id);
      if (now === spell) error = result.ok ? undefined : result.error.message;
    };
    pause = setTimeout(() => void saveSoFar(), Date.now() - now.sentAt > MOST_UNSAVED_MS ? 0 : PAUSE_MS);
  }

  async function commit(): Promise<void> {
    if (!unsaved || typed === undefined || !spell) return;
    const [sent, was, { label }, ended] = [typed, saved, field, spell];
    [unsaved, spell] = [false, undefined];
    clearTimeout(pause);
    if (sent === saved && (sent === ended.sent || !savesAsTyped)) return revert();
    const result = await save(sent, ended.id);
    if (result.ok) {
      error = undefined;
      // A text that was tidied back to what it had been brings no change to replace it.
      if (!unsaved && (clears || fold(sent) === fold(was))) revert();
    } else if (gone) toast(`${label} was not saved. ${result.error.message}`, 'danger');
    else [error, unsaved, spell] = [result.error.message, true, spell ?? ended];
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Enter' && !multiline) event.preventDefault();
    else if (event.key === 'Escape' && unsaved) {
      event.preventDefault();
      if (spell && spell.sent !== spell.before) void save(spell.before, spell.id);
      revert();
    } else return;
    // The window learns from this that undo is the campaign's again.
    if (!event.isComposing) event.currentTarget.dispatchEvent(new Event('change', { bubbles: true }));
  }

  const common = $derived({
    placeholder,
    value: typed ?? saved,
    'data-saves-as-typed': savesAsTyped ? '' : undefined,
    onkeydown,
    onchange: commit,
    onblur: commit,
    oninput: ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) =>
      type(currentTarget.value),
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
