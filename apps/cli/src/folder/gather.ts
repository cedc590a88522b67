import { statSync } from 'node:fs'
import { basename, dirname, relative, resolve } from 'node:path'
import { type AgentCall, callsIn, isEqual, readDocument, SLUG_PATTERN } from '@skein/flow'
import type { Config } from '../project/config.ts'
import { type Finding, invalid } from '../project/findings.ts'
import { type AgentSource, filesIn, type Loaded, loadFile, loadSources } from '../project/sources.ts'
import { type FileKey, idOf, kindByEnding, type PartFile, partFileOf, pinnedKey } from './file-names.ts'
import { type PinnedSource, readPinned } from './read-files.ts'

export const folderOf = (path: string) =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path)

const areBeside = (one: string, other: string) => resolve(dirname(one)) === resolve(dirname(other))

/** Those beside `file`, or all if there is none there. */
function nearest<T extends { file: string }>(all: T[], file: string): T[] {
  const beside = all.filter((one) => areBeside(one.file, file))
  return beside.length > 0 ? beside : all
}

/** Only the files whose names are wanted are opened, to see that they hold no agent. */
const partsAmong = (files: string[], isWanted: (key: FileKey) => boolean): PartFile[] =>
  files
    .flatMap((file) => partFileOf(file) ?? [])
    .filter(isWanted)
    .flatMap(({ file }) => loadFile(file).partFiles)

/** The files around those that were named: below skein.yaml's `agents`, or else below their own folders. */
export class Surroundings {
  readonly #folders: string[]
  readonly #besides = new Map<string, string[]>()
  #loaded?: Loaded
  #files?: string[]

  constructor(
    paths: string[],
    private readonly config: Config,
  ) {
    this.#folders = config.agents ? [relative('.', config.agents) || '.'] : paths.map(folderOf)
  }

  /** Every file is read for this, so it is asked only for an agent that was not named. */
  get loaded(): Loaded {
    this.#loaded ??= loadSources(this.#folders, this.config, { isOptional: true })
    return this.#loaded
  }

  /** The files beside `file` whose names `isWanted` accepts. */
  beside(file: string, isWanted: (key: FileKey) => boolean): PartFile[] {
    return partsAmong(this.#filesBeside(file), isWanted)
  }

  /** Warnings of the files beside an agent's that begin with its slug and end like a part, and are not named as one. */
  misnamedBeside({ file, slug }: AgentSource): Finding[] {
    return this.#filesBeside(file)
      .filter((one) => basename(one).startsWith(`${slug}.`) && kindByEnding(one) && !partFileOf(one))
      .flatMap((one) => loadFile(one).findings)
  }

  /** What several agents may share: beside `file`, or else anywhere. */
  shared(key: FileKey, file: string): PartFile[] {
    const isWanted = (one: FileKey) => idOf(one) === idOf(key)
    const beside = this.beside(file, isWanted)
    if (beside.length > 0) return beside
    this.#files ??= [...new Set(this.#folders)].flatMap((folder) => filesIn(folder, { isOptional: true }))
    return partsAmong(this.#files, isWanted)
  }

  #filesBeside(file: string): string[] {
    const folder = dirname(file)
    const files = this.#besides.get(folder) ?? filesIn(folder, { isDeep: false, isOptional: true })
    this.#besides.set(folder, files)
    return files
  }
}

export type Gathered = {
  /** Those at the paths that were named, and what else is there. */
  given: Loaded
  /** The agents that they call, from other files. */
  called: AgentSource[]
  pinned: PinnedSource[]
  /** Calls by a number whose document no file holds. */
  barePins: { caller: AgentSource; call: AgentCall & { step: string } }[]
  surroundings: Surroundings
  findings: Finding[]
}

/**
 * `compile` takes whatever file can stand for a call. For a server, a sub-agent is taken only if `sends` accepts it, and
 * only from a file that is surely meant.
 */
type Purpose = 'compile' | { sends(slug: string): boolean }

/** The agents at these paths, with all that they call from the project's other files. */
export function gather(paths: string[], config: Config, purpose: Purpose): Gathered {
  const given = loadSources(paths, config)
  const surroundings = new Surroundings(paths, config)
  const found: Gathered = { given, called: [], pinned: [], barePins: [], surroundings, findings: [...given.findings] }
  const callers = [...given.sources]
  const slugs = new Set(callers.map(({ slug }) => slug))
  const pinnedFiles = new Set<string>()

  function addPinned(caller: AgentSource, key: FileKey): boolean {
    const files = surroundings.shared(key, caller.file)
    for (const one of files.filter(({ file }) => !pinnedFiles.has(resolve(file)))) {
      pinnedFiles.add(resolve(one.file))
      const pinned = readPinned(one, found.findings)
      const other = found.pinned.find(({ slug, revision }) => slug === pinned?.slug && revision === pinned.revision)
      if (!pinned || isEqual(other?.raw, pinned.raw)) continue
      if (other) found.findings.push(invalid(`${one.file}:1:1`, `It differs from ${other.file}, which has its name`))
      else {
        found.pinned.push(pinned)
        callers.push(pinned)
      }
    }
    return files.length > 0
  }

  function addCalled(caller: AgentSource, slug: string): void {
    slugs.add(slug)
    const { sources, findings } = surroundings.loaded
    const holders = sources.filter((one) => one.slug === slug && (purpose === 'compile' || !one.exported))
    const [first, ...others] = nearest(holders, caller.file)
    const rival = purpose !== 'compile' && others.find(({ raw }) => !isEqual(raw, first?.raw))
    if (rival) {
      const message = `It calls ${slug}, which both ${first?.file} and ${rival.file} hold. Name the one to send`
      found.findings.push(invalid(`${caller.file}:1:1`, message))
    } else if (first) {
      found.called.push(first)
      callers.push(first)
    } else {
      // A file that cannot be read has no slug, so only its name tells that it was meant.
      const unread = findings.filter(({ at }) => new RegExp(`^${slug}\\.(ya?ml|json):`, 'i').test(basename(at)))
      found.findings.push(...unread.filter(({ at }) => !found.findings.some((one) => one.at === at)))
    }
  }

  for (const caller of callers) {
    for (const call of callsIn(readDocument(caller.raw).document)) {
      const { agent, revision } = call
      if (revision !== undefined && !caller.exported) {
        if (addPinned(caller, pinnedKey(agent, revision))) continue
        found.barePins.push({ caller, call })
      }
      const isWanted = purpose === 'compile' || (revision === undefined && !caller.exported && purpose.sends(agent))
      if (isWanted && !slugs.has(agent) && SLUG_PATTERN.test(agent)) addCalled(caller, agent)
    }
  }
  return found
}
