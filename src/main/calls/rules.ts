import { basename } from 'node:path';
import type { ruleCalls } from '../../shared/contract/rules';
import { PRESET } from '../../shared/labels';
import { chooseFile, saveAs } from '../exchange/dialogs';
import { readWhole } from '../exchange/disk';
import { readHouseRules, writeHouseRules } from '../exchange/house-rules';
import { bookRule, checkRule } from '../rules/rulebook/check';
import { done, removal } from '../campaign/draft';
import { change, command, query, task, type Handlers } from './handler';
import { bookValues, presetInForce, sectionsOf, setRules, valuesOfPreset } from '../campaign/house-rules';
import { adopt, previewOfRules } from '../campaign/taking-rules';
import type { Desktop } from '../desktop';

const FILTER = { name: 'Linstock house rules', extensions: ['json'] };

const choose = (desktop: Desktop): Promise<string> => chooseFile(desktop, 'Import house rules', [FILTER]);

export const ruleHandlers: Handlers<typeof ruleCalls> = {
  'rules.list': query((campaign) => ({
    sections: sectionsOf(campaign),
    preset: presetInForce(campaign),
    powderPlaces: campaign.header.powderPlaces,
  })),

  'rules.set': command((draft, { key, value }) => {
    setRules(draft, { [key]: checkRule(key, value) });
    return done(`Change “${bookRule(key).label}”`);
  }),

  'rules.reset': command((draft, { key }) => {
    setRules(draft, key ? { [key]: bookRule(key).value } : bookValues());
    return removal('Reset', key ? `“${bookRule(key).label}”` : 'every rule');
  }),

  'rules.preset': command((draft, { preset }) => {
    setRules(draft, valuesOfPreset(preset));
    return done(`Choose “${PRESET[preset]}”`);
  }),

  'rules.powderPlaces': command((draft, { places }) => {
    draft.header.powderPlaces = [...new Set(places)];
    return done('Name where powder works');
  }),

  'rules.export': task(({ library: { campaign }, desktop }) => {
    const name = `${campaign.header.name} house rules`;
    return saveAs(desktop, { title: 'Export house rules', name, filter: FILTER }, () => writeHouseRules(campaign));
  }),

  'rules.previewImport': task(async ({ library, desktop }) => {
    const path = await choose(desktop);
    const file = readHouseRules(await readWhole(path), path);
    return { path, file: basename(path), ...previewOfRules(library.campaign, file) };
  }),

  'rules.import': change(async ({ library: { session }, desktop }, { replace, ...given }) => {
    const path = given.path ?? (await choose(desktop));
    const file = readHouseRules(await readWhole(path), path);
    return session.perform((draft) => adopt(draft, file, replace));
  }),
};
