import * as z from 'zod'
import { requirePermission } from '../../access/rights/permissions.ts'
import type { Scope } from '../../agents/context.ts'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import { SCHEMES } from '../../platform/webhook-signatures.ts'
import { mappingSchema } from '../triggers/inputs/mapped.ts'
import { parseSource, sourceSchema } from '../triggers/inputs/source.ts'
import { type AddressedTrigger, commonSettings, type SettingsIn } from '../triggers/kinds/definition.ts'
import { isCredentialHeader } from './delivery.ts'

export const webhookSchema = z.strictObject({
  kind: z.literal('webhook'),
  signature: z.enum(SCHEMES).default('standard-webhooks'),
  mapping: mappingSchema,
  session: sourceSchema.optional().describe("The path of the run's sessionId"),
  reply: z.boolean().optional().describe("Waits, and answers with the run's output"),
  event: sourceSchema
    .optional()
    .describe('The path of a key. No run starts: the body is sent as the event of that key'),
  /** For a sender that chooses the secret. Left out, the stored one is kept, or one is made where that can work. */
  secret: z.string().trim().max(1000).optional(),
  ...commonSettings,
})

export type WebhookSettings = SettingsIn<typeof webhookSchema>
export type Webhook = AddressedTrigger<WebhookSettings>

function contradictions({ event, mapping, session, reply }: WebhookSettings) {
  if (event === undefined) return []
  return Object.entries({ mapping: Object.keys(mapping).length > 0, session, reply })
    .filter(([, isSet]) => isSet)
    .map(([field]) => ({ field, message: `A webhook that sends an event starts no run, so it takes no ${field}` }))
}

function credentialHeaderAt(source = ''): string | undefined {
  const [root, name] = parseSource(source)?.segments ?? []
  return root === 'headers' && typeof name === 'string' && isCredentialHeader(name) ? name.toLowerCase() : undefined
}

/** Such a header reaches an input only if its path names it. */
export const credentialsMappedBy = ({ mapping }: WebhookSettings) =>
  Object.values(mapping).flatMap((source) => credentialHeaderAt(source) ?? [])

function pathsToCredentials({ signature, mapping, session, event }: WebhookSettings) {
  const holdsOwnSecret = (source: string) => signature === 'token' && credentialHeaderAt(source) === 'authorization'
  const mapped = Object.entries(mapping)
    .filter(([, source]) => holdsOwnSecret(source))
    .map(([name, source]) => [`mapping.${name}`, source] as const)
  return [...mapped, ...Object.entries({ session, event })].flatMap(([field, source]) => {
    const name = credentialHeaderAt(source)
    return name ? { field, message: `The header ${name} holds credentials, and is not handed on` } : []
  })
}

export async function checkSettings({ actor }: Scope, settings: WebhookSettings): Promise<void> {
  const faults = [...contradictions(settings), ...pathsToCredentials(settings)]
  if (faults.length > 0) throw invalidInput(faults)
  if (settings.event === undefined) return
  // Whoever saves it can choose its secret, and so send through it.
  requirePermission(actor, 'runs:execute')
  if (actor.agents) {
    const message = "This API key is limited to some agents, and a webhook's events reach all of them"
    throw new ApiError(403, 'forbidden', message)
  }
}
