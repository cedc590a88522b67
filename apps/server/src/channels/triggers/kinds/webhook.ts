import * as z from 'zod'
import { webhookInputs } from '../../webhooks/inputs.ts'
import { hookRoute } from '../../webhooks/route.ts'
import { needsSecret, secretRules } from '../../webhooks/secret.ts'
import { checkSettings, webhookSchema } from '../../webhooks/settings.ts'
import { addressOf, addressSchema } from './address-view.ts'
import { defineTriggerKind } from './definition.ts'

const FOLDER = 'hooks'

export const webhook = defineTriggerKind(webhookSchema, {
  label: 'webhook',
  dependent: 'incomingWebhook',
  inputs: webhookInputs,
  check: checkSettings,
  view: {
    schema: addressSchema.extend({
      needsSecret: z.boolean().describe("It refuses every delivery until it is saved with its sender's `secret`"),
    }),
    of: async (settings, { token, sealedSecret }, org) => ({
      ...addressOf(org, FOLDER, token),
      needsSecret: needsSecret(settings, sealedSecret !== null),
    }),
  },
  secret: secretRules,
  needsSecret,
  folder: FOLDER,
  routes: (triggerAt) => [hookRoute(triggerAt)],
})
