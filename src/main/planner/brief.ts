import type { Alternative, Forecast, ForecastLine, Outlook } from '../../shared/contract/planner';
import { count, fraction, number, roundGold } from '../../shared/format';
import { sumOf } from '../../shared/lists';
import { gunsText, outlookFigures, powderText, STEP, tellingRounds } from '../../shared/outlook';
import type { Block, Section, Sheet } from '../../shared/paper';
import type { Total } from '../../shared/totals';
import { nearest } from '../../shared/units';
import { heading, present, prose, table } from '../print/blocks';
import { marked, withMarks } from '../print/marks';

/** More lines than this would not keep to one page, so the rest are summed. */
const MOST_LINES = 14;
/** Rounds fought for each one forecast, past which they would crowd the curve into a corner. */
const MOST_BEHIND = 4;

function expectedCells(lines: ForecastLine[]): string[] {
  const sum = (key: 'shots' | 'bursts' | 'powderLb' | 'cp'): number => sumOf(lines, (line) => line[key]);
  return [sum('shots').toFixed(1), gunsText(sum('bursts')), powderText(sum('powderLb')), roundGold(sum('cp'))];
}

function gunRow(line: ForecastLine): string[] {
  const { name, men, idle, reload, toHit, siege, burst } = line;
  if (idle) return [`${name} (${idle})`, number(men), ...Array<string>(8).fill('–')];
  const shown = (text: string, { terms }: Total): string => marked(text, ...terms);
  return [
    name,
    number(men),
    reload === null ? 'Never' : number(nearest(reload, 100)),
    toHit ? shown(number(toHit.value), toHit) : '–',
    shown(fraction(siege.value), siege),
    shown(`${burst.value}%`, burst),
    ...expectedCells([line]),
  ];
}

function gunTable(lines: ForecastLine[]): Block {
  const shown = lines.length > MOST_LINES ? lines.toSorted((a, b) => b.cp - a.cp).slice(0, MOST_LINES - 1) : lines;
  const rest = lines.filter((line) => !shown.includes(line));
  const others = count(
    sumOf(rest, (line) => line.count),
    'other gun',
  );
  return table(
    ['Gun', 'Men', 'Reload', 'Hits on', 'Points', 'Burst', 'Shots', 'Guns lost', 'Powder', 'Cost'],
    [...shown.map(gunRow), rest.length > 0 && [others, ...Array<string>(5).fill(''), ...expectedCells(rest)]],
  );
}

/** The rounds already fought are drawn at no chance, so that the axis has the fight's own numbers. */
function curveOf({ breachedBy, step, first }: Forecast): Block {
  const ahead = breachedBy.slice(0, tellingRounds([breachedBy]));
  const fought = first - 1;
  return fought > ahead.length * MOST_BEHIND
    ? { type: 'curve', chances: ahead, step: `Rounds after round ${number(fought)}` }
    : { type: 'curve', chances: [...Array<number>(fought).fill(0), ...ahead], step: STEP[step] };
}

function oddsSections(forecast: Forecast, whatIfs: Alternative[]): Section[] {
  const figures = outlookFigures(forecast);
  const row = (label: string, outlook: Outlook): string[] => [
    label,
    ...outlookFigures(outlook).map(({ text }) => text),
  ];
  return [
    [{ type: 'figures', figures: figures.slice(0, -1) }],
    [heading('Chance of a breach'), curveOf(forecast)],
    [
      heading('What if'),
      table(
        ['Set-up', ...figures.map(({ label }) => label)],
        [row('As it stands', forecast), ...whatIfs.map(({ label, outlook }) => outlook && row(label, outlook))],
      ),
    ],
  ];
}

/** The DM's own page: its odds count flaws that the players may not know of. */
export function siegeBrief(forecast: Forecast, whatIfs: Alternative[]): Sheet {
  const { title, headline, magazine, hopeless, lines, leftOut } = forecast;
  const sections = (): Section[] => [
    present([prose(headline), magazine && prose(magazine.text)]),
    ...(hopeless ? [] : oddsSections(forecast, whatIfs)),
    [heading('Gun by gun', 'the next shot, then what is expected in all'), gunTable(lines)],
    [{ type: 'text', text: leftOut }],
  ];
  return withMarks('changed', () => ({
    title: 'Siege brief (DM only)',
    subtitle: title,
    bands: [{ columns: 1, sections: sections() }],
    pages: 1,
  }));
}
