import { type AgentBundle, type AgentText, barePins, isEqual, isObject, isOnlyPinned, own, valueAt } from '@skein/flow'
import { joinParts, type Parts } from './import-parts.ts'

export type AgentFile = AgentBundle & { name: string; isExport: boolean; parts: Parts; yaml: AgentText[] }

const slugOf = (document: unknown) => valueAt(document, ['slug'])
const withoutLayout = (document: unknown) => (isObject(document) ? { ...document, layout: null } : document)

/** The pins by number alone that can be taken to mean the file's version of their agent. */
export const pinsToOwnVersions = (file: AgentFile): AgentBundle['pinned'] =>
  barePins(file).flatMap(({ revision, document, isFirstCall }) =>
    isFirstCall || !file.isExport ? { revision, document } : [],
  )

/**
 * Several files as one import. Where they hold different versions of an agent, that is a `conflict`, and the version
 * of the file that is `chosen`, by its index, is taken. By default that is the agent's own export.
 */
export function bundleOf(files: readonly AgentFile[], chosen: Readonly<Record<string, number>>) {
  const all = files.flatMap((file, index) =>
    file.agents.map((document) => ({ index, document, slug: slugOf(document), wanted: !isOnlyPinned(file, document) })),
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
  const kept = all
    .filter(({ slug, wanted }) => wanted || !all.some((other) => other.slug === slug && other.wanted))
    .filter(({ slug, index }) => !conflicts.some((one) => one.slug === slug && one.taken !== index))
  const bundle = {
    agents: kept.map(({ document }) => document),
    pinned: files.flatMap(({ pinned }) => pinned),
    yaml: files.flatMap(({ yaml }) => yaml),
    wanted: kept.flatMap(({ wanted }, index) => (wanted ? index : [])),
    ...joinParts(
      files.map(({ parts }) => parts),
      (slug, index) => !conflicts.some((one) => one.slug === slug && one.taken !== index),
    ),
  }
  return { bundle, conflicts }
}
