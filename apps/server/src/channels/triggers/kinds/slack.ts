import type { IncomingHttpHeaders } from 'node:http'
import * as z from 'zod'
import { ApiError, invalidInput, notFound } from '../../../platform/errors.ts'
import { named } from '../../../platform/http/answers.ts'
import { parseJsonBody } from '../../../platform/http/json-body.ts'
import { verify } from '../../../platform/webhook-signatures.ts'
import { connectionNameSchema } from '../../../resources/names.ts'
import { requireChatShape } from '../../chat-tools/inputs.ts'
import { answersThrough, undeliveredOf, undeliveredSchema } from '../../chat-tools/kind.ts'
import { receiveMessage } from '../../chat-tools/receive.ts'
import { faultOfConnection, useSlack } from '../../chat-tools/slack/connection.ts'
import { challengeIn, messageIn } from '../../chat-tools/slack/events.ts'
import { slackTool } from '../../chat-tools/slack/tool.ts'
import { type Org, route } from '../../context.ts'
import { addressOf, addressSchema } from './address-view.ts'
import { type AddressedTrigger, commonSettings, defineTriggerKind, type SettingsIn } from './definition.ts'

const schema = z.strictObject({
  kind: z.literal('slack'),
  /** Left out until the app exists: Slack wants the trigger's address before it gives a token. */
  connection: connectionNameSchema.optional(),
  ...commonSettings,
})

const receiptSchema = named(
  'SlackReceipt',
  z.object({ challenge: z.string().optional().describe("The answer to Slack's check of the address") }),
)

type Settings = SettingsIn<typeof schema>

/** Only the trigger shows what is wrong with its connection, since the sender is not known yet. */
async function signingSecretOf(org: Org, trigger: AddressedTrigger<Settings>): Promise<string> {
  try {
    const secret = await useSlack(org, trigger.settings, async (_driver, { signingSecret }) => signingSecret)
    if (secret) return secret
    throw new ApiError(424, 'connection-error', "The connection's signing secret is empty")
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    throw new ApiError(401, 'bad-signature', 'The signature cannot be checked', {}, error.inWords)
  }
}

async function receive(org: Org, trigger: AddressedTrigger<Settings>, headers: IncomingHttpHeaders, bytes: Buffer) {
  // Slack may check the address as the app is made, when no secret is known yet. The answer grants nothing.
  const early = trigger.settings.connection === undefined && challengeIn(parseJsonBody(bytes))
  if (early) return { challenge: early }
  verify('slack', await signingSecretOf(org, trigger), headers, bytes)
  const body = parseJsonBody(bytes)
  const message = messageIn(body)
  if (message) await receiveMessage(org, trigger, message)
  return { challenge: challengeIn(body) }
}

const FOLDER = 'slack'

export const slack = defineTriggerKind(schema, {
  label: 'Slack bot',
  dependent: 'slackBot',
  ...answersThrough<Settings>(slackTool),
  async check(scope, { connection }, deployed) {
    requireChatShape(deployed)
    const message = connection && (await faultOfConnection(scope, connection))
    if (message) throw invalidInput([{ field: 'connection', message }])
  },
  needs: ({ connection }) => (connection ? [{ kind: 'connection', name: connection }] : []),
  view: {
    schema: addressSchema.extend({
      problem: z.string().nullable().describe('Why its connection cannot serve it'),
      undelivered: undeliveredSchema,
    }),
    of: async ({ connection }, { id, token }, org) => ({
      ...addressOf(org, FOLDER, token),
      problem: (await faultOfConnection(org, connection)) ?? null,
      undelivered: await undeliveredOf(org, id),
    }),
  },
  folder: FOLDER,
  routes: (triggerAt) => [
    route({
      method: 'POST',
      path: '/slack/{token}',
      permission: 'signature',
      summary: "Deliver an event of Slack's Events API",
      // The signature is over the bytes as they came.
      readBody: (http) => http.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes)),
      answers: { 200: receiptSchema },
      async handle({ scope, params, request: { headers, body } }) {
        const trigger = await triggerAt(scope, params.token)
        if (!trigger) throw notFound('There is no Slack bot at this address')
        return receive(scope, trigger, headers, Buffer.isBuffer(body) ? body : Buffer.alloc(0)).catch(async (error) => {
          if (error instanceof ApiError) await trigger.countRefusal(error.inWords)
          throw error
        })
      },
    }),
  ],
})
