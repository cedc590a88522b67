import type { FileValue } from '@skein/flow'
import { Paperclip } from 'lucide-react'
import { fileUrl } from '../../api/files.ts'
import { formatBytes } from '../../ui/index.ts'

export function FileLink({ file }: { file: FileValue }) {
  return (
    <span className="inline-flex min-w-0 max-w-full items-center gap-1.5 align-top">
      <Paperclip className="text-soft" />
      <a href={fileUrl(file.id)} download={file.name} className="link truncate">
        {file.name}
      </a>
      <span className="shrink-0 text-soft text-xs">{formatBytes(file.size)}</span>
    </span>
  )
}
