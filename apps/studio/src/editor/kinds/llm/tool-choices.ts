import { findAllowed, offeredTools, toToolName } from '@skein/flow'

/** Each tool once, as `allow` writes it already, or else under a name that no other tool converts to. */
export function choicesOf(names: string[], allow: string[]): { options: string[]; problems: string[] } {
  const found = allow.map((entry) => ({ entry, ...findAllowed(entry, names) }))
  const options = offeredTools(names).flatMap(({ name, modelName }) => {
    const written = found.filter((one) => 'name' in one && one.name === name).map(({ entry }) => entry)
    return written.length > 0 ? written : modelName === toToolName(name) ? name : modelName
  })
  return { options, problems: found.flatMap((one) => ('problem' in one ? `The server ${one.problem}` : [])) }
}
