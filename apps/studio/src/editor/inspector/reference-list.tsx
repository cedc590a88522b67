import { describeType, EACH, formatReferencePath, holdsTerms, type Segment, type Type } from '@skein/flow'
import { ChevronRight } from 'lucide-react'
import { useMemo, useState } from 'react'
import { CopyButton, cn, formatCount, SearchInput } from '../../ui/index.ts'
import { Hint } from '../form/editors/rows.tsx'

const SEARCHED_FROM = 30
const MOST_FOUND = 40

type Start = { root: 'step' | 'input'; segments: Segment[] }
/** `segments` lead on from the start, and `name` is the same as text. */
type Part = { segments: Segment[]; name: string; type: Type }

/** Its fields, or those of its members. */
function partsOf({ segments, name, type }: Part): Part[] {
  if (type.items) return partsOf({ segments: [...segments, EACH], name: `${name}[*]`, type: type.items })
  return Object.entries(type.fields ?? {}).map(([key, field]) => ({
    segments: [...segments, key],
    name: name ? `${name}.${key}` : key,
    type: field,
  }))
}

/** At every depth, the nearest first. */
function allPartsOf(whole: Part): Part[] {
  const all = partsOf(whole)
  for (const part of all) all.push(...partsOf(part))
  return all
}

function ReferenceRow({ from, part, label }: { from: Start; part: Part; label?: string }) {
  const [isOpen, setOpen] = useState(false)
  const { segments, name, type } = part
  const text = `<<${formatReferencePath({ ...from, segments: [...from.segments, ...segments] })}>>`
  const parts = name ? partsOf(part) : []
  return (
    <li>
      <div className="flex items-center justify-between gap-2">
        <CopyButton
          text={text}
          variant="ghost"
          size="sm"
          className="group -ml-1 min-w-0 shrink flex-row-reverse px-1 font-normal text-soft [&>svg]:size-3 [&>svg]:opacity-0 hover:[&>svg]:opacity-100 focus-visible:[&>svg]:opacity-100"
        >
          <span className="sr-only">Copy </span>
          <code title={text} className="truncate rounded bg-tint px-1 py-px text-accent">
            {label ?? text}
          </code>
        </CopyButton>
        {parts.length > 0 ? (
          <button
            type="button"
            aria-label={`Fields of ${name}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
            className="-mr-1 flex h-6 shrink-0 items-center rounded text-sm text-soft hover:text-ink"
          >
            {describeType(type)}
            <ChevronRight className={cn('transition-transform', isOpen && 'rotate-90')} />
          </button>
        ) : (
          <span className="shrink-0 text-sm text-soft">{describeType(type)}</span>
        )}
      </div>
      {type.description && (
        <p title={type.description} className="mb-0.5 truncate text-soft text-xs">
          {type.description}
        </p>
      )}
      {isOpen && (
        <ul className="ml-0.5 border-l pl-2.5">
          {parts.map((inner) => (
            <ReferenceRow key={inner.name} from={from} part={inner} label={String(inner.segments.at(-1))} />
          ))}
        </ul>
      )}
    </li>
  )
}

/** The fields of a value, as references to copy. Those within them unfold, and where they are many, can be searched. */
export function ReferenceList({ type, ...from }: Start & { type: Type }) {
  const [search, setSearch] = useState('')
  const whole = { segments: [], name: '', type }
  const all = useMemo(() => allPartsOf({ segments: [], name: '', type }), [type])
  const isSearchable = all.length >= SEARCHED_FROM
  const found = isSearchable && search.trim() ? all.filter(({ name }) => holdsTerms([name], search)) : undefined
  const top = type.fields && all.length > 0 ? partsOf(whole) : [whole]
  return (
    <div className="-mt-2 flex flex-col gap-1.5">
      {isSearchable && (
        <SearchInput
          label={`Find among ${formatCount(all.length)} fields`}
          className="w-full"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul key={found && 'found'}>
        {(found?.slice(0, MOST_FOUND) ?? top).map((part) => (
          <ReferenceRow key={part.name} {...{ from, part }} label={found && part.name} />
        ))}
      </ul>
      {found?.length === 0 && <Hint>No field matches “{search}”.</Hint>}
      {found && found.length > MOST_FOUND && <Hint>{formatCount(found.length - MOST_FOUND)} more match.</Hint>}
    </div>
  )
}
