import { finishInSlices } from '@skein/engine'
import {
  type Catalog,
  type Checked,
  Compiler,
  callsIn,
  errorsOf,
  isEqual,
  type JsonObject,
  type Problem,
  parseDocumentText,
  valueAt,
} from '@skein/flow'
import { reaches } from '../../access/rights/permissions.ts'
import { differsBeyondLayout, findAgent } from '../../agents/registry/drafts.ts'
import { refreshToolsFor } from '../../agents/registry/refresh-tools.ts'
import { problemsForModel } from '../problems.ts'
import { signatureInBrief, someOf } from '../types-in-brief.ts'
import type { Workspace } from '../workspace.ts'
import { catalogFor } from './catalog.ts'

export type CheckedDraft = {
  problems: Problem[]
  signature: ReturnType<typeof signatureInBrief>
  /** What the check took the called agents to be, where a model could assume otherwise. */
  notes: string[]
}

const listed = (slugs: readonly string[]) => someOf(slugs, 8).join(', ')

async function checkAgainst({ scope }: Workspace, catalog: Catalog, draft: JsonObject) {
  const compiler = new Compiler(catalog, scope.app.settings.limits)
  const checked = await finishInSlices(compiler.checkGradually(draft))
  const hidden = callsIn(checked.document).filter(({ agent }) => agent && !reaches(scope.actor, agent))
  const isOfHidden = ({ code, step, path = [] }: Problem) =>
    code === 'unknown-agent' && hidden.some((call) => call.step === step && isEqual(call.path, path.slice(0, -1)))
  const problems = checked.problems.filter((problem) => !isOfHidden(problem))
  return { ...checked, problems, compiler, hidden: [...new Set(hidden.map(({ agent }) => agent))] }
}

/** The agents that a draft calls at whatever revision is deployed. */
function calledBy({ document }: Checked, catalog: Catalog) {
  const slugs = new Set(callsIn(document).flatMap(({ agent, revision }) => (revision === undefined ? agent : [])))
  return catalog.agents.filter(({ slug }) => slugs.has(slug) && slug !== document.slug)
}

/** Checks the draft that the workspace has, or `draft` in its place, as the editor would. */
export async function checkDraft(workspace: Workspace, slug: string, draft?: JsonObject): Promise<CheckedDraft> {
  const { scope } = workspace
  const document = { ...(draft ?? (await workspace.readDraft(slug)).draft), slug }
  await refreshToolsFor(scope, () => [document])
  const catalog = await catalogFor(workspace, [document])
  const checked = await checkAgainst(workspace, catalog, document)
  const called = calledBy(checked, catalog)

  const notes: string[] = []
  if (checked.hidden.length > 0)
    notes.push(`The calls of ${listed(checked.hidden)} were not checked, since this key is not for them.`)
  const undeployed = called.flatMap(({ slug, deployed }) => (deployed === null ? slug : []))
  if (undeployed.length > 0) notes.push(`Never deployed, and so checked by their drafts: ${listed(undeployed)}.`)

  const changed: string[] = []
  for (const { slug, deployed, revisions, draftOverride } of called) {
    const live = !draftOverride && revisions.find(({ revision }) => revision === deployed)
    if (live && differsBeyondLayout((await findAgent(scope, slug)).draft, live.document)) changed.push(slug)
  }
  if (changed.length > 0) {
    const byDrafts = await checkAgainst(workspace, await catalogFor(workspace, [document], changed), document)
    const signatures = (one: string) =>
      [checked, byDrafts].map(({ compiler }) => compiler.signature(one)).map((each) => each && signatureInBrief(each))
    const reshaped = changed.filter((one) => !isEqual(...(signatures(one) as [unknown, unknown])))
    const [now, then] = [checked, byDrafts].map(({ problems }) => errorsOf(problems).length)
    if (reshaped.length > 0 || now !== then)
      notes.push(
        `Checked by their deployed revisions, though their drafts have other inputs or outputs: ${listed(reshaped.length > 0 ? reshaped : changed)}. ` +
          `Against those drafts, which only a person can deploy, this draft has ${then} ${then === 1 ? 'error' : 'errors'}.`,
      )
  }
  return { problems: checked.problems, signature: signatureInBrief(checked), notes }
}

/** A text that leaves out the slug is about an agent without one, as far as `problemsForModel` can tell. */
export function problemsInText(problems: readonly Problem[], yaml: string | undefined) {
  const lacksSlug = yaml !== undefined && problems.length > 0 && !valueAt(parseDocumentText(yaml), ['slug'])
  return problemsForModel(lacksSlug ? problems.map((problem) => ({ ...problem, agent: '' })) : problems, { yaml })
}

/** The part of a tool's result that tells of a check. `yaml` is the model's own text of the draft, for line numbers. */
export function checkInBrief({ problems, signature, notes }: CheckedDraft, yaml?: string) {
  return {
    errors: errorsOf(problems).length,
    problems: problemsInText(problems, yaml),
    signature,
    ...(notes.length > 0 && { notes }),
  }
}
