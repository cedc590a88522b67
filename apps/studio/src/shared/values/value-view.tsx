import { isFileValue, isNumber, type Json, type JsonObject, type Path, stringifyJson } from '@skein/flow'
import { ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { cn, formatCount, plural } from '../../ui/index.ts'
import { FileLink } from './file-link.tsx'

const SHOWN_CHARACTERS = 600
const SHOWN_MEMBERS = 50
const OPEN_LEVELS = 2

type Props = {
  value: Json
  /** What to show beside the name of the part at this path, such as the template that gave it. */
  annotate?(path: Path): ReactNode
  path?: Path
}

const hasMembers = (value: Json): value is Json[] | JsonObject =>
  typeof value === 'object' && value !== null && !isFileValue(value) && Object.keys(value).length > 0

/** Any JSON value. Long texts and lists, and deep parts, open on request. */
export function ValueView({ value, annotate, path = [] }: Props) {
  const [shown, setShown] = useState(SHOWN_MEMBERS)
  if (!hasMembers(value)) return <Leaf value={value} />
  const members: [string | number, Json][] = Array.isArray(value) ? [...value.entries()] : Object.entries(value)
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      {members.slice(0, shown).map(([key, member]) => (
        <Member key={key} name={key} value={member} annotate={annotate} path={[...path, key]} />
      ))}
      {members.length > shown && (
        <button type="button" className="link self-start text-xs" onClick={() => setShown(shown + 200)}>
          Show more ({formatCount(members.length - shown)} left)
        </button>
      )}
    </div>
  )
}

function Member({ name, value, annotate, path }: Props & { name: string | number; path: Path }) {
  const [open, setOpen] = useState(path.length <= OPEN_LEVELS)
  const label = <code className="wrap-anywhere text-soft">{typeof name === 'number' ? `[${name}]` : name}</code>
  const note = annotate?.(path)
  if (!hasMembers(value)) {
    return (
      <div className="flex flex-wrap items-baseline gap-x-2 gap-y-0.5">
        {label}
        {note}
        <div className={cn('min-w-0 max-w-full', note && 'basis-full')}>
          <Leaf value={value} />
        </div>
      </div>
    )
  }
  const size = Array.isArray(value) ? plural(value.length, 'item') : plural(Object.keys(value).length, 'field')
  return (
    <div>
      <div className="flex flex-wrap items-baseline gap-x-2">
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)} className="flex items-center gap-1">
          {label}
          <ChevronRight className={cn('size-3! text-soft', open && 'rotate-90')} />
          {!open && <span className="text-soft text-xs">{size}</span>}
        </button>
        {note}
      </div>
      {open && (
        <div className="mt-1 ml-0.5 border-l pl-2.5">
          <ValueView value={value} annotate={annotate} path={path} />
        </div>
      )}
    </div>
  )
}

function Leaf({ value }: { value: Json }) {
  if (isFileValue(value)) return <FileLink file={value} />
  if (typeof value === 'string' && value !== '') return <LongText text={value} />
  const isScalar = isNumber(value) || typeof value === 'boolean'
  return <code className={isScalar ? 'text-kind-data' : 'text-soft'}>{stringifyJson(value)}</code>
}

export function LongText({ text, className }: { text: string; className?: string }) {
  const [whole, setWhole] = useState(false)
  const isLong = text.length > SHOWN_CHARACTERS * 1.5
  return (
    <p className={cn('wrap-anywhere whitespace-pre-wrap', className)}>
      {isLong && !whole ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text}
      {isLong && (
        <button type="button" className="link ml-1.5 font-sans text-xs" onClick={() => setWhole(!whole)}>
          {whole ? 'Show less' : 'Show more'}
        </button>
      )}
    </p>
  )
}
