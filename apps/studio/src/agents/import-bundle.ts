import { type AgentBundle, barePins, callsIn, isEqual, isObject, own, readDocument, valueAt } from '@skein/flow'

export type AgentFile = AgentBundle & { name: string; isExport: boolean }

const slugOf = (document: unknown) => valueAt(document, ['slug'])
const callsOf = (document: unknown) => callsIn(readDocument(document).document)
const withoutLayout = (document: unknown) => (isObject(document) ? { ...document, layout: null } : document)
const documentsOf = ({ agents, pinned }: AgentBundle) => [...agents, ...pinned.map(({ document }) => document)]

/** The pins by number alone that can be taken to mean the file's version of their agent. */
export const pinsToOwnVersions = (file: AgentFile): AgentBundle['pinned'] =>
  barePins(file).flatMap(({ revision, document, isFirstCall }) =>
    isFirstCall || !file.isExport ? { revision, document } : [],
  )

/** Whether the file holds this agent for its own sake, and not only because a pin reaches it. */
function isWanted(file: AgentFile, document: unknown): boolean {
  if (file.agents[0] === document || !file.pinned.some((one) => isEqual(one.document, document))) return true
  const calls = documentsOf(file).flatMap(callsOf)
  return calls.some(({ agent, revision }) => agent === slugOf(document) && revision === undefined)
}

/**
 * Several files as one import. Where they hold different versions of an agent, that is a `conflict`, and the version
 * of the file that is `chosen`, by its index, is taken. By default that is the agent's own export.
 */
export function bundleOf(files: readonly AgentFile[], chosen: Readonly<Record<string, number>>) {
  const all = files.flatMap((file, index) =>
    file.agents.map((document) => ({ index, document, slug: slugOf(document), wanted: isWanted(file, document) })),
  )
  const conflicts = [...new Set(all.map(({ slug }) => slug))].flatMap((slug) => {
    const versions = all.filter((one) => one.slug === slug && one.wanted)
    const indexes = [...new Set(versions.map(({ index }) => index))]
    const differ = versions.some(
      ({ document }) => !isEqual(withoutLayout(document), withoutLayout(versions[0]?.document)),
    )
    if (typeof slug !== 'string' || !differ || indexes.length < 2) return []
    const ownExport = indexes.find((index) => slugOf(files[index]?.agents[0]) === slug)
    return [{ slug, indexes, taken: own(chosen, slug) ?? ownExport ?? indexes[0] ?? 0 }]
  })
  const agents = all
    .filter(({ slug, wanted }) => wanted || !all.some((other) => other.slug === slug && other.wanted))
    .filter(({ slug, index }) => !conflicts.some((one) => one.slug === slug && one.taken !== index))
    .map(({ document }) => document)
  return { bundle: { agents, pinned: files.flatMap(({ pinned }) => pinned) }, conflicts }
}
