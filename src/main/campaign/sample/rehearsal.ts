import { CONTRACT, type CallName, type InputOf, type ValueOf } from '../../../shared/contract';
import type { CampaignData, Counters } from '../../../shared/model/campaign';
import type { LogEntry } from '../../../shared/model/log';
import type { Campaign } from '../campaign';
import { runCommand, typedIn } from '../draft';
import type { CommandNamed } from '../session';
import { LOG_TABLE } from '../log';
import { dataOf, State } from '../state';

/** Plays the app's own commands on a campaign that is not saved anywhere. */
export class Rehearsal {
  private readonly state: State;
  private readonly log: Map<string, LogEntry>;
  private counters: Counters;

  constructor(
    data: CampaignData,
    private readonly commandNamed: CommandNamed,
  ) {
    this.state = new State(data);
    this.log = new Map(data.log.map((entry) => [entry.id, entry]));
    this.counters = data.counters;
  }

  get campaign(): Campaign {
    return this.state.campaign;
  }

  get data(): CampaignData {
    return { ...dataOf(this.campaign), log: [...this.log.values()], counters: this.counters };
  }

  play<Name extends CallName>(name: Name, given: InputOf<Name>): ValueOf<Name> {
    const input: object = CONTRACT[name].input.parse(given);
    const outcome = runCommand(this.campaign, this.counters, (draft) => this.commandNamed(name)(draft, input), {
      typed: typedIn(input),
    });
    this.state.apply(outcome.changes);
    this.counters = outcome.counters;
    for (const { table, id, value } of outcome.changes) {
      if (table !== LOG_TABLE) continue;
      if (value) this.log.set(id, value as LogEntry);
      else this.log.delete(id);
    }
    return outcome.value as ValueOf<Name>;
  }
}
