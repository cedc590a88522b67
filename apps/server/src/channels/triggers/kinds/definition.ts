import type { AgentDocument, Fields, JsonObject } from '@skein/flow'
import type { ListensTo, RunEventDetails, TriggerRow } from '@skein/store/triggers'
import * as z from 'zod'
import type { Route } from '../../../access/api/route.ts'
import type { Org as AgentOrg, Scope } from '../../../agents/context.ts'
import type { Named, TriggerDependent } from '../../../platform/dependency.ts'
import { anyObjectSchema } from '../../../platform/http/answers.ts'
import type { OutboxResult } from '../../../platform/outbox.ts'
import type { ChatTool } from '../../chat-tools/tool.ts'
import type { ChannelServices, Org } from '../../context.ts'
import type { InputRules } from '../inputs/rules.ts'

/** Every kind's schema ends with these. */
export const commonSettings = {
  enabled: z.boolean().optional(),
  /** Left out, the stored one is kept. */
  context: anyObjectSchema.optional(),
  sensitive: z.array(z.string()).optional(),
}

/** These have columns of their own. The rest of a schema is stored as the trigger's settings, and shown. */
export const NOT_SETTINGS = ['enabled', 'context', 'sensitive', 'secret'] as const
export type SettingsIn<Schema extends z.ZodType> = Omit<z.infer<Schema>, (typeof NOT_SETTINGS)[number]>

/** Starts a run at each of its times. Times are milliseconds since 1970. */
export interface Timer<Settings> {
  /** Its first time from now on, or null if none is left. It may refuse the settings with `invalidInput`. */
  first(settings: Settings): Promise<number | null>
  /** Null if there is none later. */
  after(settings: Settings, time: number): Promise<number | null>
  /** Whether an edit leaves the times as they were, and so must not lose one that has just come. */
  hasSameTimes(before: Settings, after: Settings): boolean
}

/** What one run is started with. */
export type TriggerCall = {
  /** What the kind's `inputs` pick from. */
  event: JsonObject
  sessionId?: string
  /** It waits until the earlier runs of its session have ended or can only wait. */
  inOrder?: boolean
  /** Beside the trigger's own context, which wins. */
  context?: JsonObject
  /** Has the last word on the input that `inputs` built, before the run is stored. */
  finishInput?(input: JsonObject, inputs: Fields): Promise<JsonObject>
}

/** A trigger as its kind's routes and its listener get it. */
export interface AddressedTrigger<Settings> {
  id: string
  agent: string
  name: string
  enabled: boolean
  settings: Settings
  hasSecret: boolean
  /** Only if it has one. */
  secret(): string
  /** The run that `startRun` has stored for this `id`, if any. */
  runStartedBy(id: string): Promise<string | undefined>
  /**
   * Stores a run, unless the trigger is paused or `id` has started one before. What comes of it shows on the trigger,
   * and so does a refusal that `read` throws.
   */
  startRun(request: {
    id?: string
    read?(): TriggerCall | Promise<TriggerCall>
  }): Promise<{ runId: string; repeated: boolean }>
  /** Adds to the refused requests that the trigger shows. */
  countRefusal(reason: string): Promise<void>
}

/** Finds the trigger of this kind that has the token. */
export type TriggerAt<Settings> = (org: Org, token: string) => Promise<AddressedTrigger<Settings> | undefined>

/** `tries` counts this one. */
export type HeardEvent = RunEventDetails & { runId: string; tries: number }

/** Hears of runs through the outbox: each event at least once, and those of one of its own sessions in order. */
export interface Listener<Settings> {
  to: ListensTo
  handle(org: Org, trigger: AddressedTrigger<Settings>, event: HeardEvent): Promise<OutboxResult>
}

type Start<Settings> = {
  listener: Listener<Settings>
  timer: Timer<Settings>
  /** A trigger of a kind with routes gets a random `token`, for its address. */
  routes(triggerAt: TriggerAt<Settings>): Route<ChannelServices>[]
}

export interface TriggerDefinition<Settings, View extends z.ZodObject = z.ZodObject> extends Partial<Start<Settings>> {
  /** As it stands in a sentence: "The webhook shop does not fit these inputs". */
  label: string
  /** What it is called among the things that depend on an agent. */
  dependent: TriggerDependent['kind']
  inputs: InputRules<Settings>
  /** Refuses settings as they are saved, for other reasons than the agent's inputs. `arriving` are agents that are saved with it. */
  check?(scope: Scope, settings: Settings, deployed: AgentDocument, arriving: readonly string[]): Promise<void>
  /** What it cannot work without, besides its agent. */
  needs?(settings: Settings): Named[]
  /** What must be there as it is saved, and may be deleted afterwards. */
  watches?(settings: Settings): Named[]
  /** For a kind with routes: the first part of their path. */
  folder?: string
  /** Whether it refuses every request until it is given a secret. */
  needsSecret?(settings: Settings, hasSecret: boolean): boolean
  /** For a kind that answers people in a chat tool. */
  chatTool?: ChatTool<Settings>
  /** What it shows besides its settings. */
  view: { schema: View; of(settings: Settings, row: TriggerRow, org: AgentOrg): Promise<z.infer<View>> }
  /** For a kind whose schema takes an optional `secret`, which is stored encrypted and shown only when it is made. */
  secret?: {
    /** Gives none for settings under which a secret made here could not work. */
    create(settings: Settings): string | undefined
    faultIn(secret: string, settings: Settings): string | undefined
    /** Whether an edit that gives no secret keeps the stored one. By default it does. */
    isKept?(before: Settings, after: Settings): boolean
  }
}

/** A kind starts runs by a timer, by routes or by a listener. */
export function defineTriggerKind<Schema extends z.ZodObject, View extends z.ZodObject>(
  schema: Schema,
  definition: TriggerDefinition<SettingsIn<Schema>, View> &
    ({ timer: object } | { routes: unknown } | { listener: object }),
): TriggerDefinition<SettingsIn<Schema>, View> & { schema: Schema } {
  return { schema, ...definition }
}
