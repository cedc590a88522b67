import { formatPath, holdsTerms, isRequired, type Path } from '@skein/flow'
import { ChevronRight, Plus } from 'lucide-react'
import { useContext, useState } from 'react'
import { cn, formatCount, plural, ReadOnly, SearchInput } from '../../../ui/index.ts'
import { Hint } from '../../form/editors/rows.tsx'
import { type InputPart, keyOfPart, typeLabel, useInputForm, withInnerParts } from './input-form.ts'

const SEARCHED_FROM = 8
const MOST_LISTED = 50

type Props = {
  within: Path
  parts: InputPart[]
  toModel: boolean
  /** Nothing stands above them, so they begin unfolded. */
  isAll: boolean
}

/** A search looks into objects too. What has the text in its name comes before what has it in its description. */
function partsFound(parts: InputPart[], nameOf: (part: InputPart) => string, search: string): InputPart[] {
  if (!search.trim()) return parts.toSorted((a, b) => Number(isRequired(b.field)) - Number(isRequired(a.field)))
  const all = withInnerParts(parts)
  const named = all.filter((part) => holdsTerms([nameOf(part)], search))
  return [...new Set([...named, ...all.filter((part) => holdsTerms([nameOf(part), part.field.description], search))])]
}

/** The inputs of one object that have no field yet. Pressing one gives it a field. */
export function OtherInputs({ within, parts, toModel, isAll }: Props) {
  const { open, withheld, isTool } = useInputForm()
  const isReadOnly = useContext(ReadOnly)
  // A short list costs little room, and may hold an input that the service needs although it is described as optional.
  const isShort = !isTool && within.length <= 1 && parts.length < SEARCHED_FROM
  const [isUnfolded, setUnfolded] = useState(toModel || isShort || (isAll && within.length > 0))
  const [search, setSearch] = useState('')
  if (parts.length === 0) return null

  const nameOf = ({ path }: InputPart) => formatPath(path.slice(within.length))
  const found = isUnfolded ? partsFound(parts, nameOf, search) : []
  const of = within.length > 0 ? ` of ${formatPath(within)}` : ''
  const isWithheld = parts.every(({ path }) => withheld.includes(formatPath(path)))
  const title =
    toModel || isWithheld
      ? `The model ${toModel ? 'gives' : 'cannot give'} ${plural(parts.length, 'input')}${of}`
      : `${plural(parts.length, 'optional input')}${of}`

  function choose({ path }: InputPart) {
    setSearch('')
    open(path)
  }

  return (
    <div className="flex flex-col gap-1.5">
      <button
        type="button"
        aria-expanded={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
        className="-ml-1 flex items-center gap-1 rounded text-sm text-soft hover:text-ink"
      >
        <ChevronRight className={cn('transition-transform', isUnfolded && 'rotate-90')} />
        <span className="truncate">{title}</span>
      </button>
      {isUnfolded && (parts.length >= SEARCHED_FROM || search) && (
        <SearchInput
          label={`Find an input${of}`}
          className="w-full"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && found[0] && !isReadOnly && choose(found[0])}
        />
      )}
      {found.length > 0 && (
        <ul aria-label={title} className="-mx-1 max-h-64 overflow-y-auto">
          {found.slice(0, MOST_LISTED).map((part) => (
            <li key={keyOfPart(part.path)}>
              <button
                type="button"
                disabled={isReadOnly}
                aria-label={`${toModel ? 'Fix' : 'Set'} ${formatPath(part.path)}`}
                title={part.field.description}
                onClick={() => choose(part)}
                className="group w-full rounded px-1 py-1 text-left -outline-offset-2 hover:bg-hover"
              >
                <span className="flex items-center gap-1">
                  <Plus className="size-3 text-soft group-hover:text-accent" />
                  <span className="grow truncate">{nameOf(part)}</span>
                  <span className="shrink-0 text-soft text-xs">
                    {typeLabel(part.field) + (toModel && isRequired(part.field) ? ', required' : '')}
                  </span>
                </span>
                <span className="block truncate pl-4 text-soft text-xs">{part.field.description}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {found.length > MOST_LISTED && <Hint>{formatCount(found.length - MOST_LISTED)} more. Search to find them.</Hint>}
      {isUnfolded && found.length === 0 && <Hint>No input matches “{search}”.</Hint>}
    </div>
  )
}
