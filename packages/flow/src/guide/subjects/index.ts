// The parts of the format that belong to no one kind.
import { agent } from './agent.ts'
import { conditions } from './conditions.ts'
import { errors } from './errors.ts'
import { fields } from './fields.ts'
import { filters } from './filters.ts'
import { loops } from './loops.ts'
import { references } from './references.ts'
import { secrets } from './secrets.ts'
import { steps } from './steps.ts'
import { tools } from './tools.ts'

export type { Subject } from './subject.ts'

export const SUBJECTS = { agent, fields, references, filters, conditions, steps, loops, errors, tools, secrets }

export type SubjectName = keyof typeof SUBJECTS
