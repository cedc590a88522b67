import type { JsonObject } from '@skein/flow'
import { JobRefusal } from '../../../threads/serve.ts'
import type { Description } from '../../definition.ts'
import { plainText } from '../../json-schema/plain-text.ts'
import { packOperation } from '../../packed-operation.ts'
import type { StoredAbout } from '../details.ts'
import { bundle } from './bundle.ts'
import { ApiDocument, objectIn, textIn } from './document.ts'
import type { ImportJob, ImportResult } from './job.ts'
import { namesOf } from './names.ts'
import { readOperation } from './operation.ts'
import { asDescription, parseJsonOrYaml, unsound } from './parse.ts'
import { bestProbes, probeOf, type RankedProbe } from './probes.ts'
import { isDeclaredPublic, securityOf, securitySchemesOf } from './security.ts'
import { serverOf } from './servers.ts'

const TITLE_LENGTH = 120
/** References let a small description spell out far more than itself. The largest real ones stay well below these. */
const MOST_OPERATIONS = 30_000
const MOST_STORED_MB = 64

export async function importDescription(job: ImportJob): Promise<ImportResult> {
  const root = asDescription(typeof job.document === 'string' ? parseJsonOrYaml(job.document) : job.document)
  const { needs, unread } = await bundle(root, job)
  return needs.length > 0 ? { needs } : describe(root, job, unread.length)
}

function describe(root: JsonObject, { url, earlier }: ImportJob, unreadFiles: number): Description {
  const document = new ApiDocument(root, url)
  const endpoints = document.endpoints()
  if (endpoints.length === 0 && unreadFiles > 0) {
    throw unsound(
      'The operations of this description are in other files, which were not read. Give it as one file, or by a documentUrl with those files beside it',
    )
  }
  if (endpoints.length > MOST_OPERATIONS) throw tooLarge(`has more than ${MOST_OPERATIONS} operations`)
  const names = namesOf(endpoints, earlier)
  const statesSecurity = endpoints.some((endpoint) => securityOf(document, endpoint).length > 0)
  const server = serverOf(document)
  const servers = new Set<string | undefined>([server])
  const probes: RankedProbe[] = []
  const description: Omit<Description, 'about'> = { index: [], packed: [] }
  let storedBytes = 0
  for (const [i, endpoint] of endpoints.entries()) {
    const security = statesSecurity || isDeclaredPublic(endpoint) ? securityOf(document, endpoint) : undefined
    const read = readOperation(document, endpoint, { name: names[i] as string, security })
    // A copy, since a small buffer is a view of a larger one, all of which would be sent to the main thread.
    const packed = new Uint8Array(packOperation({ operation: read.operation, details: read.details }))
    storedBytes += packed.length
    if (storedBytes > MOST_STORED_MB * 2 ** 20) throw tooLarge(`has types that take more than ${MOST_STORED_MB} MB`)
    description.index.push(read.entry)
    description.packed.push(packed)
    servers.add(read.details.server)
    const probe = probeOf(read)
    if (probe) probes.push(probe)
  }
  const about: StoredAbout = {
    title: plainText(textIn(objectIn(root.info).title) ?? '', TITLE_LENGTH) || undefined,
    origins: [...new Set([...servers].flatMap((address) => (address ? new URL(address).origin : [])))].sort(),
    server,
    securitySchemes: securitySchemesOf(document, endpoints),
    probes: bestProbes(probes),
    ...(unreadFiles > 0 && { unreadFiles }),
  }
  return { about, ...description }
}

const tooLarge = (what: string) => new JobRefusal('limit-exceeded', `The description ${what}. Import a part of it`)
