<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import type { LogLine, UnfinishedEntry } from '../../shared/contract/log';
  import { count } from '../../shared/format';
  import Check from '../ui/Check.svelte';
  import { call } from '../ui/client.svelte';
  import { openCampaignId } from '../ui/navigation.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Refused from '../ui/Refused.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';

  /** Writes a new entry, or edits `line`. A new one is a single field until the DM begins on it. */
  const { line, gunId, ondone }: { line?: LogLine; gunId?: string; ondone?: () => void } = $props();
  const submission = new Submission();

  const fresh = (): UnfinishedEntry => ({
    text: line?.text ?? '',
    secret: line?.secret ?? '',
    notable: line?.notable ?? false,
    day: line?.day,
  });
  let form = $state(untrack(fresh));
  let begun = $state(false);

  // A new entry is kept as it is typed, so that neither a look elsewhere nor a crash loses it.
  const KEPT_EVERY_MS = 600;
  const place = untrack(() => ({ campaignId: openCampaignId() ?? '', gunId }));
  const typed = (): string => JSON.stringify(!line && (form.text || form.secret) ? form : null);
  let kept = 'null';
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keep(): void {
    clearTimeout(timer);
    timer = undefined;
    if (typed() === kept) return;
    kept = typed();
    // A refusal, such as a full disk, is shown when the entry is added.
    void call('log.keepUnfinished', { ...place, entry: JSON.parse(kept) as UnfinishedEntry | null });
  }

  onMount(async () => {
    const found = line ? undefined : await call('log.unfinished', { gunId });
    if (!found?.ok || !found.value || typed() !== 'null') return;
    [form, begun, kept] = [found.value, true, JSON.stringify(found.value)];
  });
  $effect(() => {
    if (typed() !== kept) timer ??= setTimeout(keep, KEPT_EVERY_MS);
  });
  onDestroy(keep);

  const open = $derived(!!line || begun);

  function close(): void {
    [form, begun] = [fresh(), false];
    keep();
    submission.clear();
    ondone?.();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!line) void add();
    else if (!submission.busy)
      void submission.run('log.edit', { ...form, id: line.id, day: form.day ?? line.day }, close);
  }

  /** The words go at once, for the next entry to be typed. If they are not saved, they come back ahead of it. */
  async function add(): Promise<void> {
    if (submission.busy && typed() === 'null') return;
    const sent = { ...form };
    let saved = false;
    form.text = form.secret = '';
    await submission.run('log.write', { ...sent, gunId }, () => (saved = true));
    if (saved && typed() === 'null') return close();
    if (!saved) for (const part of ['text', 'secret'] as const) form[part] = `${sent[part]}\n${form[part]}`.trim();
    keep();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
    if (event.key === 'Escape') close();
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || !(event.target instanceof HTMLTextAreaElement))
      return;
    event.preventDefault();
    // The window learns from this that undo is the campaign's again.
    event.target.dispatchEvent(new Event('change', { bubbles: true }));
    event.currentTarget.requestSubmit();
  }
</script>

<form
  class={['stack', { open }]}
  aria-label={line ? 'Edit the entry' : 'New entry'}
  onsubmit={submit}
  onkeydowncapture={onkeydown}
  onfocusin={(event) => {
    begun = true;
    const { currentTarget } = event;
    requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
  }}
  onfocusout={keep}
  oninput={() => (begun = true)}
  {@attach (node) => void (untrack(() => line) && node.querySelector('textarea')?.focus())}
>
  <div class="fields" style:--field="240px">
    <TextField
      label="What happened"
      placeholder={open ? 'The players may read this.' : gunId ? 'Add to its history…' : 'Write in the log…'}
      multiline
      bare={!open}
      bind:value={form.text}
      error={submission.errorFor('text')}
    />
    {#if open}
      <TextField
        label="Secret"
        placeholder="For your eyes only."
        multiline
        bind:value={form.secret}
        error={submission.errorFor('secret')}
      />
    {/if}
  </div>
  {#if open}
    <Refused {submission} />
    <div class="row">
      <span class="caption" aria-hidden="true">Day</span>
      <div class="day">
        <NumberField
          label="Day"
          bare
          optional
          placeholder="Today"
          bind:value={form.day}
          error={submission.errorFor('day')}
        />
      </div>
      <Check
        label={gunId || line?.gunCount ? 'Notable: worth a line on the card' : 'Notable'}
        bind:checked={form.notable}
      />
      <span class="grow small faint">
        {line && line.gunCount > 1 ? `Shared by ${count(line.gunCount, 'gun')}.` : ''}
      </span>
      <button type="button" onclick={close}>Cancel</button>
      <button class="primary">{line ? 'Save entry' : 'Add entry'}</button>
    </div>
  {/if}
</form>

<style>
  form {
    flex: none;
    gap: 8px;
    scroll-margin: 12px;
  }

  form:not(.open) :global(textarea) {
    min-height: 28px;
  }

  .day {
    width: 96px;
    margin-right: 8px;
  }
</style>
