import type { Route } from './access/api/route.ts'
import { auditRoutes } from './access/audit/routes.ts'
import { agentRoutes } from './agents/routes.ts'
import { variableRoutes } from './agents/variables/routes.ts'
import type { ChannelServices } from './channels/context.ts'
import { mcpEndpointRoutes } from './channels/mcp/routes.ts'
import { openAiRoutes } from './channels/openai/routes.ts'
import { openApiRoutes } from './channels/openapi/routes.ts'
import { endpointRoutes } from './channels/outgoing-webhooks/routes.ts'
import { fruxonRoute } from './channels/rest/fruxon.ts'
import { replayRoutes } from './channels/rest/replay-routes.ts'
import { runRoutes } from './channels/rest/routes.ts'
import { triggerRoutes } from './channels/triggers/routes.ts'
import { evalRoutes } from './evaluations/routes.ts'
import { budgetRoutes } from './resources/budget/routes.ts'
import { connectionRoutes } from './resources/connections/routes.ts'
import { fileRoutes } from './resources/files/routes.ts'
import { knowledgeRoutes } from './resources/knowledge/routes.ts'
import { mcpServerRoutes } from './resources/mcp/routes.ts'
import { modelRoutes } from './resources/models/routes.ts'
import { secretRoutes } from './resources/secrets/routes.ts'
import { approvalLinkRoutes } from './runs/approvals/links/routes.ts'
import { approvalRoutes } from './runs/approvals/routes.ts'
import { retentionRoutes } from './runs/retention/routes.ts'
import { usageRoutes } from './runs/usage/routes.ts'
import { eventRoutes } from './runs/waits/routes.ts'

/** Every REST route. `router.ts` has the studio's procedures. */
export const routes: readonly Route<ChannelServices>[] = [
  ...secretRoutes,
  ...variableRoutes,
  ...fileRoutes,
  ...modelRoutes,
  ...budgetRoutes,
  ...mcpEndpointRoutes,
  ...mcpServerRoutes,
  ...connectionRoutes,
  ...knowledgeRoutes,
  ...agentRoutes,
  ...runRoutes,
  fruxonRoute,
  ...openAiRoutes,
  ...replayRoutes,
  ...approvalRoutes,
  ...approvalLinkRoutes,
  ...eventRoutes,
  ...auditRoutes,
  ...openApiRoutes,
  ...retentionRoutes,
  ...usageRoutes,
  ...evalRoutes,
  ...triggerRoutes,
  ...endpointRoutes,
]
