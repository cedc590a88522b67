import { type AgentDocument, callsIn, own, type Path } from '@skein/flow'
import { type Outcome, renameArm, renameInput, renameOutput, renameResultField, renameStep } from '@skein/flow/refactor'
import { queryClient, trpc } from '../api/trpc.ts'
import { deployedDocument, edit, getCatalog, getDocument } from '../editor/index.ts'
import { toast } from '../ui/index.ts'
import { type FieldRename, openRefactoring } from './open.ts'

function apply(outcome: Outcome<{ document: AgentDocument }>): boolean {
  if (outcome.ok) edit(() => outcome.document)
  else toast.error(outcome.reason)
  return outcome.ok
}

export function renameStepTo(from: string, to: string): void {
  apply(renameStep(getDocument(), from, to))
}

export function renameArmTo(step: string, from: string, to: string): void {
  apply(renameArm(getDocument(), step, from, to))
}

/** For the list of fields at `path` that makes up a step's result. */
export const resultRenamer = (step: string, path: Path) => (from: string, to: string) =>
  edit((document) => renameResultField(document, step, { path, from, to }))

export function renameFieldHere({ side, from, to }: FieldRename): void {
  apply((side === 'input' ? renameInput : renameOutput)(getDocument(), from, to))
}

/** A field that was added since the last deploy is nobody else's business yet. */
function mayConcernCallers({ side, from }: FieldRename): boolean {
  const { slug } = getDocument()
  const { agents } = getCatalog()
  const live = deployedDocument(getCatalog(), slug)
  if (live && own<unknown>(side === 'input' ? live.inputs : live.outputs, from) === undefined) return false
  const inDrafts = queryClient.getQueryData(trpc.agents.usedBy.queryKey({ slug }))?.some((call) => call.from !== slug)
  const calls = agents.flatMap((agent) => agent.revisions.flatMap(({ document }) => callsIn(document)))
  return inDrafts || calls.some(({ agent }) => agent === slug)
}

export function renameFieldTo(side: FieldRename['side'], from: string, to: string): void {
  const rename = { side, from, to }
  if (mayConcernCallers(rename)) openRefactoring({ rename })
  else renameFieldHere(rename)
}
