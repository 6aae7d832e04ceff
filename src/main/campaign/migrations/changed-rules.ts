import { z } from 'zod';
import { ruleValueSchema } from '../../../shared/model/header';
import { differingFromBook } from '../../rules/rulebook/rules';
import { migration } from './migration';

/** Format 1 told a changed rule by its value. If a default is ever changed, compare with the old one here. */
export const listChangedRules = migration({ ruleValues: z.record(z.string(), ruleValueSchema) }, ({ ruleValues }) => ({
  changedRules: differingFromBook(ruleValues),
}));
