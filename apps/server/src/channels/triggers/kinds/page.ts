import { randomBytes } from 'node:crypto'
import { chatShapeOf, contextKeysIn } from '@skein/flow'
import * as z from 'zod'
import { deployedDocument } from '../../../agents/dependents/names.ts'
import { todayOf } from '../../pages/budget.ts'
import { pageInputs } from '../../pages/inputs.ts'
import { pageRoutes } from '../../pages/routes.ts'
import { pageSchema } from '../../pages/settings.ts'
import { addressOf, addressSchema } from './address-view.ts'
import { defineTriggerKind } from './definition.ts'

/** HS256 needs a key as long as its hash. Every visitor holds a token against which a short one could be guessed. */
const SECRET_BYTES = 32

const viewSchema = addressSchema.extend({
  embed: z.string().nullable().describe('The line that puts it on another site, if SKEIN_PUBLIC_URL is set'),
  shape: z.enum(['chat', 'form']).describe('What the deployed revision makes it'),
  missingContext: z
    .array(z.string())
    .describe('The keys that the agent reads, if some visitors bring no context at all'),
  today: z
    .object({
      runs: z.int(),
      spentUsd: z.number().describe('What counts against maxCostUsdPerDay'),
      unpricedRuns: z.int().describe('Those whose cost is not known in full, and which count at an assumed price'),
      isSpent: z.boolean().describe('It takes no more messages today'),
    })
    .describe('Since midnight in UTC'),
})

const FOLDER = 'pages'

export const page = defineTriggerKind(pageSchema, {
  label: 'page',
  dependent: 'page',
  inputs: pageInputs,
  view: {
    schema: viewSchema,
    async of({ maxCostUsdPerDay, identity }, row, org): Promise<z.infer<typeof viewSchema>> {
      const address = addressOf(org, FOLDER, row.token)
      const document = await deployedDocument(org, row.agent)
      const alwaysHasContext = identity === 'required' || row.sealedContext !== null
      return {
        ...address,
        embed: address.url && `<script src="${address.url}/embed.js" async></script>`,
        shape: document && chatShapeOf(document) ? 'chat' : 'form',
        missingContext: document && !alwaysHasContext ? contextKeysIn(document) : [],
        today: await todayOf(org, row, maxCostUsdPerDay),
      }
    },
  },
  secret: {
    create: () => randomBytes(SECRET_BYTES).toString('base64url'),
    faultIn: (secret) => (secret.length < SECRET_BYTES ? `Expected at least ${SECRET_BYTES} characters` : undefined),
  },
  folder: FOLDER,
  routes: pageRoutes,
})
