import { dirname, isAbsolute, join } from 'node:path'
import { valueAt } from '@skein/flow'
import { isPath } from '../project/config.ts'
import { readYamlFile } from '../project/yaml-file.ts'
import type { PartFile } from './file-names.ts'

/** The file that a connection names as its `document`, from its own folder. */
export function documentFileOf({ kind, file }: PartFile): string | undefined {
  const document = kind === 'connection' && valueAt(readYamlFile(file).documents[0]?.value, ['document'])
  if (!isPath(document)) return undefined
  return isAbsolute(document) ? document : join(dirname(file), document)
}
