import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TABLE_NAMES } from '../../shared/model/campaign';
import { Refusal } from '../../shared/result';
import { sampleCampaign } from '../campaign/sample/karsk';
import { commandNamed } from '../dispatch';
import { HANDLERS } from '../handlers';
import { testApp } from '../testing';
import { readCampaign } from './campaign-read';
import { campaignBytes } from './campaign-write';

const COMMANDS = Object.keys(HANDLERS).filter((name) => HANDLERS[name].kind === 'command');

/** One input for any command, aimed at rows that exist. Each command's schema takes what it knows. */
function inputFor(call, data, pick) {
  const idIn = (table) => data[table][pick % data[table].length]?.id;
  const own = idIn(TABLE_NAMES.find((table) => table.startsWith(call.split('.')[0])) ?? 'guns');
  const gunId = idIn('guns');
  return {
    ...{ id: own, ids: [own], gunId, gunIds: [gunId], patternId: idIn('patterns'), smithId: idIn('smiths') },
    ...{ batteryId: idIn('batteries'), batteryIds: [idIn('batteries')], fightId: idIn('fights') },
    ...{ name: `Name ${pick}`, text: 'Text', days: pick % 60, years: 3, shots: 5, keeping: 'damp', overrule: true },
  };
}

it('reads back whatever the commands can make of the sample campaign', async () => {
  const sample = sampleCampaign(commandNamed);
  const succeeded = new Set();
  const steps = fc.array(fc.tuple(fc.constantFrom(...COMMANDS), fc.nat(1000)), { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(fc.noBias(steps), async (steps) => {
      const app = await testApp({ data: sample });
      let data = await app.data();
      for (const [call, pick] of steps) {
        try {
          await app.call(call, inputFor(call, data, pick));
        } catch (error) {
          if (error instanceof Refusal) continue;
          throw error;
        }
        succeeded.add(call);
        data = await app.data();
      }
      expect(readCampaign(await campaignBytes(data), 'karsk.linstock')).toEqual(data);
    }),
    { seed: 1, numRuns: 12 },
  );
  expect([...succeeded]).toEqual(expect.arrayContaining(['guns.remove', 'people.remove', 'batteries.remove']));
});
