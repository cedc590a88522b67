import { isEqual } from '@skein/flow'
import type { Bundle, BundledConnection, PartName } from '@skein/server/bundle'

export type Parts = Required<Pick<Bundle, PartName | 'leftOut'>>

const distinct = <T>(items: T[]) => items.filter((one, at) => !items.slice(0, at).some((other) => isEqual(one, other)))

/** Each export holds only the operations that its own agents call. */
function joinConnections(all: BundledConnection[]): BundledConnection[] {
  const withoutOperations = ({ description, ...rest }: BundledConnection) => ({
    ...rest,
    ...(description && { description: { ...description, operations: [] } }),
  })
  return distinct(all.map(withoutOperations)).map((one) => {
    const same = all.filter((other) => isEqual(withoutOperations(other), one))
    const operations = distinct(same.flatMap(({ description }) => description?.operations ?? []))
    return one.description ? { ...one, description: { ...one.description, operations } } : one
  })
}

/** The parts of several files as one. `isTaken` says whether an agent is taken from the file with that index. */
export function joinParts(files: readonly Parts[], isTaken: (slug: string, index: number) => boolean) {
  const ofAgents = <T extends { agent?: string }>(itemsOf: (file: Parts) => T[]) =>
    distinct(files.flatMap((file, index) => itemsOf(file).filter(({ agent }) => !agent || isTaken(agent, index))))
  return {
    triggers: ofAgents(({ triggers }) => triggers),
    datasets: ofAgents(({ datasets }) => datasets),
    gates: ofAgents(({ gates }) => gates),
    connections: joinConnections(files.flatMap(({ connections }) => connections)),
    leftOut: ofAgents(({ leftOut }) => leftOut),
  }
}
