import { SharedMemory } from '@skein/engine'
import { deleteAgentMemory } from '@skein/store/memory'
import { loadAuth } from './access/auth/accounts.ts'
import { SetUpToken } from './access/auth/set-up-token.ts'
import type { AccessServices } from './access/context.ts'
import { KeyAuthenticator } from './access/keys/authenticator.ts'
import { keyDependents } from './access/keys/dependents.ts'
import { prepareOrgs } from './access/orgs/service.ts'
import type { AgentServices } from './agents/context.ts'
import { dependencyIndex } from './agents/dependents/dependency-index.ts'
import { liveProblemsThrough } from './agents/dependents/live-problems.ts'
import { agentsBrokenByConnection } from './agents/deploy/connection-change.ts'
import { deployRequestDependents } from './agents/deploy-requests/dependents.ts'
import { Documents } from './agents/registry/documents.ts'
import { DraftCache } from './agents/registry/draft-cache.ts'
import { Registries } from './agents/registry/registry.ts'
import { deployExamples } from './agents/transfer/examples.ts'
import { VariableSets } from './agents/variables/variable-sets.ts'
import { BuildingPorts } from './builder/assistant/ports.ts'
import { handleStoredMessage } from './channels/chat-tools/stored-message.ts'
import type { ChannelServices } from './channels/context.ts'
import { outgoingWebhookDependents } from './channels/outgoing-webhooks/dependents.ts'
import { WebhookSender } from './channels/outgoing-webhooks/sender.ts'
import { triggerDependents } from './channels/triggers/dependencies.ts'
import { tellTrigger } from './channels/triggers/listeners.ts'
import { createWebhookRefusals } from './channels/triggers/refusals.ts'
import { createScheduler } from './channels/triggers/scheduler.ts'
import { findTrigger } from './channels/triggers/service.ts'
import { triggersInBundles } from './channels/triggers/transfer.ts'
import type { EvaluationServices } from './evaluations/context.ts'
import { createEvaluationDependents } from './evaluations/dependents.ts'
import { createCaseSweeper } from './evaluations/discard-cases.ts'
import { Converter } from './evaluations/files/converter.ts'
import { addExampleDatasets } from './evaluations/files/examples.ts'
import { evaluationGate } from './evaluations/gate/enforce.ts'
import { Evaluator } from './evaluations/running/evaluator.ts'
import { evaluationsInBundles } from './evaluations/transfer/part.ts'
import { AfterAnswer } from './platform/after-answer.ts'
import { Cached } from './platform/cached.ts'
import type { Platform } from './platform/context.ts'
import type { Loop } from './platform/loop.ts'
import { Outbox } from './platform/outbox.ts'
import { Budgets } from './resources/budget/budgets.ts'
import { createOperationSweeper } from './resources/connections/operation-sets.ts'
import { needsOfConnections } from './resources/connections/references.ts'
import { Connections } from './resources/connections/registry.ts'
import { Connectors } from './resources/connectors.ts'
import type { ResourceServices } from './resources/context.ts'
import { modelsOfCollections } from './resources/knowledge/dependents.ts'
import { Indexer } from './resources/knowledge/indexer.ts'
import { readOperatorServers } from './resources/mcp/operator-servers.ts'
import { createToolListLoop } from './resources/mcp/refresh.ts'
import { McpServers } from './resources/mcp/servers.ts'
import { ToolLists } from './resources/mcp/tool-lists.ts'
import { MemoryScopeIds } from './resources/memory/scope-ids.ts'
import { createScratchSweeper } from './resources/memory/scratch-sweeper.ts'
import { fallbacksOfModels } from './resources/models/fallbacks.ts'
import { Models } from './resources/models/registry.ts'
import { addSimulatedModel } from './resources/models/service.ts'
import { needsOfOwnMail } from './resources/own-mail/choice.ts'
import { sendOwnMail } from './resources/own-mail/send.ts'
import { Secrets } from './resources/secrets/values.ts'
import { routes } from './routes.ts'
import { sendApprovalLink } from './runs/approvals/links/send.ts'
import type { RunServices } from './runs/context.ts'
import type { DispatchServices } from './runs/dispatch/context.ts'
import { LocalDispatcher } from './runs/dispatch/local-dispatcher.ts'
import { RunPorts } from './runs/dispatch/ports.ts'
import { QueueDispatcher } from './runs/dispatch/queue-dispatcher.ts'
import { logEndedRuns } from './runs/metrics/observers.ts'
import type { MetricsServer } from './runs/metrics/server.ts'
import { createMetricsServer } from './runs/metrics/server.ts'
import { RunFeed } from './runs/records/feed.ts'
import { JournalCache } from './runs/records/journal-cache.ts'
import { createRetentionLoop } from './runs/retention/service.ts'
import { conversationDependents } from './runs/sessions/conversations.ts'
import { openRunExporter } from './runs/telemetry/open.ts'
import { createUsageLoop } from './runs/usage/upkeep.ts'

/** Every service of one server or worker. Only the files beside this one, and `commands`, see them all. */
export type App = ChannelServices & { scratchSweeper: Loop; metricsServer: MetricsServer | undefined }

/** A service that works in the background, or holds something open. */
export type Lifecycle = {
  /** In the order of the list, before the server listens. */
  start?(): unknown
  /** In reverse order, once no new connection is taken. Requests in flight can still be answered. */
  stop?(): unknown
}

/** Builds each layer's services on those of the layer below. Nothing runs until the `lifecycles` are started. */
export async function createServices(platform: Platform): Promise<{ app: App; lifecycles: Lifecycle[] }> {
  const { settings, log, cipher, peers } = platform

  const connectors = new Connectors(settings)

  // `sendOwnMail`, `setUpOrg` and `usage` are answered by a higher layer. They are first called once `app` is whole.
  const access: AccessServices = {
    ...platform,
    auth: new Cached(() => loadAuth(platform)),
    setUpToken: new SetUpToken(cipher),
    keys: new KeyAuthenticator(platform),
    http: connectors.http,
    afterAnswer: new AfterAnswer(log),
    sendOwnMail: (org, letter) => sendOwnMail({ ...org, app }, letter),
    async setUpOrg(org) {
      for (const add of [addSimulatedModel, deployExamples, addExampleDatasets]) await add({ ...org, app })
    },
  }

  const budgets = new Budgets(platform)
  const models = new Models(platform, budgets)
  const connections = new Connections(platform)
  const resources: ResourceServices = {
    ...access,
    connectors,
    models,
    budgets,
    secrets: new Secrets(platform, connectors.http),
    mcpServers: new McpServers(platform, connections.sets, readOperatorServers(settings.dataDir)),
    toolLists: new ToolLists(),
    connections,
    indexer: new Indexer({ ...platform, connectors, models }),
    memoryScopes: new MemoryScopeIds(platform),
    usage: {
      index: (org) => dependencyIndex({ ...org, app }),
      betweenDeploys: (org, work) => app.registries.change(org, work),
      brokenByConnection: (org, name, describe) => agentsBrokenByConnection({ ...org, app }, name, describe),
      liveProblemsThrough: (org, names) => liveProblemsThrough({ ...org, app }, names),
    },
  }
  const scratchSweeper = createScratchSweeper(platform)

  const documents = new Documents()
  const agents: AgentServices = {
    ...resources,
    documents,
    variableSets: new VariableSets(),
    drafts: new DraftCache(settings.limits),
    registries: new Registries(platform, documents),
    bundleParts: [triggersInBundles, evaluationsInBundles],
    deployGuards: [evaluationGate],
    dependentSources: [
      { dependencies: needsOfConnections },
      { dependencies: modelsOfCollections },
      { dependencies: fallbacksOfModels },
      { dependencies: needsOfOwnMail },
      { deleteAgent: async ({ db }, slug) => ({ deletedWith: await deleteAgentMemory(db, slug) }) },
      keyDependents,
      deployRequestDependents,
      conversationDependents,
      createEvaluationDependents(),
      triggerDependents,
      outgoingWebhookDependents,
    ],
  }

  const exporter = await openRunExporter(process.env, log)
  const metricsServer = await createMetricsServer(platform)
  const outbox = new Outbox(platform, {
    'run-event': (entry) => tellTrigger(app, entry),
    'chat-message': (entry) => handleStoredMessage(app, entry),
    'approval-link': (entry) => sendApprovalLink(app, entry),
  })
  const buildingPorts = new BuildingPorts(() => app)
  const dispatch: DispatchServices = {
    ...agents,
    feed: new RunFeed(peers),
    journals: new JournalCache(),
    ports: new RunPorts(resources, buildingPorts),
    sharedMemory: new SharedMemory(settings.limits.runMemoryBytes),
    endListeners: [exporter?.onRunEnded, logEndedRuns(log), metricsServer?.metrics.onRunEnded].filter((one) => !!one),
  }
  const { databaseUrl } = settings
  const runs: RunServices = {
    ...dispatch,
    dispatcher: databaseUrl ? new QueueDispatcher(dispatch, databaseUrl) : new LocalDispatcher(dispatch),
    retention: createRetentionLoop(platform),
    outbox,
    findTrigger,
  }

  const evaluations: EvaluationServices = { ...runs, evaluator: new Evaluator(runs), converter: new Converter() }

  const channels: ChannelServices = {
    ...evaluations,
    webhookSender: new WebhookSender(runs),
    webhookRefusals: createWebhookRefusals(platform),
    routes,
  }

  const app: App = { ...channels, scratchSweeper, metricsServer }
  const lifecycles: (Lifecycle | undefined)[] = [
    app.keys.uses,
    connectors,
    createToolListLoop(resources),
    app.toolLists,
    app.connections,
    { stop: () => app.afterAnswer.settled() },
    createOperationSweeper(platform),
    budgets.loop,
    app.indexer,
    scratchSweeper,
    { start: () => prepareOrgs(access) },
    exporter,
    metricsServer,
    app.retention,
    createUsageLoop(platform),
    app.converter,
    createCaseSweeper(platform),
    app.evaluator,
    createScheduler(runs),
    app.webhookSender,
    outbox,
    app.webhookRefusals,
    // Whoever still waits for a run once dispatch has stopped is answered with the run as it stands.
    { stop: () => app.feed.close() },
    { start: () => app.dispatcher.open(), stop: () => app.dispatcher.close() },
    buildingPorts,
  ]
  return { app, lifecycles: lifecycles.filter((one) => !!one) }
}
