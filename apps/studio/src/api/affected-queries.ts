import type { AppRouter } from '@skein/server/router'
import type { AnyTRPCProcedure, TRPCProcedureType } from '@trpc/server'

type PathsIn<Routes, Type extends TRPCProcedureType> = {
  [Name in keyof Routes & string]: Routes[Name] extends AnyTRPCProcedure
    ? Routes[Name]['_def']['type'] extends Type
      ? Name
      : never
    : `${Name}.${PathsIn<Routes[Name], Type>}`
}[keyof Routes & string]

type WithPrefixes<Path> = Path extends `${infer Head}.${infer Rest}` ? Head | `${Head}.${WithPrefixes<Rest>}` : Path

/** A query, or a router, which stands for all of its queries. */
export type QueryPath = WithPrefixes<PathsIn<AppRouter['_def']['record'], 'query'>>

/** The changes that send a file, and so go to a REST route. */
export type UploadMutation = 'upload.document' | 'upload.dataset'

export type MutationPath = PathsIn<AppRouter['_def']['record'], 'mutation'> | UploadMutation

/** These ask a service outside Skein, which may hang, so no change waits for them. */
export const OUTSIDE_QUERIES: readonly QueryPath[] = ['mcp.tools', 'connections.known', 'connections.problems']

const AUDIT = ['team.audit', 'team.auditAreas'] as const
const PREVIEWS = ['agents.previewDeploy', 'agents.previewExport', 'agents.previewImport'] as const
/** What tells of the keys, triggers, datasets and gates that belong to an agent. */
const DEPENDENTS = ['agents.dependents', 'agents.namesUsed', ...PREVIEWS] as const
/** What checks a document against the models, collections, MCP servers, secrets and variables that exist. */
const CATALOG = [
  'agents.catalog',
  'evals.shape',
  'evals.coverage',
  'evals.checks',
  'replay.preview',
  ...DEPENDENTS,
] as const

/** Datasets are shown in the draft's names, and a secret or a variable lists the agents that use it. */
const DRAFT = [
  'agents',
  'evals',
  'modelComparisons.steps',
  'modelComparisons.choices',
  'deployRequests.review',
  'secrets.list',
  'variables',
  'connections.list',
  'mcp.list',
  'replay.preview',
  'replay.subAgents',
] as const
/** Triggers are shown in the deployed revision's names. */
const RELEASE = [...DRAFT, 'triggers.list', 'connections.problems', ...AUDIT] as const
const RUN_LISTS = ['runs.list', 'stats', 'usage'] as const
const RUN_STATUS = ['runs.get', 'replay.list', 'compare', 'approvals', ...RUN_LISTS] as const
const DATASET = ['evals.datasets', 'evals.cases', 'evals.coverage', 'evals.checks', ...DEPENDENTS] as const
const EVALUATION = [
  'evals.list',
  'evals.get',
  'evals.results',
  'evals.compare',
  'evals.checks',
  'evals.ofRequest',
  'modelComparisons.list',
  'modelComparisons.get',
  ...RUN_LISTS,
] as const
const KEY = ['keys', ...DEPENDENTS, ...AUDIT] as const
/** The settings of a connection or an MCP server name secrets and variables, so a change to one shows in the others. */
const VALUE_OR_SERVER = ['secrets', 'variables', 'connections', 'mcp.list', 'mcp.tools', ...CATALOG, ...AUDIT] as const
/** A collection tells whether its embedding model has changed. */
const MODEL = ['models', 'assistant.settings', 'knowledge', ...CATALOG, ...AUDIT] as const
/** A model that a collection embeds with is no choice for the assistant. */
const COLLECTION = ['knowledge', 'assistant.settings', ...CATALOG] as const
const TRIGGER = ['triggers.list', ...DEPENDENTS, ...AUDIT] as const
const WEBHOOK = ['triggers.outgoing', ...DEPENDENTS, ...AUDIT] as const

/** The queries whose answers each change can alter. A new mutation does not compile until it has an entry. */
export const AFFECTED_QUERIES: Record<MutationPath, readonly QueryPath[]> = {
  // These change nothing that is shown, or are followed by a new session or a page load.
  'auth.signUp': [],
  'auth.signIn': [],
  'auth.signOut': [],
  'auth.invitation': [],
  'auth.join': [],
  'auth.changePassword': [],
  'auth.startSignOn': [],
  'passwordReset.ask': [],
  'passwordReset.open': [],
  'passwordReset.finish': [],
  'team.createOrg': [],
  'sso.test': [],
  'secrets.test': [],
  'oauth.start': [],
  'oauth.startMcp': [],
  'models.test': [],
  'connections.inspect': [],
  'connections.columns': [],
  'memory.findScopeId': [],

  'agents.create': DRAFT,
  'agents.duplicate': DRAFT,
  'agents.saveDraft': DRAFT,
  'agents.saveDrafts': DRAFT,
  'agents.restore': DRAFT,
  'agents.deploy': RELEASE,
  'agents.startCanary': RELEASE,
  'agents.setCanaryShare': RELEASE,
  'agents.import': [...RELEASE, ...VALUE_OR_SERVER],
  'agents.delete': [...RELEASE, 'deployRequests', 'keys', 'triggers.outgoing', 'memory', 'sessions', ...RUN_STATUS],

  'deployRequests.ask': ['deployRequests', ...AUDIT],
  'deployRequests.withdraw': ['deployRequests', ...AUDIT],
  'deployRequests.reject': ['deployRequests', ...AUDIT],
  'deployRequests.approve': ['deployRequests', ...RELEASE],
  'deployRequests.markRead': ['deployRequests'],

  'runs.test': RUN_LISTS,
  'runs.cancel': RUN_STATUS,
  'waits.sendEvent': RUN_STATUS,
  'waits.skip': RUN_STATUS,
  'replay.start': ['replay.list', ...RUN_LISTS],
  'approvals.decide': [...RUN_STATUS, ...AUDIT],
  'approvals.notifyAgain': ['approvals'],
  'assistant.setSettings': ['assistant.settings', ...AUDIT],
  'assistant.ask': ['assistant.proposal', ...RUN_LISTS],
  'assistant.describe': ['assistant.proposal', ...DRAFT, ...RUN_LISTS],
  'assistant.stop': ['assistant.proposal', ...RUN_STATUS],
  'assistant.close': ['assistant.proposal', ...DATASET, ...RUN_STATUS],
  'budget.set': ['budget', ...AUDIT],
  'retention.set': ['retention', ...RUN_LISTS, ...AUDIT],
  'sessions.delete': ['sessions', 'memory', ...AUDIT],
  'memory.deleteNotes': ['memory', ...AUDIT],
  'memory.deleteState': ['memory', ...AUDIT],

  'evals.createDataset': DATASET,
  'evals.deleteDataset': [...DATASET, ...AUDIT],
  'evals.addCase': DATASET,
  'evals.addRuns': DATASET,
  'evals.changeCase': DATASET,
  'evals.removeCase': [...DATASET, ...AUDIT],
  'evals.restoreCase': DATASET,
  'evals.moveValues': DATASET,
  'evals.changeScorer': DATASET,
  'upload.dataset': DATASET,
  'evals.start': EVALUATION,
  'evals.runChecks': EVALUATION,
  'evals.evaluateRequest': EVALUATION,
  'evals.cancel': EVALUATION,
  'modelComparisons.start': EVALUATION,
  'modelComparisons.cancel': EVALUATION,
  'modelComparisons.choose': [...DRAFT, 'modelComparisons.list', 'modelComparisons.get'],
  'evals.setGate': ['evals.gate', 'evals.gatesReading', 'evals.checks', ...DEPENDENTS, ...AUDIT],

  'secrets.put': VALUE_OR_SERVER,
  'secrets.delete': VALUE_OR_SERVER,
  // It may come too late.
  'oauth.cancel': VALUE_OR_SERVER,
  'variables.put': VALUE_OR_SERVER,
  'variables.delete': VALUE_OR_SERVER,
  // An MCP server lists its tools anew.
  'connections.test': ['connections.list', 'connections.known', 'connections.problems'],
  'connections.save': [...VALUE_OR_SERVER, 'ownMail'],
  'connections.delete': [...VALUE_OR_SERVER, 'ownMail'],
  'mcp.save': VALUE_OR_SERVER,
  'mcp.delete': VALUE_OR_SERVER,
  'models.save': MODEL,
  'models.delete': MODEL,
  'knowledge.create': COLLECTION,
  'knowledge.save': COLLECTION,
  'knowledge.delete': [...COLLECTION, ...AUDIT],
  'knowledge.readAgain': ['knowledge'],
  'knowledge.deleteDocument': ['knowledge', ...AUDIT],
  'upload.document': ['knowledge'],
  // A search may queue documents to be read again.
  'knowledge.search': ['knowledge'],

  'triggers.put': TRIGGER,
  'triggers.enable': TRIGGER,
  'triggers.delete': TRIGGER,
  'triggers.outgoing.put': WEBHOOK,
  'triggers.outgoing.delete': WEBHOOK,
  'triggers.outgoing.test': ['triggers.outgoing'],
  'triggers.outgoing.resend': ['triggers.outgoing'],

  'keys.create': KEY,
  'keys.revoke': KEY,
  'sso.save': ['sso', ...AUDIT],
  'sso.remove': ['sso', ...AUDIT],
  'sso.allowPasswords': ['sso', ...AUDIT],
  // A change of role also revokes the member's invitations.
  'team.setRole': ['team', 'sso', 'ownMail'],
  'team.remove': ['team', 'sso', 'ownMail'],
  'ownMail.choose': ['ownMail', 'agents.dependents', ...AUDIT],
  'team.invite': ['team.invitations', ...AUDIT],
  'team.revokeInvitation': ['team.invitations', ...AUDIT],
}
