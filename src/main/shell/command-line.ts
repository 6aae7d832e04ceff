import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { PAPERS } from '../../shared/model/printing';
import { Refusal } from '../../shared/result';
import { ENCODING_NAMES } from '../../shared/sheets';
import { AUDIENCES, type Audience } from '../../shared/terms';
import type { SheetSwitches } from '../exchange/sheets/unattended';

/** Each of these names its reader. */
const PRINTED = ['cards', 'player-cards', 'reference'] as const;
const FORMATS = [
  ...PRINTED,
  'csv',
  'rpg-cards',
  'notes',
  'foundry-ose',
  'foundry-dnd5e',
  'stats-adnd',
  'stats-ose',
  'stats-dnd5e',
  'stat-block',
  'stat-block-markdown',
] as const;

export interface ExportCommand extends SheetSwitches {
  kind: 'export';
  input: string;
  format: (typeof FORMATS)[number];
  out: string;
  audience?: Audience;
  paper?: (typeof PAPERS)[number];
}

export interface OpenCommand {
  kind: 'open';
  file?: string;
  profile?: string;
}

export type CommandLine = ExportCommand | OpenCommand | { kind: 'help' } | { kind: 'version' };

export const HELP = `Linstock: black powder for AD&D campaigns

Usage:
  linstock [FILE]
      Open the app, and in it a .linstock campaign or a sheet of guns (.csv or .xlsx).
  linstock export INPUT --as FORMAT --out FILE [--paper a4|letter]
      Convert a .linstock, .csv or .xlsx file without opening a window. FILE is replaced.

Formats:
  cards          the DM's cards, poker size, fronts and backs (PDF)
  player-cards   the same cards without the DM's secrets (PDF)
  reference      the reference sheet (PDF)
  csv            one row for each gun, secrets included
  rpg-cards      JSON for the rpg-cards generator
  stats-adnd, stats-ose, stats-dnd5e
                 a line of text for each gun, in that edition's terms
  stat-block, stat-block-markdown
                 all that is on each gun's card, as text

Formats for which --out is a folder, where only Linstock's own files are replaced:
  notes          linked Markdown notes for Obsidian
  foundry-ose, foundry-dnd5e
                 a Foundry item for each gun

Options:
  --for players|dm      for any format but a PDF; the default is players, or dm for csv
  --paper a4|letter     the default is the paper usual in your country
  --encoding NAME       of a CSV file that is not Unicode, such as windows-1250
  --sheet NAME          the worksheet of an .xlsx file
  --pattern NAME=KIND   the pattern that a name in the sheet stands for, such as
                        "Musket=Heavy musket"; give it once for each name
  --nearest             take the nearest pattern for any other name in doubt, and
                        leave out what is like no gun
  --user-data-dir=DIR   keep campaigns in DIR
  -h, --help            show this text
  -v, --version         show the version`;

const OPTIONS = {
  as: { type: 'string' },
  out: { type: 'string' },
  for: { type: 'string' },
  paper: { type: 'string' },
  encoding: { type: 'string' },
  sheet: { type: 'string' },
  pattern: { type: 'string', multiple: true },
  nearest: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const PROFILE_SWITCH = '--user-data-dir=';
const OWN_SWITCHES = new Set(['-h', '-v', ...Object.keys(OPTIONS).map((name) => `--${name}`)]);

/** `args` follow the executable. Under `electron .`, `namesApp` says that the first word is the app's folder. */
export function parseCommand(args: string[], namesApp: boolean): CommandLine {
  if (args.includes('--user-data-dir')) throw new Refusal('bad-input', `Write ${PROFILE_SWITCH}DIR, as one word.`);
  const { values, positionals } = parseArgs({ args: ownArguments(args), options: OPTIONS, allowPositionals: true });
  const words = positionals.slice(namesApp ? 1 : 0);
  if (values.help) return { kind: 'help' };
  if (values.version) return { kind: 'version' };

  if (words[0] === 'export') {
    const input = onlyFile(words.slice(1));
    if (!input) throw new Refusal('bad-input', 'Name the .linstock, .csv or .xlsx file to export.');
    const format = oneOf('--as', values.as, FORMATS);
    if (!values.out) throw new Refusal('bad-input', 'Name the file to write with --out FILE.');
    if (resolve(values.out) === input) throw new Refusal('bad-input', '--out must name another file than the input.');
    const paper = values.paper === undefined ? undefined : oneOf('--paper', values.paper, PAPERS);
    const encoding = values.encoding === undefined ? undefined : oneOf('--encoding', values.encoding, ENCODING_NAMES);
    const audience = values.for === undefined ? undefined : oneOf('--for', values.for, AUDIENCES);
    if (audience && PRINTED.some((printed) => printed === format)) {
      throw new Refusal('bad-input', `--for cannot go with --as ${format}. The players' PDF is --as player-cards.`);
    }
    const switches = {
      audience,
      encoding,
      sheet: values.sheet,
      patterns: values.pattern?.map(pairOf),
      nearest: values.nearest,
    };
    return { kind: 'export', input, format, out: resolve(values.out), paper, ...switches };
  }

  const [stray] = Object.keys(values);
  if (stray) throw new Refusal('bad-input', `--${stray} can only go with "linstock export INPUT".`);
  const profile = args.findLast((arg) => arg.startsWith(PROFILE_SWITCH))?.slice(PROFILE_SWITCH.length);
  return { kind: 'open', file: onlyFile(words), profile: profile && resolve(profile) };
}

/** Chromium has hundreds of switches, each a single word, so any switch that is not ours is taken to be one. */
function ownArguments(args: string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.filter((arg, index) => index >= end || !arg.startsWith('-') || OWN_SWITCHES.has(arg.replace(/=.*/s, '')));
}

function onlyFile(words: string[]): string | undefined {
  if (words.length > 1) {
    throw new Refusal('bad-input', `Expected one file, but got ${words.map((word) => `"${word}"`).join(', ')}.`);
  }
  return words[0] && resolve(words[0]);
}

function pairOf(value: string): [string, string] {
  const [, name, pattern] = /^(.+)=(.+)$/s.exec(value) ?? [];
  if (name && pattern) return [name, pattern];
  throw new Refusal('bad-input', `--pattern cannot be "${value}". Write it as "Musket=Heavy musket".`);
}

function oneOf<Choice extends string>(option: string, value: string | undefined, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value?.toLowerCase());
  if (choice) return choice;
  const fault = value === undefined ? 'is missing' : `cannot be "${value}"`;
  throw new Refusal('bad-input', `${option} ${fault}. Choose from ${choices.join(', ')}.`);
}
