import { agentsFeature } from './agents/feature.ts'
import { approvalsFeature } from './approvals/feature.ts'
import type { Feature } from './base/app.ts'
import { dispatchFeature } from './dispatch/feature.ts'
import { evalsFeature } from './evals/feature.ts'
import { filesFeature } from './files/feature.ts'
import { keysFeature } from './keys/feature.ts'
import { knowledgeFeature } from './knowledge/feature.ts'
import { mcpFeature } from './mcp/feature.ts'
import { memoryFeature } from './memory/feature.ts'
import { metricsFeature } from './metrics/feature.ts'
import { modelsFeature } from './models/feature.ts'
import { openapiFeature } from './openapi/feature.ts'
import { orgsFeature } from './orgs/service.ts'
import { replayFeature } from './replay/feature.ts'
import { retentionFeature } from './retention/feature.ts'
import { runsFeature } from './runs/feature.ts'
import { secretsFeature } from './secrets/feature.ts'
import { teamFeature } from './team/feature.ts'
import { telemetryFeature } from './telemetry/feature.ts'
import { triggersFeature } from './triggers/feature.ts'

/** Each stands on those before it: the examples need their model, and dispatch starts last and stops first. */
export const features: readonly Feature[] = [
  secretsFeature,
  filesFeature,
  modelsFeature,
  mcpFeature,
  knowledgeFeature,
  memoryFeature,
  agentsFeature,
  orgsFeature,
  keysFeature,
  telemetryFeature,
  metricsFeature,
  runsFeature,
  replayFeature,
  approvalsFeature,
  teamFeature,
  openapiFeature,
  retentionFeature,
  evalsFeature,
  triggersFeature,
  dispatchFeature,
]
