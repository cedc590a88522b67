import * as z from 'zod'
import { named, timeSchema } from '../../platform/http/answers.ts'
import { NOT_SETTINGS } from './kinds/definition.ts'
import { KIND_NAMES, type KindName, type KindView, TRIGGER_KINDS } from './kinds/index.ts'

const triggerState = z.object({
  name: z.string(),
  enabled: z.boolean(),
  hasContext: z.boolean(),
  last: z
    .object({ at: timeSchema, runId: z.string().nullable(), error: z.string().nullable() })
    .nullable()
    .describe('The latest firing or signed delivery, whether or not it started a run'),
  lastRun: z.object({ at: timeSchema, runId: z.string() }).nullable(),
  refused: z.object({ count: z.int(), at: timeSchema, reason: z.string() }).nullable(),
})

const newSecret = z.object({
  secret: z.string().optional().describe('The signing secret, only if it was made just now'),
})

/** A setting that has a default is always there in an answer. */
function viewSchemaOf(kind: KindName): z.ZodObject {
  const { schema, view } = TRIGGER_KINDS[kind]
  const settings = Object.entries<z.ZodType>(schema.shape)
    .filter(([name]) => !NOT_SETTINGS.some((other) => other === name))
    .map(([name, setting]) => [name, setting instanceof z.ZodDefault ? setting.unwrap() : setting])
  return triggerState.extend({ ...Object.fromEntries(settings), ...view.schema.shape })
}

const unionOf = <View>(schemas: z.ZodObject[]) =>
  z.discriminatedUnion('kind', schemas as [z.ZodObject, ...z.ZodObject[]]) as z.ZodType<View>

type TriggerView = z.infer<typeof triggerState> & KindView
const views = KIND_NAMES.map(viewSchemaOf)

const triggerViewSchema = named('Trigger', unionOf<TriggerView>(views))

export const triggerListSchema = named('TriggerList', z.object({ triggers: z.array(triggerViewSchema) }))

export const savedTriggerSchema = named(
  'SavedTrigger',
  unionOf<TriggerView & z.infer<typeof newSecret>>(views.map((view) => view.extend(newSecret.shape))),
)
