import { readdirSync, readFileSync } from 'node:fs'
import { parseDocumentText } from '@skein/flow'

/** The files of one folder in `examples/connected`. */
export function connectedExample(name: string) {
  const folder = new URL(`../../../../examples/connected/${name}/`, import.meta.url)
  const read = (file: string) => readFileSync(new URL(file, folder), 'utf8')
  const files = readdirSync(folder)
  const parse = (file: string) => parseDocumentText(read(file))
  return {
    read,
    agents: files.filter((file) => /^[\w-]+\.yaml$/.test(file)).map(parse),
    trigger: (trigger: string) => parse(files.find((file) => file.endsWith(`.${trigger}.trigger.yaml`))),
  }
}
