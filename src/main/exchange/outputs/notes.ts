import { fold, number } from '../../../shared/format';
import { STATUS } from '../../../shared/labels';
import { groupBy } from '../../../shared/lists';
import type { GunLook } from '../../../shared/look';
import type { CampaignCopy, EntryCopy, GunCopy } from '../../campaign/players/copy';
import { fightBlocks, inBlocks, plainText, titleBlocks } from './fight-markdown';
import { factsOf, factText, fileId, type Fact } from './gun-facts';
import { withoutLinks } from './html';

/** Gives the link to another note, by its id. */
export type LinkTo = (id: string) => string;

/** Each has one type in every note, as Obsidian wants. One that is undefined is taken off a note that had it. */
export type Properties = Partial<Record<(typeof PROPERTIES)[number], string | number | boolean | string[]>>;

/** Linstock's own. Any other in a note is the DM's. */
export const PROPERTIES = [
  ...(['name', 'aliases', 'tags', 'campaign', 'linstock-id', 'day', 'pattern', 'status', 'wrecked', 'holder'] as const),
  ...(['battery', 'place', 'damage', 'damage-large', 'range', 'rate', 'weight-lb', 'value-gp', 'shots'] as const),
];

export interface Note {
  id: string;
  name: string;
  /** Within the chosen folder. */
  folder: string;
  tag: string;
  look?: GunLook;
  /** Its id when the campaign had another name, if that is part of it. */
  idUnder?(campaign: string): string;
  /** Its words can be made only once every note has its file. */
  write(linkTo: LinkTo): { properties: Properties; body: string };
}

interface Group {
  id: string;
  idUnder(campaign: string): string;
  name: string;
  gunIds: string[];
}

export const drawingName = (noteId: string): string => `linstock-${noteId}.svg`;

const section = (heading: string, lines: string[]): string[] => (lines.length ? [`## ${heading}`, '', ...lines] : []);
const bullets = (lines: string[]): string[] => lines.map((line) => `- ${line}`);
const factLine = (fact: Fact): string => `**${plainText(fact.label)}:** ${plainText(factText(fact))}`;
const property = (text: string | undefined): string | undefined => (text ? withoutLinks(text) : undefined);

function gunWords(
  copy: CampaignCopy,
  gun: GunCopy,
  noteId: string,
  history: EntryCopy[],
  links: { holder?: string; battery?: string; fights: string[] },
): ReturnType<Note['write']> {
  const { kind, figures, particulars, prose, secrets, weightLb, worthGp, wrecked } = factsOf(gun);
  const known = gun.stage === 'known' ? gun.spec : undefined;
  const figure = (key: string): string | undefined => figures.find((one) => one.key === key)?.text;
  const events = (part: 'text' | 'secret'): string[] =>
    bullets(
      history.flatMap((entry) =>
        entry[part].trim() ? `**${plainText(entry.when)}:** ${plainText(entry[part].trim())}` : [],
      ),
    );
  const whereabouts = [
    links.holder && `**Held by:** ${links.holder}`,
    links.battery && `**Battery:** ${links.battery}`,
    known?.gun.place && `**Place:** ${plainText(known.gun.place)}`,
    known?.gun.shots && `**Shots fired:** ${number(known.gun.shots)}`,
  ].flatMap((line) => line || []);
  const hidden = [...secrets.map((line) => `${plainText(line)}\n`), ...events('secret')];
  return {
    properties: {
      pattern: property(known?.pattern.name),
      status: known && STATUS[known.gun.status].toLowerCase(),
      wrecked,
      holder: links.holder,
      battery: links.battery,
      place: property(known?.gun.place),
      damage: figure('damageSM'),
      'damage-large': figure('damageL'),
      range: figure('range'),
      rate: figure('rate'),
      'weight-lb': weightLb,
      'value-gp': worthGp,
      shots: known?.gun.shots,
    },
    body: inBlocks([
      ...titleBlocks(gun.name, copy.audience),
      kind ? [`*${plainText(kind)}*`] : [],
      [`![[${drawingName(noteId)}]]`],
      ...prose.map((line) => [plainText(line)]),
      bullets([...whereabouts, ...particulars.map(factLine)]),
      section('Figures', bullets(figures.map(factLine))),
      section('History', events('text')),
      section('Fights', bullets(links.fights)),
      section('Secrets', hidden.length ? [hidden.join('\n').trim()] : []),
    ]),
  };
}

/** A note to each gun, holder, battery and fight that the reader knows of. */
export async function notesOf(copy: CampaignCopy): Promise<Note[]> {
  const { audience } = copy;
  const guns = copy.gunIds('all').map((id) => copy.gun(id));
  const noteIds = new Map(guns.map(({ id }) => [id, fileId(audience, 'gun', copy.keyOf(id))]));
  const batteryCopies = copy.batteryIds().map((id) => copy.battery(id));
  const [histories, fightCopies] = await Promise.all([copy.histories([...noteIds.keys()]), copy.fights()]);

  // These are known by their names, since their ids would betray whatever was made between them.
  const met = new Map<string, number>();
  const groupOf = (kind: string, name: string, gunIds: string[]): Group => {
    const key = `${kind}\n${fold(name)}`;
    met.set(key, (met.get(key) ?? 0) + 1);
    const nth = String(met.get(key));
    const idUnder = (campaign: string): string => fileId(audience, campaign, key, nth);
    return {
      id: idUnder(withoutLinks(copy.name)),
      idUnder,
      name,
      gunIds: gunIds.filter((gunId) => noteIds.has(gunId)),
    };
  };
  const byHolder = groupBy(guns, (gun) => (gun.stage === 'known' ? gun.holder : ''));
  const people = [...byHolder].flatMap(([name, held]) =>
    name
      ? groupOf(
          'person',
          name,
          held.map(({ id }) => id),
        )
      : [],
  );
  const batteries = batteryCopies
    .map(({ name, guns }) =>
      groupOf(
        'battery',
        name,
        guns.map(({ gun }) => gun.id),
      ),
    )
    .filter(({ gunIds }) => gunIds.length > 0);
  const fights = fightCopies.map((fight) => ({ ...groupOf(`fight ${fight.day}`, fight.name, fight.gunIds), fight }));

  const byGun = (groups: Group[]): ((gunId: string) => string[]) => {
    const pairs = groups.flatMap(({ id, gunIds }) => gunIds.map((gunId) => ({ id, gunId })));
    const index = groupBy(pairs, ({ gunId }) => gunId);
    return (gunId) => (index.get(gunId) ?? []).map(({ id }) => id);
  };
  const [holdersOf, batteriesOf, fightsOf] = [byGun(people), byGun(batteries), byGun(fights)];

  const gunNote = (gun: GunCopy): Note => {
    const id = noteIds.get(gun.id) ?? '';
    const write: Note['write'] = (linkTo) =>
      gunWords(copy, gun, id, histories.get(gun.id) ?? [], {
        holder: holdersOf(gun.id).map(linkTo)[0],
        battery: batteriesOf(gun.id).map(linkTo)[0],
        fights: fightsOf(gun.id).map(linkTo),
      });
    return { id, name: gun.name, folder: '', tag: 'gun', look: gun.look, write };
  };
  const groupNote = (group: Group, folder: string, tag: string, properties = {}, blocks: string[][] = []): Note => ({
    ...{ id: group.id, idUnder: group.idUnder, name: group.name, folder, tag },
    write: (linkTo) => ({
      properties,
      body: inBlocks([
        ...titleBlocks(group.name, audience),
        ...blocks,
        section('Guns', bullets(group.gunIds.map((gunId) => linkTo(noteIds.get(gunId) ?? '')))),
      ]),
    }),
  });
  return [
    ...guns.map(gunNote),
    ...people.map((one) => groupNote(one, 'People', 'person')),
    ...batteries.map((one) => groupNote(one, 'Batteries', 'battery')),
    ...fights.map((one) => groupNote(one, 'Fights', 'fight', { day: one.fight.day }, fightBlocks(one.fight))),
  ];
}
