import { type Path, stringifyJson } from '@skein/flow'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { client } from '../../../api/trpc.ts'
import { Button, CopyButton, downloadText, formatBytes, messageOf, toast } from '../../../ui/index.ts'
import { ValueView } from '../../values/value-view.tsx'
import type { SpanDetail } from '../types.ts'
import { Block } from './block.tsx'

type Part = { runId: string; detail: SpanDetail; part: 'input' | 'output' | 'reply' }

export function SpanValue({ title, annotate, ...props }: Part & { title: string; annotate?(path: Path): ReactNode }) {
  const { value, cut } = props.detail[props.part]
  if (value === null) return null
  const copy = <CopyButton label={`Copy ${title.toLowerCase()}`} text={() => stringifyJson(value, 2)} />
  return (
    <Block title={title} actions={!cut && copy}>
      <CutNote {...props} />
      <ValueView value={value} annotate={annotate} />
    </Block>
  )
}

/** Says that a huge value is shown shortened, and offers it whole. */
export function CutNote({ runId, detail, part }: Part) {
  if (!detail[part].cut) return null
  const download = () =>
    client.trace.value.query({ runId, span: detail.row.id, part }).then(
      (text) => downloadText(`${detail.row.name}-${part}.json`, text, 'application/json'),
      (error) => toast.error(messageOf(error)),
    )
  return (
    <div className="flex items-center justify-between gap-2 rounded-md bg-muted py-1 pr-1 pl-2.5 text-body text-xs">
      A preview of {formatBytes(detail[part].bytes)}
      <Button size="sm" icon={Download} onClick={download}>
        Download {part}
      </Button>
    </div>
  )
}
