import { z } from 'zod';
import { groupBy } from '../../../shared/lists';
import { each } from '../../long-work';
import { mentionsIn, type Link } from '../players/linking';
import { migration } from './migration';

const named = z.object({ id: z.string(), name: z.string() });
const words = { text: z.string(), secret: z.string().optional() };
const entrySchema = z.looseObject({
  ...words,
  id: z.string(),
  gunIds: z.array(z.string()).optional(),
  fightId: z.string().optional(),
  backstory: z.boolean().optional(),
  workings: z
    .array(z.looseObject({ title: z.string(), dice: z.array(z.looseObject({ subject: z.string() })) }))
    .optional(),
});
type OldEntry = z.infer<typeof entrySchema>;

const reads = {
  guns: z.array(named.extend({ alias: z.string(), patternId: z.string() })),
  patterns: z.array(named),
  people: z.array(named),
  log: z.array(entrySchema),
  fights: z.array(
    z.looseObject({
      id: z.string(),
      lines: z.array(z.looseObject({ ...words, entryId: z.string() })),
      targets: z.array(z.looseObject({ gunId: z.string().nullable() })),
    }),
  ),
};

/** Sentences of format 1 about one gun that no DM would write by chance, and where in each its name stood. */
const SURE = [
  /^(.+?) (?:entered the armory(?:, held by .+)?|came to light|arrived from the foundry|stood its proof shot)\.$/s,
  /^(.+?) (?:burst at proof\. No one was hurt|(?:burst|was shot to pieces) in “.*”)\.$/s,
  /^(.+?) was (?:bought for \d.* [gsc]p|commissioned .*, to be ready on day .+)\.$/s,
  /^A town smith (?:serviced|examined|refitted) (.+?)(?: and found .*|, bringing its wear .*)?\.$/s,
];
/** Those that the DM's own may resemble: "The ramrod was lost." Format 1 did not note who wrote an entry. */
const DOUBTFUL = [
  /^(.+?) was (?:given up(?: by .+)?|moved to .+|sold(?: to .+)? for \d.*|lost(?:: .+)?|recovered|cleaned)\.$/s,
  /^(.+?) (?:was captured(?: from .+)? by|passed(?: from .+)? to) .+\.$/s,
  /^.+? (?:serviced|examined|refitted|finished) (.+?)(?: and found .*|, bringing its wear .*)?\.$/s,
  /^Found in (.+): [^:]*\.$/s,
];
const SHOT = /^(.+?)(?: (?:hits|misses|misfires|bursts|flashes in the pan|is a dud)\b|, as a club)/s;
const PRONOUN = /^(?:I|It|He|She|They|We|This|That|One|All|Nothing|Everything)$/;

const nameIn = (sentences: RegExp[], text: string): string | undefined =>
  sentences.map((sentence) => sentence.exec(text)?.[1]).find(Boolean);

const looksLikeName = (words: string): boolean => /(?:^|\s)[^\s\p{Ll}]\S*$/u.test(words) && !PRONOUN.test(words);

const bare = (words: string): string => words.toLowerCase().replace(/^the /, '');

interface FormerName {
  id: string;
  name: string;
  sure: boolean;
}

/** A gun may have been renamed since it was written of, so its former names are read from the log itself. */
function* formerNames(entry: OldEntry, people: string[]): Generator<FormerName> {
  const { text, gunIds = [], fightId, backstory, workings = [] } = entry;
  const [only = ''] = gunIds;
  if (gunIds.length === 1 && !fightId && !backstory) {
    const sure = nameIn(SURE, text);
    const name = sure ?? nameIn(DOUBTFUL, text);
    if (name && (sure || (looksLikeName(name) && !people.some((person) => text.startsWith(`${person} `)))))
      yield { id: only, name, sure: !!sure };
  }
  for (const { title, dice } of workings) {
    const [id, name] = [gunIds.length === 1 ? only : dice[0]?.subject, SHOT.exec(title)?.[1]];
    if (id && name) yield { id, name, sure: true };
  }
}

/** Format 1 wrote names into the log as they then were. Each becomes a mention, and the words stay as they are. */
export const linkNames = migration(reads, function* ({ guns, patterns, people, log, fights }) {
  const patternNames = new Map(patterns.map(({ id, name }) => [id, name]));
  const peopleNames = people.map(({ name }) => name);
  const former = groupBy((yield* each(log, (entry) => [...formerNames(entry, peopleNames)])).flat(), ({ id }) => id);
  const links = new Map(
    guns.map(({ id, name, alias, patternId }) => {
      const names = new Set([name, alias, ...(former.get(id) ?? []).map((old) => old.name)].filter(Boolean));
      const all = [...names].flatMap((words): Link[] => {
        const common = words === patternNames.get(patternId) || words === alias;
        return [
          { words, form: 'name', ids: [id] },
          ...(common ? [{ words: `the ${words}`, form: 'spoken' as const, ids: [id] }] : []),
        ];
      });
      return [id, all];
    }),
  );
  // Looked up by their first words, or a large log would be searched for every name in the campaign.
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const distinctive = guns.filter(({ name, patternId }) => name !== patternNames.get(patternId));
  // A former name is a secret too, in whichever gun's history it stands.
  const bygone = guns.flatMap(({ id, name, alias, patternId }) => {
    const common = [name, alias, patternNames.get(patternId) ?? ''].map(bare);
    const names = new Set((former.get(id) ?? []).flatMap((old) => (old.sure ? old.name : [])));
    return [...names].flatMap((old): Link[] =>
      common.includes(bare(old)) ? [] : [{ words: old, form: 'name', ids: [id] }],
    );
  });
  const anywhere = groupBy<Link, string | undefined>(
    [
      ...distinctive.map(({ id, name }): Link => ({ words: name, form: 'name', ids: [id] })),
      ...people.map(({ id, name }): Link => ({ words: name, form: 'person', ids: [id] })),
      ...bygone,
    ],
    (link) => wordsOf(link.words).slice(0, 3).join(' '),
  );
  const candidates = (text: string): Link[] => {
    const all = wordsOf(text);
    const keys = new Set(all.flatMap((_, at) => [1, 2, 3].map((length) => all.slice(at, at + length).join(' '))));
    return [...keys].flatMap((key) => anywhere.get(key) ?? []);
  };

  const targeted = new Map(fights.map(({ id, targets }) => [id, targets.flatMap(({ gunId }) => gunId ?? [])]));
  const linked = <Row extends Pick<OldEntry, 'text' | 'secret'>>(row: Row, entry: OldEntry | undefined): Row => {
    // A made-up past names none of the campaign's guns or people.
    if (entry?.backstory) return row;
    const ids = [...(entry?.gunIds ?? []), ...(targeted.get(entry?.fightId ?? '') ?? [])];
    const own = ids.flatMap((id) => links.get(id) ?? []);
    const mentions = mentionsIn(row, [...own, ...candidates(`${row.text} ${row.secret ?? ''}`)]);
    return mentions ? { ...row, mentions } : row;
  };
  const entries = new Map(log.map((entry) => [entry.id, entry]));
  return {
    log: yield* each(log, (entry) => linked(entry, entry)),
    fights: fights.map((fight) => ({
      ...fight,
      lines: fight.lines.map((line) => linked(line, entries.get(line.entryId))),
    })),
  };
});
