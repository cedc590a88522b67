/**
 * The lowest role that may use each procedure and route. It is written out apart from the code, so that a new one
 * fails the access test until someone has decided this, and so does a right that is changed by mistake.
 */
const RULES = {
  anyone: `auth.session, auth.signUp, auth.signIn, auth.signOut, auth.invitation, auth.join, POST /hooks/{token},
    POST /slack/{token},
    GET /approval-links/{token}, POST /approval-links/{token},
    GET /pages/{token}, GET /pages/{token}/embed.js, POST /pages/{token}/runs, POST /pages/{token}/files,
    GET /pages/{token}/conversations/{id}, GET /pages/{token}/conversations/{id}/files/{file},
    GET /pages/{token}/conversations/{id}/messages/{message}/events,
    PUT /pages/{token}/conversations/{id}/messages/{message}/feedback,
    DELETE /pages/{token}/conversations/{id}/messages/{message}/feedback`,
  account: `auth.changePassword, auth.orgOfRun`,
  viewer: `
    auth.rights, memory.totals, agents.dependents, agents.namesUsed,
    agents.list, agents.get, agents.catalog, agents.drafts, agents.calls, agents.usedBy, agents.previewDeploy,
    agents.revisions, agents.revision, agents.export, agents.previewExport, agents.previewImport, secrets.list, models.list, mcp.endpoint,
    connections.operations, connections.known, connections.search, GET /connections/{name}/operations,
    connections.problems, GET /connections/{name}/problems,
    runs.get, runs.list, runs.input, runs.document, trace.open, trace.children, trace.rows, trace.locate, trace.span,
    trace.items, trace.member,
    trace.value, trace.search, trace.criticalPath, trace.results, trace.watch, compare.children, replay.subAgents,
    replay.list, replay.related, GET /runs, GET /runs/{id}/replays,
    usage.overTime, usage.starters, GET /usage,
    stats.byRevision, stats.overTime, sessions.list, sessions.turns, approvals.list, approvals.get, approvals.count,
    approvals.notifications,
    knowledge.list, knowledge.get, knowledge.search, memory.notes, memory.state, retention.get, retention.countOlder,
    triggers.list, triggers.nextTimes, team.members, evals.datasets, evals.shape, evals.cases, evals.caseOfRun,
    evals.list, evals.get, evals.results, evals.compare, evals.gate, evals.gatesReading, evals.checks, evals.coverage,
    triggers.deliveries, GET /agents/{agent}/triggers/{name}/deliveries,
    variables.list, GET /variables,
    GET /secrets, GET /files/{id}, GET /models, GET /knowledge, GET /knowledge/{name}, POST /knowledge/{name}:search,
    GET /agents, GET /agents/{agent}, GET /agents/{agent}/export, GET /agents/{agent}/revisions,
    GET /agents/{agent}/{revision}, GET /runs/{id}, GET /runs/{id}/trace, GET /runs/{id}/events, GET /approvals,
    GET /openapi.json, GET /agent.schema.json, GET /signatures, GET /retention, GET /agents/{agent}/datasets,
    GET /agents/{agent}/datasets/{name}, GET /agents/{agent}/evaluations, GET /agents/{agent}/evaluations/{id},
    GET /agents/{agent}/evaluations/{id}/cases, GET /agents/{agent}/evaluations/{id}/comparison,
    GET /agents/{agent}/gate, GET /agents/{agent}/triggers`,
  approver: `approvals.decide, POST /approvals/{id}:decide, approvals.notifyAgain,
    POST /approvals/{id}/notifications/{position}:resend`,
  editor: `
    agents.create, agents.duplicate, agents.saveDraft, agents.saveDrafts, agents.restore, agents.import,
    POST /agents:import, runs.test, waits.sendEvent, waits.skip, POST /files, mcp.tools, GET /mcp-servers/{name}/tools,
    connections.columns, evals.createDataset, evals.deleteDataset, evals.addCase, evals.changeCase, evals.changeScorer,
    evals.addRuns, evals.removeCase, evals.restoreCase, evals.moveValues, evals.start, evals.cancel, evals.runChecks,
    PUT /agents/{agent}/datasets/{name}, POST /agents/{agent}/datasets:preview, DELETE /agents/{agent}/datasets/{name},
    POST /agents/{agent}/datasets/{name}:evaluate, POST /agents/{agent}/evaluations/{id}:cancel`,
  // The samples are of live runs and live memory. editor-role.test.ts has what an editor may do to those of tests.
  builder: `
    agents.delete, agents.deploy, agents.startCanary, agents.setCanaryShare, runs.cancel, replay.preview,
    replay.start, sessions.delete, knowledge.create, knowledge.save, knowledge.delete, knowledge.readAgain,
    knowledge.deleteDocument, memory.findScopeId, memory.deleteNotes, memory.deleteState, triggers.put, triggers.enable,
    triggers.delete, evals.setGate,
    GET /openai/models, GET /openai/models/{model}, POST /openai/chat/completions,
    triggers.delivery, GET /agents/{agent}/triggers/{name}/deliveries/{id},
    POST /mcp, GET /mcp, DELETE /mcp, PUT /knowledge/{name},
    DELETE /knowledge/{name}, POST /knowledge/{name}/documents, DELETE /knowledge/{name}/documents/{id},
    DELETE /agents/{agent}, POST /agents/{agent}:deploy, POST /agents/{agent}:canary,
    POST /agents/{agent}/{revision}:deploy, POST /agents/{agent}:execute, POST /agents/{agent}/{revision}:execute,
    POST /agents/{agent}:stream, POST /agents/{agent}/{revision}:stream, POST /runs/{id}:cancel, POST /runs/{id}:replay,
    POST /v1/tenants/{org}/agents/{agent}:execute,
    PUT /agents/{agent}/gate, DELETE /agents/{agent}/gate, PUT /agents/{agent}/triggers/{name},
    POST /agents/{agent}/triggers/{name}:pause, POST /agents/{agent}/triggers/{name}:resume,
    DELETE /agents/{agent}/triggers/{name}, POST /events`,
  admin: `
    keys.list, keys.create, keys.revoke, secrets.oauthSettings, secrets.put, secrets.test, secrets.delete, models.save,
    models.test, models.delete, mcp.list, mcp.save, mcp.delete, retention.set, triggers.outgoing.list,
    triggers.outgoing.put, triggers.outgoing.delete, triggers.outgoing.test, triggers.outgoing.deliveries,
    triggers.outgoing.resend, team.setRole, team.remove, team.invitations, team.invite, team.revokeInvitation,
    team.createOrg, team.audit, team.auditAreas,
    oauth.redirectUri, oauth.settings, oauth.start, oauth.startMcp, oauth.status, oauth.cancel,
    variables.put, variables.delete, PUT /variables/{name}, DELETE /variables/{name},
    PUT /secrets/{name}, POST /secrets/{name}:test, DELETE /secrets/{name}, PUT /models/{name}, DELETE /models/{name},
    connections.list, connections.save, connections.delete, connections.test, GET /connections, PUT /connections/{name},
    DELETE /connections/{name}, POST /connections/{name}:test, connections.inspect,
    GET /mcp-servers, PUT /mcp-servers/{name}, DELETE /mcp-servers/{name}, GET /audit, PUT /retention, GET /webhooks,
    PUT /webhooks/{name}, DELETE /webhooks/{name}, POST /webhooks/{name}:test, GET /webhooks/{name}/deliveries,
    POST /webhooks/{name}/deliveries/{id}:resend`,
}

export const LOWEST_ROLE = new Map(
  Object.entries(RULES).flatMap(([role, names]) => names.split(',').map((name) => [name.trim(), role])),
)

/** The roles that a rule refuses. An approver and an editor each lack what the other may do. */
export const REFUSED = {
  viewer: [],
  approver: ['viewer', 'editor'],
  editor: ['viewer', 'approver'],
  builder: ['viewer', 'approver', 'editor'],
  admin: ['viewer', 'approver', 'editor', 'builder'],
}
