import type { ruleCalls } from '../../shared/contract/rules';
import { PRESET } from '../../shared/labels';
import { chooseFile, saveAs } from '../exchange/dialogs';
import { readWhole } from '../exchange/disk';
import { adopt, readHouseRules, writeHouseRules } from '../exchange/house-rules';
import { bookRule, checkRule } from '../rules/rulebook/check';
import { done } from '../campaign/draft';
import { command, query, task, type Handlers } from './handler';
import { bookValues, presetInForce, sectionsOf, valuesOfPreset } from '../campaign/house-rules';

const FILTER = { name: 'Linstock house rules', extensions: ['json'] };

export const ruleHandlers: Handlers<typeof ruleCalls> = {
  'rules.list': query((campaign) => ({
    sections: sectionsOf(campaign),
    preset: presetInForce(campaign),
    powderPlaces: campaign.header.powderPlaces,
  })),

  'rules.set': command((draft, { key, value }) => {
    draft.ruleValues[key] = checkRule(key, value);
    return done(`Change “${bookRule(key).label}”`);
  }),

  'rules.reset': command((draft, { key }) => {
    Object.assign(draft.ruleValues, key ? { [key]: bookRule(key).value } : bookValues());
    return done(key ? `Reset “${bookRule(key).label}”` : 'Reset every rule');
  }),

  'rules.preset': command((draft, { preset }) => {
    Object.assign(draft.ruleValues, valuesOfPreset(preset));
    return done(`Choose “${PRESET[preset]}”`);
  }),

  'rules.powderPlaces': command((draft, { places }) => {
    draft.header.powderPlaces = [...new Set(places)];
    return done('Name where powder works');
  }),

  'rules.export': task(({ library, desktop }) => {
    const name = `${library.campaign.header.name} house rules`;
    return saveAs(desktop, { title: 'Export house rules', name, filter: FILTER }, () =>
      writeHouseRules(library.campaign),
    );
  }),

  'rules.import': task(async ({ library, desktop }) => {
    const path = await chooseFile(desktop, 'Import house rules', [FILTER]);
    const houseRules = readHouseRules(await readWhole(path), path);
    return library.write((session) => session.perform((draft) => adopt(draft, houseRules)));
  }),
};
