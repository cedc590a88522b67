import { router } from './access/api/procedure.ts'
import { keysRouter } from './access/keys/router.ts'
import { passwordResetRouter } from './access/mail/router.ts'
import { ssoRouter } from './access/sso/router.ts'
import { authRouter } from './access/team/auth-router.ts'
import { teamRouter } from './access/team/router.ts'
import { deployRequestsRouter } from './agents/deploy-requests/router.ts'
import { agentsRouter } from './agents/router.ts'
import { variablesRouter } from './agents/variables/router.ts'
import { assistantRouter } from './builder/assistant/router.ts'
import { triggersRouter } from './channels/triggers/router.ts'
import { modelComparisonsRouter } from './evaluations/model-comparisons/router.ts'
import { evalsRouter } from './evaluations/router.ts'
import { budgetRouter } from './resources/budget/router.ts'
import { connectionsRouter } from './resources/connections/router.ts'
import { filesRouter } from './resources/files/router.ts'
import { knowledgeRouter } from './resources/knowledge/router.ts'
import { mcpRouter } from './resources/mcp/router.ts'
import { memoryRouter } from './resources/memory/router.ts'
import { modelsRouter } from './resources/models/router.ts'
import { oauthRouter } from './resources/oauth/router.ts'
import { ownMailRouter } from './resources/own-mail/router.ts'
import { secretsRouter } from './resources/secrets/router.ts'
import { approvalsRouter } from './runs/approvals/router.ts'
import { compareRouter } from './runs/compare/router.ts'
import { replayRouter } from './runs/replay/router.ts'
import { retentionRouter } from './runs/retention/router.ts'
import { runsRouter } from './runs/router.ts'
import { sessionsRouter } from './runs/sessions/router.ts'
import { statsRouter } from './runs/stats/router.ts'
import { traceRouter } from './runs/trace/router.ts'
import { usageRouter } from './runs/usage/router.ts'
import { waitsRouter } from './runs/waits/router.ts'

export const appRouter = router({
  auth: authRouter,
  passwordReset: passwordResetRouter,
  ownMail: ownMailRouter,
  keys: keysRouter,
  secrets: secretsRouter,
  oauth: oauthRouter,
  variables: variablesRouter,
  agents: agentsRouter,
  deployRequests: deployRequestsRouter,
  runs: runsRouter,
  trace: traceRouter,
  compare: compareRouter,
  replay: replayRouter,
  stats: statsRouter,
  usage: usageRouter,
  sessions: sessionsRouter,
  approvals: approvalsRouter,
  waits: waitsRouter,
  models: modelsRouter,
  budget: budgetRouter,
  mcp: mcpRouter,
  connections: connectionsRouter,
  files: filesRouter,
  knowledge: knowledgeRouter,
  memory: memoryRouter,
  retention: retentionRouter,
  triggers: triggersRouter,
  team: teamRouter,
  sso: ssoRouter,
  evals: evalsRouter,
  modelComparisons: modelComparisonsRouter,
  assistant: assistantRouter,
})

export type AppRouter = typeof appRouter
export type { OpenApiAbout } from '@skein/connectors/connections'
export type { DeletedWith, NamedKey } from './access/audit/deletions.ts'
export type { ImportPreview } from './evaluations/files/import.ts'
