import { conform, type Fields, type JsonObject, own } from '@skein/flow'
import { findRun } from '@skein/store/runs'
import * as z from 'zod'
import { requireAgents, requirePermission } from '../../../access/rights/permissions.ts'
import type { Scope } from '../../../agents/context.ts'
import { agentCreatedAt } from '../../../agents/registry/drafts.ts'
import { ApiError, invalidInput } from '../../../platform/errors.ts'
import type { OrgHandle } from '../../../platform/org-handles.ts'
import { plainText } from '../../../platform/wire.ts'
import { viewOf } from '../../../runs/records/read.ts'
import { publicRun } from '../../rest/shapes.ts'
import { SAMPLE_FAILED_RUN } from '../failures/sample.ts'
import { mappedInputs, mappingSchema, sourceOf } from '../inputs/mapped.ts'
import { commonSettings, defineTriggerKind, type Listener, type SettingsIn } from './definition.ts'

const schema = z.strictObject({
  kind: z.literal('failure'),
  agents: z.array(plainText).min(1, 'Name an agent, or leave this out for all of them').max(200).optional(),
  mapping: mappingSchema,
  ...commonSettings,
})

type Settings = SettingsIn<typeof schema>

const mapped = mappedInputs<Settings>()

/** An alert that does not fit must be found out now, and not in the night that it is needed. */
function refuseUnfedInputs(settings: Settings, inputs: Fields): void {
  const input = mapped.build(settings, { format: 1, slug: 'sample', inputs }, { body: SAMPLE_FAILED_RUN })
  const faults = Object.entries(inputs).flatMap(([name, field]) => {
    const [misfit] = conform(input, { [name]: field }, { unknownKeys: 'drop' }).misfits
    const path = sourceOf(settings.mapping, name)
    const cause = own(input, name) == null ? `A failed run need not have ${path}` : `${path} does not fit`
    return misfit ? [{ field: `mapping.${name}`, message: `${cause}: ${misfit.message}` }] : []
  })
  if (faults.length > 0) throw invalidInput(faults)
}

async function missingAmong(org: OrgHandle, slugs: string[] = []): Promise<string[]> {
  const times = await Promise.all(slugs.map((slug) => agentCreatedAt(org, slug)))
  return slugs.filter((_, index) => times[index] === undefined)
}

/** The agent that it starts gets to read those runs, so whoever saves it must be allowed to. */
async function checkWatched(scope: Scope, { agents }: Settings, arriving: readonly string[]): Promise<void> {
  requirePermission(scope.actor, 'runs:read')
  if (!agents && scope.actor.agents) {
    throw new ApiError(403, 'forbidden', 'This API key is for some agents only, so name those to watch in agents')
  }
  requireAgents(scope.actor, agents ?? [])
  const missing = (await missingAmong(scope, agents)).find((slug) => !arriving.includes(slug))
  if (missing !== undefined) throw invalidInput([{ field: 'agents', message: `There is no agent ${missing}` }])
}

const listener: Listener<Settings> = {
  to: 'failures',
  async handle(org, trigger, { runId, agent }) {
    if (trigger.settings.agents?.includes(agent) === false) return { status: 'done' }
    const failed = await findRun(org.db, runId)
    if (!failed) return { status: 'failed', outcome: 'The run has been deleted' }
    const body = publicRun(await viewOf(org, failed)) as JsonObject
    try {
      await trigger.startRun({ id: runId, read: () => ({ event: { body } }) })
      return { status: 'done' }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      // The trigger shows the cause, and the next try may find it mended.
      return { status: trigger.enabled ? 'retry' : 'failed', outcome: error.inWords }
    }
  },
}

export const failure = defineTriggerKind(schema, {
  label: 'failure trigger',
  dependent: 'failureTrigger',
  inputs: {
    ...mapped,
    async check(org, settings, inputs) {
      await mapped.check(org, settings, inputs)
      refuseUnfedInputs(settings, inputs)
    },
    // What a run holds is known, so `check` leaves nothing in doubt.
    deployWarning: undefined,
  },
  check: (scope, settings, _deployed, arriving) => checkWatched(scope, settings, arriving),
  watches: ({ agents = [] }) => agents.map((name) => ({ kind: 'agent', name })),
  view: {
    schema: z.object({
      deletedAgents: z.array(z.string()).describe('Of `agents`. One is watched again once an agent has its slug'),
    }),
    of: async ({ agents }, _row, org) => ({ deletedAgents: await missingAmong(org, agents) }),
  },
  listener,
})
