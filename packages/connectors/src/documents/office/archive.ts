import { posix } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import { crc32 } from 'node:zlib'
import { legacyHookDecode } from '@exodus/bytes/encoding.js'
import { type Limits, limitMessage } from '@skein/flow'
import yauzl from 'yauzl'
import { JobRefusal } from '../../threads/serve.ts'
import { encrypted } from '../formats.ts'
import { attribute, children, parseXml, type Streamed, type XmlElement } from './xml.ts'

/** Pictures, sound and film. They are never unpacked. */
const MEDIA = /(^|\/)media\/[^/]+(?<!\.xml|\.rels)$/i

type Source = { name: string; bytes: Uint8Array; limits: Limits }

/** `type` is the last word of the relationship's address, which is the same in both dialects of Office Open XML. */
export type Relation = { id: string; type: string; path: string }

/** The parts of a ZIP file, and the links between them that Office files keep. Paths are in lower case. */
export class Archive {
  readonly #source: Source
  readonly #parts = new Map<string, Buffer>()
  readonly #relations = new Map<string, Map<string, Relation>>()
  #bytesRead = 0
  hasMedia = false

  private constructor(source: Source) {
    this.#source = source
  }

  static async open(source: Source): Promise<Archive> {
    const archive = new Archive(source)
    await archive.#unpack()
    return archive
  }

  get paths(): string[] {
    return [...this.#parts.keys()]
  }

  has(path: string): boolean {
    return this.#parts.has(path)
  }

  bytes(path: string): Buffer {
    const part = this.#parts.get(path)
    if (!part) throw new Error(`Its part ${path} is missing`)
    // A file can name one part a million times. Twice the limit leaves room for those that are read more than once.
    this.#bytesRead += part.length
    this.#checkSize(this.#bytesRead / 2)
    return part
  }

  xml(path: string, streamed?: Streamed): XmlElement {
    return parseXml(legacyHookDecode(this.bytes(path), 'utf-8'), streamed)
  }

  /** The parts that the part at `from` links to as `type`, else the one beside it of that name. The archive is `''`. */
  related(from: string, type: string): string[] {
    const linked = [...this.#relationsOf(from).values()].filter((each) => each.type === type).map(({ path }) => path)
    const usual = posix.join(posix.dirname(from), `${type.toLowerCase()}.xml`)
    return (linked.length > 0 ? linked : [usual]).filter((path) => this.has(path))
  }

  relatedXml(from: string, type: string): XmlElement | undefined {
    const [path] = this.related(from, type)
    return path ? this.xml(path) : undefined
  }

  relation(from: string, id: string | undefined): Relation | undefined {
    return this.#relationsOf(from).get(id ?? '')
  }

  #relationsOf(from: string): Map<string, Relation> {
    const known = this.#relations.get(from)
    if (known) return known
    const folder = posix.dirname(from)
    const list = posix.join(folder, '_rels', `${posix.basename(from)}.rels`)
    const relations = new Map<string, Relation>()
    for (const link of this.has(list) ? children(this.xml(list), 'Relationship') : []) {
      if (attribute(link, 'TargetMode') === 'External') continue
      const id = attribute(link, 'Id') ?? ''
      const path = posix.resolve('/', folder, plainPath(attribute(link, 'Target') ?? '')).slice(1)
      relations.set(id, { id, type: posix.basename(attribute(link, 'Type') ?? ''), path })
    }
    this.#relations.set(from, relations)
    return relations
  }

  async #unpack(): Promise<void> {
    const { name, bytes } = this.#source
    // No part is written to disk, so yauzl's checks of their names are not needed.
    const zip = await yauzl.fromBufferPromise(withoutTail(bytes), { validateEntrySizes: false, decodeStrings: false })
    const entries: yauzl.Entry[] = []
    for await (const entry of zip.eachEntry()) {
      if (!MEDIA.test(pathOf(entry))) entries.push(entry)
      else if (entry.uncompressedSize > 0) this.hasMedia = true
    }
    this.#checkSize(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0))
    if (entries.some((entry) => entry.isEncrypted())) {
      throw encrypted(name)
    }
    // What really comes out is counted too, since an archive can lie about its sizes.
    let unpacked = 0
    for (const entry of entries) {
      const chunks: Buffer[] = []
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        unpacked += chunk.length
        this.#checkSize(unpacked)
        chunks.push(chunk)
      }
      const part = Buffer.concat(chunks)
      // Some programs leave the checksum at 0.
      if (entry.crc32 && crc32(part) !== entry.crc32) throw new Error(`Its part ${pathOf(entry)} fails its checksum`)
      this.#parts.set(pathOf(entry), part)
    }
  }

  #checkSize(size: number): void {
    const { name, limits } = this.#source
    if (size > limits.fileBytes) {
      throw new JobRefusal('limit-exceeded', limitMessage(`${name}, once unpacked,`, 'fileBytes', limits))
    }
  }
}

const plainPath = (path: string) => percentDecode(path).replaceAll('\\', '/').toLowerCase()
const pathOf = (entry: yauzl.Entry) => plainPath(entry.fileNameRaw.toString()).replace(/^\//, '')

/** Web servers often add a line break or more to a download, which Office ignores and yauzl does not. */
function withoutTail(bytes: Uint8Array): Buffer {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const lastRecord = buffer.lastIndexOf('PK\x05\x06')
  const commentLength = buffer.readUInt16LE(lastRecord + 20)
  return buffer.subarray(0, lastRecord + 22 + commentLength)
}
