import { type AgentDocument, Compiler, callsIn, isEqual, type Path, type UsedName } from '@skein/flow'
import { type RefactorResult, renameAcross, renameArm, renameStep } from '@skein/flow/refactor'
import { queryClient } from '../../api/query-client.ts'
import { client, trpc } from '../../api/trpc.ts'
import { toast } from '../../ui/index.ts'
import { edit, getCatalog, getDocument, recordSharedChange, withOperationsOf } from '../draft/index.ts'
import { type FieldRename, openRefactoring } from './open.ts'
import { deployedName, documentsConcerned, planRename } from './rename-plan.ts'

/** `Refactorings` keeps these at hand, so that a rename need not wait for them. */
function usedNames(): UsedName[] {
  const uses = queryClient.getQueryData(trpc.agents.namesUsed.queryKey({ slug: getDocument().slug }))
  return uses?.flatMap(({ names }) => names) ?? []
}

function apply(outcome: RefactorResult<{ document: AgentDocument }>): boolean {
  if (outcome.ok) edit(() => outcome.document)
  else toast.error(outcome.reason)
  return outcome.ok
}

export function renameStepTo(from: string, to: string): void {
  apply(renameStep(getDocument(), from, to, usedNames()))
}

export function renameArmTo(step: string, from: string, to: string): void {
  apply(renameArm(getDocument(), step, from, to))
}

function renamedHere(rename: FieldRename) {
  return renameAcross({ catalog: getCatalog(), agent: getDocument(), callers: [], used: usedNames(), ...rename })
}

export function renameFieldHere(rename: FieldRename): void {
  const outcome = renamedHere(rename)
  apply(outcome.ok ? { ok: true, document: outcome.agent } : outcome)
}

const keyOf = ({ side, step, within, from, to }: FieldRename) => JSON.stringify([side, step, within, from, to])

/** Undo cannot take back in this draft alone what other agents now rely on, so it offers the opposite rename. */
export function recordRenameAcross(rename: FieldRename): void {
  const opposite = { ...rename, from: rename.to, to: rename.from }
  function start() {
    const { ok } = renamedHere(opposite)
    if (ok) openRefactoring({ rename: opposite })
    return ok
  }
  recordSharedChange(keyOf(rename), { key: keyOf(opposite), start })
}

function hasCallers(slug: string): boolean {
  const inDrafts = queryClient.getQueryData(trpc.agents.usedBy.queryKey({ slug }))?.some((call) => call.from !== slug)
  const calls = getCatalog().agents.flatMap((agent) => agent.revisions.flatMap(({ document }) => callsIn(document)))
  return inDrafts || calls.some(({ agent }) => agent === slug)
}

function changesSignature(before: AgentDocument, after: AgentDocument): boolean {
  const compiler = new Compiler(getCatalog())
  return (
    !isEqual(before.inputs, after.inputs) || !isEqual(compiler.check(before).outputs, compiler.check(after).outputs)
  )
}

/** A field that is not deployed, or is nested, concerns other agents only if one of them names it. */
async function reachesCallers(document: AgentDocument, rename: FieldRename): Promise<boolean> {
  const { slug } = document
  const saved = await client.agents.drafts.query()
  const drafts = saved.map((one) => (one.slug === slug ? { ...one, draft: document } : one))
  const catalog = await withOperationsOf(documentsConcerned(getCatalog(), drafts, slug), getCatalog())
  const plan = planRename(catalog, drafts, slug, rename)
  return !plan.ok || plan.agents.some((one) => one.slug !== slug && one.changes.length > 0)
}

/** Renames at once if it concerns this agent alone, and asks first if not. */
async function renameField(rename: FieldRename): Promise<void> {
  const document = getDocument()
  const { slug } = document
  const here = renamedHere(rename)
  if (!here.ok || !hasCallers(slug) || !changesSignature(document, here.agent)) return renameFieldHere(rename)
  const isDeployed = deployedName(getCatalog(), document, rename) !== undefined
  // If the callers cannot be loaded, the dialog says so.
  const asks = isDeployed || (await reachesCallers(document, rename).catch(() => true))
  if (getDocument().slug !== slug) return
  if (asks) openRefactoring({ rename })
  else renameFieldHere(rename)
}

/** For the names in the record at `path`, which leads into `step` or else into the document. */
export const fieldRenamer = (step: string | undefined, path: Path) => (from: string, to: string) => {
  if (step !== undefined) return void renameField({ side: 'step', step, within: path, from, to })
  const [part, ...within] = path
  void renameField({ side: part === 'inputs' ? 'input' : 'output', ...(within.length > 0 && { within }), from, to })
}
