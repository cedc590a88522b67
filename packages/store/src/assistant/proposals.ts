import type { Usage } from '@skein/engine'
import { type JsonObject, type KeptYaml, parseJson, stringifyJson } from '@skein/flow'
import type { OrgDb, UnboundDb } from '../index.ts'

const KEPT_MS = 30 * 86_400_000

export type WrittenDraft = { draft: JsonObject; yaml: KeptYaml | null }

export type Evidence =
  { type: 'span'; runId: string; span: number } | { type: 'cases'; evaluationId: string; position?: number }

/** `notice` is what the person should know of the evidence, such as that it is of another revision. */
export type TurnRequest = { text: string; evidence: Evidence | null; notice: string | null }

export type TurnEnding = {
  status: 'succeeded' | 'failed' | 'cancelled'
  answer: string | null
  error: { code: string; message: string } | null
}

/** `usage` is that of the assistant, its tests and evaluations, and the measurement. */
export type Turn = TurnRequest & { runId: string; askedAt: number; usage: Usage; ending: TurnEnding | null }

export type Proposal = {
  id: string
  agent: string
  userId: string
  before: WrittenDraft
  copy: WrittenDraft
  copyVersion: number
  changedBy: string[]
  turns: Turn[]
}

type ProposalKey = { id: string; userId?: string } | { agent: string; userId: string }

export async function findProposal(db: OrgDb, where: ProposalKey): Promise<Proposal | undefined> {
  const row = await db.proposal.findFirst({ where, include: { turns: { orderBy: { position: 'asc' } } } })
  if (!row) return undefined
  const { id, agent, userId, copyVersion } = row
  return {
    ...{ id, agent, userId, copyVersion },
    before: parseJson<WrittenDraft>(row.before),
    copy: parseJson<WrittenDraft>(row.copy),
    changedBy: JSON.parse(row.changedBy),
    turns: row.turns.map(({ runId, askedAt, request, ending, inputTokens, outputTokens, costUsd, partial }) => ({
      ...(JSON.parse(request) as TurnRequest),
      ...{ runId, askedAt, usage: { inputTokens, outputTokens, costUsd, partial } },
      ending: JSON.parse(ending ?? 'null'),
    })),
  }
}

export async function findProposalOfRun(db: OrgDb, runId: string): Promise<Proposal | undefined> {
  const turn = await db.proposalTurn.findUnique({ where: { runId }, select: { proposalId: true } })
  return turn ? findProposal(db, { id: turn.proposalId }) : undefined
}

/** Stores a new proposal or a continued one, with the turn that is added to those that it has. */
export function addTurn(
  db: OrgDb,
  proposal: Proposal,
  { runId, budgetUsd }: { runId: string; budgetUsd: number },
  request: TurnRequest,
): Promise<void> {
  const { id, agent, userId, copyVersion, turns } = proposal
  const [{ orgId }, askedAt] = [db, Date.now()]
  const [before, copy] = [stringifyJson(proposal.before), stringifyJson(proposal.copy)]
  const update = { before, copy, copyVersion, changedBy: '[]', askedAt }
  return db.transaction(async (tx) => {
    await tx.proposal.upsert({ where: { id }, create: { id, orgId, agent, userId, ...update }, update })
    await tx.proposalTurn.create({
      data: {
        runId,
        orgId,
        proposalId: id,
        position: turns.length,
        request: JSON.stringify(request),
        askedAt,
        budgetUsd,
      },
    })
  })
}

export async function deleteTurn(db: OrgDb, runId: string): Promise<void> {
  await db.proposalTurn.deleteMany({ where: { runId } })
}

export async function keepEnding(db: OrgDb, runId: string, ending: TurnEnding): Promise<void> {
  await db.proposalTurn.updateMany({ where: { runId }, data: { ending: JSON.stringify(ending) } })
}

/** False if the copy is no longer as `seen` has it. */
export async function changeCopy(db: OrgDb, seen: Proposal, copy: WrittenDraft, callKey?: string): Promise<boolean> {
  const { id, copyVersion, changedBy } = seen
  const { count } = await db.proposal.updateMany({
    where: { id, copyVersion },
    data: {
      copy: stringifyJson(copy),
      copyVersion: copyVersion + 1,
      changedBy: JSON.stringify(callKey ? [...changedBy, callKey] : changedBy),
    },
  })
  return count > 0
}

export async function deleteProposal(db: OrgDb, id: string): Promise<void> {
  await db.proposal.deleteMany({ where: { id } })
}

export async function deleteOldProposals(db: UnboundDb): Promise<void> {
  await db.proposal.deleteMany({ where: { askedAt: { lt: Date.now() - KEPT_MS } } })
}
